package dev.enfilade.editor;

import static java.util.Objects.requireNonNull;

import dev.enfilade.drawing.Ink;
import dev.enfilade.drawing.LocationPicture;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.PlanPicture;
import dev.enfilade.drawing.Sheet;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Chain;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.plan.Claimant;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.DelimiterType;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Marker;
import dev.enfilade.plan.Placed;
import dev.enfilade.plan.Quest;
import dev.enfilade.plan.Relation;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.Stairs;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a press of the Select tool would take hold of.
 *
 * @param id of the element that it selects; empty to leave the selection as it is
 * @param move what a drag would do; absent if nothing
 * @param whole whether it is an element as a whole, and so part of any wider selection that has it
 */
record Grab(String id, @Nullable Supplier<Move> move, boolean whole, String hint, List<Mark> cue) {
    /** Walls of fewer pixels than this are too small to be told from their room. */
    private static final double LEAST_WALL = 24;

    /** The smallest things first: handles, markers, corners, lines, and last the smallest room. */
    static Optional<Grab> at(Pointer pointer, Workspace workspace) {
        Document document = workspace.document();
        boolean many = document.selectedIds().size() > 1;
        Optional<Point> corner = CornerEdits.at(pointer, document);
        return handle(pointer, document)
                .or(() -> marker(pointer, corner, workspace))
                .or(() -> questStart(pointer, document))
                .or(() -> corner.flatMap(point -> corner(point, pointer, document))
                        .map(grab -> many ? widened(grab, pointer, workspace) : grab))
                .or(() -> relation(pointer, workspace))
                .or(() -> wall(pointer, workspace).map(grab -> many ? widened(grab, pointer, workspace) : grab))
                .or(() -> FurnitureEdits.at(pointer, document).map(piece -> whole(piece, pointer, workspace)))
                .or(() -> RoomEdits.roomAt(pointer.at(), document).map(room -> whole(room, pointer, workspace)))
                .or(() -> hole(pointer, document))
                .or(() -> document.underlay()
                        .filter(underlay ->
                                !underlay.locked() && underlay.frame().outline().contains(pointer.at()))
                        .map(underlay -> new Grab(
                                "",
                                () -> Moves.underlay(underlay, pointer.at(), document),
                                false,
                                "Drag to move the picture. Lock it to select by dragging again.",
                                List.of())));
    }

    /** Among several selected things, a corner or a wall is only somewhere to hold them all by. */
    private static Grab widened(Grab grab, Pointer pointer, Workspace workspace) {
        Document document = workspace.document();
        return document.selectedIds().contains(grab.id)
                ? whole(document.plan().find(Placed.class, grab.id).orElseThrow(), pointer, workspace)
                : grab;
    }

    private static Grab whole(Placed element, Pointer pointer, Workspace workspace) {
        Document document = workspace.document();
        return new Grab(
                element.id(),
                () -> element instanceof Door door && document.selectedIds().size() == 1
                        ? DoorMoves.slide(door, document)
                        : element instanceof Landmark piece
                                        && piece.furniture() != null
                                        && document.selectedIds().size() == 1
                                ? FurnitureEdits.move(piece, workspace)
                                : Moves.selection(element, pointer.at(), document),
                true,
                "Click to select, with Shift to add; drag to move; double-click to rename; right-click for more.",
                List.of());
    }

    private static Optional<Grab> handle(Pointer pointer, Document document) {
        Point at = pointer.at();
        Point compass = Sheet.compass(pointer.view());
        if (at.distance(compass) <= 3.5 * pointer.reach()) {
            return Optional.of(handle(compass, 19, "Drag to turn north.", () -> Moves.north(compass, at)));
        }
        Element selected = document.selection()
                .filter(element -> element instanceof Marker marker
                        && marker.isOn(document.level())
                        && !document.isLocked(marker)
                        && !pointer.isOn(marker.at()))
                .orElse(null);
        if (selected instanceof Door door) {
            return DoorMoves.jambs(door, document).stream()
                    .filter(pointer::isOn)
                    .findFirst()
                    .map(jamb -> handle(
                            jamb, 7, "Drag to change the door's width.", () -> DoorMoves.widen(door, jamb, document)));
        }
        // The whole of an anchor's circle is its handle.
        return Claimant.anchorOf(selected)
                .filter(anchor -> Math.abs(at.distance(anchor.at()) - anchor.radius())
                        <= pointer.reach() / (pointer.isOn(Moves.radiusHandle(anchor)) ? 1 : 2))
                .map(anchor -> handle(
                        at,
                        5,
                        "Drag to change the radius.",
                        () -> Moves.radius((Claimant) requireNonNull(selected), anchor, at, document)))
                .or(() -> Moves.turnHandle(document, pointer.view())
                        .filter(pointer::isOn)
                        .map(point -> handle(
                                point,
                                9,
                                "Drag to rotate, in steps of 15°. Hold Alt for any angle.",
                                () -> Moves.turn(point, document))));
    }

