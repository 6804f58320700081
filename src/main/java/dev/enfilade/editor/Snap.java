package dev.enfilade.editor;

import dev.enfilade.drawing.Ink;
import dev.enfilade.drawing.Mark;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Marker;
import dev.enfilade.plan.Placed;
import dev.enfilade.plan.Room;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Where the pointer settles: on a corner, else on a wall, else on the grid. */
record Snap(Point at, Target target) {
    enum Target {
        CORNER,
        WALL,
        GRID
    }

    static Snap of(Pointer pointer, Document document) {
        return of(pointer, document, Set.of());
    }

    /**
     * The snap for something that is being dragged.
     *
     * @param moving the ids of elements that must not be snapped to, because they follow the pointer
     */
    static Snap of(Pointer pointer, Document document, Set<String> moving) {
        Point at = pointer.at();
        if (pointer.free()) {
            return grid(pointer);
        }
        List<Segment> walls = walls(document, at, pointer.reach(), element -> !moving.contains(element.id()));
        Optional<Point> corner = walls.stream()
                .flatMap(wall -> Stream.of(wall.from(), wall.to()))
                .filter(pointer::isOn)
                .min(Comparator.comparingDouble(at::distance));
        Point grid = grid(pointer).at;
        return corner.map(point -> new Snap(point, Target.CORNER))
                .or(() -> nearest(walls, at)
                        .map(wall -> new Snap(wall.nearest(grid).rounded(), Target.WALL)))
                .orElseGet(() -> new Snap(grid, Target.GRID));
    }

    /** The snap for something that belongs on open floor, and not on a wall. */
    static Snap grid(Pointer pointer) {
        return new Snap(
                onGrid(pointer.at(), pointer.free() ? 0.001 : pointer.view().grid()), Target.GRID);
    }

    /** The place for a door on the nearest wall or delimiter, clear of the wall's ends; empty if no wall is near. */
    static Optional<Segment> doorSpan(Pointer pointer, Document document, double width) {
        Point at = pointer.at();
        return nearest(
                        walls(
                                document,
                                at,
                                Math.max(0.4, 2 * pointer.reach()),
                                element -> !(element instanceof Marker)),
                        at)
                .map(wall -> {
                    double margin = wall.length() > width ? width / 2 / wall.length() : 0;
                    double along = wall.fraction(grid(pointer).at);
                    Point middle = wall.at(Math.max(margin, Math.min(1 - margin, along)));
                    Point half = wall.direction().times(width / 2);
                    return new Segment(middle.minus(half), middle.plus(half));
                });
    }

    Mark cue() {
        return switch (target) {
            case CORNER -> new Mark.Symbol(at, Mark.Glyph.HANDLE, 5.5, Ink.SELECTION);
            case WALL -> new Mark.Symbol(at, Mark.Glyph.DIAMOND, 5.5, Ink.SELECTION);
            case GRID -> new Mark.Symbol(at, Mark.Glyph.DOT, 3, Ink.SELECTION);
        };
    }

    private static List<Segment> walls(Document document, Point at, double reach, Predicate<Placed> wanted) {
        return document.near(Box.around(at, reach)).stream()
                .filter(wanted)
                .flatMap(element -> (element instanceof Room room
                                ? room.outline().edges()
                                : Segment.along(element.points()))
                        .stream())
                .filter(wall -> wall.distance(at) <= reach)
                .toList();
    }

    private static Optional<Segment> nearest(List<Segment> walls, Point at) {
        return walls.stream().min(Comparator.comparingDouble(wall -> wall.distance(at)));
    }

    private static Point onGrid(Point at, double step) {
        return new Point(Math.rint(at.x() / step) * step, Math.rint(at.y() / step) * step).rounded();
    }
}
