package dev.enfilade.editor.tools;

import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.elements.DoorPainter;
import dev.enfilade.drawing.elements.WindowPainter;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Pointer;
import dev.enfilade.editor.edits.OpeningMoves;
import dev.enfilade.editor.edits.OpeningPlacement;
import dev.enfilade.editor.edits.OpeningPlacement.WallSpot;
import dev.enfilade.editor.edits.RoomEdits;
import dev.enfilade.editor.snap.Snap;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.WallOpening;
import dev.enfilade.plan.Window;
import dev.enfilade.plan.parts.DoorSwing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** Puts a door or a window in the wall under the pointer. A drag along the wall gives it that width. */
final class OpeningTool implements Tool {
    private static final double NARROWEST = 0.4;

    /**
     * Where an opening would go.
     *
     * @param start the end of it that a drag began at, or that is nearer a corner
     * @param into the unit vector to the side of the wall that the pointer is on
     */
    private record Site(Point middle, double width, Point start, Point into) {}

    private interface Maker {
        /** Makes an opening with no id yet, and adds its symbol to some marks. */
        WallOpening make(int level, Site site, List<Mark> marks);
    }

    private record Pressed(WallSpot seat, Point at) {}

    private final Document document;
    private final ToolLabel label;
    private final String hint;
    private final double usualWidth;
    private final Maker maker;
    private @Nullable Pressed pressed;
    private Optional<WallOpening> offered = Optional.empty();
    private List<Mark> marks = List.of();

    private OpeningTool(Document document, ToolLabel label, String hint, double usualWidth, Maker maker) {
        this.document = document;
        this.label = label;
        this.hint = hint;
        this.usualWidth = usualWidth;
        this.maker = maker;
    }

    static Tool door(Document document) {
        return new OpeningTool(
                document,
                new ToolLabel("Door", 'D', MaterialDesignD.DOOR),
                "Click a wall, on the side that the door opens into. Or drag along the wall from the hinge, for a door of that width.",
                Door.USUAL_WIDTH,
                (level, site, marks) -> {
                    DoorSwing.Hinge hinge = site.width > Door.WIDEST_LEAF
                            ? DoorSwing.Hinge.DOUBLE
                            : site.into.cross(site.start.minus(site.middle)) > 0
                                    ? DoorSwing.Hinge.RIGHT
                                    : DoorSwing.Hinge.LEFT;
                    Door door = new Door(
                            "",
                            level,
                            "",
                            site.middle,
                            site.width,
                            Door.State.CLOSED,
                            new DoorSwing(site.into.bearing(), hinge));
                    DoorPainter.leaves(door, site.middle, site.into, DrawingStyle.SELECTION, marks);
                    return door;
                });
    }

    /** The windows of a house are mostly alike, so a new one takes its sill and height from the one that is selected. */
    static Tool window(Document document) {
        return new OpeningTool(
                document,
                new ToolLabel("Window", 'I', MaterialDesignW.WINDOW_CLOSED_VARIANT),
                "Click a wall, or drag along it for a window of that width. The inspector sets its sill and height.",
                Window.USUAL_WIDTH,
                (level, site, marks) -> {
                    WindowPainter.symbol(
                            new OrientedRectangle(site.middle, site.into, site.width, 0),
                            DrawingStyle.SELECTION,
                            marks);
                    Window window = new Window("", level, site.middle, site.width);
                    return document.selection().orElse(null) instanceof Window last
                            ? window.withSill(last.sill()).withHeight(last.height())
                            : window;
                });
    }

    @Override
    public ToolLabel label() {
        return label;
    }

    @Override
    public String hint() {
        return hint;
    }

    @Override
    public boolean press(Pointer pointer) {
        move(pointer);
        pressed = seat(pointer, NARROWEST)
                .map(seat -> new Pressed(seat, pointer.at()))
                .orElse(null);
        return pressed != null;
    }

    private Optional<WallSpot> seat(Pointer pointer, double width) {
        return OpeningPlacement.seat(pointer.at(), Snap.grid(pointer, document).at(), width, reach(pointer), document);
    }

