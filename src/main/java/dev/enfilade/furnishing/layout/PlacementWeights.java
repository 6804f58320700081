package dev.enfilade.furnishing.layout;

import dev.enfilade.furnishing.catalogue.ObjectFeature;
import dev.enfilade.furnishing.catalogue.Placement;
import dev.enfilade.furnishing.catalogue.PlacementRule;
import dev.enfilade.furnishing.catalogue.RoomPart;
import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Scores a position by an object's attractors and detractors. A position's merit is the logarithm of its weight: 0 at
 * best, and less with every metre.
 */
final class PlacementWeights {
    /** Beyond these distances, in metres, a detractor is not felt. */
    private static final double FELT = 3;

    private static final double FELT_OF_ANYTHING = 1.3;
    private static final double FOCUS = 4;

    private final List<ToDoubleFunction<OrientedRectangle>> costs = new ArrayList<>();

    /**
     * The weights of a siting.
     *
     * @param focus a point that the designer wants it near, if any
     */
    PlacementWeights(RoomLayout layout, Placement placement, @Nullable Point focus) {
        for (PlacementRule rule : placement.rules()) {
            List<OrientedRectangle> shapes = rule.kind().isHard() ? List.of() : shapes(rule.target(), layout);
            if (!shapes.isEmpty() && rule.amount() > 0) {
                ToDoubleFunction<OrientedRectangle> cost = cost(rule, shapes);
                costs.add(body -> rule.amount() * cost.applyAsDouble(body));
            }
        }
        if (focus != null) {
            costs.add(body -> FOCUS * body.centre().distance(focus));
        }
    }

    double merit(OrientedRectangle body) {
        double merit = 0;
        for (ToDoubleFunction<OrientedRectangle> cost : costs) {
            merit -= cost.applyAsDouble(body);
        }
        return merit;
    }

    /** Everything in a layout that a rule's target names. */
    static List<OrientedRectangle> shapes(String target, RoomLayout layout) {
        EmptyRoom emptyRoom = layout.emptyRoom();
        Stream<OrientedRectangle> shapes = RoomPart.named(target)
                .map(part -> switch (part) {
                    case WALL -> lines(emptyRoom.edges());
                    case STREET -> lines(emptyRoom.street());
                    case DOOR -> emptyRoom.entrances().stream().map(EmptyRoom.Entrance::threshold);
                    case CORNER -> emptyRoom.corners().stream().map(PlacementWeights::dot);
                    case MIDDLE -> Stream.of(dot(emptyRoom.middle()));
                    case WALL_MIDDLE -> emptyRoom.edges().stream().map(edge -> dot(edge.at(0.5)));
                    case ANYTHING ->
                        Stream.concat(
                                lines(emptyRoom.edges()),
                                layout.features().stream()
                                        .filter(feature -> feature.stopsWalkers()
                                                || (feature.item() == LayoutItem.NO_OWNER
                                                        && feature.kind() != PlacedFeature.Kind.FREE))
                                        .map(PlacedFeature::shape));
                })
                .orElseGet(() -> layout.named(target).stream().map(PlacedFeature::shape));
        return shapes.toList();
    }

    private static Stream<OrientedRectangle> lines(List<Segment> edges) {
        return edges.stream().map(edge -> OrientedRectangle.along(edge, 0));
    }

    private static OrientedRectangle dot(Point point) {
        return new OrientedRectangle(point, new Point(0, 1), 0, 0);
    }

    private static ToDoubleFunction<OrientedRectangle> cost(PlacementRule rule, List<OrientedRectangle> shapes) {
        RoomPart part = RoomPart.named(rule.target()).orElse(null);
        ToDoubleBiFunction<OrientedRectangle, OrientedRectangle> measure;
        if (rule.kind() == PlacementRule.Kind.OPPOSITE) {
            measure = (body, target) ->
                    Math.abs(body.centre().minus(target.centre()).cross(target.ahead()));
        } else if (part == RoomPart.MIDDLE) {
            measure = (body, target) -> body.centre().distance(target.centre());
        } else if (part == RoomPart.WALL_MIDDLE
                || (rule.kind() == PlacementRule.Kind.NEAR && rule.target().equals(ObjectFeature.WINDOW))) {
            measure = (body, target) -> body.share(0.5, 0).distance(target.centre());
        } else {
            measure =
                    part == RoomPart.CORNER ? (body, target) -> body.distance(target.centre()) : OrientedRectangle::gap;
        }
        double felt = part == RoomPart.ANYTHING ? FELT_OF_ANYTHING : FELT;
        return body -> {
            double least = Double.POSITIVE_INFINITY;
            for (OrientedRectangle shape : shapes) {
                least = Math.min(least, Math.max(0, measure.applyAsDouble(body, shape)));
            }
            return rule.kind() == PlacementRule.Kind.FAR ? Math.max(0, felt - least) : least;
        };
    }
}
