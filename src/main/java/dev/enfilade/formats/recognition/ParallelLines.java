package dev.enfilade.formats.recognition;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.BoxIndex;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.incremental.Work;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Tells what a layer's lines are by those that run beside them: a wall's two faces, or one of a series such as treads, tiles and hatching. */
final class ParallelLines {
    /** In metres: the walls that two lines are taken for, and the spacing of a series. */
    private static final double THINNEST = 0.04;

    private static final double THICKEST = 0.55;
    private static final double CLOSEST_SERIES = 0.12;
    private static final double WIDEST_SERIES = 0.45;
    private static final int SHORTEST_SERIES = 5;

    /** Walls of one line cross too, but those of a grid cross more than this many. */
    private static final int MOST_CROSSED = 5;

    /** A part of a line that another runs beside, and how far to its left that is. */
    private record Beside(Segment part, Segment other, double offset) {}

    private final List<Segment> lines;
    private final BoxIndex<Segment> index;
    private final double slant;

    ParallelLines(List<Segment> lines, double tolerance) {
        this.lines = lines;
        this.index = new BoxIndex<>(lines, Segment::box);
        this.slant = tolerance > 0 ? 0.12 : 0.04;
    }

    private List<Beside> beside(Segment line, double reach) {
        List<Beside> found = new ArrayList<>();
        Point along = line.direction();
        for (Segment other : index.near(line.box().grown(reach))) {
            if (Math.abs(along.cross(other.direction())) < slant) {
                Segment part = new Segment(line.nearest(other.from()), line.nearest(other.to()));
                double offset = along.cross(other.nearest(part.at(0.5)).minus(part.at(0.5)));
                if (part.length() > 0.05 && Math.abs(offset) >= THINNEST && Math.abs(offset) <= reach) {
                    found.add(new Beside(part, other, offset));
                }
            }
        }
        return found;
    }

    /** The evenly spaced lines that a line is among, in order across them; empty if they are too few. */
    List<Segment> seriesOf(Segment line) {
        List<Beside> others = beside(line, WIDEST_SERIES * SHORTEST_SERIES).stream()
                .filter(other -> other.part.length() > 0.6 * line.length())
                .toList();
        for (Beside first : others) {
            double spacing = Math.abs(first.offset);
            if (spacing >= CLOSEST_SERIES && spacing <= WIDEST_SERIES && others.size() >= SHORTEST_SERIES - 1) {
                Deque<Segment> series = new ArrayDeque<>(List.of(line));
                follow(others, spacing, series::addLast);
                follow(others, -spacing, series::addFirst);
                if (series.size() >= SHORTEST_SERIES) {
                    return List.copyOf(series);
                }
            }
        }
        return List.of();
    }

    private static void follow(List<Beside> others, double step, Consumer<Segment> found) {
        for (double last = 0; ; ) {
            double wanted = last + step;
            Beside next = others.stream()
                    .filter(other -> Math.abs(other.offset - wanted) < 0.18 * Math.abs(step))
                    .findFirst()
                    .orElse(null);
            if (next == null) {
                return;
            }
            found.accept(next.other);
            last = next.offset;
        }
    }

    /** The lines that are no part of a series, nor of a grid or a chain of dimensions, whose lines run through each other. */
    List<Segment> withoutPatterns(Work work) {
        return lines.stream()
                .filter(line -> {
                    work.checkpoint();
                    return line.length() < 0.5 || (!runsThroughOthers(line) && !isInsideASeries(line));
                })
                .toList();
    }

    private boolean runsThroughOthers(Segment line) {
        return index.near(line.box()).stream()
                        .filter(other -> runThrough(line, other))
                        .limit(MOST_CROSSED + 1)
                        .count()
                > MOST_CROSSED;
    }

    /** Whether two lines cross, and both go on further than a wall is thick. */
    static boolean runThrough(Segment line, Segment other) {
        return line.meets(other) && Math.min(clearOf(line, other), clearOf(other, line)) > THICKEST;
    }

    private static double clearOf(Segment line, Segment other) {
        return Math.min(line.distance(other.from()), line.distance(other.to()));
    }

    /** The lines, or parts of them, that are faces of walls, and the short ones that close their ends. */
    List<Segment> faces(Work work) {
        List<Segment> faces = new ArrayList<>();
        List<Segment> rest = new ArrayList<>();
        for (Segment line : lines) {
            work.checkpoint();
            List<Segment> paired = line.length() < 0.15
                    ? List.of()
                    : beside(line, THICKEST).stream()
                            .filter(pair -> pair.part.length() > 0.9 * Math.abs(pair.offset))
                            .map(Beside::part)
                            .toList();
            if (Ink.share(line, paired) > 0.6) {
                faces.add(line);
            } else {
                paired.stream().filter(part -> part.length() > THICKEST).forEach(faces::add);
                rest.add(line);
            }
        }
        BoxIndex<Segment> found = new BoxIndex<>(List.copyOf(faces), Segment::box);
        rest.stream()
                .filter(line -> line.length() <= THICKEST
                        && Stream.of(line.from(), line.to())
                                .allMatch(end -> found.near(Box.around(end, 0.05)).stream()
                                        .anyMatch(face -> face.distance(end) < 0.05)))
                .forEach(faces::add);
        return faces;
    }

    private boolean isInsideASeries(Segment line) {
        List<Segment> series = seriesOf(line);
        return series.size() > 0 && series.indexOf(line) > 0 && series.indexOf(line) < series.size() - 1;
    }
}
