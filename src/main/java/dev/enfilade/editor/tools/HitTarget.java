package dev.enfilade.editor.tools;

import static java.util.Objects.requireNonNull;

import dev.enfilade.drawing.CanvasDecorations;
import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.LocationPicture;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.PlanPicture;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Pointer;
import dev.enfilade.editor.edits.CornerEdits;
import dev.enfilade.editor.edits.DoorMoves;
import dev.enfilade.editor.edits.DragMove;
import dev.enfilade.editor.edits.DragMoves;
import dev.enfilade.editor.edits.FurnitureEdits;
import dev.enfilade.editor.edits.RoomEdits;
import dev.enfilade.editor.edits.WallBend;
import dev.enfilade.editor.edits.WallMove;
import dev.enfilade.editor.edits.WallSpan;
import dev.enfilade.editor.snap.Snap;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.CornerChain;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.plan.Anchorable;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.DelimiterType;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.PointElement;
import dev.enfilade.plan.Quest;
import dev.enfilade.plan.Relation;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.Stairs;
import dev.enfilade.space.analysis.Analysis;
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
record HitTarget(String id, @Nullable Supplier<DragMove> move, boolean whole, String hint, List<Mark> cue) {
    /** Walls of fewer pixels than this are too small to be told from their room. */
    private static final double LEAST_WALL = 24;

    /** The smallest things first: handles, markers, corners, lines, and last the smallest room. */
    static Optional<HitTarget> at(Pointer pointer, Document document, Analysis analysis) {
        boolean many = document.selectedIds().size() > 1;
        Optional<Point> corner = CornerEdits.at(pointer, document);
        return handle(pointer, document)
                .or(() -> marker(pointer, corner, document, analysis))
                .or(() -> questStart(pointer, document))
                .or(() -> corner.flatMap(point -> corner(point, pointer, document))
                        .map(target -> many ? widened(target, pointer, document, analysis) : target))
                .or(() -> relation(pointer, document, analysis))
                .or(() -> wall(pointer, document, analysis)
                        .map(target -> many ? widened(target, pointer, document, analysis) : target))
                .or(() -> FurnitureEdits.at(pointer, document).map(piece -> whole(piece, pointer, document, analysis)))
                .or(() ->
                        RoomEdits.roomAt(pointer.at(), document).map(room -> whole(room, pointer, document, analysis)))
                .or(() -> hole(pointer, document))
                .or(() -> document.underlay()
                        .filter(underlay ->
                                !underlay.locked() && underlay.frame().outline().contains(pointer.at()))
                        .map(underlay -> new HitTarget(
                                "",
                                () -> DragMoves.underlay(underlay, pointer.at(), document),
                                false,
                                "Drag to move the picture. Lock it to select by dragging again.",
                                List.of())));
    }

    /** Among several selected things, a corner or a wall is only somewhere to hold them all by. */
    private static HitTarget widened(HitTarget target, Pointer pointer, Document document, Analysis analysis) {
        return document.selectedIds().contains(target.id)
                ? whole(document.plan().find(PlacedElement.class, target.id).orElseThrow(), pointer, document, analysis)
                : target;
    }

    private static HitTarget whole(PlacedElement element, Pointer pointer, Document document, Analysis analysis) {
        return new HitTarget(
                element.id(),
                () -> element instanceof Door door && document.selectedIds().size() == 1
                        ? DoorMoves.slide(door, document)
                        : element instanceof Landmark piece
                                        && piece.furniture() != null
                                        && document.selectedIds().size() == 1
                                ? FurnitureEdits.move(piece, document, analysis)
                                : DragMoves.selection(element, pointer.at(), document),
                true,
                "Click to select, with Shift to add; drag to move; double-click to rename; right-click for more.",
                List.of());
    }

