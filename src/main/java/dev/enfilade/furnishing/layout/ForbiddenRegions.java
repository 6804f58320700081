package dev.enfilade.furnishing.layout;

import dev.enfilade.furnishing.catalogue.PlacementRule;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.ConvexRegion;
import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.Segment;
import dev.enfilade.text.Numbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The convex parts of a {@link CandidateZone} where an object may not go, because of the walls, other objects or rules
 * to keep away.
 */
final class ForbiddenRegions {
    private static final double APART = 0.3;

    /** How many metres before a window or an open edge are kept free of what does not belong there. */
    private static final double BEFORE_A_GAP = 0.4;

    private record Ban(ConvexRegion shape, Supplier<String> refusal) {}

    private final CandidateZone zone;
    private final IndexedOutline walls;
    private final List<Ban> bans = new ArrayList<>();

    /**
     * The bans on an object in a zone.
     *
     * @param probe the object at the origin, facing the zone's way
     */
    ForbiddenRegions(RoomLayout layout, LayoutItem probe, CandidateZone zone) {
        this.zone = zone;
        this.walls = layout.emptyRoom().walls();
        Box domain = Box.of(zone.domain());
        for (PlacedFeature own : probe.features(LayoutItem.NO_OWNER)) {
            if (own.kind() != PlacedFeature.Kind.FREE) {
                Box swept = new Box(
                        domain.minX() + own.box().minX(),
                                domain.minY() + own.box().minY(),
                        domain.maxX() + own.box().maxX(),
                                domain.maxY() + own.box().maxY());
                for (PlacedFeature other : layout.features()) {
                    if (other.box().meets(swept) && own.shuns(other) && !isMeantToBeIn(probe, other, layout)) {
                        bans.add(new Ban(ConvexRegion.collisions(own.shape(), other.shape()), () -> clash(own, other)));
                    }
                }
                walls.edgesNear(swept)
                        .forEach(edge -> bans.add(new Ban(
                                ConvexRegion.collisions(
                                        own.shape(), OrientedRectangle.along(edge, CandidateZones.HAIR / 2)),
                                () -> own.kind() == PlacedFeature.Kind.OFF_LIMIT
                                        ? "it would be in the wall"
                                        : "the wall leaves no room to use it")));
            }
        }
        layout.emptyRoom().gaps().forEach(gap -> keepOff(gap, probe, domain));
        probe.placement().rules().forEach(rule -> keepAway(rule, probe.body(), layout));
        Point watched = zone.watched();
        if (watched != null && !walls.isConvex()) {
            layout.emptyRoom().edges().stream()
                    .filter(edge -> edge.side(watched) > 1e-6)
                    .forEach(edge ->
                            bans.add(new Ban(shadow(edge, watched), () -> "a wall would hide the one from the other")));
        }
    }

    private static boolean isMeantToBeIn(LayoutItem probe, PlacedFeature other, RoomLayout layout) {
        return other.kind() == PlacedFeature.Kind.AREA
                && probe.placement().rules().stream()
                        .anyMatch(rule -> rule.kind() == PlacementRule.Kind.IN
                                && layout.items().get(other.item()).type().isA(rule.target()));
    }

    private static String clash(PlacedFeature own, PlacedFeature other) {
        if (own.kind() != PlacedFeature.Kind.OFF_LIMIT) {
            return other.name() + " leaves no room to use it";
        }
        return other.kind() == PlacedFeature.Kind.OFF_LIMIT
                ? "it would overlap " + other.name()
                : "it would be in the way of " + other.name();
    }

    private void keepOff(WallGap gap, LayoutItem probe, Box domain) {
        boolean blocks = gap.isBlockedBy(probe);
        double reach = BEFORE_A_GAP + probe.body().width() + probe.body().depth();
        if ((blocks || gap.failsToBack(probe)) && gap.line().box().grown(reach).meets(domain)) {
            bans.add(new Ban(
                    ConvexRegion.collisions(probe.body(), gap.front(BEFORE_A_GAP)),
                    () -> !blocks
                            ? "there would be no wall behind it"
                            : probe.isHung()
                                    ? "it cannot hang on " + gap.name()
                                    : "it is too tall to stand before " + gap.name()));
        }
    }

    private void keepAway(PlacementRule rule, OrientedRectangle body, RoomLayout layout) {
        if (rule.kind() == PlacementRule.Kind.AWAY || rule.kind() == PlacementRule.Kind.APART) {
            double metres = rule.kind() == PlacementRule.Kind.APART ? APART : rule.amount();
            for (OrientedRectangle other : PlacementWeights.shapes(rule.target(), layout)) {
                bans.add(new Ban(
                        ConvexRegion.collisions(body, other.grown(metres)),
                        () -> "it must be " + Numbers.format(metres, 2) + " m from any "
                                + rule.target().replace('-', ' ')));
            }
        }
    }

    private static ConvexRegion shadow(Segment wall, Point eye) {
        return ConvexRegion.leftOf(List.of(
                new Segment(wall.to(), wall.from()), new Segment(eye, wall.from()), new Segment(wall.to(), eye)));
    }

    /** Whether a point of the zone is clear. */
    boolean allow(Point point) {
        for (Ban ban : bans) {
            if (ban.shape.contains(point)) {
                return false;
            }
        }
        return walls.contains(point);
    }

    Optional<String> refusal(Point point) {
        return bans.stream()
                .filter(ban -> ban.shape.contains(point))
                .map(ban -> ban.refusal.get())
                .findFirst()
                .or(() -> Optional.of("it would be outside the room").filter(outside -> !walls.contains(point)));
    }

    /** The clear stretches of a zone that is a point or a track. */
    List<Segment> tracks() {
        Segment track = zone.track();
        if (track.length() < CandidateZones.HAIR) {
            return allow(track.from()) ? List.of(track) : List.of();
        }
        double hair = CandidateZones.HAIR / track.length();
        List<ConvexRegion.Span> spans = new ArrayList<>(List.of(new ConvexRegion.Span(1 + hair, 2)));
        bans.forEach(ban -> ban.shape.span(track).ifPresent(spans::add));
        spans.sort(Comparator.comparingDouble(ConvexRegion.Span::from));
        List<Segment> clear = new ArrayList<>();
        double from = 0;
        for (ConvexRegion.Span span : spans) {
            if (span.from() - hair >= from && walls.contains(track.at(from))) {
                clear.add(new Segment(track.at(from), track.at(span.from() - hair)));
            }
            from = Math.max(from, span.to() + hair);
        }
        return clear;
    }

    /** The clear parts of a zone that is a field. */
    List<Outline> fields() {
        List<Point> window = Box.of(zone.domain()).grown(0.1).corners();
        List<Outline> banned = bans.stream()
                .map(ban -> ban.shape.clip(window))
                .filter(ring -> !ring.isEmpty())
                .map(Outline::of)
                .toList();
        return Polygons.difference(List.of(Outline.of(zone.domain())), Polygons.union(banned)).stream()
                .filter(part -> part.breadth() > CandidateZones.HAIR && walls.contains(Polygons.interiorPoint(part)))
                .toList();
    }
}
