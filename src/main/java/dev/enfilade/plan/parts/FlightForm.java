package dev.enfilade.plan.parts;

import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import java.util.List;
import java.util.stream.IntStream;

/** The usual forms of a flight, each of which can lay out a comfortable one for a height. */
public enum FlightForm {
    STRAIGHT("Straight"),
    L("L-shaped"),
    U("U-shaped"),
    SPIRAL("Spiral");

    /** The gap between the two flights of a U, and the thickness of a spiral's post, in metres. */
    public static final double GAP = 0.1;

    /** A spiral leaves a quarter of its circle free, for stepping on and off. */
    private static final double SPIRAL_DEGREES = 270;

    private static final double CHORD_DEGREES = 15;

    private final String title;

    FlightForm(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** The form that a flight is nearest to. */
    public static FlightForm of(Flight flight) {
        if (flight.spiral()) {
            return SPIRAL;
        }
        return switch (flight.path().size()) {
            case 1 -> STRAIGHT;
            case 2 -> L;
            default -> U;
        };
    }

    /**
     * The line up the middle of a flight of this form.
     *
     * @param heading the unit vector in which it starts
     * @param left whether it turns to the left
     * @param sloping the metres that a straight flight would need; a landing takes the place of a tread
     */
    public List<Point> line(Point foot, Point heading, boolean left, double width, double sloping) {
        Point aside = heading.left().times(left ? 1 : -1);
        long treads = Math.max(2, Math.round(sloping / FlightShape.GOING) - 1);
        long lowerTreads = (treads + 1) / 2;
        Point turn = foot.plus(heading.times(lowerTreads * FlightShape.GOING + width / 2));
        double upper = (treads - lowerTreads) * FlightShape.GOING + width / 2;
        Point over = turn.plus(aside.times(width + GAP));
        return switch (this) {
            case STRAIGHT -> List.of(foot, foot.plus(heading.times(sloping)));
            case L -> List.of(foot, turn, turn.plus(aside.times(upper)));
            case U -> List.of(foot, turn, over, over.minus(heading.times(upper)));
            case SPIRAL ->
                arc(foot.plus(aside.times((width + GAP) / 2)), foot, left ? SPIRAL_DEGREES : -SPIRAL_DEGREES);
        };
    }

    /** The line of a spiral, from its foot counterclockwise round a post. */
    public static List<Point> arc(Point post, Point foot, double degrees) {
        int chords = (int) Math.max(3, Math.ceil(Math.abs(degrees) / CHORD_DEGREES - 1e-3));
        return IntStream.rangeClosed(0, chords)
                .mapToObj(i -> post.plus(foot.minus(post).turned(degrees * i / chords)))
                .toList();
    }

    /** How many degrees counterclockwise a spiral's line goes round its post. */
    public static double sweep(Point post, List<Point> line) {
        return Segment.along(line).stream()
                .mapToDouble(chord -> Math.IEEEremainder(
                        chord.to().minus(post).bearing()
                                - chord.from().minus(post).bearing(),
                        360))
                .sum();
    }
}
