package dev.enfilade.game.solver;

import dev.enfilade.game.engine.ActionRules;
import dev.enfilade.game.engine.Deed;
import dev.enfilade.game.engine.FireState;
import dev.enfilade.game.engine.GameState;
import dev.enfilade.game.engine.Outcome;
import dev.enfilade.game.engine.Referee;
import dev.enfilade.game.engine.Scene;
import dev.enfilade.game.engine.TurnRunner;
import dev.enfilade.game.engine.WorldState;
import dev.enfilade.game.language.Action;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Direction;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A breadth-first search for a win, by the game's own rules. Of the states that are alike in all that matters, it follows the first. */
final class WalkthroughSearch {
    /** How the fire is reckoned with. */
    sealed interface Hazard {
        /** It is not the quest's own fire, but one that is known to reach each place by some turn. */
        record Foretold(Map<String, Integer> burnsAt) implements Hazard {}

        /** The real one, ignoring that doors could be used against it. A win is real, and may not be the quickest. */
        record Real() implements Hazard {}

        /** The real one, with every door and every state of the fire told apart, in states that may still be worth following. */
        record Exact(Predicate<GameState> promising) implements Hazard {}
    }

    /** A state, reached from another by a move or a deed. */
    record Step(
            GameState state,
            int world,
            @Nullable Direction move,
            @Nullable Deed deed,
            @Nullable Step before) {}

    /** What a search came to: a win, if it found one, and whether it tried all there is to try. */
    record Result(Optional<Step> win, boolean complete) {}

    private record Position(String place, int world, long met, FireState fire) {}

    /** An action on a thing takes about this many times as long to try as a move. */
    private static final int DEED_EFFORT = 12;

    private final Story story;
    private final RelevantActions relevance;
    private final Hazard hazard;
    private final Referee referee;
    private final Map<WorldState, Integer> worlds = new HashMap<>();
    private final Set<Position> seen = new HashSet<>();
    private final Deque<Step> open = new ArrayDeque<>();
    private final Step first;
    private @Nullable Step win;
    private long effort;

    WalkthroughSearch(Story story, StoryQuest quest, RelevantActions relevance, Hazard hazard) {
        StoryQuest judged =
                hazard instanceof Hazard.Foretold ? quest.on(quest.conditions().withoutFire()) : quest;
        this.story = story;
        this.relevance = relevance;
        this.hazard = hazard;
        this.referee = new Referee(story, judged.withoutLimit());
        this.first = new Step(GameState.atStartOf(judged, story), number(WorldState.UNTOUCHED), null, null, null);
    }

    /** Searches until it has made an effort, counted in moves tried. */
    Result run(int mostEffort, Work work) {
        open.add(first);
        while (win == null && !open.isEmpty() && effort <= mostEffort) {
            work.checkpoint();
            expand(open.remove());
        }
        return new Result(Optional.ofNullable(win), win != null || open.isEmpty());
    }

    @SuppressWarnings("ReferenceEquality") // An action that changes nothing leaves the very same world.
    private void expand(Step step) {
        Scene scene = new Scene(story, step.state);
        ActionRules rules = new ActionRules(scene);
        boolean exact = hazard instanceof Hazard.Exact;
        for (Place.Exit exit : scene.place().exits()) {
            if (scene.isPassable(step.state.place(), exit) && !isForetold(exit.to(), step.state.turn())) {
                GameState moved = rules.through(exit);
                boolean same = moved.world() == step.state.world() || !(exact || relevance.tracks(exit.door()));
                offer(new Step(moved, same ? step.world : number(moved.world()), exit.direction(), null, step));
            }
        }
        List<Deed> deeds = relevance.deeds(scene);
        if (exact) {
            scene.doors().stream()
                    .filter(door -> door.canOpen() && scene.world().isOpen(door))
                    .forEach(door -> deeds.add(new Deed(RelevantActions.shutting(door), door, null)));
        }
        effort += scene.place().exits().size()
                + DEED_EFFORT * deeds.size()
                + scene.world().carried().size()
                + step.state.fire().heat().size();
        for (Deed deed : deeds) {
            GameState done = TurnRunner.after(deed, story, referee.quest(), step.state);
            if (!done.world().equals(step.state.world())) {
                follow(new Step(done, number(done.world()), null, deed, step));
            }
        }
        // Goals are judged when a turn ends, so one that holds from the start takes a turn too.
        if (step.before == null) {
            offer(new Step(step.state, step.world, null, new Deed(Action.WAIT, null, null), step));
        }
    }

    private boolean isForetold(String place, int turn) {
        return hazard instanceof Hazard.Foretold foretold
                && foretold.burnsAt.getOrDefault(place, Integer.MAX_VALUE) <= turn;
    }

    private int number(WorldState world) {
        return worlds.computeIfAbsent(
                hazard instanceof Hazard.Exact ? world : relevance.essence(world), fresh -> worlds.size());
    }

    private void offer(Step acted) {
        GameState state = referee.endTurn(acted.state).state();
        follow(new Step(state, acted.world, acted.move, acted.deed, acted.before));
    }

    private void follow(Step step) {
        GameState state = step.state;
        if (state.outcome() == Outcome.WON) {
            win = win == null ? step : win;
        } else if (state.outcome() == Outcome.PLAYING
                && !isForetold(state.place(), state.turn())
                && (!(hazard instanceof Hazard.Exact exact) || exact.promising.test(state))
                && seen.add(new Position(
                        state.place(),
                        step.world,
                        state.standing().met(),
                        hazard instanceof Hazard.Exact ? state.fire() : FireState.NONE))) {
            open.add(step);
        }
    }

    /** All that the search has found the player able to do, though perhaps not in one playing. */
    UnwinnableDiagnosis.Reach reach() {
        Set<String> places = new HashSet<>(Set.of(first.state.place()));
        long met = 0;
        for (Position position : seen) {
            places.add(position.place);
            met |= position.met;
        }
        Set<String> held = worlds.keySet().stream()
                .flatMap(world -> world.carried().stream())
                .collect(Collectors.toSet());
        return new UnwinnableDiagnosis.Reach(places, held, met);
    }
}
