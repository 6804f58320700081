package dev.enfilade.game.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.enfilade.Plans;
import dev.enfilade.game.engine.Game;
import dev.enfilade.game.hints.Hints;
import dev.enfilade.game.hints.PuzzleChart;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Rule;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.parts.DoorAccess;
import dev.enfilade.plan.rules.Condition;
import dev.enfilade.plan.rules.Effect;
import dev.enfilade.plan.rules.Trigger;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RuleSolverTest {
    private static final Plan PUZZLE = TradePuzzle.plan();
    private static final Rule BURNS_OUT = Rule.after(
                    "u4",
                    Trigger.afterTurns(3),
                    Effect.of(Effect.Kind.SWITCH_OFF, "lamp"),
                    Effect.worded(Effect.Kind.SET_FLAG, "spent"))
            .provided(Condition.of(Condition.Kind.ON, "lamp"));
    private static final Rule STAYS_OUT = Rule.insteadOf(
                    "u5", Trigger.doing("lamp", "switch-on"), Effect.say("No oil."))
            .provided(Condition.flag("spent"));

    private static Solution solve(Plan plan) {
        Story story = Narration.of(plan).story();
        return Solver.solve(story, story.quests().get(0));
    }

    private static List<String> walkthrough(Plan plan) {
        return solve(plan).found().orElseThrow();
    }

    private static List<String> deadEnds(Plan plan) {
        Story story = Narration.of(plan).story();
        return DeadEnds.of(story, story.quests().get(0), solve(plan), Work.TO_THE_END).stream()
                .map(each -> each.element() + ": " + each.told())
                .toList();
    }

    private static Landmark moved(String thing, double x, double y) {
        return PUZZLE.find(Landmark.class, thing).orElseThrow().withAt(new Point(x, y));
    }

    @Test
    void itPullsTheLeverLightsTheLampAndMakesTheTrade() {
        Solution.Walkthrough found = (Solution.Walkthrough) solve(PUZZLE);

        assertThat(found.commands()).hasSize(10).contains("pull lever", "switch on lamp", "give port to finch");
        assertThat(found.shortest()).isTrue();
    }

    @Test
    void freeRoamingIsWonByARuleAndWaitsForATimer() {
        Plan plan = Plans.twoRooms()
                .withAll(List.of(
                        Rule.insteadOf("u1", Trigger.doing(null, "pray"), Effect.worded(Effect.Kind.SET_FLAG, "heard")),
                        Rule.after("u2", Trigger.afterTurns(30), Effect.worded(Effect.Kind.WIN, ""))
                                .provided(Condition.flag("heard"))));

        assertThat(walkthrough(plan)).hasSize(30).startsWith("pray");
    }

    @Test
    void itDropsWhatARuleWillNotLetPass() {
        Rule noLamps = Rule.insteadOf(
                        "u4", Trigger.at(Trigger.Kind.ENTER, new Spot.In("study")), Effect.say("No flames."))
                .provided(Condition.of(Condition.Kind.HELD, "lamp"));

        assertThat(walkthrough(PUZZLE.with(noLamps))).hasSize(11).contains("drop lamp");
    }

    @Test
    void itLightsALampThatBurnsOutAtTheLastMoment() {
        assertThat(walkthrough(PUZZLE.withAll(List.of(BURNS_OUT, STAYS_OUT)))).hasSize(10);
    }

    static Stream<Arguments> hopeless() {
        String trade = "the study door needs the silver key; to get that, the player must give the port to Finch; ";
        return Stream.of(
                Arguments.of(
                        PUZZLE.without(List.of("lamp")),
                        trade + "the port is in the Cellar, which is dark, and nothing gives light"),
                Arguments.of(
                        PUZZLE.without(List.of("u1")),
                        trade + "the port is in the Cellar; the hatch is secret, and no rule reveals it"),
                Arguments.of(
                        PUZZLE.without(List.of("u2")),
                        "the study door needs the silver key; the silver key is secret, and no rule reveals it"),
                Arguments.of(
                        PUZZLE.with(moved("finch", 2, 6)),
                        trade + "Finch is in the Study, which lies beyond the study door"),
                Arguments.of(
                        PUZZLE.with(TradePuzzle.TRADE.provided(Condition.flag("friends"))),
                        trade + "before that, the player must set the flag “friends”, and no rule sets it"),
                Arguments.of(
                        PUZZLE.with(TradePuzzle.LEVER.withEffects(
                                List.of(Effect.of(Effect.Kind.OPEN, "hatch"), Effect.of(Effect.Kind.REMOVE, "lamp")))),
                        "every order of play fails; for example, pulling the lever leaves no way to get the lamp"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("hopeless")
    void whatCannotBeWonIsExplained(Plan plan, String reason) {
        assertThat(solve(plan)).isEqualTo(new Solution.Impossible(reason));
    }

    @Test
    void usingUpAThingAndLosingTheLightAreDeadEnds() {
        assertThat(deadEnds(PUZZLE.withAll(List.of(TradePuzzle.DRINK, BURNS_OUT, STAYS_OUT))))
                .contains(
                        "u3: drinking the port leaves no way to get the silver key",
                        "u4: letting 3 turns pass, until the lamp is out, leaves no way to see in the Cellar");
        assertThat(deadEnds(PUZZLE))
                .singleElement()
                .asString()
                .startsWith("lamp: ")
                .endsWith("where it is dark, leaves no way to see in the Cellar");
    }

    @Test
    void aOneWayDoorIsADeadEndOnlyIfThereIsNoWayRound() {
        Plan trap = Plans.keyPuzzle()
                .withAll(List.of(
                        Plans.thing("l1", "brass key", 1, 1),
                        Plans.door("d1", 6, 2).withAccess(new DoorAccess(null, -90.0))));

        assertThat(deadEnds(Plans.keyPuzzle())).isEmpty();
        assertThat(deadEnds(trap))
                .contains("d1: going from the Hall east to the Kitchen leaves no way to get the brass key");
    }

    @Test
    void theChartHasWhatEachStepTrulyNeeds() {
        Story story = Narration.of(PUZZLE).story();
        List<String> commands = List.of(
                "pull lever",
                "take lamp",
                "look",
                "s",
                "switch on lamp",
                "take port",
                "n",
                "drop lamp",
                "e",
                "give port to finch",
                "w",
                "n");
        Solution solution = Solver.verified(story, story.quests().get(0), commands, false);

        assertThat(PuzzleChart.of(story, story.quests().get(0), solution, Work.TO_THE_END)
                        .lines())
                .containsExactly(
                        "1. Pull the lever (Hall)",
                        "2. Take the lamp (Hall)",
                        "3. Switch on the lamp",
                        "4. Take the port (Cellar), after 1, 2, 3",
                        "5. Give the port to Finch (Garden), after 4",
                        "6. Unlock the study door with the silver key (Hall), after 5");
    }

    @Test
    void hintsNudgeThenAnswerAndFollowThePlayer() {
        Game game = Plans.game(PUZZLE);
        game.hintWith(Hints.onDemand(game.scene().story(), game.quest()));
        game.play("take lamp. switch on lamp");

        assertThat(game.play("hint")).startsWith("Give some thought to the lever, in the Hall.");
        assertThat(game.play("hint")).isEqualTo("In the Hall, pull the lever.");
        game.play("pull lever. s. take port. n. switch off lamp. drop lamp");
        assertThat(game.play("hint"))
                .as("the lamp has served its turn")
                .startsWith("Finch, in the Garden, may be able to help you.");
        game.play("e. give port to finch");
        game.play("hint");
        assertThat(game.play("hint")).isEqualTo("Unlock the study door with the silver key.");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void aLargeGameIsSolvedAndEachBottleIsADeadEnd(int seed) {
        Plan plan = LargePuzzles.plan(seed);
        Story story = Narration.of(plan).story();

        assertThat(List.of(
                        story.places().size(),
                        story.things().size(),
                        story.rules().all().size()))
                .containsExactly(30, 60, 40);
        assertThat(deadEnds(plan)).filteredOn(told -> told.contains("drinking")).hasSize(3);
    }

    @Test
    void aSolutionIsSharedUnlessItsSearchWasCalledOff() {
        Story story = Narration.of(PUZZLE).story();
        StoryQuest quest = story.quests().get(0);
        Solutions solutions = new Solutions();
        Work calledOff = new Work(() -> true);

        assertThatThrownBy(() -> solutions.of(story, quest, calledOff)).isInstanceOf(CancellationException.class);
        assertThat(solutions.of(story, quest, Work.TO_THE_END)).isSameAs(solutions.of(story, quest, calledOff));
    }

    @Test
    void theSearchForDeadEndsCanBeCalledOff() {
        Story story = Narration.of(PUZZLE).story();

        assertThatThrownBy(() -> DeadEnds.of(story, story.quests().get(0), solve(PUZZLE), new Work(() -> true)))
                .isInstanceOf(CancellationException.class);
    }
}
