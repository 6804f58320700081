package dev.enfilade.plan.parts;

import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.text.RefusalException;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.stream.Stream;

/**
 * The shape of stairs, as the line that one walks up their middle. It is measured from their foot, so that it moves with
 * them. One step along it makes a straight flight, two an L and three a U, with a landing at each turn.
 *
 * @param path from the foot, which is left out, to the head
 * @param spiral whether the path is an arc round a post, with no landings
 */
@RecordBuilder
public record Flight(List<Point> path, boolean spiral) implements FlightBuilder.With {
    public Flight {
        path = List.copyOf(path);
        if (path.isEmpty() || Segment.along(from(Point.ORIGIN, path)).stream().anyMatch(leg -> leg.length() < 0.01)) {
            throw new RefusalException("each part of a flight of stairs must be 1 cm long or more");
        }
    }

    /** The flight along a line that begins at its foot. */
    public static Flight along(List<Point> line, boolean spiral) {
        return new Flight(
                line.stream()
                        .skip(1)
                        .map(point -> point.minus(line.get(0)).rounded())
                        .toList(),
                spiral);
    }

    /** The line that one walks, from a foot to the head. */
    public List<Point> from(Point foot) {
        return from(foot, path);
    }

    private static List<Point> from(Point foot, List<Point> path) {
        return Stream.concat(
                        Stream.of(foot),
                        path.stream().map(step -> foot.plus(step).rounded()))
                .toList();
    }
}
