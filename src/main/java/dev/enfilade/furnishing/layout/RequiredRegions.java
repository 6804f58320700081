package dev.enfilade.furnishing.layout;

import dev.enfilade.furnishing.catalogue.FurnitureClass;
import dev.enfilade.furnishing.catalogue.Placement;
import dev.enfilade.furnishing.catalogue.PlacementRule;
import dev.enfilade.furnishing.catalogue.RoomPart;
import dev.enfilade.geometry.ConvexRegion;
import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.text.Keyword;
import dev.enfilade.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The parts of a {@link CandidateZone} that hard rules keep an object within: by what it must be in, touch or face, and
 * what must face it.
 */
final class RequiredRegions {
    /** One faces what lies within 30° of straight ahead, and is turned no more than 60° from facing back. */
    private static final double VIEW = Math.tan(Math.toRadians(30));

    private static final double SHOW = Math.tan(Math.toRadians(60));
    private static final double OPPOSED = Math.cos(Math.toRadians(60));
    private static final double TOUCH = 0.03;

    /** A rule as the parts of a zone that meet it, with what to say where none does. */
    private record Limit(Function<CandidateZone, Stream<CandidateZone>> parts, String refusal) {}

    private final RoomLayout layout;
    private final FurnitureClass type;
    private final List<Limit> limits = new ArrayList<>();

    RequiredRegions(RoomLayout layout, FurnitureClass type, Placement placement) {
        this.layout = layout;
        this.type = type;
        placement.rules().forEach(this::add);
        for (LayoutItem viewer : layout.items()) {
            for (PlacementRule rule : viewer.placement().rules()) {
                if (rule.kind() == PlacementRule.Kind.FACING
                        && type.isA(rule.target())
                        && layout.named(rule.target()).isEmpty()) {
                    limits.add(new Limit(
                            zone -> faced(zone, viewer.body(), rule),
                            "the " + viewer.type().name() + " would not face it"));
                }
            }
        }
    }

    List<CandidateZone> narrow(List<CandidateZone> zones) {
        Stream<CandidateZone> left = zones.stream();
        for (Limit limit : limits) {
            left = left.flatMap(limit.parts);
        }
        return left.toList();
    }

    /** The first rule that leaves nothing of a zone. */
    Optional<String> refusal(CandidateZone zone) {
        return limits.stream()
                .filter(limit -> limit.parts.apply(zone).findAny().isEmpty())
                .map(Limit::refusal)
                .findFirst();
    }

    private void add(PlacementRule rule) {
        String name = rule.target().replace('-', ' ');
        if (rule.kind() == PlacementRule.Kind.IN) {
            anyOf(shapes(rule), this::in, "it must be in a " + name);
        } else if (rule.kind() == PlacementRule.Kind.TOUCHING && !rule.target().equals(Keyword.of(RoomPart.WALL))) {
            anyOf(shapes(rule), this::touching, "it must touch a " + name);
        } else if (rule.kind() == PlacementRule.Kind.TOUCHING
                && !layout.emptyRoom().isHouse()) {
            // The rooms of a house reach its walls only when they grow.
            anyOf(
                    layout.emptyRoom().edges().stream()
                            .map(edge -> OrientedRectangle.along(edge, 0))
                            .toList(),
                    this::touching,
                    "it must touch a wall");
        } else if (rule.kind() == PlacementRule.Kind.FACING && !shapes(rule).isEmpty()) {
            String range = rule.amount() == 0
                    ? ""
                    : ", from " + Numbers.format(rule.amount(), 1) + " to " + Numbers.format(rule.furthest(), 1)
                            + " m away";
            anyOf(shapes(rule), (zone, target) -> facing(zone, target, rule), "it must face the " + name + range);
        }
    }

    private List<OrientedRectangle> shapes(PlacementRule rule) {
        return layout.named(rule.target()).stream().map(PlacedFeature::shape).toList();
    }

    private void anyOf(
            List<OrientedRectangle> targets,
            BiFunction<CandidateZone, OrientedRectangle, Optional<CandidateZone>> part,
            String refusal) {
        limits.add(new Limit(zone -> targets.stream().flatMap(target -> part.apply(zone, target).stream()), refusal));
    }

    private Optional<CandidateZone> in(CandidateZone zone, OrientedRectangle area) {
        OrientedRectangle body = type.body(Point.ORIGIN, zone.bearing());
        double width =
                area.width() - 2 * body.reach(area.right().x(), area.right().y());
        double depth =
                area.depth() - 2 * body.reach(area.ahead().x(), area.ahead().y());
        // A hair to spare, so that what stands against the same wall as the area is in it.
        return Math.min(width, depth) <= 0
                ? Optional.empty()
                : zone.within(ConvexRegion.leftOf(new OrientedRectangle(area.centre(), area.ahead(), width, depth)
                        .grown(CandidateZones.HAIR / 2)
                        .outline()
                        .edges()));
    }

    private Optional<CandidateZone> touching(CandidateZone zone, OrientedRectangle other) {
        return zone.within(ConvexRegion.collisions(type.body(Point.ORIGIN, zone.bearing()), other.grown(TOUCH)));
    }

    private static Optional<CandidateZone> facing(CandidateZone zone, OrientedRectangle target, PlacementRule rule) {
        Point back = Point.towards(zone.bearing()).times(-1);
        return Optional.of(zone)
                .filter(opposed -> back.dot(target.ahead()) > OPPOSED)
                .flatMap(part -> part.within(
                        cone(target.centre(), back, rule.amount(), rule.furthest(), target.width() / 2, VIEW)))
                .flatMap(part -> part.within(
                        cone(target.centre(), target.ahead(), 0, 2 * rule.furthest(), target.width() / 2, SHOW)))
                .map(part -> part.watching(target.centre()));
    }

    private Stream<CandidateZone> faced(CandidateZone zone, OrientedRectangle viewer, PlacementRule rule) {
        double half = type.property(FurnitureClass.WIDTH) / 2;
        Point back = Point.towards(zone.bearing()).times(-1);
        return Optional.of(zone)
                .filter(opposed -> back.dot(viewer.ahead()) > OPPOSED)
                .flatMap(part ->
                        part.within(cone(viewer.centre(), viewer.ahead(), rule.amount(), rule.furthest(), half, VIEW)))
                .flatMap(part -> part.within(cone(viewer.centre(), back, 0, 2 * rule.furthest(), half, SHOW)))
                .map(part -> part.watching(viewer.centre()))
                .stream();
    }

    private static ConvexRegion cone(
            Point apex, Point axis, double nearest, double furthest, double half, double spread) {
        OrientedRectangle frame = new OrientedRectangle(apex, axis, 0, 0);
        return ConvexRegion.leftOf(Segment.round(List.of(
                frame.at(-half - spread * nearest, nearest),
                frame.at(half + spread * nearest, nearest),
                frame.at(half + spread * furthest, furthest),
                frame.at(-half - spread * furthest, furthest))));
    }
}
