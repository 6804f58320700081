package dev.enfilade.play;

import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Direction;
import dev.enfilade.story.Action;
import dev.enfilade.story.Mission;
import dev.enfilade.story.Place;
import dev.enfilade.story.Story;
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
final class Search {
    /** How the fire is reckoned with. */
    sealed interface Hazard {
        /** It is not the mission's own fire, but one that is known to reach each place by some turn. */
        record Foretold(Map<String, Integer> burnsAt) implements Hazard {}

        /** The real one, ignoring that doors could be used against it. A win is real, and may not be the quickest. */
        record Real() implements Hazard {}

        /** The real one, with every door and every state of the fire told apart, in states that may still be worth following. */
        record Exact(Predicate<State> promising) implements Hazard {}
    }

    /** A state, reached from another by a move or a deed. */
    record Step(
            State state,
            int world,
            @Nullable Direction move,
            Relevance.@Nullable Deed deed,
            @Nullable Step before) {}

    /** What a search came to: a win, if it found one, and whether it tried all there is to try. */
    record Result(Optional<Step> win, boolean complete) {}

    private record Position(String place, int world, long met, Blaze blaze) {}

    /** An action on a thing takes about this many times as long to try as a move. */
    private static final int DEED_EFFORT = 12;

    private final Story story;
    private final Relevance relevance;
    private final Hazard hazard;
    private final Referee referee;
    private final Map<World, Integer> worlds = new HashMap<>();
    private final Set<Position> seen = new HashSet<>();
    private final Deque<Step> open = new ArrayDeque<>();
    private final Step first;
    private @Nullable Step win;
    private long effort;

    Search(Story story, Mission mission, Relevance relevance, Hazard hazard) {
        Mission judged =
                hazard instanceof Hazard.Foretold ? mission.on(mission.terms().withoutFire()) : mission;
        this.story = story;
        this.relevance = relevance;
        this.hazard = hazard;
        this.referee = new Referee(story, judged.withoutLimit());
        this.first = new Step(State.atStartOf(judged, story), number(World.UNTOUCHED), null, null, null);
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
        Rules rules = new Rules(scene);
        boolean exact = hazard instanceof Hazard.Exact;
        for (Place.Exit exit : scene.place().exits()) {
            if (scene.isPassable(step.state.place(), exit) && !isForetold(exit.to(), step.state.turn())) {
                State moved = rules.through(exit);
                boolean same = moved.world() == step.state.world() || !(exact || relevance.tracks(exit.gate()));
                offer(new Step(moved, same ? step.world : number(moved.world()), exit.direction(), null, step));
            }
        }
        List<Relevance.Deed> deeds = relevance.deeds(scene);
        if (exact) {
            scene.gates().stream()
                    .filter(gate -> gate.canOpen() && scene.world().isOpen(gate))
                    .forEach(gate -> deeds.add(new Relevance.Deed(Action.CLOSE, gate, null)));
        }
        effort += scene.place().exits().size()
                + DEED_EFFORT * deeds.size()
                + scene.world().carried().size()
                + step.state.blaze().heat().size();
        for (Relevance.Deed deed : deeds) {
            State done = deed.in(scene).state();
            if (!done.world().equals(step.state.world())) {
                offer(new Step(done, number(done.world()), null, deed, step));
            }
        }
        // Goals are judged when a turn ends, so one that holds from the start takes a turn too.
        if (step.before == null) {
            offer(new Step(step.state, step.world, null, new Relevance.Deed(Action.WAIT, null, null), step));
        }
    }

    private boolean isForetold(String place, int turn) {
        return hazard instanceof Hazard.Foretold foretold
                && foretold.burnsAt.getOrDefault(place, Integer.MAX_VALUE) <= turn;
    }

    private int number(World world) {
        return worlds.computeIfAbsent(
                hazard instanceof Hazard.Exact ? world : relevance.essence(world), fresh -> worlds.size());
    }

    private void offer(Step acted) {
        State state = referee.endTurn(acted.state).state();
        Step step = new Step(state, acted.world, acted.move, acted.deed, acted.before);
        if (state.outcome() == Outcome.WON) {
            win = win == null ? step : win;
        } else if (state.outcome() == Outcome.PLAYING
                && !isForetold(state.place(), state.turn())
                && (!(hazard instanceof Hazard.Exact exact) || exact.promising.test(state))
                && seen.add(new Position(
                        state.place(),
                        step.world,
                        state.standing().met(),
                        hazard instanceof Hazard.Exact ? state.blaze() : Blaze.NONE))) {
            open.add(step);
        }
    }

    /** All that the search has found the player able to do, though perhaps not in one playing. */
    Obstacle.Reach reach() {
        Set<String> places = new HashSet<>(Set.of(first.state.place()));
        long met = 0;
        for (Position position : seen) {
            places.add(position.place);
            met |= position.met;
        }
        Set<String> held = worlds.keySet().stream()
                .flatMap(world -> world.carried().stream())
                .collect(Collectors.toSet());
        return new Obstacle.Reach(places, held, met);
    }
}
