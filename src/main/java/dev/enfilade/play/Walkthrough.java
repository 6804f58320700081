package dev.enfilade.play;

import static java.util.Objects.requireNonNull;

import dev.enfilade.plan.Condition;
import dev.enfilade.story.Action;
import dev.enfilade.story.Grammar;
import dev.enfilade.story.Mission;
import dev.enfilade.story.Story;
import dev.enfilade.story.Thing;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePSet;
import org.pcollections.PSet;

/**
 * The fewest turns from a mission's start to its goal, whatever its turn limit. The search is over places and over which
 * of the things that crossings ask for are in hand, so it doubles with each such thing.
 */
public final class Walkthrough {
    private record Position(String place, PSet<Condition> met) {}

    private record Step(
            Position position, String command, @Nullable Step before) {}

    private final Story story;
    private final Map<String, List<Condition>> supplies;

    private Walkthrough(Story story) {
        this.story = story;
        this.supplies = story.places().values().stream()
                .flatMap(place -> place.exits().stream())
                .flatMap(exit -> Stream.ofNullable(exit.crossing()))
                .flatMap(crossing -> Stream.ofNullable(crossing.condition()))
                .distinct()
                .filter(condition -> story.needed(condition).map(Thing::home).isPresent())
                .sorted(Comparator.comparing(Condition::thing).thenComparing(Condition::worn))
                .collect(Collectors.groupingBy(condition ->
                        requireNonNull(story.thing(condition.thing()).home())));
    }

    /** The commands; empty where there is no goal or every way to it is shut. */
    public static Optional<List<String>> of(Story story, Mission mission) {
        Mission.Goal goal = mission.goal();
        return goal == null ? Optional.empty() : new Walkthrough(story).search(mission.start(), goal);
    }

    private Optional<List<String>> search(String start, Mission.Goal goal) {
        Step first = new Step(new Position(start, HashTreePSet.empty()), "", null);
        Set<Position> seen = new HashSet<>(Set.of(first.position));
        Deque<Step> open = new ArrayDeque<>(List.of(first));
        while (!open.isEmpty()) {
            Step step = open.remove();
            if (goal.isMetAt(story.place(step.position.place))) {
                return Optional.of(
                        step.before == null ? List.of(story.grammar().command(Action.WAIT, "")) : commands(step));
            }
            onward(step).filter(next -> seen.add(next.position)).forEach(open::add);
        }
        return Optional.empty();
    }

    private Stream<Step> onward(Step step) {
        Position here = step.position;
        Stream<Step> moves = story.place(here.place).exits().stream()
                .filter(exit -> story.isPassable(exit, here.met::contains))
                .map(exit -> new Step(
                        new Position(exit.to(), here.met),
                        story.grammar().command(Action.GO, exit.direction().word()),
                        step));
        Stream<Step> equipping = supplies.getOrDefault(here.place, List.of()).stream()
                .map(condition -> new Step(
                        new Position(
                                here.place, here.met.plus(condition).plus(new Condition(condition.thing(), false))),
                        story.grammar()
                                .command(
                                        condition.worn() ? Action.WEAR : Action.TAKE,
                                        String.join(
                                                " ",
                                                Grammar.words(story.thing(condition.thing())
                                                        .noun()
                                                        .name()))),
                        step));
        return Stream.concat(moves, equipping);
    }

    private static List<String> commands(Step last) {
        Deque<String> commands = new ArrayDeque<>();
        for (Step step = last; step.before != null; step = step.before) {
            commands.addFirst(step.command);
        }
        return List.copyOf(commands);
    }
}
