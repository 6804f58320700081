package dev.enfilade.geometry;

import java.util.List;
import java.util.stream.IntStream;

/** Circular arcs, as lines of equal chords. */
public final class Arcs {
    /** No chord of an arc turns from the one before by more than this many degrees. */
    static final double GREATEST_TURN = 15;

    private Arcs() {}

    /** The arc between two points whose middle lies some metres to the left of their chord; the chord itself for none. */
    public static List<Point> over(Segment chord, double rise) {
        if (Math.abs(rise) < 0.005 || chord.length() == 0) {
            return List.of(chord.from(), chord.to());
        }
        double half = chord.length() / 2;
        double radius = (half * half + rise * rise) / (2 * rise);
        double sweep = -Math.toDegrees(4 * StrictMath.atan(rise / half));
        Point centre = chord.at(0.5).plus(chord.direction().left().times(rise - radius));
        int chords = 2 * (int) Math.max(2, Math.ceil(Math.abs(sweep) / GREATEST_TURN));
        return IntStream.rangeClosed(0, chords)
                .mapToObj(i -> i == 0
                        ? chord.from()
                        : i == chords
                                ? chord.to()
                                : centre.plus(chord.from().minus(centre).turned(sweep * i / chords))
                                        .rounded())
                .toList();
    }

    public static Outline circle(Point centre, double radius) {
        return Outline.of(IntStream.range(0, (int) (360 / GREATEST_TURN))
                .mapToObj(i -> centre.plus(Point.towards(GREATEST_TURN * i).times(radius))
                        .rounded())
                .toList());
    }
}
