package dev.enfilade.game.solver;

import dev.enfilade.game.engine.Deed;
import dev.enfilade.game.language.Action;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.StoryEffect;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.StoryRule;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.rules.Condition;
import dev.enfilade.plan.rules.Effect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A step that loses the game or leaves no way to win it, with what is to blame and what it costs the player. */
final class Blunder {
    private final Puzzle puzzle;
    private final Step step;
    private final PuzzleWording words;
    private final Optional<StoryRule> rule;

    Blunder(Puzzle puzzle, Step step) {
        this.puzzle = puzzle;
        this.step = step;
        this.words = new PuzzleWording(puzzle);
        boolean oneWay = DeadEnds.isOneWay(step, puzzle.story());
        List<StoryRule> all = puzzle.firedIn(step);
        // A timer may run out in the turn of a blunder that has nothing to do with it.
        boolean timed = step.move().isIdle()
                || (all.stream().anyMatch(Puzzle::isTimer)
                        && isDoomed(puzzle.after(step.before(), puzzle.choices().idle()), puzzle));
        this.rule = all.stream()
                .filter(fired -> (timed || !Puzzle.isTimer(fired)) && (!oneWay || takesAway(fired)))
                .min(Comparator.<StoryRule, Boolean>comparing(fired -> !takesAway(fired))
                        .thenComparing(Puzzle::isTimer));
    }

    private static boolean isDoomed(Step step, Puzzle puzzle) {
        return !step.isWon() && (!step.isPlaying() || !puzzle.estimate(step).allows(Fact.WON));
    }

    private static boolean takesAway(StoryRule rule) {
        return rule.effects().stream().map(StoryEffect::kind).anyMatch(kind -> switch (kind) {
            case CLOSE, LOCK, REMOVE, MOVE, SWITCH_OFF, DARKEN, MOVE_PLAYER, CLEAR_FLAG, LOSE -> true;
            default -> false;
        });
    }

    /** The id of the rule, or else of the thing, door or room, that is to blame. */
    String element() {
        return PuzzleWording.element(rule.map(StoryRule::id)
                .or(() -> Optional.ofNullable(step.move().object()).map(StoryObject::id))
                .or(() -> step.exit(puzzle.story()).map(Place.Exit::door))
                .orElseGet(() -> puzzle.story().place(step.before().place()).visitKey()));
    }

    /** As a clause: {@code drinking the port leaves no way to get the key}. */
    String told() {
        return act() + (step.isPlaying() ? " leaves no way to " + words.aim(loss()) : " loses the game");
    }

    private String act() {
        Deed deed = step.move().deed();
        StoryRule timer = rule.filter(Puzzle::isTimer).orElse(null);
        if (timer != null) {
            String until = timer.effects().stream()
                    .flatMap(effect -> event(effect).stream())
                    .findFirst()
                    .orElse(timer.name().isEmpty() ? "a rule fires" : words.rule(timer) + " fires");
            return PuzzleWording.doing(words.occasion(timer)) + ", until " + until + ",";
        }
        if (deed == null) {
            return "going from " + words.place(step.before().place())
                    + step.exit(puzzle.story())
                            .map(exit -> " " + exit.direction().word() + " to " + words.place(exit.to()))
                            .orElse("");
        }
        boolean dark = rule.isEmpty() && !puzzle.scene(step).isLight();
        boolean lying = deed.verb() == Action.SWITCH_OFF
                && step.move().object() instanceof Thing thing
                && thing.type().canBeCarried()
                && !step.world().carries(thing);
        String where = deed.verb() == Action.DROP || dark
                ? (lying ? " while it lies in " : " in ")
                        + words.place(step.before().place())
                : "";
        return PuzzleWording.doing(words.deed(deed)) + where + (dark ? ", where it is dark," : "");
    }

    private Optional<String> event(StoryEffect effect) {
        return Optional.ofNullable(
                switch (effect.kind()) {
                    case SWITCH_OFF ->
                        words.is(effect.subject())
                                + (puzzle.story().thing(effect.subject()).shines() ? " out" : " off");
                    case REMOVE -> words.is(effect.subject()) + " gone";
                    case LOCK -> words.is(effect.subject()) + " locked";
                    case CLOSE -> words.is(effect.subject()) + " shut";
                    default -> null;
                });
    }

    /** The first thing on the way to a win that could be had before the step and cannot after it, other than what was acted on. */
    private Fact loss() {
        Relaxation.Estimate after = puzzle.estimate(step);
        Relaxation.Estimate before = puzzle.estimate(step.before());
        List<Fact> chain = new ArrayList<>();
        Optional<Fact> lost = Optional.of(Fact.WON).filter(won -> !after.allows(won));
        while (lost.isPresent()) {
            Optional<Way> way = before.firstWayTo(lost.get());
            if (way.isPresent()) {
                chain.add(0, lost.get());
            }
            lost = way.stream()
                    .flatMap(found -> found.needs().stream())
                    .filter(need -> !after.allows(need))
                    .findFirst();
        }
        List<String> actedOn = Stream.concat(
                        Stream.ofNullable(step.move().object()).map(StoryObject::id),
                        rule.stream()
                                .flatMap(fired -> fired.effects().stream())
                                .filter(effect -> effect.kind() == Effect.Kind.SWITCH_OFF)
                                .map(StoryEffect::subject))
                .toList();
        return chain.stream()
                .filter(fact -> isWorthTelling(fact) && !actedOn.contains(fact.subject()))
                .findFirst()
                .orElse(Fact.WON);
    }

    private static boolean isWorthTelling(Fact fact) {
        return fact.kind() == Fact.Kind.MET
                || fact.kind() == Fact.Kind.LIT
                || Stream.of(
                                Condition.Kind.HELD,
                                Condition.Kind.OPEN,
                                Condition.Kind.REVEALED,
                                Condition.Kind.PLAYER_IN)
                        .anyMatch(kind -> fact.is(kind, true))
                || fact.is(Condition.Kind.LOCKED, false);
    }
}
