package dev.enfilade.furnishing.layout;

import dev.enfilade.furnishing.catalogue.FurnitureClass;
import dev.enfilade.furnishing.catalogue.Placement;
import dev.enfilade.geometry.ConvexRegion;
import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.Segment;
import dev.enfilade.incremental.Lazy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The part of a {@link CandidateZone} where an object may really go, with the weight of each point in it. */
final class ValidRegion {
    private static final double SPACING = 0.2;
    private static final int MOST_SAMPLES = 160;

    /** A valid point, and its merit. */
    record Sample(ValidRegion validRegion, Point at, double merit) {}

    private final LayoutItem probe;
    private final CandidateZone zone;
    private final PlacementWeights weights;
    private final ForbiddenRegions bans;
    private final List<Segment> tracks;
    private final Lazy<List<Outline>> fields;

    ValidRegion(
            RoomLayout layout, FurnitureClass type, Placement placement, CandidateZone zone, PlacementWeights weights) {
        this.probe = new LayoutItem(
                type, placement, type.body(Point.ORIGIN, zone.bearing()), zone.elevation(), zone.owner(), null, 0);
        this.zone = zone;
        this.weights = weights;
        this.bans = new ForbiddenRegions(layout, probe, zone);
        this.tracks = zone.isField() ? List.of() : bans.tracks();
        this.fields = new Lazy<>(() -> zone.isField() ? bans.fields() : List.of());
    }

    CandidateZone zone() {
        return zone;
    }

    List<Segment> tracks() {
        return tracks;
    }

    List<Outline> fields() {
        return fields.get();
    }

    Optional<String> refusal(Point point) {
        return bans.refusal(point);
    }

    Sample sample(Point at) {
        return new Sample(this, at, weights.merit(probe.body().movedTo(at)));
    }

    LayoutItem item(Sample sample) {
        return new LayoutItem(
                probe.type(),
                probe.placement(),
                probe.body().movedTo(sample.at),
                probe.elevation(),
                probe.owner(),
                null,
                sample.merit);
    }

    /** Points all over the region. A lattice is tried first, and only where that finds none is a field's outline worked out. */
    List<Sample> samples() {
        List<Point> points = new ArrayList<>();
        for (Segment track : tracks) {
            int steps = (int) Math.min(MOST_SAMPLES, 2 * Math.ceil(track.length() / SPACING / 2));
            IntStream.rangeClosed(0, steps)
                    .forEach(step -> points.add(track.at(steps == 0 ? 0 : (double) step / steps)));
        }
        if (zone.isField()) {
            addLattice(points);
            if (points.isEmpty()) {
                fields().stream()
                        .map(Polygons::interiorPoint)
                        .filter(bans::allow)
                        .forEach(points::add);
            }
        }
        return points.stream().map(this::sample).toList();
    }

    private void addLattice(List<Point> points) {
        ConvexRegion field = ConvexRegion.leftOf(Segment.round(zone.domain()));
        for (Point point :
                OrientedRectangle.round(zone.domain(), probe.body().ahead()).lattice(SPACING, MOST_SAMPLES)) {
            if (field.contains(point) && bans.allow(point)) {
                points.add(point);
            }
        }
    }

    /** The best point near a sample, by hill climbing, so that objects line up to the centimetre. */
    Sample refined(Sample start) {
        OrientedRectangle frame = probe.body();
        List<Point> ways = zone.isField()
                ? List.of(frame.right(), frame.ahead())
                : List.of(zone.track().direction());
        Sample best = start;
        for (double step = 2 * SPACING; step > 0.002; step /= 2) {
            for (Point way : ways) {
                for (int sign = -1; sign <= 1; sign += 2) {
                    Sample next = sample(zone.nearest(best.at.plus(way.times(sign * step))));
                    if (next.merit > best.merit + 1e-6 && bans.allow(next.at)) {
                        best = next;
                    }
                }
            }
        }
        return best;
    }

    /** The valid point that is nearest to another. */
    Optional<Point> nearest(Point point) {
        Stream<Point> inFields = fields().stream().map(IndexedOutline::new).flatMap(field -> {
            Point on = field.contains(point) ? point : field.nearestEdge(point).nearest(point);
            return field.settle(on, CandidateZones.HAIR / 2).stream();
        });
        return Stream.concat(tracks.stream().map(track -> track.nearest(point)), inFields)
                .filter(bans::allow)
                .min(Comparator.comparingDouble(point::distance));
    }
}
