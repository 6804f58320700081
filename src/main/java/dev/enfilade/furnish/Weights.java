package dev.enfilade.furnish;

import dev.enfilade.catalogue.RoomPart;
import dev.enfilade.catalogue.Rule;
import dev.enfilade.catalogue.Siting;
import dev.enfilade.geometry.Oblong;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An object's attractors and detractors. A place's merit is the logarithm of its weight: 0 at best, and less by the metre. */
final class Weights {
    /** Beyond these distances, in metres, a detractor is not felt. */
    private static final double FELT = 3;

    private static final double FELT_OF_ANYTHING = 1.3;
    private static final double FOCUS = 4;

    private final List<ToDoubleFunction<Oblong>> costs = new ArrayList<>();

    /**
     * The weights of a siting.
     *
     * @param focus a point that the designer wants it near, if any
     */
    Weights(Arrangement layout, Siting siting, @Nullable Point focus) {
        for (Rule rule : siting.rules()) {
            List<Oblong> shapes = rule.kind().isHard() ? List.of() : shapes(rule.target(), layout);
            if (!shapes.isEmpty() && rule.amount() > 0) {
                ToDoubleFunction<Oblong> cost = cost(rule, shapes);
                costs.add(body -> rule.amount() * cost.applyAsDouble(body));
            }
        }
        if (focus != null) {
            costs.add(body -> FOCUS * body.centre().distance(focus));
        }
    }

    double merit(Oblong body) {
        double merit = 0;
        for (ToDoubleFunction<Oblong> cost : costs) {
            merit -= cost.applyAsDouble(body);
        }
        return merit;
    }

    /** Everything in a layout that a rule's target names. */
    static List<Oblong> shapes(String target, Arrangement layout) {
        Premises premises = layout.premises();
        Stream<Oblong> shapes = RoomPart.named(target)
                .map(part -> switch (part) {
                    case WALL -> lines(premises.edges());
                    case STREET -> lines(premises.street());
                    case DOOR -> premises.entrances().stream().map(Premises.Entrance::threshold);
                    case CORNER -> premises.corners().stream().map(Weights::dot);
                    case MIDDLE -> Stream.of(dot(premises.middle()));
                    case WALL_MIDDLE -> premises.edges().stream().map(edge -> dot(edge.at(0.5)));
                    case ANYTHING ->
                        Stream.concat(
                                lines(premises.edges()),
                                layout.volumes().stream()
                                        .filter(volume -> volume.stopsWalkers() || volume.item() == Item.NO_OWNER)
                                        .map(Volume::shape));
                })
                .orElseGet(() -> layout.named(target).stream().map(Volume::shape));
        return shapes.toList();
    }

    private static Stream<Oblong> lines(List<Segment> edges) {
        return edges.stream().map(edge -> Oblong.along(edge, 0));
    }

    private static Oblong dot(Point point) {
        return new Oblong(point, new Point(0, 1), 0, 0);
    }

    private static ToDoubleFunction<Oblong> cost(Rule rule, List<Oblong> shapes) {
        RoomPart part = RoomPart.named(rule.target()).orElse(null);
        ToDoubleBiFunction<Oblong, Oblong> measure;
        if (rule.kind() == Rule.Kind.OPPOSITE) {
            measure = (body, target) ->
                    Math.abs(body.centre().minus(target.centre()).cross(target.ahead()));
        } else if (part == RoomPart.MIDDLE) {
            measure = (body, target) -> body.centre().distance(target.centre());
        } else if (part == RoomPart.WALL_MIDDLE) {
            measure = (body, target) -> body.share(0.5, 0).distance(target.centre());
        } else {
            measure = part == RoomPart.CORNER ? (body, target) -> body.distance(target.centre()) : Oblong::gap;
        }
        double felt = part == RoomPart.ANYTHING ? FELT_OF_ANYTHING : FELT;
        return body -> {
            double least = Double.POSITIVE_INFINITY;
            for (Oblong shape : shapes) {
                least = Math.min(least, Math.max(0, measure.applyAsDouble(body, shape)));
            }
            return rule.kind() == Rule.Kind.FAR ? Math.max(0, felt - least) : least;
        };
    }
}
