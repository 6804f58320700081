package dev.enfilade.furnishing.layout;

import dev.enfilade.furnishing.catalogue.FurnitureClass;
import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.WallOpening;
import dev.enfilade.plan.Window;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Puts windows in the outer walls of a new house's rooms, each in the middle of its wall where it can be.
 *
 * @param outerWalls the solid walls of the house that face outside
 * @param taken what a window keeps clear of, such as doors
 * @param existing where there is daylight already: windows and glass
 */
record HouseWindows(List<Segment> outerWalls, Collection<OrientedRectangle> taken, List<Segment> existing) {
    /** The properties of a room's class: the area of its glass as a share of its floor, and the height of its sills. */
    private static final String GLAZING = "glazing";

    private static final String SILL = "sill";

    private static final double NARROWEST = 0.5;
    private static final double WIDEST = 2.4;

    /** A second window is worth making only if it is this wide. */
    private static final double NARROWEST_SECOND = 0.9;

    /** The wall that is left at each end, which has room for a piece of furniture against the next wall. */
    private static final double PIER = 0.45;

    /** The tops of all windows are level. */
    private static final double HEAD = Window.USUAL_SILL + Window.USUAL_HEIGHT;

    /** A window's middle, on the inner face of its wall, with its sizes. */
    record Opening(Point at, double width, double sill, double height) {}

    /** A room that has a window already gets no other. */
    List<Opening> of(Outline floor, FurnitureClass type) {
        if (along(floor, existing).findAny().isPresent()) {
            return List.of();
        }
        double sill = Math.max(0, Math.min(HEAD - NARROWEST, type.property(SILL)));
        double height = Math.rint(100 * (HEAD - sill)) / 100;
        double wanted = type.property(GLAZING) * floor.area() / height;
        List<Opening> windows = new ArrayList<>();
        for (Segment wall : along(floor, outerWalls)
                .sorted(Comparator.comparingDouble(Segment::length).reversed())
                .toList()) {
            double most =
                    Math.min(WIDEST, Math.max(wall.length() - 2 * PIER, Math.min(NARROWEST, wall.length() - 0.2)));
            double width = Math.floor(10 * Math.min(Math.max(NARROWEST, wanted), most) + 1e-6) / 10;
            Optional<Point> at = wanted > 0 && width >= (windows.isEmpty() ? NARROWEST : NARROWEST_SECOND)
                    ? seat(wall, width)
                    : Optional.empty();
            if (at.isPresent()) {
                windows.add(new Opening(at.get(), width, sill, height));
                wanted -= width;
            }
        }
        return windows;
    }

    private static Stream<Segment> along(Outline floor, List<Segment> lines) {
        return floor.edges().stream().flatMap(edge -> lines.stream().flatMap(line -> edge.beside(line, 0.01).stream()));
    }

    private Optional<Point> seat(Segment wall, double width) {
        return Stream.of(0.5, 0.25, 0.75, 0.0, 1.0)
                .map(share -> WallOpening.seat(wall, wall.at(share), Math.min(wall.length() - 1e-6, width + 2 * PIER)))
                .filter(at -> taken.stream()
                        .allMatch(other -> other.gap(new OrientedRectangle(at, wall.outward(), width + 0.2, 0.4)) > 0))
                .findFirst();
    }
}
