package dev.enfilade.play;

import static java.util.Objects.requireNonNull;

import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Condition;
import dev.enfilade.plan.Direction;
import dev.enfilade.story.Action;
import dev.enfilade.story.Gate;
import dev.enfilade.story.Mission;
import dev.enfilade.story.Place;
import dev.enfilade.story.Story;
import dev.enfilade.story.Thing;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the fewest turns from a mission's start to its goal, by breadth-first search over the place and the set of useful
 * things in hand. That is exact, because a door opens and unlocks on the way and nothing is gained by putting a thing down.
 */
public final class Solver {
    private static final int MOST_POSITIONS = 1_000_000;

    /** A place, and a bit for each of the conditions that is met. */
    private record Position(String place, long met) {}

    /** A position, reached by a move or else by meeting a condition. */
    private record Step(
            Position position,
            @Nullable Direction moved,
            @Nullable Condition gained,
            @Nullable Step before) {}

    private final Story story;
    private final Mission mission;
    private final Map<Condition, Long> bits = new HashMap<>();
    private final Map<String, List<Condition>> supplies = new HashMap<>();

    private Solver(Story story, Mission mission) {
        this.story = story;
        this.mission = mission;
        Stream<Condition> crossings = story.places().values().stream()
                .flatMap(place -> place.exits().stream())
                .map(Place.Exit::crossing)
                .filter(Objects::nonNull)
                .map(Place.Crossing::condition)
                .filter(Objects::nonNull);
        Stream<Condition> keys = story.gates().values().stream()
                .filter(gate -> gate.isLocked() && !gate.key().isEmpty())
                .map(gate -> new Condition(gate.key(), false));
        Stream.concat(crossings, keys)
                .distinct()
                .sorted(Comparator.comparing(Condition::thing).thenComparing(Condition::worn))
                .forEach(condition -> story.needed(condition).map(Thing::home).ifPresent(home -> {
                    bits.put(condition, 1L << bits.size());
                    supplies.computeIfAbsent(home, place -> new ArrayList<>()).add(condition);
                }));
    }

    public static Solution solve(Story story, Mission mission) {
        return solve(story, mission, Work.TO_THE_END);
    }

    public static Solution solve(Story story, Mission mission, Work work) {
        Mission.Goal goal = mission.goal();
        return goal == null ? new Solution.Impossible("it has no goal") : new Solver(story, mission).search(goal, work);
    }

    private Solution search(Mission.Goal goal, Work work) {
        if (bits.size() > Long.SIZE) {
            return new Solution.GaveUp("it has more than " + Long.SIZE + " keys and other things that open a way");
        }
        Step first = new Step(new Position(mission.start(), 0), null, null, null);
        Set<Position> seen = new HashSet<>(Set.of(first.position));
        Deque<Step> open = new ArrayDeque<>(List.of(first));
        Consumer<Step> offer = step -> {
            if (seen.add(step.position)) {
                open.add(step);
            }
        };
        while (!open.isEmpty()) {
            work.checkpoint();
            Step step = open.remove();
            Position here = step.position;
            Place place = story.place(here.place);
            if (goal.isMetAt(place)) {
                return played(step);
            }
            if (seen.size() > MOST_POSITIONS) {
                return new Solution.GaveUp("there are more than a million ways to stand with its " + bits.size()
                        + " keys and other things that open a way");
            }
            for (Place.Exit exit : place.exits()) {
                if (story.isPassable(here.place, exit, Gate::isLocked, condition -> (here.met & bit(condition)) != 0)) {
                    offer.accept(new Step(new Position(exit.to(), here.met), exit.direction(), null, step));
                }
            }
            for (Condition condition : supplies.getOrDefault(here.place, List.of())) {
                offer.accept(new Step(
                        new Position(
                                here.place, here.met | bit(condition) | bit(new Condition(condition.thing(), false))),
                        null,
                        condition,
                        step));
            }
        }
        return new Solution.Impossible(
                new Obstacle(story, mission, seen.stream().map(Position::place).collect(Collectors.toSet()))
                        .before(goal));
    }

    private long bit(Condition condition) {
        return bits.getOrDefault(condition, 0L);
    }

    /** The steps as commands, once the game itself has been seen to be won by them. */
    private Solution played(Step last) {
        Deque<String> commands = new ArrayDeque<>();
        for (Step step = last; step.before != null; step = step.before) {
            commands.addFirst(command(step));
        }
        if (commands.isEmpty()) {
            commands.add(story.grammar().command(Action.WAIT, ""));
        }
        Game game = new Game(story, mission.withoutLimit());
        List<String> places = new ArrayList<>(List.of(mission.start()));
        for (String command : commands) {
            game.play(command);
            places.add(game.state().place());
        }
        return game.state().outcome() == Outcome.WON
                ? new Solution.Walkthrough(List.copyOf(commands), List.copyOf(places))
                : new Solution.GaveUp("a thing that it needs has the same name as another beside it");
    }

    private String command(Step step) {
        Condition gained = step.gained;
        return gained == null
                ? story.grammar().command(Action.GO, requireNonNull(step.moved).word())
                : story.grammar()
                        .command(
                                gained.worn() ? Action.WEAR : Action.TAKE,
                                story.thing(gained.thing()).noun().typed(story.grammar()));
    }
}
