package dev.enfilade.furnish;

import dev.enfilade.geometry.Oblong;
import dev.enfilade.plan.Landmark;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What is wrong with furniture that has been moved, or whose room has changed round it. */
public final class Audit {
    /** Shapes may overlap by this many metres. */
    private static final double SLACK = 0.01;

    /**
     * One piece's fault.
     *
     * @param serious whether it is in something solid or in a doorway, and not only in another's clearance
     */
    public record Fault(String landmark, String what, boolean serious) {}

    private Audit() {}

    /** The worst fault of each piece that has one. */
    public static List<Fault> of(Inventory inventory) {
        List<Landmark> furniture = inventory.furniture();
        Optional<Premises> premises = furniture.isEmpty() ? Optional.empty() : inventory.premises();
        if (premises.isEmpty()) {
            return List.of();
        }
        List<Item> items = inventory.items(furniture);
        List<Volume> volumes = new ArrayList<>(premises.get().fixed());
        IntStream.range(0, items.size())
                .forEach(i -> volumes.addAll(items.get(i).volumes(i)));
        return IntStream.range(0, items.size())
                .mapToObj(i -> fault(items.get(i), i, premises.get(), volumes))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<Fault> fault(Item item, int index, Premises premises, List<Volume> volumes) {
        Volume body = item.volumes(index).get(0);
        // Furniture that was put against the line of a wall, and not its face, is not in it.
        Oblong core = item.body()
                .grown(-Math.min(
                        Premises.WALL_FACE + SLACK,
                        Math.min(item.body().width(), item.body().depth()) / 2));
        if (premises.walls().edgesNear(body.box()).stream()
                .anyMatch(edge -> core.gap(Oblong.along(edge, 0)) < -SLACK)) {
            return Optional.of(new Fault(item.landmark(), "is in a wall", true));
        }
        return volumes.stream()
                .filter(other -> other.item() != index
                        && other.box().meets(body.box())
                        && body.shuns(other)
                        && body.shape().gap(other.shape()) < -SLACK)
                .map(other -> other.kind() == Volume.Kind.OFF_LIMIT
                        ? new Fault(item.landmark(), "overlaps " + other.name(), true)
                        : new Fault(
                                item.landmark(),
                                "is in the way of " + other.name(),
                                premises.entrances().stream()
                                        .anyMatch(entrance -> entrance.threshold()
                                                .centre()
                                                .equals(other.shape().centre()))))
                .max(Comparator.comparing(Fault::serious));
    }
}
