package dev.enfilade.editor.snap;

import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Pointer;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.PlacedElement;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the point that the pointer snaps to. It tries a corner first, and then a wall's midpoint. Next come walls,
 * steps of angle and lines through other corners, or the crossing of two of those. The grid comes last. The walls that
 * were found in the level's picture count as walls, and their ends as corners.
 *
 * @param moving the ids of elements that must not be snapped to, because they follow the pointer
 */
public record SnapFinder(Pointer pointer, Document document, Set<String> moving) {
    /** Corners further off than this many pixels are not lined up with. */
    private static final double GUIDE_RANGE = 500;

    /** In metres: how far a room's corner may lie from the picture's that it was made of. */
    private static final double SAME_CORNER = 0.04;

    /** A line that the pointer is near: through a point, along a unit vector. */
    private record Rail(Point through, Point way, Snap.Target target, boolean shown) {
        double offset(Point point) {
            return Math.abs(way.cross(point.minus(through)));
        }

        Point nearest(Point point) {
            return through.plus(way.times(way.dot(point.minus(through))));
        }

        Optional<Point> crossing(Rail other) {
            double sine = way.cross(other.way);
            return Math.abs(sine) < 0.25
                    ? Optional.empty()
                    : Optional.of(
                            through.plus(way.times(other.through.minus(through).cross(other.way) / sine)));
        }
    }

    /**
     * The snap.
     *
     * @param own points that are not in the plan, or are moving, to line up with
     * @param angled whether a line is being drawn from the last of those
     */
    public Snap settle(List<Point> own, boolean angled) {
        Point at = pointer.at();
        Snap grid = Snap.grid(pointer, document);
        if (pointer.free()) {
            return grid;
        }
        Optional<Rail> angle = angled ? angle(own.get(own.size() - 1)) : Optional.empty();
        Box reach = Box.around(at, pointer.reach());
        List<PlacedElement> near = fixed(reach).toList();
        List<Segment> pictured = document.underlay()
                .filter(underlay -> underlay.opacity() > 0)
                .map(underlay -> underlay.wallsIn(reach))
                .orElse(List.of());
        if (angle.isEmpty() || !pointer.shift()) {
            Stream<PlacedElement> below = document.plan().levelBelow(document.level()).stream()
                    .flatMap(
                            level -> document.elements().near(reach, element -> element.isOn(level.number())).stream());
            Optional<Snap> exact = nearest(
                            withEnds(
                                    corners(Stream.concat(near.stream(), below)).toList(), pictured),
                            1)
                    .map(corner -> new Snap(corner, Snap.Target.CORNER))
                    .or(() -> nearest(midpoints(near), 0.7)
                            .map(middle -> new Snap(middle.rounded(), Snap.Target.MIDPOINT)));
            if (exact.isPresent()) {
                return exact.get();
            }
        }
        Optional<Rail> wall = Stream.concat(
                        near.stream().flatMap(element -> element.edges().stream()), pictured.stream())
                .filter(edge -> edge.length() > 0 && edge.distance(at) <= pointer.reach())
                .min(Comparator.comparingDouble(edge -> edge.distance(at)))
                .map(edge -> new Rail(edge.from(), edge.direction(), Snap.Target.WALL, false));
        List<Rail> rails = Stream.of(
                        pointer.shift() ? angle : wall,
                        pointer.shift() ? wall : angle,
                        guide(new Point(1, 0), own),
                        guide(new Point(0, 1), own))
                .flatMap(Optional::stream)
                .toList();
        return rails.isEmpty() ? grid : along(rails, grid.at());
    }

    private Snap along(List<Rail> rails, Point grid) {
        Rail first = rails.get(0);
        Point aimed = first.nearest(pointer.at());
        for (Rail second : rails) {
            Optional<Point> crossing = first.crossing(second).filter(point -> point.distance(aimed) <= pointer.reach());
            if (crossing.isPresent()) {
                return snap(crossing.get(), first, second);
            }
        }
        if (first.target == Snap.Target.LINE && Math.abs(first.way.x() * first.way.y()) > 1e-9) {
            double step = Snap.step(pointer, document);
            return snap(
                    first.through.plus(first.way.times(step * Math.rint(aimed.distance(first.through) / step))), first);
        }
        return snap(first.nearest(grid), first);
    }

    private static Snap snap(Point at, Rail... rails) {
        return new Snap(
                at.rounded(),
                rails[0].target,
                Arrays.stream(rails)
                        .filter(Rail::shown)
                        .map(rail -> new Segment(rail.through, at))
                        .toList());
    }

    private Optional<Rail> angle(Point from) {
        Point way = Point.towards(
                Snap.ANGLE_STEP * Math.rint(pointer.at().minus(from).bearing() / Snap.ANGLE_STEP));
        return Optional.of(new Rail(from, way, Snap.Target.LINE, true))
                .filter(rail ->
                        !pointer.isOn(from) && (pointer.shift() || rail.offset(pointer.at()) <= pointer.reach()));
    }

    private Optional<Rail> guide(Point way, List<Point> own) {
        Point at = pointer.at();
        double slack = 0.6 * pointer.reach();
        Point range = way.times(GUIDE_RANGE / pointer.view().scale());
        Box strip = Box.of(at.minus(range), at.plus(range)).grown(slack);
        return Stream.concat(own.stream(), corners(fixed(strip)).filter(strip::contains))
                .map(corner -> new Rail(corner, way, Snap.Target.LINE, true))
                .filter(rail -> rail.offset(at) <= slack && !pointer.isOn(rail.through))
                .min(Comparator.<Rail>comparingLong(rail -> Math.round(1000 * rail.offset(at)))
                        .thenComparingDouble(rail -> rail.through.distance(at)));
    }

    private Stream<PlacedElement> fixed(Box box) {
        return document.shown(box).stream().filter(element -> !moving.contains(element.id()));
    }

    private static Stream<Point> corners(Stream<PlacedElement> elements) {
        return elements.flatMap(element -> element.chains().stream()).flatMap(chain -> chain.corners().stream());
    }

    /** Some corners, and the ends of a picture's walls that none of them already stands for. */
    private static Stream<Point> withEnds(List<Point> corners, List<Segment> pictured) {
        return Stream.concat(
                corners.stream(),
                pictured.stream()
                        .flatMap(face -> Stream.of(face.from(), face.to()))
                        .filter(end -> corners.stream().noneMatch(corner -> corner.distance(end) < SAME_CORNER)));
    }

    private static Stream<Point> midpoints(List<PlacedElement> elements) {
        return elements.stream()
                .flatMap(element -> element.chains().stream())
                .flatMap(chain -> chain.spans().stream())
                .map(span -> Polylines.after(span, Polylines.length(span) / 2).from());
    }

    private Optional<Point> nearest(Stream<Point> points, double reaches) {
        return points.filter(point -> point.distance(pointer.at()) <= reaches * pointer.reach())
                .min(Comparator.comparingDouble(pointer.at()::distance));
    }
}
