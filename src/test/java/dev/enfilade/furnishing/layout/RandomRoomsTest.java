package dev.enfilade.furnishing.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.enfilade.Plans;
import dev.enfilade.Shapes;
import dev.enfilade.checks.Checks;
import dev.enfilade.furnishing.catalogue.Catalogue;
import dev.enfilade.furnishing.catalogue.LayoutPlan;
import dev.enfilade.game.engine.Game;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.WallOpening;
import dev.enfilade.plan.Window;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;

class RandomRoomsTest {
    private static final Catalogue CATALOGUE = Catalogue.of(Plan.EMPTY);

    /** A rectangle, an L, a T, a trapezium, a room with a pillar or a round room, turned, with one to three doors. */
    private static Plan room(Random random, Point size) {
        double w = size.x() * random.nextDouble(0.7, 1.4);
        double h = size.y() * random.nextDouble(0.7, 1.4);
        Outline outline = switch (random.nextInt(6)) {
            case 0 -> Outline.rectangle(0, 0, w, h);
            case 1 ->
                Shapes.outline(
                        0,
                        0,
                        w + 1,
                        0,
                        w + 1,
                        0.6 * h + 0.5,
                        0.6 * w + 0.5,
                        0.6 * h + 0.5,
                        0.6 * w + 0.5,
                        h + 1,
                        0,
                        h + 1);
            case 2 ->
                Shapes.outline(0, 0, w + 2, 0, w + 2, h, w / 2 + 2, h, w / 2 + 2, h + 2, w / 2, h + 2, w / 2, h, 0, h);
            case 3 -> Shapes.outline(0, 0, w + 1, 0, w, h + 0.5, 0, h);
            case 4 ->
                new Outline(
                        Outline.rectangle(0, 0, w + 2, h + 2).shell(),
                        List.of(Box.around(new Point(w / 2 + 1, h / 2 + 1), 0.2).corners()));
            default ->
                Outline.of(IntStream.range(0, 12)
                        .mapToObj(i -> Point.towards(30 * i).times(Math.max(2.2, (w + h) / 3)))
                        .toList());
        };
        outline = outline.map(Shapes.turn(random.nextDouble(360)));
        Plan plan = Plans.of(Plans.room("r1", "Room", outline));
        List<Segment> walls = new ArrayList<>(Segment.round(outline.shell()));
        walls.removeIf(wall -> wall.length() < 1.1);
        Collections.shuffle(walls, random);
        for (int i = random.nextInt(3); i >= 0; i--) {
            Point at = WallOpening.seat(walls.get(i), walls.get(i).at(random.nextDouble()), 1.08);
            plan = plan.with(Plans.door("d" + i, at.x(), at.y()));
        }
        return plan;
    }

    @Property(tries = 160, seed = "8", shrinking = ShrinkingMode.OFF)
    void everyLayoutKeepsItsPromisesAndComesAgainFromItsSeed(@ForAll int seed) {
        Random random = new Random(new SplittableRandom(seed).nextLong());
        List<LayoutPlan> plans = CATALOGUE.plans(LayoutPlan.Kind.PLAN);
        LayoutPlan layout = plans.get(random.nextInt(plans.size()));
        Plan bare = room(random, ContactSheets.size(layout));
        Plan plan = ContactSheets.furnish(bare, layout, seed).plan();
        assertThat(new LayoutInspector(plan, plan.find(Room.class, "r1").orElseThrow()).faults())
                .as(layout.id())
                .isEmpty();
        assertThat(Checks.of(Narration.of(plan), List.of()))
                .noneMatch(problem -> problem.code().equals("furniture-in-the-way"));
        if (seed % 4 == 0) {
            assertThat(ContactSheets.furnish(bare, layout, seed).plan()).isEqualTo(plan);
        }
    }

    @Test
    void theInspectorFindsEachKindOfFault() {
        Plan plan = ContactSheets.room(new Point(4, 3), 0)
                .withAll(List.of(
                        Furnished.piece("l1", "wardrobe", 0.8, 0.5, 0),
                        Furnished.piece("l2", "chair", 1, 0.9, 0),
                        Furnished.piece("l3", "sofa", 3.5, 2.5, 0)));
        assertThat(String.join(
                        "\n",
                        new LayoutInspector(plan, plan.find(Room.class, "r1").orElseThrow()).faults()))
                .contains(
                        "l1 blocks a door",
                        "l1 overlaps",
                        "l1 has no clearance",
                        "l2 breaks a rule",
                        "l3 leaves its room",
                        "l3 cannot be reached");
    }

