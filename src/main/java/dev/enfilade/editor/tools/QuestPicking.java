package dev.enfilade.editor.tools;

import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Pointer;
import dev.enfilade.editor.session.LiveAnalysis;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.locations.Location;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.PointElement;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.WallOpening;
import dev.enfilade.plan.quest.Goal;
import dev.enfilade.space.repair.RoomFloor;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Finds the place or the thing under the pointer that a quest's goal could be about. */
record QuestPicking(Document document, LiveAnalysis live) {
    Optional<RoomFloor> floor(Pointer pointer) {
        return live.analysis().floorNetwork().floorAt(document.level(), pointer.at(), 0);
    }

    /** The anchor's location that a point is in, else its whole room. An enclosure has no lasting id, so the point stands for it. */
    Optional<Spot> place(Pointer pointer) {
        return floor(pointer).map(floor -> {
            Location location = live.analysis().locations().at(floor, pointer.at());
            return location.origin() == Location.Origin.ROOM
                    ? new Spot.In(floor.room().id())
                    : location.spot();
        });
    }

    Spot.At point(Pointer pointer) {
        return new Spot.At(document.level(), pointer.at().rounded());
    }

    /** The nearest landmark, door, window or stairs under the pointer that will do. */
    Optional<PointElement> elementAt(Pointer pointer, Predicate<PointElement> suits) {
        double reach = 2 * pointer.reach();
        return document.shown(Box.around(pointer.at(), reach + Door.WIDEST_LEAF)).stream()
                .filter(element ->
                        element instanceof Landmark || element instanceof WallOpening || element instanceof Stairs)
                .map(PointElement.class::cast)
                .filter(element -> suits.test(element) && isAt(element, pointer.at(), reach))
                .min(Comparator.comparingDouble(element -> element.at().distance(pointer.at())));
    }

    private static boolean isAt(PointElement element, Point point, double reach) {
        return element instanceof Stairs stairs
                ? stairs.footprint().distance(point) <= reach
                : element.at().distance(point)
                        <= (element instanceof WallOpening opening ? Math.max(reach, opening.width() / 2) : reach);
    }

    private static boolean canOpen(PointElement element) {
        if (element instanceof Stairs stairs) {
            return !stairs.withinLevel() && stairs.access().key() != null;
        }
        return element instanceof Door door
                ? door.hasLeaf()
                : element instanceof Landmark thing && thing.holds().hasLid();
    }

    /** Whether a goal could ask that of a landmark, a door or stairs. */
    static boolean allows(Goal.Verb verb, PointElement element) {
        return switch (verb) {
            case TAKE, PUT -> element instanceof Landmark thing && thing.type().canBeCarried();
            case OPEN -> canOpen(element);
            case READ ->
                element instanceof Landmark thing
                        && thing.type() != Landmark.Type.PERSON
                        && !thing.text().isBlank();
            case REACH -> false;
        };
    }

    /** The goal that a click most likely means: to take, open or read a landmark, else to reach the place. */
    Optional<Goal> likeliest(Pointer pointer) {
        List<Goal.Verb> verbs = List.of(Goal.Verb.TAKE, Goal.Verb.OPEN, Goal.Verb.READ);
        return elementAt(pointer, Landmark.class::isInstance)
                .filter(element -> pointer.isOn(element.at()))
                .flatMap(element -> verbs.stream()
                        .filter(verb -> allows(verb, element))
                        .findFirst()
                        .map(verb -> Goal.of(verb, element.id())))
                .or(() -> place(pointer).map(Goal::reach));
    }
}
