package dev.enfilade.drawing;

import dev.enfilade.drawing.Mark.Line;
import dev.enfilade.drawing.elements.ElementPainter;
import dev.enfilade.drawing.elements.PlacedPainter;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.PointElement;
import dev.enfilade.plan.Room;
import java.util.List;

/** Draws the elements in view as overlays need them: tinted, or as faint outlines. Each kind's own drawing is in its {@link ElementPainter}. */
public final class PlanPicture {
    /** The thickness that walls are drawn at, in metres. */
    public static final double WALL = 0.16;

    /** Below this many pixels to the metre, doors and landmarks are too small to tell apart. */
    public static final double DETAIL = 3;

    private final List<PlacedElement> elements;

    /** A picture of the elements that are in view. */
    public PlanPicture(List<PlacedElement> elements) {
        this.elements = elements;
    }

    /** Whether a point element is drawn at a scale. */
    public static boolean shows(PointElement element, double scale) {
        return scale >= DETAIL || PlacedPainter.of(element).showsFromAfar();
    }

    /** Tints the rooms over a picture, to show how far the tracing has come. */
    public void traced(List<Mark> marks) {
        for (PlacedElement element : elements) {
            if (element instanceof Room room) {
                marks.add(new Mark.Fill(room.outline(), DrawingStyle.TRACED));
            }
        }
    }

    /** Draws only the lines of the elements, faintly. */
    public void ghost(List<Mark> marks) {
        elements.forEach(element -> element.chains()
                .forEach(chain -> marks.add(new Line(chain.points(), chain.closed(), DrawingStyle.GHOST, 0))));
    }

    List<PlacedElement> inView() {
        return elements;
    }
}
