package dev.enfilade.editor;

import dev.enfilade.drawing.Picture;
import dev.enfilade.geometry.Chain;
import dev.enfilade.geometry.Outline;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Marker;
import dev.enfilade.plan.Placed;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Quest;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.Stairs;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Some elements, with all that goes where they go: what is in a room or on furniture, and the doors that it shares with nothing left behind. */
record Load(List<Placed> elements, List<Outline> floors, int level) {
    /** The selection, to be moved: without what is locked. */
    static Load toMove(Document document) {
        return of(
                        document,
                        document.selectedPlaced().stream()
                                .filter(element -> !document.isLocked(element))
                                .toList(),
                        false)
                .unlocked(document);
    }

    /** The selection, to be copied: with every door in its walls. */
    static Load toCopy(Document document) {
        return of(document, document.selectedPlaced(), true);
    }

    private Load unlocked(Document document) {
        return new Load(
                elements.stream().filter(element -> !document.isLocked(element)).toList(), floors, level);
    }

    private static Load of(Document document, List<Placed> chosen, boolean sharedDoors) {
        Map<String, Placed> all = new LinkedHashMap<>();
        chosen.forEach(element -> all.put(element.id(), element));
        Predicate<Placed> goes = element -> all.containsKey(element.id());
        Map<Door, List<Placed>> hung = new LinkedHashMap<>();
        for (Placed element : chosen) {
            for (Placed other : element instanceof Marker
                    ? List.<Placed>of()
                    : document.near(element.box().grown(Doors.IN_WALL))) {
                boolean inAWall = other instanceof Door door
                        && !goes.test(door)
                        && !hung.computeIfAbsent(door, same -> Doors.holders(door, document))
                                .isEmpty();
                if (!inAWall
                        && !goes.test(other)
                        && element instanceof Room room
                        && !(other instanceof Room || other instanceof Stairs)
                        && other.points().stream()
                                .allMatch(point -> room.outline().distance(point) <= Chain.SAME)) {
                    all.put(other.id(), other);
                }
            }
        }
        for (Placed element : chosen) {
            if (element instanceof Landmark holder && holder.footprint() != null) {
                document.near(Picture.extent(holder).grown(0.5)).stream()
                        .filter(other -> other instanceof Landmark held
                                && held.traits().within().equals(holder.id()))
                        .forEach(held -> all.put(held.id(), held));
            }
        }
        hung.forEach((door, holders) -> {
            if (!holders.isEmpty()
                    && (sharedDoors
                            ? holders.stream().anyMatch(goes)
                            : holders.stream().allMatch(goes))) {
                all.put(door.id(), door);
            }
        });
        return new Load(
                List.copyOf(all.values()),
                chosen.stream()
                        .filter(Room.class::isInstance)
                        .map(room -> ((Room) room).outline())
                        .toList(),
                document.level());
    }

    Set<String> ids() {
        return elements.stream().map(Placed::id).collect(Collectors.toSet());
    }

    /** A plan with this moved, and with it the points of quests and relations that lie in its rooms. */
    Plan moved(Plan plan, Motion motion) {
        Predicate<Spot> inside = spot -> spot instanceof Spot.At at
                && at.level() == level
                && floors.stream().anyMatch(floor -> floor.contains(at.point()));
        List<Quest> turned = plan.all(Quest.class)
                .filter(quest -> inside.test(quest.start()))
                .map(quest -> quest.withFacing(
                        Direction.nearest(motion.bearing(quest.facing().bearing() + plan.north()) - plan.north())))
                .toList();
        return Spots.mapped(
                        plan.withAll(turned),
                        spot -> inside.test(spot) ? new Spot.At(level, motion.apply(((Spot.At) spot).point())) : spot)
                .withAll(elements.stream().map(motion::apply).toList());
    }
}
