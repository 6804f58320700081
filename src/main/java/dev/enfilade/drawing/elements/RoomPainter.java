package dev.enfilade.drawing.elements;

import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.LabelPlacement;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.Mark.Line;
import dev.enfilade.drawing.Mark.Style;
import dev.enfilade.drawing.Mark.Text;
import dev.enfilade.drawing.PlanPicture;
import dev.enfilade.drawing.elements.ElementSheet.Layer;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Spot;
import dev.enfilade.space.analysis.Analysis;
import java.util.List;

/** Draws a room's floor, walls and name. */
record RoomPainter(Room room) implements PlacedPainter {

    @Override
    public void paint(ElementSheet sheet) {
        Box box = room.box();
        // The walls of a speck cover its floor.
        if (box.diagonal() * sheet.scale() > 3) {
            sheet.layer(Layer.FLOORS).add(new Mark.Fill(room.outline(), DrawingStyle.FLOOR));
        }
        RoomWalls.paint(room, sheet);
        if (box.width() * sheet.scale() > LabelPlacement.NARROWEST) {
            title(sheet);
        }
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

    /** The name stands above the main area's node: clear of the exits' letters if the room is large enough on screen. */
    private void title(ElementSheet sheet) {
        Analysis analysis = sheet.analysis();
        double scale = sheet.scale();
        List<Mark> marks = sheet.layer(Layer.ROOM_NAMES);
        analysis.areaAt(new Spot.In(room.id())).ifPresent(area -> {
            double headroom = analysis.floorNetwork()
                            .floors()
                            .get(room.id())
                            .walls()
                            .freeRun(area.node(), new Point(0, 1), 60 / scale)
                    * scale;
            Point at = area.node().plus(new Point(0, Math.max(0, Math.min(36, headroom - 14)) / scale));
            marks.add(new Text(
                    at, room.name(), Style.TITLE, DrawingStyle.TEXT, room.box().width() - PlanPicture.WALL));
            if (room.box().height() * scale > 44) {
                marks.add(new Text(
                        at,
                        sheet.plan()
                                .unit()
                                .area(analysis.locations().building().floorNetwork().floorsOf(room.id()).stream()
                                        .mapToDouble(floor -> floor.walls().area())
                                        .sum()),
                        Style.SUBTITLE,
                        DrawingStyle.QUIET_TEXT,
                        0.8 * room.box().width()));
            }
        });
    }
}
