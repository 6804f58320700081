package dev.enfilade.editor.tools;

import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.elements.DoorPainter;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Pointer;
import dev.enfilade.editor.edits.OpeningMoves;
import dev.enfilade.editor.edits.OpeningPlacement;
import dev.enfilade.editor.snap.Snap;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.WallOpening;
import dev.enfilade.plan.parts.DoorSwing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;

/** Puts a door in the wall under the pointer, opening to the pointer's side. A drag along the wall gives it that width. */
final class DoorTool implements Tool {
    private static final double NARROWEST = 0.4;

    private record Pressed(Segment wall, Point at) {}

    private final Document document;
    private @Nullable Pressed pressed;
    private Optional<Door> door = Optional.empty();
    private List<Mark> marks = List.of();

    DoorTool(Document document) {
        this.document = document;
    }

    @Override
    public ToolLabel label() {
        return new ToolLabel("Door", 'D', MaterialDesignD.DOOR);
    }

    @Override
    public String hint() {
        return "Click a wall, on the side that the door opens into. Or drag along the wall from the hinge, for a door of that width.";
    }

    @Override
    public boolean press(Pointer pointer) {
        move(pointer);
        pressed = wall(pointer).map(wall -> new Pressed(wall, pointer.at())).orElse(null);
        return pressed != null;
    }

    private Optional<Segment> wall(Pointer pointer) {
        return OpeningPlacement.wallNear(pointer.at(), Math.max(0.4, 2 * pointer.reach()), document);
    }

    @Override
    public void move(Pointer pointer) {
        cancel();
        wall(pointer).ifPresent(wall -> {
            Point middle = WallOpening.seat(wall, Snap.grid(pointer, document).at(), Door.USUAL_WIDTH);
            offer(wall, middle, Door.USUAL_WIDTH, wall.fraction(middle) < 0.5 ? wall.from() : wall.to(), pointer);
        });
    }

    @Override
    public void drag(Pointer pointer) {
        if (pressed != null) {
            Segment span = new Segment(pressed.wall.nearest(pressed.at), pressed.wall.nearest(pointer.at()));
            double width = Math.rint(100 * span.length()) / 100;
            if (width >= Math.max(NARROWEST, pointer.reach())) {
                offer(pressed.wall, span.at(0.5).rounded(), width, span.from(), pointer);
            }
        }
    }

    private void offer(Segment wall, Point middle, double width, Point hingeSide, Pointer pointer) {
        Point into = wall.outward().times(wall.side(pointer.at()) > 0 ? -1 : 1);
        DoorSwing.Hinge hinge = width > Door.WIDEST_LEAF
                ? DoorSwing.Hinge.DOUBLE
                : into.cross(hingeSide.minus(middle)) > 0 ? DoorSwing.Hinge.RIGHT : DoorSwing.Hinge.LEFT;
        Door offered = new Door(
                "", document.level(), "", middle, width, Door.State.CLOSED, new DoorSwing(into.bearing(), hinge));
        door = Optional.of(offered);
        marks = new ArrayList<>(OpeningMoves.setting(
                offered, wall, document.plan().unit(), pointer.view().scale()));
        DoorPainter.leaves(offered, middle, into, DrawingStyle.SELECTION, marks);
    }

    @Override
    public void release(Pointer pointer) {
        drag(pointer);
        Optional<Door> made = door.filter(offered -> pressed != null);
        cancel();
        made.ifPresent(fresh -> document.shown(Box.around(fresh.at(), fresh.width() / 2)).stream()
                .filter(Door.class::isInstance)
                .findFirst()
                .ifPresentOrElse(
                        there -> document.select(there.id()),
                        () -> document.add(fresh.placed(document.plan().nextId(ElementKind.DOOR), fresh.level()))));
    }

    @Override
    public boolean cancel() {
        boolean begun = pressed != null;
        pressed = null;
        door = Optional.empty();
        marks = List.of();
        return begun;
    }

    @Override
    public List<Mark> feedback() {
        return marks;
    }
}