    private static Optional<HitTarget> handle(Pointer pointer, Document document) {
        Point at = pointer.at();
        Point compass = CanvasDecorations.compass(pointer.view());
        if (at.distance(compass) <= 3.5 * pointer.reach()) {
            return Optional.of(handle(compass, 19, "Drag to turn north.", () -> DragMoves.north(compass, at)));
        }
        Element selected = document.selection()
                .filter(element -> element instanceof PointElement marker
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
        return Anchorable.anchorOf(selected)
                .filter(anchor -> Math.abs(at.distance(anchor.at()) - anchor.radius())
                        <= pointer.reach() / (pointer.isOn(DragMoves.radiusHandle(anchor)) ? 1 : 2))
                .map(anchor -> handle(
                        at,
                        5,
                        "Drag to change the radius.",
                        () -> DragMoves.radius((Anchorable) requireNonNull(selected), anchor, at, document)))
                .or(() -> DragMoves.turnHandle(document, pointer.view())
                        .filter(pointer::isOn)
                        .map(point -> handle(
                                point,
                                9,
                                "Drag to rotate, in steps of 15°. Hold Alt for any angle.",
                                () -> DragMoves.turn(point, document))));
    }

    private static HitTarget handle(Point at, double radius, String hint, Supplier<DragMove> move) {
        return new HitTarget(
                "", move, false, hint, List.of(new Mark.Symbol(at, Mark.Glyph.HALO, radius, DrawingStyle.SELECTION)));
    }

    private static Optional<HitTarget> marker(
            Pointer pointer, Optional<Point> corner, Document document, Analysis analysis) {
        Point at = pointer.at();
        return document.pickable(Box.around(at, pointer.reach() + 1)).stream()
                .filter(element -> element instanceof PointElement each
                        && PlanPicture.shows(each, pointer.view().scale())
                        && !(each instanceof Landmark piece
                                && piece.furniture() != null
                                && pointer.view().scale() < FurnitureEdits.PICKABLE)
                        && at.distance(each.at())
                                <= corner.map(point -> at.distance(point) + CornerChain.SAME)
                                        .orElse(Math.max(
                                                pointer.reach(),
                                                each instanceof Door door
                                                        ? Math.min(0.4, door.width() / 2)
                                                        : each instanceof Stairs stairs ? stairs.width() / 2 : 0)))
                .min(Comparator.comparingDouble(
                        element -> at.distance(element.points().get(0))))
                .map(element -> whole(element, pointer, document, analysis));
    }

    private static Optional<HitTarget> questStart(Pointer pointer, Document document) {
        for (Quest quest : document.quests()) {
            if (quest.start() instanceof Spot.At start
                    && start.level() == document.level()
                    && pointer.isOn(start.point())) {
                return Optional.of(new HitTarget(
                        quest.id(),
                        () -> DragMoves.start(quest, start, document),
                        false,
                        "Drag to move the quest's start.",
                        List.of()));
            }
        }
        return Optional.empty();
    }

    private static Optional<HitTarget> corner(Point corner, Pointer pointer, Document document) {
        return WallSpan.at(pointer.at(), pointer.reach(), document)
                .map(WallSpan::owner)
                .map(nearest -> CornerEdits.spansTo(corner, document).stream()
                        .map(WallSpan::owner)
                        .filter(owner -> !document.isHidden(owner))
                        .min(Comparator.comparing(
                                owner -> !document.selectedIds().contains(owner.id())))
                        .orElse(nearest))
                .map(owner -> new HitTarget(
                        owner.id(),
                        () -> CornerEdits.move(corner, document),
                        false,
                        "Drag to move this corner, in every room that has it. Click it and press Delete to remove it.",
                        new Snap(corner, Snap.Target.CORNER).cue()));
    }

    private static Optional<HitTarget> relation(Pointer pointer, Document document, Analysis analysis) {
        return document.plan()
                .all(Relation.class)
                .filter(relation -> Polylines.distance(
                                LocationPicture.curve(relation, analysis.locations(), document.level()), pointer.at())
                        <= pointer.reach() * 0.6)
                .findFirst()
                .map(relation ->
                        new HitTarget(relation.id(), null, false, "Click to select this relation.", List.of()));
    }

    private static Optional<HitTarget> wall(Pointer pointer, Document document, Analysis analysis) {
        return WallSpan.at(pointer.at(), Math.max(0.7 * pointer.reach(), 0.08), document)
                .map(span -> {
                    boolean boundary = span.owner() instanceof Delimiter line
                            && !line.type().name().equals(DelimiterType.WALL.name());
                    if (boundary
                            || Polylines.length(span.line()) * pointer.view().scale() < LEAST_WALL) {
                        return whole(span.owner(), pointer, document, analysis);
                    }
                    return new HitTarget(
                            span.owner().id(),
                            () -> span.isStraight()
                                    ? WallMove.of(span, pointer.at(), document)
                                    : WallBend.of(span, pointer.at(), document),
                            false,
                            "Drag to " + (span.isStraight() ? "move" : "bend")
                                    + " this wall, for the rooms on both sides. Double-click to add a corner.",
                            List.of(span.highlight()));
                });
    }

    private static Optional<HitTarget> hole(Pointer pointer, Document document) {
        return RoomEdits.holeAt(pointer.at(), document)
                .map(hole -> new HitTarget(
                        hole.owner().id(),
                        () -> DragMoves.hole((Room) hole.owner(), hole.line(), pointer.at(), document),
                        false,
                        "Drag to move this hole. Right-click to fill it.",
                        List.of(new Mark.Line(hole.line(), true, DrawingStyle.GRABBED, 0.18))));
    }
}