    @Test
    void everyShippedPlanFitsWholeInARoomOfItsUsualSize() {
        for (LayoutPlan layout : CATALOGUE.plans(LayoutPlan.Kind.PLAN)) {
            FurnishingResult done = ContactSheets.furnish(ContactSheets.room(ContactSheets.size(layout), 2), layout, 1);
            assertThat(done.rooms().get(0).missing()).as(layout.id()).isEmpty();
            assertThat(done.pieces()).as(layout.id()).isGreaterThan(2);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20})
    void aHouseFillsItsOutlineKeepsItsNeighbourRulesAndIsPlayable(int seed) {
        Random random = new Random(new SplittableRandom(seed).nextLong());
        Plan shell = ContactSheets.room(new Point(random.nextDouble(9.5, 14), random.nextDouble(8, 10)), seed % 3)
                .without(List.of("d1"));
        FurnishingResult done =
                ContactSheets.furnish(shell, CATALOGUE.planLabelled("house").orElseThrow(), seed);
        assertThat(done.rooms().get(0).missing()).isEmpty();
        Plan plan = done.plan();
        var outline = LayoutInspector.polygon(
                shell.find(Room.class, "r1").orElseThrow().outline());
        List<Room> rooms = plan.all(Room.class).toList();
        assertThat(rooms)
                .extracting(Room::name)
                .contains("Hall", "Living room", "Kitchen")
                .anyMatch(name -> name.startsWith("Bedroom"));
        double wall = plan.walls().inner();
        List<Geometry> floors = rooms.stream()
                .map(room -> LayoutInspector.polygon(room.outline()))
                .toList();
        BufferParameters square = new BufferParameters(1, BufferParameters.CAP_SQUARE, BufferParameters.JOIN_MITRE, 5);
        Geometry unbuilt = outline;
        for (Geometry floor : floors) {
            assertThat(outline.buffer(1e-4).covers(floor)).isTrue();
            assertThat(floors.stream()
                            .filter(other -> !other.equals(floor))
                            .mapToDouble(floor::distance)
                            .min()
                            .orElseThrow())
                    .as("the wall to its nearest neighbour")
                    .isCloseTo(wall, within(1e-4));
            unbuilt = unbuilt.difference(BufferOp.bufferOp(floor, wall + 1e-4, square));
        }
        assertThat(unbuilt.getArea()).as("what is neither floor nor wall").isLessThan(1e-6);
        Narration narration = Narration.of(plan);
        assertThat(Checks.of(narration, List.of())).isEmpty();
        for (Room room : rooms) {
            String kind = room.name().replaceAll(" \\d+", "");
            List<String> through = narration.story().places().values().stream()
                    .filter(place -> room.id().equals(place.roomId()))
                    .flatMap(place -> place.exits().stream())
                    .map(exit -> narration.story().place(exit.to()).roomName().replaceAll(" \\d+", ""))
                    .toList();
            assertThat(through)
                    .as(room.name())
                    .containsAnyElementsOf(
                            switch (kind) {
                                case "Hall" -> List.of("Outside");
                                case "Living room", "Passage" -> List.of("Hall", "Passage");
                                case "Bathroom" -> List.of("Hall", "Passage", "Bedroom");
                                case "Dining room" -> List.of("Kitchen");
                                default -> List.of("Hall", "Passage", "Living room");
                            });
            var shape = LayoutInspector.polygon(room.outline()).buffer(0.002);
            var walled = shape.buffer(wall);
            if (!List.of("Passage", "Bathroom").contains(kind)) {
                assertThat(shape.intersection(outline.getBoundary()).getLength())
                        .as(room.name() + " has a window")
                        .isGreaterThan(0.99);
            }
            if (!List.of("Hall", "Passage", "Bathroom").contains(kind)) {
                assertThat(plan.all(Window.class))
                        .as(room.name())
                        .anyMatch(window -> shape.contains(LayoutInspector.point(window.at()))
                                && outline.getBoundary().distance(LayoutInspector.point(window.at())) < 1e-4);
            }
            assertThat(rooms.stream()
                            .filter(other ->
                                    kind.equals("Bathroom") && other.name().equals("Dining room")))
                    .allMatch(other -> walled.intersection(LayoutInspector.polygon(other.outline())
                                            .getBoundary())
                                    .getLength()
                            < 0.05);
            assertThat(new LayoutInspector(plan, room).faults()).isEmpty();
            Game game = Plans.game(plan);
            game.start();
            game.play("go to " + room.name());
            assertThat(game.scene().place().roomId()).isEqualTo(room.id());
        }
    }
}
