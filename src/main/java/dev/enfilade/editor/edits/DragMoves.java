package dev.enfilade.editor.edits;

import dev.enfilade.drawing.DimensionLines;
import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.Viewport;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.snap.SketchedLine;
import dev.enfilade.editor.snap.Snap;
import dev.enfilade.editor.snap.SnapFinder;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.plan.Anchor;
import dev.enfilade.plan.Anchorable;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Level;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.PointElement;
import dev.enfilade.plan.Quest;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.parts.AnchorClaim;
import dev.enfilade.plan.settings.Underlay;
import dev.enfilade.space.walls.InnerWalls;
import dev.enfilade.text.Numbers;
import dev.enfilade.text.RefusalException;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Makes the drags that reshape no wall: moving and turning the selection, and moving north, a hole, a picture, an
 * anchor's radius or a quest's start.
 */
public final class DragMoves {
    /** Of more rooms than this, a drag would be slowed by looking at every edge. */
    private static final int MOST_STOOD_OFF = 100;

    private DragMoves() {}

    /** Moves the selection, by the corner of one of its elements that is nearest the pointer. */
    public static DragMove selection(PlacedElement held, Point pointer, Document document) {
        MoveSet moveSet = MoveSet.toMove(document);
        Set<String> ids = moveSet.ids();
        Point grip = Collections.min(held.points(), Comparator.comparingDouble(pointer::distance));
        return new DragMove(
                "Move " + SelectionEdits.subject(document),
                grip,
                aimed -> {
                    Snap snap = new SnapFinder(aimed, document, ids)
                            .settle(aimed.shift() ? List.of(grip) : List.of(), aimed.shift());
                    return aimed.free() || snap.at().equals(grip)
                            ? snap
                            : new Snap(
                                    snap.at()
                                            .plus(standOff(moveSet, snap.at().minus(grip), document))
                                            .rounded(),
                                    snap.target(),
                                    snap.guides());
                },
                (plan, to) -> to.equals(grip) ? plan : moveSet.moved(plan, RigidMotion.shift(to.minus(grip))),
                (to, scale) -> List.of(
                        Mark.Line.between(grip, to, DrawingStyle.RADIUS),
                        DimensionLines.beside(
                                List.of(grip, to),
                                SketchedLine.reading(
                                        to.minus(grip), document.plan().unit()),
                                scale,
                                DrawingStyle.SELECTION)));
    }

    /** The further shift that leaves a wall between some moved rooms and those that they have been put against. */
    private static Point standOff(MoveSet moveSet, Point shift, Document document) {
        if (moveSet.floors().isEmpty() || moveSet.floors().size() > MOST_STOOD_OFF) {
            return Point.ORIGIN;
        }
        List<Outline> moved = moveSet.floors().stream()
                .map(floor -> floor.map(point -> point.plus(shift)))
                .toList();
        Box box = moved.stream().map(Outline::box).reduce(Box.EMPTY, Box::union);
        return InnerWalls.standOff(
                moved,
                RoomEdits.outlinesNear(box, document, moveSet.ids()),
                document.plan().walls().inner());
    }

    /** Where the selection is taken hold of to be turned: above its middle. One point has no such handle, unless it is furniture or a flight of stairs. */
    public static Optional<Point> turnHandle(Document document, Viewport view) {
        Box box = document.selectionBox();
        boolean turns = box.diagonal() * view.scale() > 30
                && !(document.selection().orElse(null) instanceof PointElement element
                        && !(element instanceof Landmark thing && thing.footprint() != null)
                        && !(element instanceof Stairs stairs && stairs.flight() != null));
        return box.isEmpty() || !turns || document.selectedPlaced().stream().allMatch(document::isLocked)
                ? Optional.empty()
                : Optional.of(new Point(box.centre().x(), box.maxY() + 26 / view.scale()));
    }

    public static DragMove turn(Point handle, Document document) {
        MoveSet moveSet = MoveSet.toMove(document);
        Point centre = document.selectionBox().centre();
        return dial(
                "Rotate " + SelectionEdits.subject(document),
                centre,
                handle,
                (plan, degrees) -> degrees == 0 ? plan : moveSet.moved(plan, RigidMotion.turn(centre, degrees)));
    }

    public static DragMove north(Point compass, Point pointer) {
        return dial("Turn north", compass, pointer, Plan::withNorth);
    }

    /** A drag round a point that sets a bearing, in steps. */
    private static DragMove dial(String name, Point centre, Point grip, BiFunction<Plan, Double, Plan> edit) {
        Function<Point, Double> degrees = to -> Math.rint(10 * to.minus(centre).bearing()) / 10 + 0.0;
        return new DragMove(
                name,
                grip,
                pointer -> {
                    double step = pointer.free() ? 0.1 : Snap.ANGLE_STEP;
                    Point way = Point.towards(
                            step * Math.rint(pointer.at().minus(centre).bearing() / step));
                    return new Snap(
                            centre.plus(way.times(Math.max(2 * pointer.reach(), grip.distance(centre)))),
                            Snap.Target.GRID);
                },
                (plan, to) -> edit.apply(plan, degrees.apply(to)),
                (to, scale) -> List.of(
                        Mark.Line.between(centre, to, DrawingStyle.GUIDE),
                        new Mark.Text(
                                to,
                                Numbers.format(degrees.apply(to), 1) + "°",
                                Mark.Style.CAPTION,
                                DrawingStyle.SELECTION)));
    }

    /** Moves a hole within its room. */
    public static DragMove hole(Room room, List<Point> hole, Point pointer, Document document) {
        Point grip = Collections.min(hole, Comparator.comparingDouble(pointer::distance));
        return DragMove.reshaping(
                "Move hole",
                grip,
                aimed -> new SnapFinder(aimed, document, Set.of(room.id()))
                        .settle(
                                room.points().stream()
                                        .filter(point -> !hole.contains(point))
                                        .toList(),
                                false),
                List.of(room.id()),
                document,
                to -> {
                    Room moved = room.moved(point ->
                            hole.contains(point) ? point.plus(to.minus(grip)).rounded() : point);
                    if (!Polygons.isValid(moved.outline())) {
                        throw new RefusalException("a hole stays in its room");
                    }
                    return List.of(moved);
                });
    }

    public static DragMove underlay(Underlay underlay, Point grip, Document document) {
        Level level = document.currentLevel();
        return new DragMove(
                "Move picture",
                grip,
                pointer -> Snap.of(pointer, document),
                (plan, to) -> plan.withLevel(level.withUnderlay(underlay.withFrame(underlay.frame()
                        .at(underlay.frame().middle().plus(to.minus(grip)).rounded())))));
    }

    /** Where an anchor's radius is taken hold of: on its circle, towards the top right. */
    public static Point radiusHandle(Anchor anchor) {
        return anchor.at().plus(Point.towards(-45).times(anchor.radius()));
    }

    public static DragMove radius(Anchorable owner, Anchor anchor, Point grip, Document document) {
        return new DragMove("Change radius", grip, pointer -> Snap.of(pointer, document), (plan, target) -> {
            double radius = Math.rint(10 * target.distance(anchor.at())) / 10;
            return plan.with(owner.claiming(anchor.claim()
                    .withRadius(Math.max(AnchorClaim.LEAST_RADIUS, Math.min(AnchorClaim.GREATEST_RADIUS, radius)))));
        });
    }

    public static DragMove start(Quest quest, Spot.At start, Document document) {
        return new DragMove(
                "Move start",
                start.point(),
                pointer -> Snap.of(pointer, document),
                (plan, target) -> plan.with(quest.withStart(new Spot.At(start.level(), target))));
    }
}
