package dev.enfilade.game.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.checks.Checks;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.solver.Solver;
import dev.enfilade.game.story.Story;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Anchor;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.LocationData;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.parts.CrossingCondition;
import dev.enfilade.plan.parts.DelimiterType;
import dev.enfilade.plan.quest.QuestConditions;
import dev.enfilade.plan.settings.AreaSettings;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LocationsInPlayTest {
    private static String play(Game game, String... commands) {
        return Stream.of(commands).map(game::play).reduce("", (earlier, last) -> last);
    }

    private static Game started(Plan plan) {
        Game game = Plans.game(plan);
        game.start();
        return game;
    }

    @Test
    void theAdventureIsWalkedFromItsHamletThroughItsWoodIntoItsTower() {
        Game game = Plans.game(Plans.read(Plans.ADVENTURE));

        assertThat(game.start()).contains("Withy End\nA hamlet of", "Somebody is whistling");
        assertThat(play(game, "n", "take waders", "s")).contains("Withy End").doesNotContain("whistling");
        assertThat(play(game, "w", "w"))
                .contains(
                        "Murmuring Wood\nAlders lean",
                        "the way to Heron Hill leads across the beck",
                        "The whistling stops");
        assertThat(play(game, "w")).startsWith("You cannot cross the beck unless you are wearing the waders.");
        assertThat(play(game, "put on waders", "w")).contains("Heron Hill", "Thunder");
        assertThat(play(game, "w")).contains("Guardroom", "You can go up by the winding stair to Roost.");
        assertThat(play(game, "up")).contains("The grey heron", "You have won");
    }

    @Test
    void aWalkthroughFetchesWhatACrossingAsksFor() {
        Plan plan = Plans.read(Plans.ADVENTURE);
        Game game = started(plan);

        assertThat(Checks.of(Narration.of(plan), List.of())).isEmpty();
        assertThat(Solver.solve(game.scene().story(), game.quest()).found().orElseThrow())
                .containsExactly(
                        "go north", "wear waders", "go south", "go west", "go west", "go west", "go west", "go up");
        assertThat(Checks.of(Narration.of(plan.without(List.of("l1"))), List.of()))
                .extracting(Problem::code)
                .containsExactlyInAnyOrder("condition-unmeetable", "quest-unwinnable", "transcript-lost");
    }

    @Test
    void aConditionHoldsOnlyWhileTheThingIsInHand() {
        DelimiterType dark = new DelimiterType("darkness", true, new CrossingCondition("l1", false), true);
        Game game = started(Plans.of(
                Plans.room("r1", "Cave", 0, 0, 10, 4),
                Plans.thing("l1", "lamp", 2, 2),
                Plans.delimiter("e1", dark, 6, 0, 6, 4)));

        assertThat(play(game, "e")).isEqualTo("You cannot cross the darkness without the lamp.");
        assertThat(AdmissibleCommands.in(game.scene())).doesNotContain("go east");
        assertThat(play(game, "take lamp", "e")).startsWith("Cave, east side");
        assertThat(play(game, "drop lamp", "w")).startsWith("You cannot cross");
    }

    @Test
    void aFenceStopsThePlayerUntilItHasAGate() {
        Plan plan = Plans.of(
                Plans.room("r1", "Barn", 0, 0, 10, 4),
                Plans.thing("l1", "calf", 8, 2),
                Plans.delimiter("e1", DelimiterType.FENCE, 6, 0, 6, 4));

        assertThat(started(plan).look())
                .contains("On your right (east) the way is barred by the fence.", "The calf is on your right, too far");
        assertThat(play(started(plan), "e")).isEqualTo("The way is barred by the fence.");
        assertThat(play(started(plan), "x the fence")).isEqualTo("That is only part of the scene.");
        assertThat(play(started(plan), "x fire")).isEqualTo("You can't see any such thing.");
        assertThat(play(started(plan.with(Plans.door("d1", 6, 2))), "e")).contains("first opening", "a calf here");
        assertThat(Checks.of(Narration.of(plan.with(Plans.door("d1", 6, 2))), List.of()))
                .extracting(Problem::code)
                .containsExactly("no-way-out");
    }

    @ParameterizedTest
    @EnumSource(names = {"SKELETON", "MEDIAL_AXIS", "LOCATIONS"})
    void anAnchorIndoorsIsAPlaceWithItsOwnWords(AreaSettings.Method method) {
        Anchor stage = Plans.anchor("n1", "Stage", 11, 3, 4);
        Game game = started(Plans.of(
                        Plans.room("r1", "Hall", 0, 0, 12, 6),
                        stage.withClaim(stage.claim()
                                .withData(LocationData.NONE
                                        .withDescription("Bare boards.")
                                        .withFirstEntry("A hush falls."))),
                        Plans.quest(1, 3, Direction.EAST, "n1", 0))
                .withAreas(AreaSettings.USUAL.withMethod(method)));

        assertThat(game.look()).startsWith("Hall\n").contains("Ahead (east) you can walk on to Stage.");
        assertThat(play(game, "forward"))
                .startsWith("Stage\nBare boards.")
                .contains("A hush falls.", "You have reached Stage.");
    }

    @Test
    void aGapOfVoidIsAProblemWhoseFixClosesIt() {
        Plan apart = Plans.of(
                Plans.anchor("n1", "Green", 0, 0, 8),
                Plans.anchor("n2", "Shrine", 16, 0, 3),
                Plans.room("r1", "Hut", -20, -2, -14, 2),
                Plans.door("d1", -14, 0));
        List<Problem> problems = Checks.of(Narration.of(apart), List.of());
        Plan fixed = apart.withAll(problems.stream()
                .flatMap(problem -> problem.fix().elements().stream())
                .toList());

        assertThat(problems)
                .extracting(Problem::message)
                .containsExactly(
                        "A gap of void 6.0 m wide parts Green from the door of Hut, so nobody can walk between them.",
                        "A gap of void 5.0 m wide parts Shrine from Green, so nobody can walk between them.");
        assertThat(Checks.of(Narration.of(fixed), List.of())).isEmpty();
        assertThat(play(started(fixed), "e")).contains("\nGreen");
    }

    @Test
    void stairsAndALiftInOneRoomEachGetAWayUp() {
        Plan plan = Plans.of(
                Plans.room("r1", "Foyer", 0, 0, 10, 4),
                new Room("r2", 1, "Gallery", "", Outline.rectangle(0, 0, 10, 4)),
                new Stairs("s1", 0, "", new Point(1, 2), 1, false, 1),
                new Stairs("s2", 0, "", new Point(9, 2), 1, true, 1),
                Plans.quest(1, 2, Direction.EAST, "r2", 0));
        Game game = started(plan);

        assertThat(game.look()).contains("You can go up by the stairs to Gallery.");
        assertThat(play(game, "e")).contains("You can go up by the lift to Gallery.");
        assertThat(Checks.of(Narration.of(plan.without(List.of("r2", "q1"))), List.of()))
                .extracting(Problem::code)
                .containsExactly("stairs-lead-nowhere", "stairs-lead-nowhere");
    }

    @Test
    void aThingIsInTheLocationThatLocateSaysAndARoomsNameMeansItsOwnGround() {
        Plan plan = Plans.of(
                Plans.room("r1", "Hall", 0, 0, 20, 10),
                Plans.delimiter("e1", DelimiterType.STEP, 8, 3, 12, 3, 12, 7, 8, 7, 8, 3),
                Plans.anchor("n1", "Stage", 10, 5, 5),
                Plans.thing("l1", "coin", 19, 5));
        Story story = Narration.of(plan).story();

        assertThat(story.place(story.thing("l1").home()).location().name()).isEqualTo("Hall");
        assertThat(started(plan).scene().place().location().name()).isEqualTo("Hall");
    }

    @Test
    void nothingIsReachedThroughAFreeStandingWall() {
        Game game = started(Plans.of(
                Plans.anchor("n1", "Green", 0, 0, 10),
                Plans.delimiter("e1", DelimiterType.WALL, -3, -4, -3, 4),
                Plans.thing("l1", "coin", -3.5, 0),
                Plans.quest(-2.5, 0, Direction.WEST, "n1", 0).withConditions(QuestConditions.NONE)));

        assertThat(game.look())
                .contains("Ahead (west) the way is barred by the wall.")
                .doesNotContain("coin");
    }

    @Test
    void aConditionOnAThresholdHoldsAndTwoStepsCloseTogetherDoNotBlock() {
        Plan plan = Plans.twoRooms().with(Plans.thing("l1", "lamp", 1, 1));

        assertThat(play(
                        started(plan.with(Plans.delimiter(
                                "e1",
                                new DelimiterType("dark", true, new CrossingCondition("l1", false), false),
                                6,
                                1,
                                6,
                                3))),
                        "e"))
                .isEqualTo("You cannot cross the dark without the lamp.");
        assertThat(play(
                        started(plan.with(Plans.delimiter("e1", DelimiterType.STEP, 4, 0, 4, 4))
                                .with(Plans.delimiter("e2", DelimiterType.STEP, 4.1, 0, 4.1, 4))),
                        "e",
                        "e"))
                .contains("\nKitchen");
    }

    @Test
    void aRoomThatAnchorsClaimAllOfStillGreetsThePlayer() {
        Room kitchen = Plans.room("r2", "Kitchen", 6, 0, 11, 4).withData(LocationData.NONE.withFirstEntry("Onions."));

        assertThat(play(started(Plans.twoRooms().with(kitchen).with(Plans.anchor("n1", "Hearth", 8, 2, 9))), "e"))
                .contains("Hearth")
                .endsWith("Onions.");
    }

    @Test
    void eachFixPutsItsProblemRight() {
        Outline ring = new Outline(
                Box.around(Point.ORIGIN, 10).corners(),
                List.of(Box.around(Point.ORIGIN, 4).corners()));
        Map<String, Plan> faulty = Map.of(
                "delimiter-stops-short",
                        Plans.twoRooms()
                                .with(Plans.door("d2", 0, 2))
                                .with(Plans.delimiter("e1", DelimiterType.STEP, 3, 0, 3, 3.9)),
                "yard-not-played", Plans.of(Plans.room("r1", "Cloister", ring), Plans.door("d1", 4, 0)),
                "void-gap",
                        Plans.of(
                                Plans.anchor("n1", "Upper", -3, 0, 5),
                                Plans.anchor("n2", "Lower", 3, 0, 5),
                                Plans.delimiter("e1", DelimiterType.STEP, 0, -9, 0, 9),
                                Plans.delimiter("e2", DelimiterType.STEP, 0.4, -9, 0.4, 9)));
        faulty.forEach((code, plan) -> {
            List<Problem> problems = Checks.of(Narration.of(plan), List.of());

            assertThat(problems).extracting(Problem::code).containsExactly(code);
            assertThat(Checks.of(Narration.of(plan.withAll(problems.get(0).fix().elements())), List.of()))
                    .as(code)
                    .isEmpty();
        });
    }
}
