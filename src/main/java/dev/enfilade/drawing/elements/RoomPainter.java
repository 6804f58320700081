package dev.enfilade.drawing.elements;

import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.Mark.Line;
import dev.enfilade.drawing.elements.ElementSheet.Layer;
import dev.enfilade.geometry.Box;
import dev.enfilade.plan.Room;
import java.util.List;

/** Draws a room's floor and walls. Its label is left to {@link RoomLabeller}, since it must keep clear of everything else. */
record RoomPainter(Room room) implements PlacedPainter {

    @Override
    public void paint(ElementSheet sheet) {
        Box box = room.box();
        // The walls of a speck cover its floor.
        if (box.diagonal() * sheet.scale() > 3) {
            sheet.layer(Layer.FLOORS).add(new Mark.Fill(room.outline(), DrawingStyle.FLOOR));
        }
        if (room.data().dark()) {
            sheet.markDark(room.outline());
        }
        RoomWalls.paint(room, sheet);
    }

    @Override
    public void highlight(List<Mark> marks) {
        marks.add(new Mark.Fill(room.outline(), DrawingStyle.SELECTION_FILL));
        marks.addAll(Line.round(room.outline(), DrawingStyle.SELECTION, 0));
    }

    @Override
    public Box extent() {
        return room.box();
    }
}
