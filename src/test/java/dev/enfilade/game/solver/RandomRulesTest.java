package dev.enfilade.game.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.game.engine.Game;
import dev.enfilade.game.engine.GameState;
import dev.enfilade.game.engine.Outcome;
import dev.enfilade.game.engine.RuleLogic;
import dev.enfilade.game.hints.Hints;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.story.Hint;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.game.story.StoryRule;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Quest;
import dev.enfilade.plan.Rule;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.quest.Fire;
import dev.enfilade.plan.rules.Effect;
import dev.enfilade.plan.rules.Trigger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds what the solver says of games with random rules to playing them, and on small worlds to {@link StateSpace}. */
class RandomRulesTest {
    /** More worlds are tried with {@code -Dworlds=2000}, which also prints how much is found and missed. */
    private static final int WORLDS = Integer.getInteger("worlds", 45);

    private static final int MOST_STATES = Integer.getInteger("states", 250);
    private static final List<RandomPuzzles.Size> SMALL_WORLDS =
            List.of(new RandomPuzzles.Size(2, 2, 5), new RandomPuzzles.Size(3, 2, 6), RandomPuzzles.Size.TINY);

    private final Map<String, Integer> tally = new TreeMap<>();

    private void count(String what) {
        tally.merge(what, 1, Integer::sum);
    }

    private void report() {
        if (System.getProperty("worlds") != null) {
            tally.forEach((what, count) -> System.out.println(count + " " + what));
        }
    }

    private static Game after(List<String> commands, Story story, StoryQuest quest) {
        Game game = new Game(story, quest);
        game.start();
        commands.forEach(game::play);
        return game;
    }

    @Test
    void eachWalkthroughWinsAndItsHintsKeepUpWithIt() {
        for (int seed = 0; seed < WORLDS; seed++) {
            Story story = Narration.of(RandomPuzzles.plan(
                            seed, seed % 3 == 0 ? RandomPuzzles.Size.MEDIUM : RandomPuzzles.Size.SMALL))
                    .story();
            StoryQuest quest = story.quests().get(0);
            Solution solution = Solver.solve(story, quest);
            count(solution.getClass().getSimpleName());
            if (solution instanceof Solution.GaveUp gaveUp) {
                assertThat(gaveUp.reason()).as("seed %d", seed).doesNotContain("means something else");
            }
            if (solution instanceof Solution.Walkthrough walkthrough) {
                count(walkthrough.shortest() ? "known to be shortest" : "not known to be shortest");
                Game game = after(walkthrough.commands(), story, quest);
                assertThat(game.state().outcome()).as("seed %d", seed).isEqualTo(Outcome.WON);
                List<Hint> hints = Hints.of(story, quest, solution);
                RuleLogic logic = new RuleLogic(story);
                assertThat(hints).as("seed %d", seed).isNotEmpty().allMatch(hint -> logic.isDone(hint, game.state()));
                assertThat(logic.isDone(hints.get(0), GameState.atStartOf(quest, story)) && hints.size() == 1)
                        .as("seed %d", seed)
                        .isFalse();
            }
        }
        report();
        assertThat(tally.get("Walkthrough")).isGreaterThan(WORLDS / 4);
        assertThat(tally.getOrDefault("GaveUp", 0)).isLessThan(WORLDS / 10);
    }

    @Test
    void allThatItSaysOfSmallWorldsIsTrue() {
        for (int seed = 0; seed < WORLDS; seed++) {
            Plan plan = RandomPuzzles.plan(seed, SMALL_WORLDS.get(seed % SMALL_WORLDS.size()));
            plan = seed % 7 == 0 ? withFire(plan) : plan;
            Story traced = Narration.of(withEveryFiringNoted(plan)).story();
            Optional<StateSpace> space = StateSpace.of(traced, traced.quests().get(0), MOST_STATES);
            count(space.isPresent() ? "worlds searched" : "worlds too large");
            if (space.isPresent()) {
                Story story = Narration.of(plan).story();
                Solution solution = Solver.solve(story, story.quests().get(0));
                checkSolution(solution, space.get().fewestTurns(), seed);
                checkDeadEnds(story, solution, space.get(), seed);
                checkIdleRules(story, traced, seed);
            }
        }
        report();
        assertThat(tally.get("shortest walkthroughs")).isGreaterThan(WORLDS / 5);
        assertThat(tally.get("impossible, and said so")).isGreaterThan(WORLDS / 10);
        assertThat(tally.get("dead ends told")).isGreaterThan(WORLDS / 20);
        assertThat(tally.get("idle rules told")).isGreaterThan(WORLDS / 2);
    }

    private static Plan withFire(Plan plan) {
        Quest quest = plan.all(Quest.class).findFirst().orElseThrow();
        return plan.with(quest.withConditions(quest.conditions().withFire(new Fire(new Spot.In("r1"), 2, 1, 3))));
    }

    /** Points change nothing else, and make the game note that a rule has fired. */
    private static Plan withEveryFiringNoted(Plan plan) {
        return plan.withAll(plan.all(Rule.class)
                .filter(rule -> rule.trigger().kind() != Trigger.Kind.DESCRIBE)
                .map(rule -> rule.withEffects(Stream.concat(rule.effects().stream(), Stream.of(Effect.score(1)))
                        .toList()))
                .toList());
    }

    private void checkSolution(Solution solution, OptionalInt fewest, int seed) {
        if (solution instanceof Solution.Walkthrough walkthrough && walkthrough.shortest()) {
            count("shortest walkthroughs");
            assertThat(fewest)
                    .as("seed %d: %s", seed, solution)
                    .hasValue(walkthrough.commands().size());
        } else if (solution instanceof Solution.Impossible) {
            count("impossible, and said so");
            assertThat(fewest).as("seed %d: %s", seed, solution).isEmpty();
        } else {
            count(fewest.isPresent() ? "winnable, but not settled" : "impossible, but missed");
        }
    }

    private void checkDeadEnds(Story story, Solution solution, StateSpace space, int seed) {
        StoryQuest quest = story.quests().get(0);
        List<DeadEnd> deadEnds = DeadEnds.of(story, quest, solution, Work.TO_THE_END);
        for (DeadEnd deadEnd : deadEnds) {
            count("dead ends told");
            GameState dead = after(deadEnd.commands(), story, quest).state();
            assertThat(space.canBeWonFrom(after(deadEnd.before(), story, quest).state()))
                    .as("seed %d: %s", seed, deadEnd)
                    .isTrue();
            assertThat(space.canBeWonFrom(dead))
                    .as("seed %d: %s", seed, deadEnd)
                    .isFalse();
            assertThat(dead.outcome()).isEqualTo(Outcome.PLAYING);
        }
        if (space.hasADeadEnd()) {
            count(
                    deadEnds.isEmpty()
                            ? "worlds with a dead end, and no warning"
                            : "worlds with a dead end, and a warning");
        }
    }

    private void checkIdleRules(Story story, Story traced, int seed) {
        List<String> firing = new ArrayList<>();
        for (StoryQuest quest : traced.quests()) {
            Optional<StateSpace> space = StateSpace.of(traced, quest, MOST_STATES);
            if (space.isEmpty()) {
                return;
            }
            firing.addAll(space.get().fired());
        }
        Map<String, String> idle = IdleRules.of(story, Work.TO_THE_END);
        for (StoryRule rule : story.rules().all()) {
            if (idle.containsKey(rule.id())) {
                count("idle rules told");
                assertThat(firing).as("seed %d: %s", seed, idle.get(rule.id())).doesNotContain(rule.id());
            } else if (!firing.contains(rule.id())) {
                count("idle rules missed");
            }
        }
    }
}
