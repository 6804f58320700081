package dev.enfilade.furnish;

import dev.enfilade.geometry.Convex;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.geometry.Walls;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where the middle of an object may be while it faces one way.
 *
 * @param domain one point, the two ends of a track, or the ring of a convex field
 * @param watched the middle of what it must be able to see from there, if anything
 */
record Zone(
        double bearing,
        List<Point> domain,
        double elevation,
        int owner,
        @Nullable Point watched) {
    Zone(double bearing, List<Point> domain, double elevation, int owner) {
        this(bearing, domain, elevation, owner, null);
    }

    boolean isField() {
        return domain.size() > 2;
    }

    /** A point is a track of no length. */
    Segment track() {
        return new Segment(domain.get(0), domain.get(domain.size() - 1));
    }

    Point nearest(Point point) {
        if (!isField()) {
            return track().nearest(point);
        }
        Walls field = new Walls(Outline.of(domain));
        return field.contains(point) ? point : field.nearestEdge(point).nearest(point);
    }

    Optional<Zone> within(Convex limit) {
        List<Point> left = isField()
                ? limit.clip(domain)
                : limit.span(track())
                        .map(span -> List.of(track().at(span.from()), track().at(span.to())))
                        .orElse(List.of());
        return left.isEmpty() ? Optional.empty() : Optional.of(new Zone(bearing, left, elevation, owner, watched));
    }

    Zone watching(Point point) {
        return new Zone(bearing, domain, elevation, owner, point);
    }
}
