package dev.enfilade.space.areas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.Shapes;
import dev.enfilade.formats.geojson.AnalysisWriter;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Anchor;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.LocationData;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.parts.DoorAccess;
import dev.enfilade.plan.settings.NarrationSettings;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.analysis.Promises;
import dev.enfilade.space.analysis.RandomBuildings;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class WholeRoomsTest {
    private static final NarrationSettings STORY = NarrationSettings.USUAL.withStyle(NarrationSettings.Style.STORY);

    /** A hall with a door to each of some rooms along its east wall. */
    private static Plan hall(int doors) {
        Plan plan = Plans.of(Plans.room("r1", "Hall", 0, 0, 3, 4 * doors));
        for (int i = 0; i < doors; i++) {
            plan = plan.with(Plans.room("r" + (i + 2), "Side", 3, 4 * i, 6, 4 * i + 4))
                    .with(Plans.door("d" + (i + 1), 3, 4 * i + 2.5));
        }
        return plan;
    }

    private static Plan onePlace(Plan plan, String id) {
        Room room = plan.find(Room.class, id).orElseThrow();
        return plan.with(room.withData(room.data().withOnePlace(true)));
    }

    private static List<Direction> waysOut(Plan plan) {
        Analysis analysis = Analysis.of(plan);
        Promises.check(analysis);
        assertThat(analysis.floors().get("r1").layout().areas()).hasSize(1);
        return analysis.floors().get("r1").input().doorSides().stream()
                .sorted(Comparator.comparing(DoorSide::doorId))
                .map(DoorSide::direction)
                .toList();
    }

    private static int areas(Plan plan, String floor) {
        return Analysis.of(plan).floors().get(floor).layout().areas().size();
    }

    @Test
    void doorsInOneWallFanOutInAStory() {
        assertThat(waysOut(hall(2).withNarrationSettings(STORY))).containsExactly(Direction.EAST, Direction.NORTHEAST);
        assertThat(waysOut(hall(3).withNarrationSettings(STORY)))
                .containsExactly(Direction.SOUTHEAST, Direction.EAST, Direction.NORTHEAST);
        assertThat(areas(hall(2), "r1")).isEqualTo(2);
    }

    @Test
    void aWallThatIsALittleAskewStillHasThreeDirections() {
        assertThat(waysOut(hall(3).withNarrationSettings(STORY).withNorth(4)))
                .containsExactly(Direction.SOUTHEAST, Direction.EAST, Direction.NORTHEAST);
    }

    @Test
    void aSecretDoorIsTheOneThatGivesWayInEitherStyle() {
        Plan plan = hall(2).with(Plans.door("d1", 3, 2.5).withAccess(DoorAccess.ANY.withSecret(true)));
        assertThat(waysOut(plan)).containsExactly(Direction.SOUTHEAST, Direction.EAST);
        assertThat(waysOut(plan.withNarrationSettings(STORY))).containsExactly(Direction.SOUTHEAST, Direction.EAST);
    }

    @Test
    void aStoryDividesOnlyWhatIsLongOrBendsOutOfSight() {
        Plan plan = Plans.of(
                Plans.room("r1", "Lounge", Shapes.outline(0, 0, 12, 0, 12, 5, 5, 5, 5, 10, 0, 10)),
                Plans.room("r2", "Passage", Shapes.outline(20, 0, 32, 0, 32, 2, 22, 2, 22, 12, 20, 12)),
                Plans.room("r3", "Gallery", 0, 20, 50, 24));
        Plan story = plan.withNarrationSettings(STORY);
        assertThat(areas(plan, "r1")).isGreaterThan(1);
        assertThat(areas(story, "r1")).isEqualTo(1);
        for (String id : List.of("r2", "r3")) {
            assertThat(areas(story, id)).isEqualTo(areas(plan, id)).isGreaterThan(1);
            assertThat(areas(onePlace(plan, id), id)).isEqualTo(1);
        }
    }

    @Test
    void anOutdoorLocationIsOnePlaceInAStoryOrWhenAsked() {
        Anchor park = Plans.anchor("n1", "Park", 0, 0, 40);
        Plan plan = Plans.of(park);
        Anchor whole = park.withClaim(park.claim().withData(LocationData.NONE.withOnePlace(true)));
        assertThat(areas(plan, "n1")).isGreaterThan(1);
        assertThat(areas(plan.withNarrationSettings(STORY), "n1")).isEqualTo(1);
        assertThat(Analysis.of(plan)
                        .update(plan.with(whole), Work.TO_THE_END)
                        .floors()
                        .get("n1")
                        .layout()
                        .areas())
                .hasSize(1);
    }

    @Test
    void aRoomThatCannotBeOnePlaceSaysWhy() {
        assertThat(Analysis.of(onePlace(hall(3), "r1")).problems()).isEmpty();
        assertThat(Analysis.of(onePlace(hall(4), "r1")).problems().map(Problem::message))
                .containsExactly(
                        "Hall cannot be one place: too many of its doors lead the same way for each to have an honest direction.");
        assertThat(Analysis.of(onePlace(hall(9), "r1")).problems().map(Problem::message))
                .containsExactly("Hall cannot be one place: it has 9 ways out, and there are eight directions.");
    }

    /** Rooms of two sizes in rows, so that most walls have two doors and neighbours must agree. */
    private static Plan brickwork(Random random) {
        Plan plan = Plan.EMPTY.withNorth(List.of(0.0, 3.0, 30.0).get(random.nextInt(3)));
        for (int cell = 0; cell < 16; cell++) {
            int row = cell / 4;
            double x = 6 * (cell % 4) + 3 * (row % 2);
            plan = plan.with(Plans.room("r" + cell, "Cell " + cell, x, 4 * row, x + 6, 4 * row + 4));
            List<Point> spots =
                    List.of(new Point(x + 1.5, 4 * row), new Point(x + 4.5, 4 * row), new Point(x, 4 * row + 2));
            for (int i = 0; i < spots.size(); i++) {
                plan = random.nextInt(4) == 0
                        ? plan
                        : plan.with(Plans.door(
                                "d" + (100 + 3 * cell + i),
                                spots.get(i).x(),
                                spots.get(i).y()));
            }
        }
        return plan;
    }

    private static Plan edited(Plan plan, RandomBuildings buildings, Random random) {
        List<Door> doors = plan.all(Door.class).toList();
        List<Room> rooms = plan.all(Room.class).toList();
        if (doors.isEmpty() || rooms.isEmpty()) {
            return buildings.edit(plan);
        }
        Door door = doors.get(random.nextInt(doors.size()));
        return switch (random.nextInt(9)) {
            case 0 ->
                plan.with(
                        door.withAccess(door.access().withSecret(!door.access().secret())));
            case 1, 2 -> plan.without(List.of(door.id()));
            case 3 -> onePlace(plan, rooms.get(random.nextInt(rooms.size())).id());
            case 4 ->
                plan.withNarrationSettings(
                        plan.narrationSettings().isStory() && random.nextBoolean() ? NarrationSettings.USUAL : STORY);
            default -> buildings.edit(plan);
        };
    }

    @Property(tries = 100, seed = "1", shrinking = ShrinkingMode.OFF)
    void aStoryKeepsEveryPromise(@ForAll long seed) {
        Plan plan = seed % 4 == 0 ? brickwork(new Random(seed)) : new RandomBuildings(seed).plan();
        Promises.check(Analysis.of(plan.withNarrationSettings(STORY)));
    }

    @Property(tries = 30, seed = "2", shrinking = ShrinkingMode.OFF)
    void anUpdateEqualsAFreshAnalysis(@ForAll long seed) {
        Random random = new Random(seed);
        RandomBuildings buildings = new RandomBuildings(seed);
        Narration running =
                Narration.of((seed % 3 == 0 ? buildings.plan() : brickwork(random)).withNarrationSettings(STORY));
        for (int edit = 0; edit < 10; edit++) {
            Plan plan = edited(running.plan(), buildings, random);
            running = running.update(plan, Work.TO_THE_END);
            Narration fresh = Narration.of(plan);
            assertThat(AnalysisWriter.write(running)).isEqualTo(AnalysisWriter.write(fresh));
            assertThat(running.story().places()).isEqualTo(fresh.story().places());
            assertThat(running.story().doors()).isEqualTo(fresh.story().doors());
            assertThat(running.analysis().problems())
                    .containsExactlyInAnyOrderElementsOf(
                            fresh.analysis().problems().toList());
        }
    }
}
