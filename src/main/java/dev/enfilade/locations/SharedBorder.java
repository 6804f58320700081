package dev.enfilade.locations;

import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Delimiter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A stretch along which two shapes face each other.
 *
 * @param line along the first shape's edge, with that shape on its left
 * @param delimiter the one that lies between them, if any does
 * @param crossings for each side of it, a leg from the point to cross at
 */
record SharedBorder(List<Point> line, @Nullable Delimiter delimiter, double length, List<Segment> crossings) {
    /** Shapes that share less than this many metres only meet at a corner. */
    private static final double SHORTEST = 0.05;

    /** Nobody gets over a border that is shorter than this. */
    private static final double NARROWEST = 0.3;

    private static final double LEAST_SIDE = 3;

    /** Of delimiters that lie on one another, the one that is hardest to cross counts. */
    private static final Comparator<Delimiter> STRICTEST = Comparator.<Delimiter, Boolean>comparing(
                    delimiter -> delimiter.type().traversable())
            .thenComparing(delimiter -> delimiter.type().isFree())
            .thenComparing(Delimiter::id);

    private SharedBorder(List<Point> line, @Nullable Delimiter delimiter) {
        this(line, delimiter, Polylines.length(line), List.of());
    }

    /** The borders of two shapes, or of one with itself, across no more than a gap. */
    static List<SharedBorder> between(
            IndexedOutline one, IndexedOutline other, double gap, List<Delimiter> delimiters) {
        List<SharedBorder> borders = new ArrayList<>();
        for (Segment edge : one.edgesNear(other.box().grown(gap))) {
            for (Segment part : facing(edge, other, gap)) {
                Point middle = part.at(0.5);
                Delimiter delimiter = delimiters.stream()
                        .filter(each -> each.distance(middle) < 0.75 * Delimiter.THICKNESS)
                        .min(STRICTEST)
                        .orElse(null);
                append(borders, new SharedBorder(List.of(part.from(), part.to()), delimiter));
            }
        }
        // A ring's first point may lie in the middle of a border.
        for (int first = 0; first < borders.size(); first++) {
            for (int last = borders.size() - 1; last > first; last--) {
                if (borders.get(last).leadsTo(borders.get(first))) {
                    borders.set(first, borders.get(last).joined(borders.get(first)));
                    borders.remove(last);
                }
            }
        }
        return borders.stream()
                .filter(border -> border.length >= SHORTEST)
                .map(border -> new SharedBorder(
                        border.line,
                        border.delimiter,
                        border.length,
                        border.sides().stream().map(SharedBorder::crossing).toList()))
                .toList();
    }

    private static List<Segment> facing(Segment edge, IndexedOutline other, double gap) {
        List<Segment> parts = new ArrayList<>();
        for (Segment across : other.edgesNear(edge.box().grown(gap))) {
            if (edge.direction().dot(across.direction()) < -0.95) {
                Segment part = new Segment(edge.nearest(across.to()), edge.nearest(across.from()));
                if (part.length() > 1e-3
                        && across.distance(part.at(0.5)) <= gap
                        && edge.side(across.nearest(part.at(0.5))) <= 1e-3 * edge.length()) {
                    parts.add(part);
                }
            }
        }
        parts.sort(Comparator.comparingDouble(part -> edge.fraction(part.from())));
        return parts;
    }

    private static void append(List<SharedBorder> borders, SharedBorder next) {
        int last = borders.size() - 1;
        if (last >= 0 && borders.get(last).leadsTo(next)) {
            borders.set(last, borders.get(last).joined(next));
        } else {
            borders.add(next);
        }
    }

    private boolean leadsTo(SharedBorder next) {
        return Objects.equals(delimiter, next.delimiter)
                && line.get(line.size() - 1).distance(next.line.get(0)) < SHORTEST;
    }

    private SharedBorder joined(SharedBorder next) {
        return new SharedBorder(
                Stream.concat(
                                line.stream(),
                                next.line.stream()
                                        .skip(line.get(line.size() - 1).distance(next.line.get(0)) < 1e-4 ? 1 : 0))
                        .toList(),
                delimiter);
    }

    boolean isTraversable() {
        return (delimiter == null || delimiter.type().traversable()) && length() >= NARROWEST;
    }

    /** The border cut at its corners and along its curves, so that each part has a way that it faces. */
    private List<SharedBorder> sides() {
        List<SharedBorder> sides = new ArrayList<>();
        List<Segment> legs = Segment.along(line);
        int start = 0;
        for (int i = 1; i < legs.size(); i++) {
            List<Point> before = line.subList(start, i + 1);
            if (legs.get(i - 1).direction().dot(legs.get(i).direction()) < 0.5
                    && Polylines.length(before) >= LEAST_SIDE
                    && Polylines.length(line.subList(i, line.size())) >= LEAST_SIDE) {
                sides.addAll(new SharedBorder(before, delimiter).arcs());
                start = i;
            }
        }
        sides.addAll(new SharedBorder(line.subList(start, line.size()), delimiter).arcs());
        return sides;
    }

    /** The border in parts that each turn through little more than a right angle. */
    private List<SharedBorder> arcs() {
        List<Segment> legs = Segment.along(line).stream()
                .filter(leg -> leg.length() > SHORTEST)
                .toList();
        double turn = 0;
        for (int i = 1; i < legs.size(); i++) {
            turn += Math.IEEEremainder(
                    legs.get(i).direction().bearing()
                            - legs.get(i - 1).direction().bearing(),
                    360);
        }
        int count = (int) Math.min(Math.abs(turn) / 100 + 1, Math.max(1, length() / 4));
        return IntStream.range(0, count)
                .mapToObj(i -> new SharedBorder(
                        Polylines.part(line, length() * i / count, length() * (i + 1) / count), delimiter))
                .toList();
    }

    /** From the point to cross at, which is near the middle and clear of corners, to the end of that leg. */
    private Segment crossing() {
        Point middle = Polylines.after(line, length() / 2).from();
        Segment leg = Collections.min(
                Segment.along(line),
                Comparator.comparingDouble(each -> each.distance(middle) + Math.max(0, NARROWEST - each.length())));
        double inset = Math.min(0.5, NARROWEST / leg.length());
        return new Segment(leg.at(Math.max(inset, Math.min(1 - inset, leg.fraction(middle)))), leg.to());
    }
}
