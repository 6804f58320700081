package dev.enfilade.formats.geojson;

import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.Note;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.parts.Flight;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The elements that stand at a point and have a line that is measured from it: stairs with a flight, and notes with a leader. GeoJSON has them
 * as that line, so that they show in a GIS and survive its turning or reprojecting them.
 */
final class PointLines {
    /** Degrees are rounded, so a line within this many metres of the one that the properties give is that line. */
    private static final double SAME = 0.005;

    private PointLines() {}

    static Optional<List<Point>> of(PlacedElement element) {
        if (element instanceof Note note) {
            return Optional.ofNullable(note.leader())
                    .map(leader -> List.of(note.at(), note.at().plus(leader).rounded()));
        }
        return element instanceof Stairs stairs && stairs.flight() != null
                ? Optional.of(stairs.line())
                : Optional.empty();
    }

    static boolean isPossibleFor(ElementKind kind) {
        return kind == ElementKind.STAIRS || kind == ElementKind.NOTE;
    }

    /** An element that stands at the start of a line, made to follow it. */
    static PlacedElement along(PlacedElement element, List<Point> line) {
        if (of(element)
                .filter(own -> own.size() == line.size()
                        && IntStream.range(0, own.size())
                                .allMatch(i -> own.get(i).distance(line.get(i)) < SAME))
                .isPresent()) {
            return element;
        }
        if (element instanceof Note note) {
            return note.withLeader(line.get(line.size() - 1).minus(note.at()).rounded());
        }
        if (element instanceof Stairs stairs
                && !stairs.lift()
                && Segment.along(line).stream().allMatch(leg -> leg.length() > 0.02)) {
            Flight was = stairs.flight();
            return stairs.withFlight(Flight.along(line, was != null && was.spiral()));
        }
        return element;
    }
}
