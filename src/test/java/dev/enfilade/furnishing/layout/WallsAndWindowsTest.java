package dev.enfilade.furnishing.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.enfilade.Plans;
import dev.enfilade.Shapes;
import dev.enfilade.checks.Checks;
import dev.enfilade.furnishing.catalogue.Catalogue;
import dev.enfilade.furnishing.catalogue.FurnitureClass;
import dev.enfilade.furnishing.catalogue.LayoutPlan;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Level;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.Wall;
import dev.enfilade.plan.Window;
import dev.enfilade.plan.parts.DoorSwing;
import dev.enfilade.plan.parts.FlightForm;
import dev.enfilade.plan.settings.FurnitureLibrary;
import dev.enfilade.space.analysis.Analysis;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class WallsAndWindowsTest {
    private static final Plan ROOM = Plans.of(Plans.room("r1", "", 0, 0, 5, 4), Plans.door("d1", 0.7, 0));

    private static Plan withFarWall(Wall.Form form) {
        return ROOM.with(new Wall("w1", 0, List.of(new Point(0, 4), new Point(5, 4)), form));
    }

    private static Plan by(Plan plan, String steps, long seed) {
        return Furnished.as(plan.withLibrary(new FurnitureLibrary("own", "plan test\n " + steps)), "test", seed)
                .plan();
    }

    private static List<Box> boxes(Plan plan, String type) {
        return plan.all(Landmark.class)
                .filter(piece -> piece.furniture().className().equals(type))
                .map(piece -> piece.body().orElseThrow().box())
                .toList();
    }

    private static boolean backsOntoFarWall(Landmark piece) {
        OrientedRectangle body = piece.body().orElseThrow();
        return body.ahead().y() < -0.9 && body.box().maxY() > 3.9;
    }

    private static List<String> problems(Plan plan) {
        return Checks.of(Narration.of(plan), List.of()).stream()
                .filter(problem -> problem.code().equals("furniture-in-the-way"))
                .map(Problem::message)
                .toList();
    }

    private static String refusal(Plan plan, String type, double x, double y) {
        Analysis analysis = Analysis.of(plan);
        RoomLayout layout = new RoomContents(
                        analysis,
                        RoomContents.floorAt(analysis, 0, new Point(x, y)).orElseThrow())
                .layout(List.of())
                .orElseThrow();
        return new PlacementPreview(layout, Furnished.type(type))
                .at(new Point(x, y), 0)
                .refusal();
    }

    @ParameterizedTest
    @CsvSource({"4.1, 3.998", "4, 3.988"})
    void furnitureStandsAgainstAWallsFaceAndJustClearOfAWallThatIsALine(double neighbour, double back) {
        Plan plan = by(ROOM.with(Plans.room("r2", "", 0, neighbour, 5, 7)), "place many bookcase", 1);
        assertThat(boxes(plan, "bookcase").stream().mapToDouble(Box::maxY).max().orElseThrow())
                .isCloseTo(back, within(5e-4));
    }

    @Test
    void whatStandsBeyondAWallHasNoBearingOnARoom() {
        Plan plan =
                ROOM.with(Plans.room("r2", "", 0, 4.1, 5, 7)).with(Furnished.piece("next-door", "plant", 2, 4.4, 0));
        assertThat(boxes(by(plan, "place up to 1 plant", 1), "plant")).hasSize(2);
    }

    @Test
    void noRugLiesUnderStairsThatAreOnlyAPoint() {
        Plan plan = by(ROOM.with(new Stairs("s1", 0, "", new Point(3.2, 2), 1, false, 1)), "place 1 rug", 1);
        assertThat(boxes(plan, "rug")).singleElement().matches(rug -> !rug.meets(Box.around(new Point(3.2, 2), 0.5)));
    }

    @Test
    void furnitureKeepsOutOfAWobbleThatIsTooSmallToFollow() {
        Outline wobbly = Shapes.outline(0, 0, 5, 0, 5, 4, 2.5, 3.982, 0, 4);
        Plan plan = by(Plans.of(Plans.room("r1", "", wobbly), Plans.door("d1", 0.7, 0)), "place many bookcase", 1);
        assertThat(plan.all(Landmark.class)).anyMatch(WallsAndWindowsTest::backsOntoFarWall);
        assertThat(new LayoutInspector(plan, plan.find(Room.class, "r1").orElseThrow()).faults())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "SOLID, bookcase, true",
        "SOLID, clock, true",
        "GLASS, bench, true",
        "GLASS, bookcase, false",
        "GLASS, clock, false",
        "RAILING, bench, true",
        "RAILING, bookcase, false",
        "RAILING, clock, false",
        "OPEN, bench, false",
        "OPEN, bookcase, false",
        "OPEN, clock, false"
    })
    void whatAnEdgeIsMadeOfDecidesWhatBacksOntoIt(Wall.Form form, String type, boolean backs) {
        Plan plan = by(withFarWall(form), "place many " + type, 1);
        assertThat(boxes(plan, type)).hasSizeGreaterThan(2);
        assertThat(plan.all(Landmark.class).anyMatch(WallsAndWindowsTest::backsOntoFarWall))
                .isEqualTo(backs);
        assertThat(problems(plan)).isEmpty();
    }

    @Test
    void aRoomThatIsOpenOnTwoSidesIsStillFurnished() {
        Plan plan = Plans.of(Plans.room("r1", "", 0, 0, 3.3, 2.9))
                .with(new Wall(
                        "w1", 0, List.of(new Point(0, 2.9), new Point(3.3, 2.9), new Point(3.3, 0)), Wall.Form.OPEN));
        FurnishingResult done = Furnished.as(plan, "kitchen", 1);
        assertThat(done.rooms().get(0).missing()).isEmpty();
        assertThat(problems(done.plan())).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "counter, 0.9, true",
        "counter, 0.6, false",
        "bookcase, 0.9, false",
        "bookcase, 1.9, true",
        "clock, 0.9, false"
    })
    void onlyWhatIsLowerThanItsSillStandsBeforeAWindow(String type, double sill, boolean stands) {
        Plan plan = by(ROOM.with(new Window("n1", 0, new Point(2.5, 4), 2).withSill(sill)), "place many " + type, 1);
        assertThat(boxes(plan, type)).hasSizeGreaterThan(4);
        assertThat(boxes(plan, type).stream().anyMatch(new Box(1.51, 3.7, 3.49, 4)::meets))
                .isEqualTo(stands);
    }

    @ParameterizedTest
    @CsvSource({"office, desk", "kitchen, sink"})
    void desksAndSinksGoUnderTheWindow(String use, String type) {
        Plan plan = ROOM.with(new Window("n1", 0, new Point(5, 2.4), 1.2));
        assertThat(IntStream.range(0, 10)
                        .filter(seed -> boxes(Furnished.as(plan, use, seed).plan(), type).stream()
                                .anyMatch(new Box(4.9, 2.3, 5, 2.5)::meets)))
                .hasSizeGreaterThan(7);
    }

    @Test
    void aLibraryCanCountWindowsAndStandBeforeThem() {
        String steps = "if count window = 1\n  place 1 bench: stand before window\n else\n  place 1 plant";
        assertThat(Furnished.classes(by(ROOM, steps, 1))).containsExactly("plant");
        Plan lit = by(ROOM.with(new Window("n1", 0, new Point(3.1, 4), 1)), steps, 1);
        assertThat(boxes(lit, "bench").get(0).centre().distance(new Point(3.1, 3.79)))
                .isLessThan(0.005);
    }

    @Test
    void thePreviewAndTheProblemsSayWhatIsWrongWithAnEdge() {
        Plan lit = ROOM.with(new Window("n1", 0, new Point(2.5, 4), 2));
        assertThat(refusal(lit, "wardrobe", 2.5, 3.7)).isEqualTo("it is too tall to stand before the window");
        assertThat(refusal(withFarWall(Wall.Form.GLASS), "clock", 2.5, 3.9))
                .isEqualTo("it cannot hang on the glass wall");
        assertThat(refusal(withFarWall(Wall.Form.OPEN), "bench", 3.9, 3.8))
                .isEqualTo("there would be no wall behind it");

        assertThat(problems(lit.with(Furnished.piece("l1", "wardrobe", 2.5, 3.7, 180))))
                .containsExactly("The wardrobe blocks the window.");
        assertThat(problems(withFarWall(Wall.Form.RAILING).with(Furnished.piece("l1", "clock", 2.5, 3.97, 180))))
                .containsExactly("The clock hangs on the railing.");
        assertThat(problems(withFarWall(Wall.Form.OPEN).with(Furnished.piece("l1", "bench", 4, 3.79, 180))))
                .containsExactly("The bench has no wall behind it.");
    }

    @ParameterizedTest
    @CsvSource({
        "LEFT, plant, 2",
        "DOUBLE, plant, 1",
        "SLIDING, plant, 0.7",
        "GARAGE, plant, 0.7",
        "GARAGE, flip-chart, 2.2"
    })
    void eachFormOfDoorKeepsItsOwnSpace(DoorSwing.Hinge hinge, String type, double depth) {
        Plan plan = ROOM.with(new Door("d1", 0, "", new Point(2.5, 0), 2, Door.State.CLOSED, new DoorSwing(0, hinge)));
        double clear = depth + Furnished.type(type).property(FurnitureClass.DEPTH) / 2;
        assertThat(problems(plan.with(Furnished.piece("l1", type, 2.5, clear + 0.01, 0))))
                .isEmpty();
        assertThat(problems(plan.with(Furnished.piece("l1", type, 2.5, clear - 0.05, 0))))
                .singleElement()
                .asString()
                .endsWith("is in the way of the door.");
    }

    @ParameterizedTest
    @EnumSource(FlightForm.class)
    void furnitureKeepsOffStairsTheirWellAndTheirEnds(FlightForm form) {
        Stairs stairs = new Stairs("s1", 0, "", new Point(2, 2), 1, false, 1)
                .along(form.line(new Point(2, 2), new Point(1, 0), true, 1, 3.6), form == FlightForm.SPIRAL);
        Room upper = Plans.room("r2", "", 0, 0, 8, 7).withLevel(1);
        Plan bare = Plans.of(Plans.room("r1", "", 0, 0, 8, 7), Plans.door("d1", 7, 0))
                .withLevels(List.of(new Level(0, "Ground"), new Level(1, "Upper")))
                .withAll(List.of(upper, stairs))
                .withLibrary(new FurnitureLibrary("own", "plan test\n place 3 rug\n place many crate: stand free"));
        LayoutPlan layout = Catalogue.of(bare).planLabelled("test").orElseThrow();
        Plan plan = Furnisher.furnish(
                        Analysis.of(bare),
                        bare.all(Room.class)
                                .map(room -> new Furnisher.Order(room, layout))
                                .toList(),
                        1,
                        Work.TO_THE_END)
                .plan();
        for (int level = 0; level <= 1; level++) {
            Outline end = stairs.shape().orElseThrow().steppingRoom(level == 1);
            assertThat(plan.on(level, Landmark.class)).hasSizeGreaterThan(20).allSatisfy(piece -> {
                var shape = LayoutInspector.polygon(piece.body().orElseThrow().outline());
                assertThat(shape.intersects(LayoutInspector.polygon(stairs.footprint())))
                        .isFalse();
                assertThat(piece.name().equals("crate") && shape.intersects(LayoutInspector.polygon(end)))
                        .isFalse();
            });
        }
        Point tread = stairs.shape().orElseThrow().at(1);
        assertThat(problems(bare.with(
                        Furnished.piece("l1", "crate", tread.x(), tread.y(), 0).withLevel(1))))
                .containsExactly(
                        stairs.isSpiral()
                                ? "The crate overlaps the spiral staircase."
                                : "The crate overlaps the stairs.");
    }
}
