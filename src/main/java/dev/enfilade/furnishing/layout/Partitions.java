package dev.enfilade.furnishing.layout;

import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.Segment;
import java.util.ArrayList;
import java.util.List;

/** Takes the walls between the rooms of a house out of their floors, which meet on lines until then. */
record Partitions(Outline outline, double thickness) {
    private static final double SAME_LINE = 1e-3;

    /** The pieces of a floor that are left between its walls. */
    List<Outline> clearFloor(Outline floor) {
        List<Outline> walls = new ArrayList<>();
        for (List<Point> ring : floor.rings()) {
            List<Segment> edges = Segment.round(ring);
            for (int i = 0; i < edges.size(); i++) {
                Segment edge = edges.get(i);
                Segment last = edges.get((i + edges.size() - 1) % edges.size());
                Segment next = edges.get((i + 1) % edges.size());
                double share = share(edge);
                if (share > 0) {
                    Segment longer = new Segment(
                            edge.at(-overrun(last, edge, last) / edge.length()),
                            edge.at(1 + overrun(edge, next, next) / edge.length()));
                    OrientedRectangle face = OrientedRectangle.along(longer, share + SAME_LINE);
                    walls.add(face.movedTo(face.at(0, (share - SAME_LINE) / 2))
                            .outline()
                            .map(Point::rounded));
                }
            }
        }
        return Polygons.difference(List.of(floor), Polygons.union(walls)).stream()
                .map(piece -> Polygons.simplified(piece, 1e-4))
                .filter(piece -> piece.breadth() > SAME_LINE)
                .toList();
    }

    /** How far a wall runs on past a corner of its room, to meet the other wall there. */
    private double overrun(Segment in, Segment out, Segment other) {
        double turn = in.direction().cross(out.direction());
        if (turn < 0) {
            return share(other);
        }
        return SAME_LINE + thickness * Math.abs(in.direction().dot(out.direction())) / Math.max(0.1, turn);
    }

    /**
     * How much of the wall along an edge comes out of that edge's room. It is half, except in line with an outer wall,
     * whose face runs on without a step.
     */
    private double share(Segment edge) {
        List<Segment> inLine = outline.edges().stream()
                .filter(outer -> Math.max(Math.abs(outer.side(edge.from())), Math.abs(outer.side(edge.to())))
                        < SAME_LINE * outer.length())
                .toList();
        if (inLine.isEmpty()) {
            return thickness / 2;
        }
        boolean outer = inLine.stream()
                .anyMatch(wall -> Math.max(wall.distance(edge.from()), wall.distance(edge.to())) < SAME_LINE);
        return outer || inLine.get(0).direction().dot(edge.direction()) > 0 ? 0 : thickness;
    }
}
