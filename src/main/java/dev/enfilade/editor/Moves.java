package dev.enfilade.editor;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Anchor;
import dev.enfilade.plan.Claim;
import dev.enfilade.plan.Claimant;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Keyword;
import dev.enfilade.plan.Marker;
import dev.enfilade.plan.Placed;
import dev.enfilade.plan.Quest;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.Stairs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Edits that move something, along with all that should go with it. Each is prepared once, as a drag begins. */
final class Moves {
    /** Points nearer than this are one corner, and a door this near a wall is in it. */
    private static final double SAME = 1e-3;

    private static final double IN_WALL = 0.3;

    /**
     * A drag.
     *
     * @param grip the point that follows the pointer, and snaps
     * @param moving the ids of the elements that it changes
     * @param to those elements, with the grip at a point
     */
    record Move(String name, Point grip, Set<String> moving, Function<Point, List<? extends Element>> to) {}

    private record Rider(Door door, Segment wall) {}

    private Moves() {}

    /** Moves a corner of every room and delimiter that has it. Doors keep their share of the walls that turn. */
    static Move corner(Point corner, Document document) {
        List<Placed> owners = document.near(Box.around(corner, SAME)).stream()
                .filter(element -> !(element instanceof Marker)
                        && element.points().stream().anyMatch(point -> point.distance(corner) <= SAME))
                .toList();
        List<Segment> walls = owners.stream()
                .flatMap(owner -> owner instanceof Room room
                        ? room.outline().edges().stream()
                        : Segment.along(owner.points()).stream())
                .filter(wall ->
                        wall.from().distance(corner) <= SAME || wall.to().distance(corner) <= SAME)
                .toList();
        Map<String, Rider> riders = new LinkedHashMap<>();
        walls.forEach(wall ->
                doorsIn(wall, document).forEach(door -> riders.putIfAbsent(door.id(), new Rider(door, wall))));
        return new Move("Move corner", corner, ids(owners), target -> {
            UnaryOperator<Point> move = point -> point.distance(corner) <= SAME ? target : point;
            Stream<Placed> doors = riders.values().stream()
                    .map(rider -> rider.door.moved(at -> {
                        double share = rider.wall.fraction(at);
                        return at.plus(move.apply(rider.wall.from())
                                        .part(move.apply(rider.wall.to()), share)
                                        .minus(rider.wall.at(share)))
                                .rounded();
                    }));
            return Stream.concat(owners.stream().map(owner -> owner.moved(move)), doors)
                    .toList();
        });
    }

    /** Moves an element whole, by the one of its points that is nearest the pointer. A room takes what is in it. */
    static Move whole(Placed element, Point pointer, Document document) {
        List<Placed> carried = new ArrayList<>(List.of(element));
        if (element instanceof Room room) {
            document.near(room.box().grown(IN_WALL)).stream()
                    .filter(other -> goesWith(other, room, document))
                    .forEach(carried::add);
        }
        if (element instanceof Delimiter delimiter) {
            delimiter.legs().stream()
                    .flatMap(leg -> doorsIn(leg, document))
                    .filter(door -> document.near(door.box().grown(IN_WALL)).stream()
                            .noneMatch(other -> other instanceof Room room
                                    && room.outline().edges().stream()
                                            .anyMatch(wall -> wall.distance(door.at()) <= IN_WALL)))
                    .forEach(carried::add);
        }
        List<Quest> quests = document.quests();
        Predicate<Spot.At> inside = spot -> element instanceof Room room
                && spot.level() == room.level()
                && room.outline().contains(spot.point());
        Point grip = Collections.min(element.points(), Comparator.comparingDouble(pointer::distance));
        return new Move("Move " + Keyword.words(element.kind()), grip, ids(carried), target -> {
            UnaryOperator<Point> shift = point ->
                    target.equals(grip) ? point : point.plus(target.minus(grip)).rounded();
            Stream<Element> starts = quests.stream()
                    .map(quest -> quest.moved(
                            spot -> inside.test(spot) ? new Spot.At(spot.level(), shift.apply(spot.point())) : spot));
            return Stream.concat(carried.stream().map(part -> part.moved(shift)), starts)
                    .toList();
        });
    }

    /** Where an anchor's radius is taken hold of: on its circle, towards the top right. */
    static Point radiusHandle(Anchor anchor) {
        return anchor.at().plus(Point.towards(-45).times(anchor.radius()));
    }

    static Move radius(Claimant owner, Anchor anchor, Point grip) {
        return new Move("Change radius", grip, Set.of(owner.id()), target -> {
            double radius = Math.rint(10 * target.distance(anchor.at())) / 10;
            return List.of(owner.withClaim(
                    anchor.claim().withRadius(Math.max(Claim.LEAST_RADIUS, Math.min(Claim.GREATEST_RADIUS, radius)))));
        });
    }

    static Move start(Quest quest, Spot.At start) {
        return new Move(
                "Move start",
                start.point(),
                Set.of(quest.id()),
                target -> List.of(quest.withStart(new Spot.At(start.level(), target))));
    }

    /** A door goes with a room only if it is in no other room's wall. */
    private static boolean goesWith(Placed other, Room room, Document document) {
        if (other instanceof Door door) {
            List<Placed> walled = document.near(door.box().grown(IN_WALL)).stream()
                    .filter(near -> near instanceof Room each
                            && each.outline().edges().stream().anyMatch(wall -> wall.distance(door.at()) <= IN_WALL))
                    .toList();
            return walled.equals(List.of(room));
        }
        return !(other instanceof Room || other instanceof Stairs)
                && other.points().stream().allMatch(point -> room.outline().distance(point) <= SAME);
    }

    private static Stream<Door> doorsIn(Segment wall, Document document) {
        return document.near(wall.box().grown(IN_WALL)).stream()
                .filter(Door.class::isInstance)
                .map(Door.class::cast)
                .filter(door -> wall.distance(door.at()) <= IN_WALL
                        && wall.fraction(door.at()) > 0
                        && wall.fraction(door.at()) < 1);
    }

    private static Set<String> ids(List<Placed> elements) {
        return elements.stream().map(Placed::id).collect(Collectors.toSet());
    }
}
