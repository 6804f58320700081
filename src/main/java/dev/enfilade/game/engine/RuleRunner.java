package dev.enfilade.game.engine;

import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryEffect;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.game.story.StoryRule;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.rules.Effect;
import dev.enfilade.plan.rules.Trigger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.pcollections.PMap;
import org.pcollections.PSet;

/** Holds the state and the text of the turns in progress, fires the plan's rules on them, and tells what those have changed. */
final class RuleRunner {
    /** Rules on entering may pass the player from place to place so many times in a row, and no more. */
    private static final int MOST_REBOUNDS = 8;

    private final Story story;
    private final StoryQuest quest;
    private final RuleLogic logic;
    private final @Nullable Function<GameState, ActionResult> arrival;
    private final List<String> lines = new ArrayList<>();
    private GameState state;
    private String entered;
    private boolean wasLight;
    private boolean lookDue;
    private String ending = "";
    private @Nullable Thing find;
    private int firings;
    private int worldChanges;

    /**
     * Rules that fire from a state on.
     *
     * @param arrival what else happens once the player is somewhere; absent if nobody reads the text, so that no place is described
     */
    RuleRunner(Story story, StoryQuest quest, GameState state, @Nullable Function<GameState, ActionResult> arrival) {
        this.story = story;
        this.quest = quest;
        this.logic = new RuleLogic(story);
        this.arrival = arrival;
        this.state = state;
        this.entered = state.place();
        this.wasLight = arrival == null || scene().isLight();
    }

    GameState state() {
        return state;
    }

    Scene scene() {
        return new Scene(story, state);
    }

    List<String> lines() {
        return lines;
    }

    boolean isPlaying() {
        return state.outcome() == Outcome.PLAYING;
    }

    /** The words with which a rule ended the story; empty if none has. */
    String ending() {
        return ending;
    }

    /** How many rules have fired. */
    int firings() {
        return firings;
    }

    /** How many effects have changed more than a flag or the score, and so may have upset an action that was under way. */
    int worldChanges() {
        return worldChanges;
    }

    void say(String line) {
        lines.add(line);
    }

    void become(GameState now) {
        state = now;
    }

    void apply(ActionResult result) {
        state = result.state();
        lines.addAll(result.lines());
    }

    /** Applies the result of a search, and notes what it turned up. */
    void applySearch(ActionResult result) {
        PSet<String> fresh =
                result.state().world().found().minusAll(state.world().found());
        if (fresh.size() == 1) {
            find = story.thing(fresh.iterator().next());
        }
        apply(result);
    }

    Optional<Thing> find() {
        return Optional.ofNullable(find);
    }

    void arrive() {
        if (arrival != null) {
            apply(arrival.apply(state));
        }
    }

    /** Has the place described before the turn ends. */
    void describeSoon() {
        lookDue = true;
    }

    void describe() {
        lookDue = false;
        if (arrival != null) {
            Scene scene = scene();
            wasLight = scene.isLight();
            lines.addAll(PlaceDescription.of(scene));
            arrive();
        }
    }

    /** Fires the first of some rules that applies, and says whether one did. */
    boolean fireFirst(List<StoryRule> rules, Predicate<StoryRule> occurs) {
        for (StoryRule rule : rules) {
            if (isPlaying() && occurs.test(rule) && logic.allows(rule, state)) {
                fire(rule);
                return true;
            }
        }
        return false;
    }

    /** Fires each rule that follows a move between two places. */
    void fireOnCrossing(Trigger.Kind kind, String from, String to) {
        for (StoryRule rule : story.rules().after(kind)) {
            if (isPlaying()
                    && rule.occasion().isCrossed(story.place(from), story.place(to))
                    && logic.allows(rule, state)) {
                fire(rule);
            }
        }
    }

    /** All that rules do between an action and the judging of its turn. */
    void settle() {
        catchUp();
        List<StoryRule> timed = story.rules().after(Trigger.Kind.TURNS);
        if (!timed.isEmpty()) {
            timed.forEach(this::countTurn);
            catchUp();
        }
    }

    private void countTurn(StoryRule rule) {
        if (isPlaying()) {
            PMap<String, Integer> counts = state.world().counts();
            int count = logic.allows(rule, state) ? counts.getOrDefault(rule.id(), 0) + 1 : 0;
            boolean due = count >= rule.occasion().turns();
            if (counts.containsKey(rule.id()) || (count > 0 && !due)) {
                state = state.with(state.world()
                        .withCounts(due || count == 0 ? counts.minus(rule.id()) : counts.plus(rule.id(), count)));
            }
            if (due) {
                fire(rule);
            }
        }
    }

    /** Describes where a rule has put the player, fires the rules on entering there, and tells of light that has come or gone. */
    private void catchUp() {
        for (int round = 0; isPlaying(); round++) {
            if (lookDue) {
                say("");
                describe();
            }
            String from = entered;
            entered = state.place();
            if (from.equals(entered) || round == MOST_REBOUNDS) {
                break;
            }
            fireOnCrossing(Trigger.Kind.ENTER, from, entered);
        }
        if (isPlaying() && arrival != null && scene().isLight() != wasLight) {
            wasLight = !wasLight;
            if (wasLight) {
                say("");
                describe();
            } else {
                say(story.wording().say("dark.falls"));
            }
        }
    }

    private void fire(StoryRule rule) {
        firings++;
        boolean first = !state.world().fired().contains(rule.id());
        if (first && rule.isRemembered()) {
            state = state.with(state.world().withFired(state.world().fired().plus(rule.id())));
        }
        for (StoryEffect effect : rule.effects()) {
            switch (effect.kind()) {
                case SAY -> say(effect.subject());
                case SCORE -> score(first ? effect.points() : 0);
                case SET_FLAG, CLEAR_FLAG -> state = state.with(logic.after(effect, state.world()));
                default -> upset(effect);
            }
        }
    }

    private void score(int points) {
        state = state.withStanding(state.standing().scoring(points));
        new Referee(story, quest).gain(points).ifPresent(this::say);
    }

    private void upset(StoryEffect effect) {
        worldChanges++;
        if (effect.endsTheStory()) {
            ending = effect.subject();
            state = state.withStanding(
                    state.standing().ending(effect.kind() == Effect.Kind.WIN ? Outcome.WON : Outcome.LOST));
        } else if (effect.kind() == Effect.Kind.MOVE_PLAYER) {
            lookDue = true;
            state = state.withPlace(effect.destination());
        } else {
            state = state.with(logic.after(effect, state.world()));
        }
    }
}
