package dev.enfilade.drawing.elements;

import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.Typeface;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.settings.WallSettings;
import dev.enfilade.space.repair.RepairedBuilding;
import dev.enfilade.space.repair.RoomFloor;
import dev.enfilade.space.sight.Sighting;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds a place for the name of some stairs: beside them or else on them, clear of their UP and DN, and never on a wall. */
final class StairCaption {
    /** The pixels that are kept clear round a caption. */
    private static final double MARGIN = 3;

    /** How many pixels further out a caption is tried, to get past a word or a thin wall. */
    private static final double FURTHER = 18;

    private StairCaption() {}

    /**
     * The caption; none if the name is blank or has no place.
     *
     * @param ground what the stairs cover
     * @param drawn their marks
     */
    static Optional<Mark> of(String name, Box ground, List<Mark> drawn, ElementSheet sheet) {
        String text = ElementSheet.brief(name);
        double scale = sheet.scale();
        Mark.Style style = Mark.Style.FIGURE;
        double width = Typeface.width(text, style.size(), style.bold());
        if (text.isEmpty() || width / scale > ElementSheet.WIDEST_CAPTION) {
            return Optional.empty();
        }
        Point half = new Point(width / 2 + MARGIN, style.size() / 2 + MARGIN).times(1 / scale);
        List<Box> words = drawn.stream()
                .filter(Mark.Text.class::isInstance)
                .map(word -> Mark.extent(List.of(word), scale))
                .toList();
        List<Box> free = places(ground, half, scale).stream()
                .map(middle -> Box.of(middle.minus(half), middle.plus(half)))
                .filter(place -> words.stream().noneMatch(place::meets) && !isOnAWall(place, sheet))
                .toList();
        // Stairs in a room are not named from the other side of its wall.
        Optional<String> home = floorAt(ground, sheet);
        return free.stream()
                .filter(place -> floorAt(place, sheet).equals(home))
                .min(Comparator.comparing(place -> isOnFurniture(place, sheet)))
                .map(place ->
                        new Mark.Text(place.centre(), text, style, DrawingStyle.DOOR, ElementSheet.WIDEST_CAPTION));
    }

    /** The middles that are tried, from the best. */
    private static List<Point> places(Box ground, Point half, double scale) {
        Point centre = ground.centre();
        List<Point> places = new ArrayList<>();
        for (double gap : new double[] {1 / scale, FURTHER / scale}) {
            for (double y : new double[] {ground.minY() - half.y() - gap, ground.maxY() + half.y() + gap}) {
                places.add(new Point(centre.x(), y));
                places.add(new Point(ground.minX() + half.x() + 1 / scale, y));
                places.add(new Point(ground.maxX() - half.x() - 1 / scale, y));
            }
            places.add(new Point(ground.maxX() + half.x() + gap, centre.y()));
            places.add(new Point(ground.minX() - half.x() - gap, centre.y()));
        }
        places.add(centre);
        return places;
    }

    private static Optional<String> floorAt(Box place, ElementSheet sheet) {
        return sheet.analysis()
                .locations()
                .building()
                .floorNetwork()
                .floorAt(sheet.level(), place.centre(), 0)
                .map(RoomFloor::id);
    }

    private static boolean isOnAWall(Box place, ElementSheet sheet) {
        RepairedBuilding building = sheet.analysis().locations().building();
        List<RoomFloor> near = building.floorNetwork().floorsNear(sheet.level(), place.grown(WallSettings.THICKEST));
        if (near.stream()
                .flatMap(floor -> floor.walls().edgesNear(place).stream())
                .anyMatch(edge -> edge.within(place).isPresent())) {
            return true;
        }
        return floorAt(place, sheet).isEmpty()
                && near.stream()
                        .flatMap(floor -> building.walls().near(floor.id(), place).pieces().stream())
                        .anyMatch(piece -> piece.outline().box().meets(place));
    }

    private static boolean isOnFurniture(Box place, ElementSheet sheet) {
        return sheet.analysis().sightings().near(place.grown(WallSettings.THICKEST)).stream()
                .map(Sighting::landmark)
                .filter(thing -> thing.level() == sheet.level())
                .flatMap(thing -> thing.obstacle().stream())
                .anyMatch(outline -> outline.box().meets(place));
    }
}
