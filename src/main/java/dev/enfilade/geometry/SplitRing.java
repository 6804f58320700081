package dev.enfilade.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The parts of a ring on the two sides of an endless line. Either may be empty. */
record SplitRing(List<Point> left, List<Point> right) {
    /** What lies no further than this many metres beyond the line is not cut off. */
    private static final double ON_THE_LINE = 1e-7;

    /** Empty where the line cuts the ring more than twice, so that a side may fall into pieces. */
    static Optional<SplitRing> of(List<Point> ring, Segment line) {
        double margin = ON_THE_LINE * line.length();
        int beyond = 0;
        for (Point point : ring) {
            beyond += line.side(point) < -margin ? 1 : 0;
        }
        if (beyond == 0 || beyond == ring.size()) {
            return Optional.of(beyond == 0 ? new SplitRing(ring, List.of()) : new SplitRing(List.of(), ring));
        }
        SplitRing halves = new SplitRing(new ArrayList<>(), new ArrayList<>());
        for (int i = 0; i < ring.size(); i++) {
            Segment edge = new Segment(ring.get(i), ring.get((i + 1) % ring.size()));
            double start = line.side(edge.from()) + margin;
            double end = line.side(edge.to()) + margin;
            (start < 0 ? halves.right : halves.left).add(edge.from());
            if ((start < 0) != (end < 0)) {
                Point cut = edge.at(start / (start - end));
                halves.left.add(cut);
                halves.right.add(cut);
            }
        }
        return halves.right.size() == beyond + 2 ? Optional.of(halves) : Optional.empty();
    }
}
