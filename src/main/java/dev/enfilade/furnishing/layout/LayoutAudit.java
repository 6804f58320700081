package dev.enfilade.furnishing.layout;

import static java.util.Objects.requireNonNull;

import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.plan.Landmark;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds what is wrong with furniture after it has been moved, or its room has changed round it. */
public final class LayoutAudit {
    /** Shapes may overlap by this many metres. */
    private static final double SLACK = 0.01;

    /**
     * One piece's fault.
     *
     * @param serious whether it is in something solid or in a doorway, and not only in another's clearance
     */
    public record Fault(String landmark, String what, boolean serious) {}

    private LayoutAudit() {}

    /** The worst fault of each piece that has one. */
    public static List<Fault> of(RoomContents contents) {
        List<Landmark> furniture = contents.furniture();
        Optional<EmptyRoom> emptyRoom = furniture.isEmpty() ? Optional.empty() : contents.emptyRoom();
        if (emptyRoom.isEmpty()) {
            return List.of();
        }
        List<LayoutItem> items = contents.items(furniture);
        List<PlacedFeature> features = new ArrayList<>(emptyRoom.get().fixed());
        IntStream.range(0, items.size())
                .forEach(i -> features.addAll(items.get(i).features(i)));
        return IntStream.range(0, items.size())
                .mapToObj(i -> fault(items.get(i), i, emptyRoom.get(), features))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<Fault> fault(
            LayoutItem item, int index, EmptyRoom emptyRoom, List<PlacedFeature> features) {
        PlacedFeature body = item.features(index).get(0);
        // Furniture that was put against the line of a wall, and not its face, is not in it.
        OrientedRectangle core = item.body()
                .grown(-Math.min(
                        EmptyRoom.WALL_FACE + SLACK,
                        Math.min(item.body().width(), item.body().depth()) / 2));
        if (emptyRoom.walls().edgesNear(body.box()).stream()
                .anyMatch(edge -> core.gap(OrientedRectangle.along(edge, 0)) < -SLACK)) {
            return Optional.of(new Fault(requireNonNull(item.landmark()), "is in a wall", true));
        }
        return features.stream()
                .filter(other -> other.item() != index
                        && other.box().meets(body.box())
                        && body.shuns(other)
                        && body.shape().gap(other.shape()) < -SLACK)
                .map(other -> other.kind() == PlacedFeature.Kind.OFF_LIMIT
                        ? new Fault(requireNonNull(item.landmark()), "overlaps " + other.name(), true)
                        : new Fault(
                                requireNonNull(item.landmark()),
                                "is in the way of " + other.name(),
                                emptyRoom.entrances().stream()
                                        .anyMatch(entrance -> entrance.threshold()
                                                .centre()
                                                .equals(other.shape().centre()))))
                .max(Comparator.comparing(Fault::serious));
    }
}
