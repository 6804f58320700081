package dev.enfilade.furnishing.layout;

import static java.util.Objects.requireNonNull;

import dev.enfilade.furnishing.catalogue.FurnitureClass;
import dev.enfilade.furnishing.catalogue.StandingOption;
import dev.enfilade.geometry.IndexedOutline;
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

    /** A piece within this many metres of a window or an open edge is right before it. */
    private static final double RIGHT_BEFORE = 0.2;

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
                .mapToObj(i -> inWall(items.get(i), contents.floor().walls())
                        .or(() -> clash(items, i, emptyRoom.get(), features))
                        .or(() -> beforeGap(items.get(i), emptyRoom.get())))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<Fault> inWall(LayoutItem item, IndexedOutline walls) {
        OrientedRectangle body = item.body();
        return walls.edgesNear(body.box()).stream()
                .filter(edge -> body.gap(OrientedRectangle.along(edge, 0)) < -2 * SLACK)
                .findFirst()
                .map(edge -> new Fault(requireNonNull(item.landmark()), "is in a wall", true));
    }

    /** A chair may be pushed under a table, as far as its back. */
    private static boolean isTuckedUnder(LayoutItem seat, LayoutItem table) {
        return seat.type().property(FurnitureClass.SEATS) > 0
                && seat.placement().stands().stream()
                        .anyMatch(stand -> stand.kind() == StandingOption.Kind.AT
                                && stand.target().equals("seating"))
                && table.type().features().stream()
                        .anyMatch(feature -> feature.tag().equals("seating"))
                && table.body().distance(seat.body().share(0.5, 0)) > 0;
    }

    private static Optional<Fault> beforeGap(LayoutItem item, EmptyRoom emptyRoom) {
        // Nothing is known of the height of a class that no library has.
        if (item.type().group().isEmpty()) {
            return Optional.empty();
        }
        boolean needsWall =
                item.placement().stands().stream().anyMatch(stand -> stand.kind() == StandingOption.Kind.AGAINST)
                        && !item.placement().stands().contains(StandingOption.FREE);
        return emptyRoom.gaps().stream()
                .filter(gap -> gap.isBlockedBy(item) || ((needsWall || item.isHung()) && gap.failsToBack(item)))
                .filter(gap -> item.body().gap(gap.front(RIGHT_BEFORE)) < -SLACK)
                .findFirst()
                .map(gap -> new Fault(
                        requireNonNull(item.landmark()),
                        gap.open() ? "has no wall behind it" : (item.isHung() ? "hangs on " : "blocks ") + gap.name(),
                        false));
    }

    private static Optional<Fault> clash(
            List<LayoutItem> items, int index, EmptyRoom emptyRoom, List<PlacedFeature> features) {
        LayoutItem item = items.get(index);
        PlacedFeature body = item.features(index).get(0);
        return features.stream()
                .filter(other -> other.item() != index
                        && other.box().meets(body.box())
                        && body.shuns(other)
                        && body.shape().gap(other.shape()) < -SLACK)
                .filter(other -> other.item() == LayoutItem.NO_OWNER
                        || !(isTuckedUnder(item, items.get(other.item()))
                                || isTuckedUnder(items.get(other.item()), item)))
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
