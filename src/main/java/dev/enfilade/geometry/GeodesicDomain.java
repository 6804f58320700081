package dev.enfilade.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The polygon that {@link GeodesicVoronoiCell}s grow in, prepared from a valid, oriented outline. Cells are cut against
 * banks, which are edges moved a hair outside the walls. A line from corner to corner then grazes nothing, and the
 * slivers that rounding leaves along a bank fall outside the polygon.
 */
public final class GeodesicDomain {
    private static final double SLACK = 1e-4;

    /** A corner that juts in, with the unit vectors along its two walls. */
    record Corner(Point at, Point back, Point on) {}

    private final IndexedOutline walls;
    private final IndexedOutline banks;
    private final List<Box> holes;
    private final List<Corner> corners = new ArrayList<>();

    public GeodesicDomain(IndexedOutline walls) {
        this.walls = walls;
        this.holes = walls.outline().holes().stream().map(Box::of).toList();
        this.banks = new IndexedOutline(Outline.ofRings(walls.outline().withoutRepeats(5 * SLACK).rings().stream()
                .map(this::widen)
                .toList()));
    }

    private List<Point> widen(List<Point> ring) {
        List<Segment> edges = Segment.round(ring);
        List<Point> wider = new ArrayList<>();
        for (int i = 0; i < edges.size(); i++) {
            Segment in = edges.get(i);
            Segment out = edges.get((i + 1) % edges.size());
            double mitre = SLACK / Math.max(0.2, 1 + in.outward().dot(out.outward()));
            wider.add(in.to().plus(in.outward().plus(out.outward()).times(mitre)));
            if (in.direction().cross(out.direction()) < -1e-9) {
                corners.add(new Corner(in.to(), in.direction().times(-1), out.direction()));
            }
        }
        return wider;
    }

    public IndexedOutline walls() {
        return walls;
    }

    /** The banks within a distance of a point. A flood that far depends on nothing else of the domain. */
    public List<Segment> banksWithin(double distance, Point point) {
        return banks.edgesWithin(distance + 10 * SLACK, point);
    }

    /** The part of some ground that lies within the walls. */
    List<Outline> crop(List<Outline> ground) {
        Box box =
                ground.stream().map(Outline::box).reduce(Box.EMPTY, Box::union).grown(10 * SLACK);
        if (walls.edgesNear(box).isEmpty()) {
            return ground;
        }
        Outline outline = walls.outline();
        return Polygons.intersection(
                ground,
                new Outline(
                        outline.shell(),
                        IntStream.range(0, holes.size())
                                .filter(hole -> holes.get(hole).meets(box))
                                .mapToObj(outline.holes()::get)
                                .toList()));
    }

    List<Corner> cornersWithin(double distance, Point point) {
        return corners.stream()
                .filter(corner -> corner.at.distance(point) < distance)
                .toList();
    }

    boolean sees(Point a, Point b) {
        return banks.sees(a, b);
    }
}
