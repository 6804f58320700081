package dev.enfilade.drawing.elements;

import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.Mark.Line;
import dev.enfilade.geometry.Box;
import dev.enfilade.locations.Group;
import dev.enfilade.locations.LocationPiece;
import dev.enfilade.locations.Locations;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Region;
import java.util.List;

/** Draws a region, which is seen only while it is selected, by the outlines of its locations. */
record RegionPainter(Region region) implements ElementPainter {

    @Override
    public void paint(ElementSheet sheet) {}

    @Override
    public void highlightAlone(Plan plan, Locations locations, int level, List<Mark> marks) {
        locations.piecesNear(level, Box.EVERYWHERE).stream()
                .map(LocationPiece::location)
                .distinct()
                .filter(location -> Group.above(location, locations.plan()).stream()
                        .anyMatch(group -> group.id().equals(region.id())))
                .flatMap(location -> location.shape().stream())
                .forEach(part -> marks.addAll(Line.round(part, DrawingStyle.SELECTION, 0)));
    }
}