    private double reach(Pointer pointer) {
        return Math.max(0.4, document.plan().walls().outer() + 2 * pointer.reach());
    }

    @Override
    public void move(Pointer pointer) {
        cancel();
        seat(pointer, NARROWEST)
                .map(nearest ->
                        Math.max(NARROWEST, Math.min(usualWidth, Math.floor(20 * nearest.length() + 1e-6) / 20)))
                .ifPresent(width -> seat(pointer, width)
                        .ifPresent(seat -> offer(
                                seat,
                                seat.at(),
                                width,
                                seat.leg().fraction(seat.at()) < 0.5
                                        ? seat.leg().from()
                                        : seat.leg().to(),
                                pointer)));
    }

    @Override
    public void drag(Pointer pointer) {
        if (pressed != null) {
            WallSpot seat = draggedAlong(pressed, pointer);
            double from = Polylines.along(seat.line(), pressed.at);
            double to = Polylines.along(seat.line(), pointer.at());
            Point start = seat.along(from).at();
            // Over a picture, a doorway is as wide as it is drawn.
            double step = pointer.free() || document.underlay().isPresent()
                    ? 0.01
                    : document.plan().unit().roundedUp(0.025);
            double width = Math.rint(
                            1e4 * step * Math.rint(start.distance(seat.along(to).at()) / step))
                    / 1e4;
            if (width >= Math.max(NARROWEST, pointer.reach())) {
                WallSpot middle = seat.clearOfCorners((from + to) / 2, width);
                offer(middle, middle.at(), width, start, pointer);
            }
        }
    }

    /** A drag that begins in a corner is for whichever of the two walls it runs along. */
    private WallSpot draggedAlong(Pressed from, Pointer pointer) {
        Point way = pointer.at().minus(from.at);
        return seat(pointer.movedTo(from.at.part(pointer.at(), 0.5)), NARROWEST)
                .filter(other -> Polylines.distance(other.line(), from.at) <= reach(pointer)
                        && Math.abs(other.leg().direction().dot(way))
                                > 2 * Math.abs(from.seat.leg().direction().dot(way)))
                .orElse(from.seat);
    }

    private void offer(WallSpot seat, Point middle, double width, Point start, Pointer pointer) {
        List<Mark> symbol = new ArrayList<>();
        Point into = seat.leg().outward().times(isBeyond(seat, pointer.at()) ? 1 : -1);
        WallOpening opening = maker.make(document.level(), new Site(middle, width, start, into), symbol);
        offered = Optional.of(opening);
        marks = Stream.concat(
                        OpeningMoves.setting(
                                opening,
                                seat.leg(),
                                document.plan().unit(),
                                pointer.view().scale())
                                .stream(),
                        symbol.stream())
                .toList();
    }

    /** Whether a point is on the right of a wall. One within a room's wall counts as in the room. */
    private boolean isBeyond(WallSpot seat, Point point) {
        double distance = -seat.leg().side(point) / seat.leg().length();
        return distance > 0
                && (!(seat.owner() instanceof Room)
                        || distance > document.plan().walls().outer()
                        || RoomEdits.roomAt(point, document).isPresent());
    }

    @Override
    public void release(Pointer pointer) {
        drag(pointer);
        Optional<WallOpening> made = offered.filter(opening -> pressed != null);
        cancel();
        made.ifPresent(fresh -> document.shown(Box.around(fresh.at(), fresh.width() / 2)).stream()
                .filter(there ->
                        there instanceof WallOpening other && OpeningPlacement.inOneWall(fresh, other, document))
                .findFirst()
                .ifPresentOrElse(
                        there -> document.select(there.id()),
                        () -> document.add(fresh.placed(document.plan().nextId(fresh.kind()), fresh.level()))));
    }

    @Override
    public boolean cancel() {
        boolean begun = pressed != null;
        pressed = null;
        offered = Optional.empty();
        marks = List.of();
        return begun;
    }

    @Override
    public List<Mark> feedback() {
        return marks;
    }
}
