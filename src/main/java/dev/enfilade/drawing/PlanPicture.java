package dev.enfilade.drawing;

import dev.enfilade.drawing.Mark.Line;
import dev.enfilade.drawing.elements.ElementPainter;
import dev.enfilade.drawing.elements.PlacedPainter;
import dev.enfilade.geometry.BoxIndex;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.PointElement;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Wall;
import dev.enfilade.plan.settings.WallSettings;
import dev.enfilade.space.repair.RepairedBuilding;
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

    /** Draws only the lines of the elements, faintly. An open edge has none. */
    public void ghost(RepairedBuilding building, List<Mark> marks) {
        // Walls are worked out on demand, so they are asked for only where they make a difference.
        BoxIndex<PlacedElement> openEdges =
                new BoxIndex<>(elements.stream().filter(PlanPicture::isOpenEdge).toList(), PlacedElement::box);
        for (PlacedElement element : elements) {
            if (element instanceof Room room
                    && !openEdges.near(room.box().grown(WallSettings.THICKEST)).isEmpty()) {
                building.floorNetwork().floorsOf(room.id()).stream()
                        .flatMap(floor -> building.walls().of(floor.id()).faces().stream())
                        .filter(face -> face.form() != Wall.Form.OPEN)
                        .forEach(face -> marks.add(
                                Line.between(face.line().from(), face.line().to(), DrawingStyle.GHOST)));
            } else if (!isOpenEdge(element)) {
                element.chains()
                        .forEach(chain -> marks.add(new Line(chain.points(), chain.closed(), DrawingStyle.GHOST, 0)));
            }
        }
    }

    private static boolean isOpenEdge(PlacedElement element) {
        return element instanceof Wall stretch && stretch.form() == Wall.Form.OPEN;
    }

    List<PlacedElement> inView() {
        return elements;
    }
}
