package dev.enfilade.game.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.checks.Checks;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.solver.Solution;
import dev.enfilade.game.solver.Solver;
import dev.enfilade.game.story.StoryQuestConditions;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.parts.LandmarkTraits;
import dev.enfilade.plan.quest.Fire;
import dev.enfilade.plan.quest.Goal;
import dev.enfilade.plan.quest.QuestConditions;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GoalsAndFireTest {
    private static final Plan HOUSE = Plans.twoRooms().with(Plans.thing("l1", "apple", 1, 1));
    private static final QuestConditions ERRAND =
            Plans.goals(Goal.of(Goal.Verb.TAKE, "l1").withPoints(3), Goal.reach(new Spot.In("r2")));

    private static Game game(QuestConditions conditions) {
        return Plans.game(Plans.withQuest(HOUSE, 1, 1, conditions));
    }

    @Test
    void goalsInOrderCountOnlyInOrder() {
        Game game = game(ERRAND.withWon("Lunch."));
        assertThat(game.start()).startsWith("You must take the apple and then find your way to Kitchen.");
        assertThat(game.play("e. w. score")).endsWith("You have scored 0 out of 4.");
        assertThat(game.play("take apple")).endsWith("[Done: take the apple.]\n[Your score goes up by 3.]");
        assertThat(game.play("e")).contains("Lunch.\n\n*** You have won ***\n\nYou have scored 4 out of 4.");
    }

    @Test
    void goalsInAnyOrderStayMet() {
        Game game = game(ERRAND.withInOrder(false));
        assertThat(game.play("e. w. take apple")).contains("You have won");
    }

    @Test
    void aFailureLosesEvenOnTheWinningTurn() {
        Game game =
                game(ERRAND.withFailures(List.of(Goal.of(Goal.Verb.OPEN, "d1"))).withLost("Caught."));
        assertThat(game.play("take apple. e"))
                .contains(
                        "You were not to open the door between Hall and Kitchen.\n\nCaught.\n\n*** You have lost ***");
        assertThat(game.play("undo. look")).startsWith("The game is over.");
        assertThat(game.play("undo")).endsWith("undone.]");
        assertThat(game.state().outcome()).isEqualTo(Outcome.PLAYING);
    }

    @ParameterizedTest
    @CsvSource({"wait, 6", "open door, 2", "'open door. close door', 4"})
    void fireIsSlowedByADoorForAsLongAsItIsClosed(String first, int caughtAt) {
        Game game = game(QuestConditions.NONE.withFire(new Fire(new Spot.In("r2"), 0, 2, 6)));
        assertThat(game.start()).contains("Ahead (east) the way is on fire!");
        String reply = game.play(first);
        while (game.state().outcome() == Outcome.PLAYING) {
            reply = game.play("east");
            assertThat(reply).startsWith("The flames drive you back.");
        }
        assertThat(reply).contains("The fire has caught up with you.");
        assertThat(game.state().turn()).isEqualTo(caughtAt);
    }

    @Test
    void aFireIndoorsDoesNotFollowThePlayerOut() {
        Game game = Plans.game(Plans.withQuest(
                HOUSE.with(Plans.door("d2", 0, 2)),
                1,
                1,
                QuestConditions.NONE.withFire(new Fire(new Spot.In("r1"), 2, 1, 1))));
        assertThat(game.play("w. z")).endsWith("Flames break out behind you (east)!");
        game.play("z. z. z. z");
        assertThat(game.state().outcome()).isEqualTo(Outcome.PLAYING);
        assertThat(game.state().fire().burning()).hasSize(2);
    }

    @Test
    void aQuestThatNamesWhatCannotBeDoneIsAnError() {
        Plan plan = Plans.withQuest(
                HOUSE.with(Plans.holder("l1", "stove", 1, 1, LandmarkTraits.Holds.NOTHING)), 1, 1, ERRAND);
        assertThat(Checks.of(Narration.of(plan), List.of()))
                .extracting(Problem::message)
                .containsExactly(
                        "The quest “Errand” cannot be won: goal 1 is to take the stove, which cannot be carried.");
    }

    @Test
    void eachSampleHasNoProblemsAndTheEvacuationsFireForcesTheLongWayOut() {
        Plans.SAMPLES.forEach(sample -> assertThat(Checks.of(Narration.of(Plans.read(sample)), List.of()))
                .as("%s", sample)
                .noneMatch(problem -> problem.severity() != Problem.Severity.NOTE));
        Game game = Plans.game(Plans.read(Plans.EVACUATION));
        Function<StoryQuestConditions, String> end = conditions -> {
            List<String> places = ((Solution.Walkthrough)
                            Solver.solve(game.scene().story(), game.quest().on(conditions)))
                    .places();
            return game.scene().story().place(places.get(places.size() - 1)).heading();
        };
        assertThat(end.apply(game.quest().conditions())).isEqualTo("Outside Loading bay");
        assertThat(end.apply(game.quest().conditions().withoutFire())).isEqualTo("Outside Reception");
    }
}
