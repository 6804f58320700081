package dev.enfilade.geometry;

import java.util.ArrayList;
import java.util.List;

/**
 * An index of line segments, for asking whether a point or a line keeps a distance from all of them. It is quickest if
 * segments that follow one another in the list lie near one another.
 */
public final class SegmentIndex {
    private static final int RUN = 10;

    private record Run(Box box, List<Segment> segments) {}

    private final List<Run> runs = new ArrayList<>();

    public SegmentIndex(List<Segment> segments) {
        for (int start = 0; start < segments.size(); start += RUN) {
            List<Segment> run = List.copyOf(segments.subList(start, Math.min(segments.size(), start + RUN)));
            runs.add(new Run(run.stream().map(Segment::box).reduce(Box.EMPTY, Box::union), run));
        }
    }

    /** Whether all of a line is further than a distance from every segment. */
    public boolean areClearOf(Segment line, double distance) {
        Box reach = line.box().grown(distance);
        for (Run run : runs) {
            if (run.box.meets(reach) && run.box.grown(distance).straddles(line)) {
                for (Segment segment : run.segments) {
                    if (segment.box().meets(reach) && segment.distance(line) <= distance) {
                        return false;
                    }
                }
            }
        }
        return true;
    }
}
