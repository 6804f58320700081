package dev.enfilade.formats.vector;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.BoxIndex;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.Segment;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** A part of a page that is painted or clipped to. It is quickly searched, however many corners it has. */
final class Patch {
    private final List<Outline> outlines;
    private final Box box;
    private final boolean isBox;
    private @Nullable BoxIndex<Segment> edges;

    /** A patch of some outlines that do not overlap. */
    Patch(List<Outline> outlines) {
        this.outlines = outlines;
        this.box = outlines.stream().map(Outline::box).reduce(Box.EMPTY, Box::union);
        this.isBox = outlines.size() == 1 && outlines.get(0).area() >= (1 - 1e-9) * box.width() * box.height();
    }

    static Patch of(Box box) {
        return new Patch(List.of(Outline.of(box.corners())));
    }

    List<Outline> outlines() {
        return outlines;
    }

    Box box() {
        return box;
    }

    List<Segment> edgesNear(Box near) {
        if (edges == null) {
            edges = new BoxIndex<>(
                    outlines.stream()
                            .flatMap(outline -> outline.edges().stream())
                            .toList(),
                    Segment::box);
        }
        return edges.near(near);
    }

    boolean contains(Point point) {
        if (isBox || !box.contains(point)) {
            return box.contains(point);
        }
        return edgesNear(Box.of(point, new Point(box.maxX(), point.y()))).stream()
                                .filter(edge -> (edge.from().y() > point.y())
                                                != (edge.to().y() > point.y())
                                        && (edge.side(point) > 0) == (edge.to().y() > point.y()))
                                .count()
                        % 2
                == 1;
    }

    /** Whether all of a box is certainly inside. */
    boolean holds(Box other) {
        return box.contains(other) && (isBox || (edgesNear(other).isEmpty() && contains(other.centre())));
    }

    /** Whether some of a box may be inside. */
    boolean meets(Box other) {
        return box.meets(other) && (isBox || !edgesNear(other).isEmpty() || contains(other.centre()));
    }

    /** What of a shape is inside. */
    List<Outline> cut(Outline shape) {
        return holds(shape.box())
                ? List.of(shape)
                : meets(shape.box()) ? Polygons.intersection(outlines, shape) : List.of();
    }

    /**
     * The stretches of a line that pass a test, which can change only where the line crosses the edge of some patches.
     *
     * @param isKept is given each piece between two crossings
     */
    static List<List<Point>> stretches(List<Point> line, List<Patch> patches, Predicate<Segment> isKept) {
        List<List<Point>> kept = new ArrayList<>();
        List<Point> open = null;
        for (Segment leg : Segment.along(line)) {
            Box box = leg.box();
            double[] ends = DoubleStream.concat(
                            patches.stream()
                                    .filter(patch -> patch.box.meets(box))
                                    .flatMap(patch -> patch.edgesNear(box).stream())
                                    .mapToDouble(leg::crossing)
                                    .filter(at -> at > 1e-6 && at < 1 - 1e-6),
                            DoubleStream.of(1))
                    .sorted()
                    .distinct()
                    .toArray();
            Point from = leg.from();
            for (double end : ends) {
                Point to = end == 1 ? leg.to() : leg.at(end);
                if (!isKept.test(new Segment(from, to))) {
                    open = null;
                } else if (open == null) {
                    open = new ArrayList<>(List.of(from, to));
                    kept.add(open);
                } else if (from.equals(leg.from())) {
                    open.add(to);
                } else {
                    open.set(open.size() - 1, to);
                }
                from = to;
            }
        }
        return kept;
    }
}
