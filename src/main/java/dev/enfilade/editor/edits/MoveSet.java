package dev.enfilade.editor.edits;

import dev.enfilade.drawing.LevelPicture;
import dev.enfilade.editor.document.Document;
import dev.enfilade.geometry.CornerChain;
import dev.enfilade.geometry.Outline;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.PointElement;
import dev.enfilade.plan.Quest;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.WallOpening;
import dev.enfilade.plan.settings.WallSettings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The selection, plus what moves with it: whatever is in its rooms or on its furniture, and the doors that no other room shares. */
record MoveSet(List<PlacedElement> elements, List<Outline> floors, int level) {
    /** The selection, to be moved: without what is locked. */
    static MoveSet toMove(Document document) {
        return of(
                        document,
                        document.selectedPlaced().stream()
                                .filter(element -> !document.isLocked(element))
                                .toList(),
                        false)
                .unlocked(document);
    }

    /** The selection, to be copied: with every door in its walls. */
    static MoveSet toCopy(Document document) {
        return of(document, document.selectedPlaced(), true);
    }

    private MoveSet unlocked(Document document) {
        return new MoveSet(
                elements.stream().filter(element -> !document.isLocked(element)).toList(), floors, level);
    }

    private static MoveSet of(Document document, List<PlacedElement> chosen, boolean sharedOpenings) {
        Map<String, PlacedElement> all = new LinkedHashMap<>();
        chosen.forEach(element -> all.put(element.id(), element));
        Predicate<PlacedElement> goes = element -> all.containsKey(element.id());
        Map<WallOpening, List<PlacedElement>> hung = new LinkedHashMap<>();
        for (PlacedElement element : chosen) {
            for (PlacedElement other : element instanceof PointElement
                    ? List.<PlacedElement>of()
                    : document.near(element.box().grown(WallSettings.THICKEST))) {
                boolean inAWall = other instanceof WallOpening opening
                        && !goes.test(opening)
                        && !hung.computeIfAbsent(opening, same -> OpeningPlacement.holders(opening, document))
                                .isEmpty();
                if (!inAWall
                        && !goes.test(other)
                        && element instanceof Room room
                        && !(other instanceof Room || (other instanceof Stairs stairs && !stairs.withinLevel()))
                        && other.points().stream()
                                .allMatch(point -> room.outline().distance(point) <= CornerChain.SAME)) {
                    all.put(other.id(), other);
                }
            }
        }
        for (PlacedElement element : chosen) {
            if (element instanceof Landmark holder && holder.footprint() != null) {
                document.near(LevelPicture.extent(holder).grown(0.5)).stream()
                        .filter(other -> other instanceof Landmark held
                                && holder.id().equals(held.traits().within()))
                        .forEach(held -> all.put(held.id(), held));
            }
        }
        hung.forEach((opening, holders) -> {
            if (!holders.isEmpty()
                    && (sharedOpenings
                            ? holders.stream().anyMatch(goes)
                            : holders.stream().allMatch(goes))) {
                all.put(opening.id(), opening);
            }
        });
        return new MoveSet(
                List.copyOf(all.values()),
                chosen.stream()
                        .filter(Room.class::isInstance)
                        .map(room -> ((Room) room).outline())
                        .toList(),
                document.level());
    }

    Set<String> ids() {
        return elements.stream().map(PlacedElement::id).collect(Collectors.toSet());
    }

    /** A plan with this moved, and with it the points of quests and relations that lie in its rooms. */
    Plan moved(Plan plan, RigidMotion motion) {
        Predicate<Spot> inside = spot -> spot instanceof Spot.At at
                && at.level() == level
                && floors.stream().anyMatch(floor -> floor.contains(at.point()));
        List<Quest> turned = plan.all(Quest.class)
                .filter(quest -> inside.test(quest.start()))
                .map(quest -> quest.withFacing(
                        Direction.nearest(motion.bearing(quest.facing().bearing() + plan.north()) - plan.north())))
                .toList();
        return SpotReferences.mapped(
                        plan.withAll(turned),
                        spot -> inside.test(spot) ? new Spot.At(level, motion.apply(((Spot.At) spot).point())) : spot)
                .withAll(elements.stream().map(motion::apply).toList());
    }
}
