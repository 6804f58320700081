package dev.enfilade.formats.recognition;

import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.Segment;
import dev.enfilade.incremental.Work;
import dev.enfilade.space.repair.RoomFloor;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Divides an open-plan space that has several room names in it into a room for each, along the lines of its walls where it can. */
final class OpenPlan {
    private static final int MOST_TRIED = 40;
    private static final double HAIR = 0.001;

    /** A room, with its name; empty if it has none. */
    record Part(Outline outline, String name) {}

    private final List<Part> parts = new ArrayList<>();
    private final List<Segment> cuts = new ArrayList<>();
    private final Work work;

    OpenPlan(Work work) {
        this.work = work;
    }

    List<Part> parts() {
        return parts;
    }

    /** The borders that were drawn, which are all open. */
    List<Segment> cuts() {
        return cuts;
    }

    void divide(Outline enclosure, List<RoomLabels.Label> labels) {
        work.checkpoint();
        if (labels.size() < 2 || (!cutAlongAWall(enclosure, labels) && !cutBetween(enclosure, labels))) {
            parts.add(new Part(
                    enclosure,
                    labels.stream().map(RoomLabels.Label::text).distinct().collect(Collectors.joining(" / "))));
        }
    }

    /** Tries the lines that run on from each wall at an inner corner, the shortest first. */
    private boolean cutAlongAWall(Outline enclosure, List<RoomLabels.Label> labels) {
        IndexedOutline walls = new IndexedOutline(enclosure);
        List<Segment> chords = new ArrayList<>();
        for (List<Point> ring : enclosure.rings()) {
            List<Segment> edges = Segment.round(ring);
            for (int i = 0; i < edges.size(); i++) {
                Segment in = edges.get(i);
                Segment out = edges.get((i + 1) % edges.size());
                if (in.direction().cross(out.direction()) < -0.5) {
                    Stream.of(in.direction(), out.direction().times(-1)).forEach(way -> {
                        Point start = in.to().plus(way.times(HAIR));
                        chords.add(new Segment(
                                in.to(),
                                start.plus(way.times(walls.freeRun(
                                        start, way, enclosure.box().diagonal())))));
                    });
                }
            }
        }
        return chords.stream()
                .filter(chord ->
                        chord.length() > 0.5 && labels.stream().allMatch(label -> chord.distance(label.at()) > 0.25))
                .sorted(Comparator.comparingDouble(Segment::length))
                .limit(MOST_TRIED)
                .anyMatch(chord -> cut(enclosure, List.of(chord), labels));
    }

    /** Cuts half way between the two names that are furthest apart, square to the longest wall. */
    private boolean cutBetween(Outline enclosure, List<RoomLabels.Label> labels) {
        Point along = Collections.max(enclosure.edges(), Comparator.comparingDouble(Segment::length))
                .direction();
        Segment widest = null;
        for (Point axis : List.of(along, along.left())) {
            double[] spread = labels.stream()
                    .mapToDouble(label -> label.at().dot(axis))
                    .sorted()
                    .toArray();
            for (int i = 1; i < spread.length; i++) {
                Point offset = axis.left().times(enclosure.box().centre().dot(axis.left()));
                Segment between = new Segment(
                        axis.times(spread[i - 1]).plus(offset),
                        axis.times(spread[i]).plus(offset));
                widest = widest == null || between.length() > widest.length() ? between : widest;
            }
        }
        if (widest == null || widest.length() < 0.5) {
            return false;
        }
        Point reach = widest.outward().times(enclosure.box().diagonal());
        IndexedOutline walls = new IndexedOutline(enclosure);
        List<Segment> inside =
                walls
                        .stretches(new Segment(
                                widest.at(0.5).minus(reach), widest.at(0.5).plus(reach)))
                        .stream()
                        .filter(stretch -> stretch.length() > HAIR && walls.contains(stretch.at(0.5)))
                        .toList();
        return inside.stream().anyMatch(stretch -> cut(enclosure, List.of(stretch), labels))
                || cut(enclosure, inside, labels);
    }

    /** Makes some cuts if they leave a name in every piece. */
    private boolean cut(Outline enclosure, List<Segment> lines, List<RoomLabels.Label> labels) {
        List<Outline> pieces = Polygons.difference(
                        List.of(enclosure),
                        Polygons.union(lines.stream()
                                .flatMap(line -> Polygons.thickened(List.of(line.from(), line.to()), HAIR).stream())
                                .toList()))
                .stream()
                .filter(piece -> piece.area() > RoomFloor.CRUMB)
                .map(piece -> Polygons.simplified(piece, 3 * HAIR))
                .toList();
        Function<Outline, List<RoomLabels.Label>> own = piece ->
                labels.stream().filter(label -> piece.contains(label.at())).toList();
        if (pieces.size() < 2 || pieces.stream().map(own).anyMatch(List::isEmpty)) {
            return false;
        }
        cuts.addAll(lines);
        pieces.forEach(piece -> divide(piece, own.apply(piece)));
        return true;
    }
}
