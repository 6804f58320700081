package dev.enfilade.game.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.formats.SavedGameFile;
import dev.enfilade.furnishing.layout.Furnished;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryWindow;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Anchor;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.Wall;
import dev.enfilade.plan.Window;
import dev.enfilade.plan.parts.DoorText;
import dev.enfilade.plan.parts.Flight;
import dev.enfilade.plan.parts.StairAccess;
import dev.enfilade.plan.quest.QuestConditions;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.analysis.RandomBuildings;
import dev.enfilade.space.areas.Area;
import dev.enfilade.space.sight.Sighting;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WindowsInPlayTest {

    private static List<String> viewers(Plan plan, String landmark) {
        return Analysis.of(plan).sightings().get(landmark).visibleFrom().stream()
                .map(Area::id)
                .toList();
    }

    private static Plan roomsWithAWallBetween() {
        return Plans.of(
                Plans.room("r1", "Hall", 0, 0, 6, 4),
                Plans.room("r2", "Office", 6.2, 0, 11, 4),
                Plans.thing("l1", "lamp", 9, 2));
    }

    @Test
    void aWindowLetsSightThroughUnlessItsSillIsAboveTheEye() {
        Plan plan = roomsWithAWallBetween();
        Window window = GlazedPlans.window("w1", 6.1, 2);

        assertThat(viewers(plan, "l1")).containsExactly("r2a1");
        assertThat(viewers(plan.with(window), "l1")).containsExactly("r1a1", "r2a1");
        assertThat(viewers(plan.with(window.withSill(1.7)), "l1")).containsExactly("r2a1");
        assertThat(viewers(plan.with(window.withAt(new Point(6.1, 3.3))), "l1")).containsExactly("r2a1");
    }

    @ParameterizedTest
    @EnumSource(Wall.Form.class)
    void onlyASolidStretchOfWallBlocksSight(Wall.Form form) {
        Plan plan = roomsWithAWallBetween().with(GlazedPlans.wall("e1", 0, form, 6.1, 0, 6.1, 4));

        assertThat(viewers(plan, "l1").contains("r1a1")).isEqualTo(form != Wall.Form.SOLID);
    }

    @Test
    void sightPassesOutOfAWindowAndInAtAnotherUpToItsRange() {
        IntFunction<Plan> apart = metres -> Plans.of(
                Plans.room("r1", "Hall", 0, 0, 4, 4),
                Plans.room("r2", "Lodge", 4 + metres, 0, 8 + metres, 4),
                GlazedPlans.window("w1", 4, 2),
                GlazedPlans.window("w2", 4 + metres, 2),
                Plans.thing("l1", "lamp", 1, 2));

        assertThat(viewers(apart.apply(40), "l1")).containsExactly("r1a1", "r2a1");
        assertThat(viewers(apart.apply(46), "l1")).containsExactly("r1a1");
    }

    @Test
    void aThingAtAWindowDependsOnTheGroundBeforeItAndNotOnTheRoomsAlongTheWall() {
        Plan plan = Plans.of(
                Plans.room("r1", "Hall", 0, 0, 4, 4),
                GlazedPlans.window("w1", 4, 2),
                Plans.thing("l1", "lamp", 3.5, 2));
        Sighting lamp = Analysis.of(plan).sightings().get("l1");

        assertThat(lamp.dependsOn(new Box(20, 0, 24, 4))).isTrue();
        assertThat(lamp.dependsOn(new Box(0, 8, 4, 12))).isFalse();
        assertThat(lamp.consulted().meets(new Box(-8, 0, -4, 4))).isFalse();
    }

    @Test
    void whatIsOutOfTheLineOfSightIsSeenByLookingThrough() {
        Game game = Plans.game(roomsWithAWallBetween().with(GlazedPlans.window("w1", 6.1, 3.3)));

        assertThat(game.start())
                .contains("There is a window on your right (east).")
                .doesNotContain("lamp");
        assertThat(game.play("look through the window"))
                .isEqualTo("You look through the window to Office.\nThere you can see a lamp.");
        assertThat(game.play("x lamp")).isEqualTo("You see nothing special about the lamp.");
    }

    @Test
    void furnitureBeyondGlassIsNotInTheDescriptionAndGivesNoNamesakeANumber() {
        Game game = Plans.game(GlazedPlans.villa()
                .withAll(List.of(Furnished.piece("own", "desk", 3, 4, 0), Furnished.piece("sofa", "sofa", 8, 3, 0))));

        assertThat(game.start()).contains("a desk").doesNotContain("sofa", "(1)");
        assertThat(game.play("look through glass")).endsWith("There you can see a sofa.");
    }

    @Test
    void eachWindowOfACorridorIsInItsOwnArea() {
        Story story = Narration.of(Plans.of(
                        Plans.room("r1", "Corridor", 0, 0, 80, 2),
                        GlazedPlans.window("w1", 1, 2),
                        GlazedPlans.window("w2", 77, 2),
                        GlazedPlans.window("w3", 79, 2),
                        GlazedPlans.wall("e1", 0, Wall.Form.GLASS, 0, 0, 80, 0)))
                .story();

        assertThat(story.places().values())
                .allMatch(
                        place -> place.windows().stream().anyMatch(window -> window.form() == StoryWindow.Form.GLASS));
        assertThat(story.places().values().stream()
                        .flatMap(place -> place.windows().stream())
                        .filter(window -> window.form() == StoryWindow.Form.WINDOW))
                .extracting(window -> window.noun().indefinite())
                .containsExactlyInAnyOrder("a window", "two windows");
    }

    @Test
    void aThingIsToldWithTheNearestApertureThatItIsSeenThrough() {
        Plan glazed = roomsWithAWallBetween()
                .with(GlazedPlans.window("w1", 6.1, 2).withName("hatch"))
                .with(GlazedPlans.wall("e1", 0, Wall.Form.RAILING, 11, 0, 11, 4))
                .with(Plans.thing("l2", "pump", 13, 2));
        Plan open = roomsWithAWallBetween().with(GlazedPlans.wall("e1", 0, Wall.Form.OPEN, 6.1, 0, 6.1, 4));

        assertThat(Plans.game(glazed).start())
                .contains(
                        "Through the hatch you can see a lamp on your right.",
                        "Through the hatch you can see a pump on your right.");
        assertThat(Plans.game(open).start()).contains("The lamp is on your right, too far away to reach.");
    }

    @Test
    void stairsThatCannotBeTakenSayWhyAndNotWhatToType() {
        Game game = Plans.game(Plans.withQuest(GlazedPlans.store(), 3, 3, QuestConditions.NONE));

        assertThat(game.play("take stairs")).isEqualTo("The back stairs are locked.");
        assertThat(game.play("x stone stairs")).isEqualTo("The back stairs are locked.");
        game.play("e. u");
        assertThat(game.play("take escalator")).isEqualTo("The escalator can only be taken the other way.");
        game.play("take key. w");
        assertThat(game.play("take up stairs")).isEqualTo("To take the back stairs, type \"up\".");
    }

    @Test
    void theGardenLooksInAtTheWindows() {
        Game game = Plans.game(Plans.withQuest(GlazedPlans.villa(), 3, 9, QuestConditions.NONE));

        assertThat(game.start()).contains("two windows");
        assertThat(game.play("look in south windows"))
                .contains("You look through the windows to Living room.", "a vase");
    }

    @Test
    void fromOutdoorsOnlyTheWindowsThatFaceThePlayerAreTold() {
        Plan plan = Plans.of(
                Plans.room("r1", "Hut", 0, 0, 3, 3),
                Plans.anchor("n1", "Green", 7, 1.5, 7),
                GlazedPlans.window("w1", 3, 1.5),
                GlazedPlans.window("w2", 2, 3),
                GlazedPlans.window("w3", 2, 0));

        assertThat(Plans.game(Plans.withQuest(plan, 7, 1.5, QuestConditions.NONE))
                        .start())
                .contains("There is a window behind you (west).");
    }

    @Test
    void aGalleryLooksDownOnTheHallAndABalconyOnlyOnItsRoof() {
        Plan gallery = Plans.of(
                Plans.room("r1", "Gallery", 0, 0, 3, 6).placed("r1", 1),
                Plans.room("r2", "Hall", 0, 0, 9, 6),
                GlazedPlans.wall("e1", 1, Wall.Form.RAILING, 3, 0, 3, 6));
        Plan balcony = gallery.with(GlazedPlans.wall("e1", 1, Wall.Form.RAILING, 3, 0, 3, 6, 0, 6));

        assertThat(Plans.game(gallery).play("look over railing")).isEqualTo("You look over the railing down to Hall.");
        assertThat(Plans.game(balcony).play("look over railing"))
                .isEqualTo("You look over the railing to the outside.");
    }

    @Test
    void anOpenEdgeIsAnObjectOnlyIfItHasAName() {
        Wall edge = GlazedPlans.wall("e1", 0, Wall.Form.OPEN, 6.1, 0, 6.1, 4);

        assertThat(Plans.game(roomsWithAWallBetween().with(edge)).start())
                .contains("you can walk on to Office")
                .doesNotContain("opening");
        assertThat(Plans.game(roomsWithAWallBetween().with(edge.withName("arch")))
                        .play("go through arch"))
                .startsWith("Office");
    }

    @Test
    void aFewStepsAreAFixtureOnceTheyAreDescribed() {
        Stairs steps = new Stairs(
                "s1",
                0,
                "",
                new Point(2, 2),
                0,
                Stairs.Type.STAIRS,
                1,
                new Flight(List.of(new Point(1, 0)), false),
                StairAccess.ANY,
                DoorText.NONE);
        Plan plain = roomsWithAWallBetween().with(steps);
        Plan described = plain.with(steps.withText(new DoorText("They are worn.", List.of())));
        Narration narration = Narration.of(plain).update(described, Work.TO_THE_END);

        assertThat(Plans.game(plain).start()).doesNotContain("steps");
        assertThat(Plans.game(described).play("look. x steps"))
                .contains("You can see some steps here.", "They are worn.");
        assertThat(narration.story()).isEqualTo(Narration.of(described).story());
        assertThat(narration.update(plain, Work.TO_THE_END).story())
                .isEqualTo(Narration.of(plain).story());
    }

    @Test
    void aGameSavedBeyondALaterPartOfAnOpenEdgeIsRestoredFromItsFile(@TempDir Path folder) {
        Game game = Plans.game(GlazedPlans.villa());
        game.saveOn(new SavedGameFile(folder.resolve("saved.json"), game.scene().story()));
        game.play("s. e. save");
        String place = game.state().place();
        game.play("restart");

        assertThat(game.play("restore")).startsWith("[Restored.]\n\nOutside Kitchen");
        assertThat(game.state().place()).isEqualTo(place).contains("#");
    }

    @Property(tries = 30, seed = "4", shrinking = ShrinkingMode.OFF)
    void anUpdateAfterEditsToWindowsAndWallsEqualsAFreshStart(@ForAll long seed) {
        Random random = new Random(seed);
        RandomBuildings buildings = new RandomBuildings(seed);
        Narration running = Narration.of(random.nextInt(3) == 0 ? GlazedPlans.villa() : buildings.plan());
        for (int edit = 0; edit < 24; edit++) {
            Plan plan =
                    edit > 8 && random.nextBoolean() ? buildings.edit(running.plan()) : glazed(running.plan(), random);
            running = running.update(plan, Work.TO_THE_END);
            Narration fresh = Narration.of(plan);

            assertThat(running.analysis().sightings().all()).allSatisfy(sighting -> {
                Sighting afresh =
                        fresh.analysis().sightings().get(sighting.landmark().id());
                assertThat(sighting.visibleFrom()).containsExactlyInAnyOrderElementsOf(afresh.visibleFrom());
                assertThat(sighting.lookouts()).isEqualTo(afresh.lookouts());
                assertThat(sighting.between()).isEqualTo(afresh.between());
            });
            assertThat(running.story().places().values())
                    .allSatisfy(
                            place -> assertThat(place).isEqualTo(fresh.story().place(place.id())));
            assertThat(running.story()).isEqualTo(fresh.story());
        }
    }

    /** Adds or replaces a window, a stretch of wall, or a thing or an anchor to see through them. */
    private static Plan glazed(Plan plan, Random random) {
        List<Room> rooms = plan.all(Room.class).toList();
        if (rooms.isEmpty()) {
            return GlazedPlans.villa();
        }
        Room room = rooms.get(random.nextInt(rooms.size()));
        List<Segment> edges = room.outline().edges();
        Segment edge = edges.get(random.nextInt(edges.size()));
        Point at = edge.at(random.nextDouble());
        Point off = at.plus(edge.outward().times(random.nextDouble(-3, 4)));
        int number = 100 + random.nextInt(4);
        return plan.with(
                switch (random.nextInt(7)) {
                    case 0, 1 ->
                        new Window("w" + number, room.level(), at, 1 + random.nextInt(3))
                                .withSill(random.nextDouble(2));
                    case 2, 3 ->
                        new Wall(
                                "v" + number,
                                room.level(),
                                List.of(edge.from(), edge.to()),
                                List.of(Wall.Form.values()).get(random.nextInt(4)));
                    case 4 -> new Anchor("n" + number, 0, "Yard " + random.nextInt(9), off, 2 + random.nextInt(5));
                    default ->
                        Plans.thing("l" + number, "urn " + random.nextInt(9), off.x(), off.y())
                                .placed("l" + number, room.level());
                });
    }
}
