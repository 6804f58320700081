package dev.enfilade.drawing.elements;

import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.Mark.Line;
import dev.enfilade.geometry.Box;
import dev.enfilade.plan.Wall;
import java.util.List;

/** A stretch of wall is drawn with its rooms, by {@link RoomWalls}. This shows only one that lies along no room. */
record WallPainter(Wall wall) implements PlacedPainter {
    @Override
    public void paint(ElementSheet sheet) {
        if (sheet.analysis().plan().find(wall.id()).isPresent()
                && !sheet.analysis().locations().building().follows(wall)) {
            sheet.layer(ElementSheet.Layer.DELIMITERS).add(Line.open(wall.points(), DrawingStyle.MISTAKE));
        }
    }

    @Override
    public void highlight(List<Mark> marks) {
        marks.add(Line.open(wall.points(), DrawingStyle.GRABBED));
    }

    @Override
    public Box extent() {
        return wall.box();
    }
}
