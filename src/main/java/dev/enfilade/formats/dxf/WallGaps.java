package dev.enfilade.formats.dxf;

import dev.enfilade.geometry.BoxIndex;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.incremental.Work;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the gaps in a drawing's walls: from the end of a wall, straight on to the end or the face of another. */
final class WallGaps {
    private static final double THICKEST = 0.75;

    /** The widest gaps, in metres: up to a wall's face, between two ends, and with a door or a window drawn in them. */
    private static final double TO_A_FACE = 1.25;

    private static final double BETWEEN_ENDS = 2.5;
    private static final double FILLED = 6;

    /**
     * A gap in a wall.
     *
     * @param span along the wall's middle
     */
    record Gap(Segment span, double thickness) {
        /** The lines that are drawn in it, along the wall, as shares of its length. */
        DoubleStream filling(BoxIndex<Segment> lines) {
            return lines.near(span.box().grown(thickness)).stream()
                    .flatMap(line -> span.beside(line, thickness / 2 + 0.06).stream())
                    .mapToDouble(part -> part.length() / span.length())
                    .filter(share -> share > 0.25);
        }

        Outline plug() {
            Point along = span.direction().times(0.01);
            Point across = span.outward().times(thickness / 2);
            Point from = span.from().minus(along);
            Point to = span.to().plus(along);
            return Outline.of(List.of(from.minus(across), from.plus(across), to.plus(across), to.minus(across)))
                    .oriented();
        }
    }

    private WallGaps() {}

    /**
     * The gaps between some solid walls.
     *
     * @param fittings the lines of doors and windows
     */
    static List<Gap> in(List<Outline> solids, BoxIndex<Segment> fittings, Work work) {
        List<Segment> ends = solids.stream()
                .flatMap(solid -> solid.rings().stream())
                .flatMap(ring -> ends(Segment.round(ring)))
                .toList();
        BoxIndex<Segment> faces = new BoxIndex<>(
                solids.stream().flatMap(solid -> solid.edges().stream()).toList(), Segment::box);
        Set<Segment> isEnd = new HashSet<>(ends);
        Set<Segment> reached = new HashSet<>();
        List<Gap> gaps = new ArrayList<>();
        for (Segment end : ends) {
            work.checkpoint();
            Point from = end.at(0.5);
            Segment ray = new Segment(
                    from.plus(end.outward().times(1e-3)),
                    from.plus(end.outward().times(FILLED)));
            Segment hit = faces.near(ray.box()).stream()
                    .filter(face -> ray.crossing(face) >= 0)
                    .min(Comparator.comparingDouble(ray::crossing))
                    .orElse(null);
            if (hit != null && hit.outward().dot(end.outward()) < -0.7 && !reached.contains(end)) {
                Gap gap = new Gap(new Segment(from, ray.at(ray.crossing(hit))), end.length());
                double widest = gap.filling(fittings).findAny().isPresent()
                        ? FILLED
                        : isEnd.contains(hit) ? BETWEEN_ENDS : TO_A_FACE;
                if (gap.span.length() <= widest) {
                    gaps.add(gap);
                    reached.add(hit);
                }
            }
        }
        return gaps;
    }

    /** The short edges at both of whose corners the outline turns back by about a right angle. */
    private static Stream<Segment> ends(List<Segment> ring) {
        return IntStream.range(0, ring.size())
                .filter(i -> {
                    Segment edge = ring.get(i);
                    Segment before = ring.get((i + ring.size() - 1) % ring.size());
                    Segment after = ring.get((i + 1) % ring.size());
                    return edge.length() <= THICKEST
                            && before.direction().cross(edge.direction()) > 0.9
                            && edge.direction().cross(after.direction()) > 0.9
                            // A free-standing pillar is no wall.
                            && (ring.size() > 4 || Math.max(before.length(), after.length()) > THICKEST);
                })
                .mapToObj(ring::get);
    }
}
