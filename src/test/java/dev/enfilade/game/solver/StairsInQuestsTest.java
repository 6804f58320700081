package dev.enfilade.game.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.formats.SavedGameFile;
import dev.enfilade.game.engine.Game;
import dev.enfilade.game.engine.GlazedPlans;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.story.Story;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.parts.StairAccess;
import dev.enfilade.plan.quest.Fire;
import dev.enfilade.plan.quest.Goal;
import dev.enfilade.plan.quest.QuestConditions;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StairsInQuestsTest {

    private static final Plan STORE = GlazedPlans.store();

    private static Solution solve(Plan plan, QuestConditions conditions) {
        Game game = Plans.game(Plans.withQuest(plan, 3, 3, conditions));
        return Solver.solve(game.scene().story(), game.quest());
    }

    private static QuestConditions reach(String room) {
        return Plans.goals(Goal.reach(new Spot.In(room)));
    }

    private static Plan withAccess(Plan plan, String id, UnaryOperator<StairAccess> change) {
        Stairs stairs = plan.find(Stairs.class, id).orElseThrow();
        return plan.with(stairs.withAccess(change.apply(stairs.access())));
    }

    @Test
    void theKeyIsFetchedByTheEscalatorAndUsedUnasked() {
        assertThat(solve(STORE, reach("r5")).found())
                .contains(List.of("go east", "go up", "take iron key", "go west", "go up"));
    }

    @Test
    void aGoalToOpenStairsIsMetByUnlockingThem() {
        assertThat(solve(STORE, Plans.goals(Goal.of(Goal.Verb.OPEN, "s1")))
                        .found()
                        .orElseThrow())
                .hasSize(5);
    }

    @Test
    void theDiagnosisNamesTheStairs() {
        assertThat(solve(STORE.without(List.of("s2")), reach("r4")))
                .isEqualTo(new Solution.Impossible("the iron key is beyond the back stairs that it opens"));
        assertThat(solve(withAccess(STORE, "s1", access -> access.withKey(null)), reach("r5")))
                .isEqualTo(new Solution.Impossible("the back stairs are locked, and have no key"));
        assertThat(solve(
                        withAccess(
                                STORE.without(List.of("s1")),
                                "s2",
                                access -> access.withTravel(StairAccess.Travel.DOWN)),
                        reach("r4")))
                .isEqualTo(new Solution.Impossible("the escalator can only be taken the other way"));
    }

    @Test
    void stairsThatNoKeyLocksAreNoGoal() {
        Story story = Narration.of(Plans.withQuest(STORE, 3, 3, Plans.goals(Goal.of(Goal.Verb.OPEN, "s2"))))
                .story();

        assertThat(story.flawOf("q1")).contains("its goal is to open the escalator, which no key locks");
    }

    @Test
    void stairsAreLockedAgainstAFireWhereNothingElseWins() {
        Plan plan = withAccess(STORE, "s1", access -> access.withLocked(false))
                .without(List.of("s2"))
                .withAll(List.of(
                        Plans.thing("l1", "iron key", 3, 3),
                        Plans.thing("l2", "ledger", 8, 3),
                        Plans.thing("l3", "cash", 8, 2)));
        QuestConditions conditions = Plans.goals(
                        Goal.of(Goal.Verb.TAKE, "l2"), Goal.of(Goal.Verb.TAKE, "l3"), Goal.reach(new Spot.In("r1")))
                .withFire(new Fire(new Spot.In("r3"), 1, 2, 40));

        assertThat(solve(plan, conditions).found().orElseThrow()).startsWith("take iron key", "lock up back stairs");
    }

    @Test
    void aSavedGameKeepsWhichFlightsAreUnlocked(@TempDir Path folder) {
        Game game = Plans.game(STORE);
        game.saveOn(new SavedGameFile(folder.resolve("saved.json"), game.scene().story()));
        game.play("e. u. take key. w. unlock up stairs. save");
        game.play("restart");

        assertThat(game.play("restore"))
                .contains(
                        "You can go up by the back stairs to Attic.",
                        "The way down by the back stairs to Hall is locked.");
    }
}
