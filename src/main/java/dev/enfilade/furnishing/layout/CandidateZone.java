package dev.enfilade.furnishing.layout;

import dev.enfilade.geometry.ConvexRegion;
import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where the middle of an object might be while it faces one way: along some lines, or anywhere in a field.
 *
 * @param domain one point, the two ends of a track, or the ring of a convex field
 * @param watched the middle of what it must be able to see from there, if anything
 */
record CandidateZone(
        double bearing,
        List<Point> domain,
        double elevation,
        int owner,
        @Nullable Point watched) {
    CandidateZone(double bearing, List<Point> domain, double elevation, int owner) {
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
        IndexedOutline field = new IndexedOutline(Outline.of(domain));
        return field.contains(point) ? point : field.nearestEdge(point).nearest(point);
    }

    Optional<CandidateZone> within(ConvexRegion limit) {
        List<Point> left = isField()
                ? limit.clip(domain)
                : limit.span(track())
                        .map(span -> List.of(track().at(span.from()), track().at(span.to())))
                        .orElse(List.of());
        return left.isEmpty()
                ? Optional.empty()
                : Optional.of(new CandidateZone(bearing, left, elevation, owner, watched));
    }

    CandidateZone watching(Point point) {
        return new CandidateZone(bearing, domain, elevation, owner, point);
    }
}