    private static Grab handle(Point at, double radius, String hint, Supplier<Move> move) {
        return new Grab("", move, false, hint, List.of(new Mark.Symbol(at, Mark.Glyph.HALO, radius, Ink.SELECTION)));
    }

    private static Optional<Grab> marker(Pointer pointer, Optional<Point> corner, Workspace workspace) {
        Document document = workspace.document();
        Point at = pointer.at();
        return document.pickable(Box.around(at, pointer.reach() + 1)).stream()
                .filter(element -> element instanceof Marker each
                        && PlanPicture.shows(each, pointer.view().scale())
                        && !(each instanceof Landmark piece
                                && piece.furniture() != null
                                && pointer.view().scale() < FurnitureEdits.PICKABLE)
                        && at.distance(each.at())
                                <= corner.map(point -> at.distance(point) + Chain.SAME)
                                        .orElse(Math.max(
                                                pointer.reach(),
                                                each instanceof Door door
                                                        ? Math.min(0.4, door.width() / 2)
                                                        : each instanceof Stairs stairs ? stairs.width() / 2 : 0)))
                .min(Comparator.comparingDouble(
                        element -> at.distance(element.points().get(0))))
                .map(element -> whole(element, pointer, workspace));
    }

    private static Optional<Grab> questStart(Pointer pointer, Document document) {
        for (Quest quest : document.quests()) {
            if (quest.start() instanceof Spot.At start
                    && start.level() == document.level()
                    && pointer.isOn(start.point())) {
                return Optional.of(new Grab(
                        quest.id(),
                        () -> Moves.start(quest, start, document),
                        false,
                        "Drag to move the quest's start.",
                        List.of()));
            }
        }
        return Optional.empty();
    }

    private static Optional<Grab> corner(Point corner, Pointer pointer, Document document) {
        return Course.at(pointer.at(), pointer.reach(), document)
                .map(Course::owner)
                .map(nearest -> CornerEdits.coursesTo(corner, document).stream()
                        .map(Course::owner)
                        .filter(owner -> !document.isHidden(owner))
                        .min(Comparator.comparing(
                                owner -> !document.selectedIds().contains(owner.id())))
                        .orElse(nearest))
                .map(owner -> new Grab(
                        owner.id(),
                        () -> CornerEdits.move(corner, document),
                        false,
                        "Drag to move this corner, in every room that has it. Click it and press Delete to remove it.",
                        new Snap(corner, Snap.Target.CORNER).cue()));
    }

    private static Optional<Grab> relation(Pointer pointer, Workspace workspace) {
        Document document = workspace.document();
        return document.plan()
                .all(Relation.class)
                .filter(relation -> Polylines.distance(
                                LocationPicture.curve(
                                        relation, workspace.analysis().locations(), document.level()),
                                pointer.at())
                        <= pointer.reach() * 0.6)
                .findFirst()
                .map(relation -> new Grab(relation.id(), null, false, "Click to select this relation.", List.of()));
    }

    private static Optional<Grab> wall(Pointer pointer, Workspace workspace) {
        Document document = workspace.document();
        return Course.at(pointer.at(), Math.max(0.7 * pointer.reach(), 0.08), document)
                .map(course -> {
                    boolean boundary = course.owner() instanceof Delimiter line
                            && !line.type().name().equals(DelimiterType.WALL.name());
                    if (boundary
                            || Polylines.length(course.line()) * pointer.view().scale() < LEAST_WALL) {
                        return whole(course.owner(), pointer, workspace);
                    }
                    return new Grab(
                            course.owner().id(),
                            () -> course.isStraight()
                                    ? WallMove.of(course, pointer.at(), document)
                                    : Bending.of(course, pointer.at(), document),
                            false,
                            "Drag to " + (course.isStraight() ? "move" : "bend")
                                    + " this wall, for the rooms on both sides. Double-click to add a corner.",
                            List.of(course.highlight()));
                });
    }

    private static Optional<Grab> hole(Pointer pointer, Document document) {
        return RoomEdits.holeAt(pointer.at(), document)
                .map(hole -> new Grab(
                        hole.owner().id(),
                        () -> Moves.hole((Room) hole.owner(), hole.line(), pointer.at(), document),
                        false,
                        "Drag to move this hole. Right-click to fill it.",
                        List.of(new Mark.Line(hole.line(), true, Ink.GRABBED, 0.18))));
    }
}
