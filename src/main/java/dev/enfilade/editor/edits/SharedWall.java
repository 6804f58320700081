package dev.enfilade.editor.edits;

import dev.enfilade.editor.document.Document;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.CornerChain;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Wall;
import dev.enfilade.plan.settings.WallSettings;
import java.util.ArrayList;
import java.util.List;

/**
 * A wall together with the elements round it, as they were when an edit began. It tells which of their edges are this same
 * wall: those that lie on it, and those that face it across its thickness.
 */
record SharedWall(WallSpan span, List<PlacedElement> near) {
    /** A corner that is this many metres from another, or a little more than a thick wall's thickness, is the same corner. */
    static final double SAME_CORNER = 0.5;

    static SharedWall of(WallSpan span, Document document) {
        return new SharedWall(span, document.near(Box.of(span.line()).grown(WallSettings.THICKEST + CornerChain.SAME)));
    }

    static boolean isFloor(Point point, List<PlacedElement> elements) {
        return elements.stream()
                .anyMatch(element -> element instanceof Room room
                        && room.box().contains(point)
                        && room.outline().contains(point));
    }

    /** Whether an element's edge is this same wall, in whole or in part. */
    boolean has(PlacedElement other, Segment edge) {
        return Segment.along(span.line()).stream()
                .anyMatch(leg -> edge.beside(leg, WallSettings.THICKEST + CornerChain.SAME)
                        .filter(part -> {
                            Point foot = leg.nearest(part.at(0.5));
                            return foot.distance(part.at(0.5)) <= CornerChain.SAME
                                    || (!span.owner().equals(other)
                                            && hasFaces(span.owner())
                                            && hasFaces(other)
                                            && !isFloor(foot.part(part.at(0.5), 0.5), near));
                        })
                        .isPresent());
    }

    private static boolean hasFaces(PlacedElement element) {
        return element instanceof Room || element instanceof Wall;
    }

    /** Whether another element has some of this same wall. */
    boolean isSharedWith(PlacedElement other) {
        return other.edges().stream().anyMatch(edge -> has(other, edge));
    }

    /** How near a corner of a facing room must be to one of this wall's ends to count as that end. */
    static double cornerRange(double thickness) {
        return Math.max(SAME_CORNER, 1.5 * thickness);
    }

    /** Where another element's wall must have corners, for just the part that it shares with this one to move. */
    List<Point> nodesOn(PlacedElement other) {
        List<Point> nodes = new ArrayList<>();
        for (Segment edge : other.edges()) {
            for (Point end : has(other, edge) ? span.line() : List.<Point>of()) {
                Point foot = edge.nearest(end);
                double gap = foot.distance(end);
                if (gap <= CornerChain.SAME
                        || (gap <= WallSettings.THICKEST + CornerChain.SAME
                                && Math.min(foot.distance(edge.from()), foot.distance(edge.to()))
                                        > Math.max(SAME_CORNER, gap))) {
                    nodes.add(gap <= CornerChain.SAME ? end : foot.rounded());
                }
            }
        }
        return nodes;
    }

    /** The unbroken runs of a chain of another element's that are this same wall. */
    List<List<Point>> runsIn(CornerChain chain, PlacedElement other) {
        List<List<Point>> runs = new ArrayList<>();
        for (Segment edge : chain.edges()) {
            if (has(other, edge)) {
                if (runs.isEmpty() || !last(last(runs)).equals(edge.from())) {
                    runs.add(new ArrayList<>(List.of(edge.from())));
                }
                last(runs).add(edge.to());
            }
        }
        if (runs.size() > 1 && last(last(runs)).equals(runs.get(0).get(0))) {
            last(runs).addAll(runs.get(0).subList(1, runs.get(0).size()));
            runs.remove(0);
        }
        return runs;
    }

    private static <T> T last(List<T> list) {
        return list.get(list.size() - 1);
    }
}
