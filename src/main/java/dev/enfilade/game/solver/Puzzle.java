package dev.enfilade.game.solver;

import static java.util.Objects.requireNonNull;

import dev.enfilade.game.engine.Deed;
import dev.enfilade.game.engine.GameState;
import dev.enfilade.game.engine.RuleLogic;
import dev.enfilade.game.engine.Scene;
import dev.enfilade.game.engine.TurnRunner;
import dev.enfilade.game.engine.WorldState;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.game.story.StoryRule;
import dev.enfilade.incremental.Lazy;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.rules.Trigger;
import java.util.List;

/** A quest as the searches see it. It makes their moves by the engine's own rules, and counts their effort. Belongs to one thread. */
public final class Puzzle {
    /** So many facts and ways take about as long to go over as one move takes to make. */
    private static final int FACTS_A_MOVE = 100;

    private final Story story;
    private final StoryQuest quest;
    private final Work work;
    private final PuzzleRelevance relevance;
    private final Choices choices;
    private final Positions positions;
    private final RuleLogic logic;
    private final List<StoryRule> timers;
    private final Lazy<WorldWays> ways;
    private final Lazy<Relaxation> relaxation;
    private long effort;

    /** The quest's turn limit is set aside. */
    public Puzzle(Story story, StoryQuest quest, Work work) {
        this.story = story;
        this.quest = quest.withoutLimit();
        this.work = work;
        this.relevance = new PuzzleRelevance(story, quest);
        this.choices = new Choices(story, relevance);
        this.positions = new Positions(story, relevance);
        this.logic = new RuleLogic(story);
        this.timers = relevance.rules().stream().filter(Puzzle::isTimer).toList();
        this.ways = new Lazy<>(() -> {
            StoryIndex index = new StoryIndex(story);
            return new WorldWays(story, quest, index, new RuleWays(story, index, relevance));
        });
        this.relaxation = new Lazy<>(() -> new Relaxation(ways.get()));
    }

    static boolean isTimer(StoryRule rule) {
        return rule.occasion().kind() == Trigger.Kind.TURNS;
    }

    public Story story() {
        return story;
    }

    StoryQuest quest() {
        return quest;
    }

    PuzzleRelevance relevance() {
        return relevance;
    }

    Choices choices() {
        return choices;
    }

    Positions positions() {
        return positions;
    }

    /** The rules that wait some turns, of those that matter. */
    List<StoryRule> timers() {
        return timers;
    }

    public StoryIndex index() {
        return ways.get().index();
    }

    RuleWays ruleWays() {
        return ways.get().rules();
    }

    Relaxation relaxation() {
        return relaxation.get();
    }

    Step start() {
        return new Step(GameState.atStartOf(quest, story));
    }

    Scene scene(Step step) {
        return new Scene(story, step.state());
    }

    public boolean holds(Fact fact, Step step) {
        return fact.holds(step.state(), logic);
    }

    Step after(Step step, Move move) {
        spend(1);
        return new Step(after(step.state(), move), move, step);
    }

    private GameState after(GameState state, Move move) {
        Deed deed = move.deed();
        return deed != null
                ? TurnRunner.after(deed, story, quest, state)
                : TurnRunner.after(requireNonNull(move.direction()), story, quest, state);
    }

    /** The last step of some commands, played from the start. */
    Step played(List<String> commands) {
        Step step = start();
        for (String command : commands) {
            step = after(step, Move.read(command, scene(step)));
        }
        return step;
    }

    /** The rules that matter and that fired in a step. */
    List<StoryRule> firedIn(Step step) {
        // The game notes only a rule's first firing, so the move is made again as if those that can fire again never
        // had.
        GameState before = step.before().state();
        List<String> repeating = relevance.rules().stream()
                .filter(rule -> !rule.once())
                .map(StoryRule::id)
                .toList();
        WorldState fresh = before.world().withFired(before.world().fired().minusAll(repeating));
        WorldState world = after(before.withWorld(fresh), step.move()).world();
        return relevance.rules().stream()
                .filter(rule ->
                        world.fired().contains(rule.id()) && !fresh.fired().contains(rule.id()))
                .toList();
    }

    /** How many turns a timer has been running. */
    static int count(StoryRule timer, Step step) {
        return step.world().counts().getOrDefault(timer.id(), 0);
    }

    Relaxation.Estimate estimate(Step step) {
        spend(1 + relaxation().size() / FACTS_A_MOVE);
        return relaxation().from(step.state());
    }

    /** All the effort so far, counted in moves made. No limit is in time, so that the answers are the same on any machine. */
    long effort() {
        return effort;
    }

    void spend(int moves) {
        work.checkpoint();
        effort += moves;
    }

    /** An allowance of effort, with more for a plan of many places, which takes longer to cross. */
    long allowance(int moves) {
        return effort + moves + (long) moves * story.places().size() / 1000;
    }
}
