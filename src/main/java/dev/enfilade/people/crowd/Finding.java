package dev.enfilade.people.crowd;

import dev.enfilade.plan.Landmark;
import dev.enfilade.text.Counting;
import dev.enfilade.text.Numbers;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Something in a run that a designer may want to put right.
 *
 * @param elements the ids of what it concerns
 * @param seconds when it was at its worst
 */
public record Finding(Kind kind, String message, List<String> elements, OptionalDouble seconds) {
    /** A room is crowded, and a door a bottleneck, from this many minutes and this many people in a queue. */
    private static final double CROWDED_MINUTES = 10;

    private static final int QUEUE = 5;

    public enum Kind {
        WARNING,
        CROWDED,
        BOTTLENECK,
        UNUSED
    }

    /** The worst of each kind first. */
    public static List<Finding> in(SimulationResult result) {
        Stream<Finding> warnings = result.warnings().stream()
                .map(warning -> new Finding(Kind.WARNING, warning, List.of(), OptionalDouble.empty()));
        Stream<Finding> crowded = result.rooms().stream()
                .filter(room -> room.crowdedMinutes() >= Math.min(CROWDED_MINUTES, result.seconds() / 300)
                        && room.crowdedMinutes() > 0)
                .sorted(Comparator.comparingDouble(room -> -room.excessMinutes()))
                .map(room -> new Finding(
                        Kind.CROWDED,
                        result.nameOf(room.room()) + " is crowded for " + Numbers.format(room.crowdedMinutes(), 0)
                                + " min: up to " + room.peak() + " people"
                                + (room.seats() == 0 ? "." : ", with " + Counting.of(room.seats(), "seat") + "."),
                        List.of(room.room().id()),
                        OptionalDouble.of(result.interval() * room.occupancy().indexOf(room.peak()))));
        Stream<Finding> bottlenecks = result.bottlenecks().stream()
                .filter(bottleneck -> bottleneck.longestQueue() >= QUEUE)
                .map(bottleneck -> new Finding(
                        Kind.BOTTLENECK,
                        "Up to " + bottleneck.longestQueue() + " people queue at the " + bottleneck.name() + ", for "
                                + Numbers.format(bottleneck.delay() / 60, 1) + " person-minutes in all.",
                        List.of(bottleneck.id()),
                        OptionalDouble.of(bottleneck.worstSeconds())));
        Stream<Finding> unused = result.rooms().stream()
                .filter(room -> !room.unused().isEmpty())
                .sorted(Comparator.comparingInt(room -> -room.unused().size()))
                .map(room -> new Finding(
                        Kind.UNUSED,
                        "Nobody sits on " + listed(room.unused()) + " in "
                                + room.room().label() + ".",
                        room.unused().stream().map(Landmark::id).toList(),
                        OptionalDouble.empty()));
        return Stream.of(warnings, crowded, bottlenecks, unused)
                .flatMap(findings -> findings)
                .toList();
    }

    private static String listed(List<Landmark> pieces) {
        return pieces.stream()
                .collect(Collectors.groupingBy(Landmark::label, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(entry -> Counting.of(entry.getValue(), entry.getKey()))
                .collect(Collectors.joining(", "));
    }
}
