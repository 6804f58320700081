package dev.enfilade;

import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.parts.FlightForm;
import java.util.List;
import java.util.stream.IntStream;

/** Stairs and small buildings for the tests of flights. */
public final class Flights {
    private Flights() {}

    /** Stairs 1 m wide from the ground to the level above, along x and y in turn. */
    public static Stairs along(String id, double... xy) {
        List<Point> line = IntStream.range(0, xy.length / 2)
                .mapToObj(i -> new Point(xy[2 * i], xy[2 * i + 1]))
                .toList();
        return new Stairs(id, 0, "", line.get(0), 1, false, 1).along(line, false);
    }

    public static Stairs of(FlightForm form, double x, double y) {
        Point foot = new Point(x, y);
        return new Stairs("s1", 0, "", foot, 1, false, 1)
                .along(form.line(foot, new Point(1, 0), true, 1, 3.9), form == FlightForm.SPIRAL);
    }

    /** A hall of 10 by 6 m, and an office of the same size over it. */
    public static Plan twoStoreys() {
        return Plans.of(
                Plans.room("r1", "Hall", 0, 0, 10, 6),
                Plans.room("r2", "Office", 0, 0, 10, 6).placed("r2", 1));
    }
}
