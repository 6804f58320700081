package dev.enfilade.furnishing.layout;

import static java.util.Objects.requireNonNull;

import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.IdAllocator;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.parts.Furniture;
import dev.enfilade.plan.parts.LandmarkTraits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A room with the objects that have been placed in it so far. Adding one never cuts off what could be reached before.
 * Immutable.
 */
public final class RoomLayout {
    /** An arrangement with an item added, or else what that would cut off. */
    record Addition(@Nullable RoomLayout layout, String cutOff) {}

    /** Places that can all be walked to from the first. A room has several rounds only if it is divided. */
    private record Round(List<EmptyRoom.Entrance> stops) {}

    private final EmptyRoom emptyRoom;
    private final List<LayoutItem> items;
    private final List<PlacedFeature> features;
    private final WalkableGrid walkableGrid;
    private final List<Round> rounds;

    private RoomLayout(
            EmptyRoom emptyRoom,
            List<LayoutItem> items,
            List<PlacedFeature> features,
            WalkableGrid walkableGrid,
            List<Round> rounds) {
        this.emptyRoom = emptyRoom;
        this.items = items;
        this.features = features;
        this.walkableGrid = walkableGrid;
        this.rounds = rounds;
    }

    /** Some items as they stand, whatever rules they break. */
    static RoomLayout of(EmptyRoom emptyRoom, List<LayoutItem> items) {
        List<PlacedFeature> features = new ArrayList<>(emptyRoom.fixed());
        IntStream.range(0, items.size())
                .forEach(i -> features.addAll(items.get(i).features(i)));
        WalkableGrid walkableGrid = WalkableGrid.of(emptyRoom).without(features);
        List<EmptyRoom.Entrance> left = new ArrayList<>(emptyRoom.entrances());
        left.addAll(clearances(features));
        List<Round> rounds = new ArrayList<>();
        for (EmptyRoom.Entrance start :
                emptyRoom.entrances().isEmpty() ? left.stream().limit(1).toList() : emptyRoom.entrances()) {
            WalkableGrid.Reach reach = walkableGrid.from(start.threshold());
            if (left.contains(start) && reach.meets(start.threshold())) {
                Round round = new Round(left.stream()
                        .filter(stop -> reach.meets(stop.threshold()))
                        .toList());
                left.removeAll(round.stops);
                rounds.add(round);
            }
        }
        return new RoomLayout(emptyRoom, List.copyOf(items), features, walkableGrid, rounds);
    }

    private static List<EmptyRoom.Entrance> clearances(List<PlacedFeature> features) {
        return features.stream()
                .filter(feature ->
                        feature.kind() == PlacedFeature.Kind.CLEARANCE && feature.item() != LayoutItem.NO_OWNER)
                .map(feature -> new EmptyRoom.Entrance(feature.shape(), feature.name()))
                .toList();
    }

    EmptyRoom emptyRoom() {
        return emptyRoom;
    }

    public List<LayoutItem> items() {
        return items;
    }

    List<PlacedFeature> features() {
        return features;
    }

    /** The share of the floor where a walker can stand. */
    double walkable() {
        return walkableGrid.area() / emptyRoom.walls().area();
    }

    /** The share of the floor that nothing stands on. */
    double open() {
        double taken = items.stream()
                .filter(item -> item.mount() == Furniture.Mount.STANDING)
                .mapToDouble(item -> item.body().width() * item.body().depth())
                .sum();
        return 1 - taken / emptyRoom.walls().area();
    }

    double sum(String property) {
        return items.stream()
                .mapToDouble(item -> item.type().property(property))
                .sum();
    }

    /** The bodies of the items of a class, and the features with a tag. */
    List<PlacedFeature> named(String target) {
        List<PlacedFeature> found = new ArrayList<>();
        int last = LayoutItem.NO_OWNER;
        for (PlacedFeature feature : features) {
            // An item's first feature is its body.
            if (feature.tag().equals(target)
                    || (feature.item() != last
                            && items.get(feature.item()).type().isA(target))) {
                found.add(feature);
            }
            last = feature.item();
        }
        return found;
    }

    Addition plus(LayoutItem item) {
        List<PlacedFeature> own = item.features(items.size());
        List<EmptyRoom.Entrance> fresh = new ArrayList<>(clearances(own));
        boolean blocks = own.stream().anyMatch(PlacedFeature::stopsWalkers);
        WalkableGrid narrowed = blocks ? walkableGrid.without(own) : walkableGrid;
        List<Round> next = rounds;
        if (blocks || !fresh.isEmpty()) {
            next = new ArrayList<>();
            // Without a way in, the clearances must at least reach one another.
            boolean sealed = rounds.isEmpty() && !fresh.isEmpty();
            for (Round round : sealed ? List.of(new Round(List.of(fresh.remove(0)))) : rounds) {
                WalkableGrid.Reach reach = narrowed.from(round.stops.get(0).threshold());
                for (EmptyRoom.Entrance stop : round.stops) {
                    if (!reach.meets(stop.threshold())) {
                        return new Addition(null, stop.name());
                    }
                }
                List<EmptyRoom.Entrance> reached = fresh.stream()
                        .filter(stop -> reach.meets(stop.threshold()))
                        .toList();
                fresh.removeAll(reached);
                next.add(new Round(joined(round.stops, reached)));
            }
        }
        return fresh.isEmpty()
                ? new Addition(
                        new RoomLayout(emptyRoom, joined(items, List.of(item)), joined(features, own), narrowed, next),
                        "")
                : new Addition(null, fresh.get(0).name());
    }

    private static <T> List<T> joined(List<T> first, List<T> second) {
        List<T> both = new ArrayList<>(first);
        both.addAll(second);
        return Collections.unmodifiableList(both);
    }

    /** The new items as landmarks. */
    public List<Landmark> landmarks(int level, IdAllocator serials, boolean pinned) {
        List<String> ids = items.stream()
                .map(item -> item.landmark() == null ? serials.nextId(ElementKind.LANDMARK) : item.landmark())
                .toList();
        return IntStream.range(0, items.size())
                .filter(i -> items.get(i).isNew())
                .mapToObj(i -> items.get(i)
                        .asLandmark(
                                ids.get(i),
                                level,
                                holder(items.get(i)).map(ids::get).orElse(null),
                                pinned))
                .toList();
    }

    /** A landmark that has been moved to be the last item, put on what that stands on, or taken off what it stood on. */
    public Landmark restanding(Landmark piece) {
        LayoutItem item = items.get(items.size() - 1);
        Furniture was = requireNonNull(piece.furniture());
        return piece.withTraits(piece.traits()
                        .withWithin(holder(item)
                                .map(owner -> items.get(owner).landmark())
                                .orElse(null)))
                .withFurniture(new Furniture(was.className(), item.mount(), was.pinned()));
    }

    /** The index of the item that one stands on, if the game lets that hold things. */
    private Optional<Integer> holder(LayoutItem item) {
        return Optional.of(item.owner())
                .filter(owner -> owner != LayoutItem.NO_OWNER
                        && item.elevation() > 0
                        && item.elevation() == items.get(owner).top()
                        && items.get(owner).type().prose().holds() == LandmarkTraits.Holds.SURFACE);
    }
}
