package dev.enfilade.drawing;

import dev.enfilade.drawing.Mark.Line;
import dev.enfilade.drawing.Mark.Style;
import dev.enfilade.drawing.Mark.Text;
import dev.enfilade.drawing.elements.ElementPainter;
import dev.enfilade.drawing.elements.PlacedPainter;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.BoxIndex;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.PointElement;
import dev.enfilade.plan.Room;
import dev.enfilade.text.LengthUnit;
import java.util.List;
import java.util.Optional;

/** Draws the elements in view as overlays need them: tinted, as faint outlines, or with their dimensions. Each kind's own drawing is in its {@link ElementPainter}. */
public final class PlanPicture {
    /** The thickness that walls are drawn at, in metres. */
    public static final double WALL = 0.16;

    /** Below this many pixels to the metre, doors and landmarks are too small to tell apart. */
    public static final double DETAIL = 3;

    private final List<PlacedElement> elements;

    private final LengthUnit unit;
    private final double scale;

    /**
     * A picture at a scale, in pixels to the metre.
     *
     * @param elements those in view
     */
    public PlanPicture(List<PlacedElement> elements, LengthUnit unit, double scale) {
        this.unit = unit;
        this.elements = elements;

        this.scale = scale;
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

    /** Adds the length of each wall, clear of the names that are among the marks already. */
    public void dimensions(List<Mark> marks) {
        BoxIndex<Box> busy = new BoxIndex<>(
                elements.stream()
                        .flatMap(element -> PlacedPainter.of(element).clutter().stream())
                        .toList(),
                box -> box);
        BoxIndex<Box> titles = new BoxIndex<>(
                marks.stream().flatMap(mark -> titleBox(mark).stream()).toList(), box -> box);
        // A figure can be written over furniture, but gives way to a name.
        elements.forEach(element -> marks.addAll(DimensionLines.sparing(
                element,
                unit,
                scale,
                box -> (titles.near(box).isEmpty() ? 0 : 2) + (busy.near(box).isEmpty() ? 0 : 1))));
    }

    /** Roughly the ground that a mark covers, if it is a title. */
    private Optional<Box> titleBox(Mark mark) {
        if (!(mark instanceof Text text) || text.style() != Style.TITLE) {
            return Optional.empty();
        }
        double halfWidth = 5.2 * text.text().length();
        return Optional.of(Box.of(
                text.at().plus(new Point(-halfWidth, -20).times(1 / scale)),
                text.at().plus(new Point(halfWidth, 6).times(1 / scale))));
    }

    /** Draws only the lines of the elements, faintly. */
    public void ghost(List<Mark> marks) {
        elements.forEach(element -> element.chains()
                .forEach(chain -> marks.add(new Line(chain.points(), chain.closed(), DrawingStyle.GHOST, WALL))));
    }

    List<PlacedElement> inView() {
        return elements;
    }
}
