package dev.enfilade.formats.recognition;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.BoxIndex;
import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The solid of a drawing's walls, with the ends and corners from which a gap may run. */
final class WallSolids {
    /** In metres. */
    static final double THICKEST = 0.8;

    /**
     * Where a wall stops.
     *
     * @param out the way that it would go on
     * @param run the length of its longer face
     * @param extent that of the whole solid
     */
    record End(Point at, Point out, double thickness, double run, double extent) {
        /** Whether it is the end of something long enough to be a wall, and not of a nib, a pier or a piece of furniture. */
        boolean isOfAWall() {
            return run >= Math.max(0.2, 1.2 * thickness) && extent >= 1;
        }
    }

    /** A face that goes on as far as a convex corner, with the solid to one side of it. */
    record Corner(Point at, Point out, Point inwards) {}

    /** Where a ray meets a face. */
    record Hit(double distance, Segment face, double extent) {}

    private record Face(Segment line, double extent) {}

    final List<Outline> outlines;
    final List<End> ends = new ArrayList<>();
    final List<Corner> corners = new ArrayList<>();
    private final BoxIndex<Face> faces;
    private final BoxIndex<IndexedOutline> solids;

    WallSolids(List<Outline> outlines) {
        this.outlines = outlines;
        List<Face> all = new ArrayList<>();
        for (Outline solid : outlines) {
            double extent = solid.box().diagonal();
            for (List<Point> ring : solid.rings()) {
                List<Segment> edges = Segment.round(ring);
                edges.forEach(edge -> all.add(new Face(edge, extent)));
                for (int i = 0; i < edges.size(); i++) {
                    addEnd(edges, i, extent);
                    addCorner(edges, i);
                }
            }
        }
        faces = new BoxIndex<>(all, face -> face.line.box());
        solids = new BoxIndex<>(outlines.stream().map(IndexedOutline::new).toList(), IndexedOutline::box);
    }

    private static double turn(Segment in, Segment out) {
        return Math.atan2(in.direction().cross(out.direction()), in.direction().dot(out.direction()));
    }

    /** An end is where the outline turns right back within a short way, whether it is square, chamfered or pointed. */
    private void addEnd(List<Segment> edges, int first, double extent) {
        Segment in = edges.get(first);
        double turned = 0;
        double cap = 0;
        double furthest = 0;
        for (int step = 1; step <= Math.min(5, edges.size() - 1) && cap <= 1.5 * THICKEST; step++) {
            Segment out = edges.get((first + step) % edges.size());
            turned += turn(edges.get((first + step - 1) % edges.size()), out);
            if (turned > 0.85 * Math.PI && turned < 1.15 * Math.PI) {
                Point ahead = in.to()
                        .minus(in.from())
                        .plus(out.from().minus(out.to()))
                        .unit();
                Point chord = out.from().minus(in.to());
                double thickness = Math.abs(chord.cross(ahead));
                // A short piece of wall, seen from its side, is no end.
                if (thickness <= Math.min(THICKEST, 0.25 + 1.5 * Math.min(in.length(), out.length()))
                        && cap <= 1.6 * thickness + 0.1
                        && Math.min(in.length(), out.length()) >= 0.025) {
                    Point middle = in.to().plus(chord.times(0.5));
                    ends.add(new End(
                            middle.plus(ahead.times(furthest - chord.dot(ahead) / 2)),
                            ahead,
                            Math.max(0.02, thickness),
                            Math.max(in.length(), out.length()),
                            extent));
                }
                return;
            }
            cap += out.length();
            furthest = Math.max(furthest, out.to().minus(in.to()).dot(in.direction()));
        }
    }

    /** A corner may be cut off by one short edge. */
    private void addCorner(List<Segment> edges, int first) {
        Segment in = edges.get(first);
        Segment next = edges.get((first + 1) % edges.size());
        Segment out = next.length() < 0.08 && turn(in, next) < 1.2 ? edges.get((first + 2) % edges.size()) : next;
        double turn = turn(in, out);
        if (turn > 0.6 && turn < 2.4) {
            Stream.of(
                            new Corner(in.to(), in.direction(), in.direction().left()),
                            new Corner(
                                    out.from(),
                                    out.direction().times(-1),
                                    out.direction().left()))
                    .filter(corner ->
                            (corner.at.equals(in.to()) && corner.out.equals(in.direction()) ? in : out).length() >= 0.1)
                    .forEach(corners::add);
        }
    }

    /** The first face that a ray from outside the solid meets, within some metres. */
    Optional<Hit> cast(Point from, Point direction, double reach) {
        // Most rays end soon, and the box of a long one holds many faces.
        for (double length = Math.min(1.5, reach); ; length = reach) {
            Segment ray = new Segment(from, from.plus(direction.times(length)));
            Optional<Hit> hit = faces.near(ray.box()).stream()
                    .filter(face -> face.line.outward().dot(direction) < 0 && ray.meets(face.line))
                    .map(face -> new Hit(ray.crossing(face.line) * ray.length(), face.line, face.extent))
                    .min(Comparator.comparingDouble(Hit::distance));
            if (hit.isPresent() || length == reach) {
                return hit;
            }
        }
    }

    /** Whether a line, but for its very ends, is outside the solid. */
    boolean isClear(Segment line) {
        double inset = Math.min(0.3, 0.08 / line.length());
        Segment inner = new Segment(line.at(inset), line.at(1 - inset));
        return faces.near(inner.box()).stream().noneMatch(face -> inner.meets(face.line)) && !isNear(line.at(0.5), 0);
    }

    boolean isNear(Point point, double metres) {
        return faces.near(Box.around(point, metres)).stream().anyMatch(face -> face.line.distance(point) <= metres)
                || contains(point);
    }

    boolean contains(Point point) {
        return solids.near(Box.around(point, 0)).stream().anyMatch(solid -> solid.contains(point));
    }
}
