package dev.enfilade.drawing;

import dev.enfilade.Plans;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Wall;
import dev.enfilade.plan.Window;
import dev.enfilade.plan.settings.WallSettings;
import java.util.List;

/** A house with walls of several thicknesses, to be printed. */
public final class Houses {
    private Houses() {}

    /** Four rooms with partitions of 0.10, 0.25 and 0.15 m, in outer walls of 0.35 m, of which the east one is 0.50 m. */
    public static Plan bungalow() {
        return Plans.of(
                        Plans.room("r1", "Living room", 0, 0, 4.2, 3.6),
                        Plans.room("r2", "Bath", 4.3, 0, 5.95, 3.6),
                        Plans.room("r3", "Kitchen", 6.2, 0, 9, 3.6),
                        Plans.room("r4", "Gallery", 0, 3.75, 9, 5.5),
                        new Wall("a1", 0, "", List.of(new Point(9, 0), new Point(9, 5.5)), Wall.Form.SOLID, 0.5),
                        Plans.door("d1", 1, 3.675),
                        Plans.door("d2", 4.85, 3.675),
                        Plans.door("d3", 7, 3.675),
                        Plans.door("d4", 6.5, 5.5),
                        new Window("w1", 0, new Point(2, 0), 1.8),
                        new Window("w2", 0, new Point(7.5, 0), 1.2))
                .withWalls(new WallSettings(0.1, 0.35));
    }

    /** A plan turned about the origin. */
    public static Plan turned(Plan plan, double degrees) {
        return plan.withAll(plan.all(PlacedElement.class)
                .map(element -> element.moved(point -> point.turned(degrees).rounded())
                        .turned(bearing -> bearing + degrees, false))
                .toList());
    }
}
