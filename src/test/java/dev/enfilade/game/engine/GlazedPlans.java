package dev.enfilade.game.engine;

import dev.enfilade.Plans;
import dev.enfilade.furnishing.layout.Furnished;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.Wall;
import dev.enfilade.plan.Window;
import dev.enfilade.plan.parts.DoorSwing;
import dev.enfilade.plan.parts.DoorText;
import dev.enfilade.plan.parts.Flight;
import dev.enfilade.plan.parts.StairAccess;
import java.util.List;
import java.util.stream.IntStream;

/** Small plans that have windows, railings, open edges and stairs with locks. */
public final class GlazedPlans {

    private GlazedPlans() {}

    public static Window window(String id, double x, double y) {
        return new Window(id, 0, new Point(x, y), 1.2);
    }

    public static Wall wall(String id, int level, Wall.Form form, double... xy) {
        return new Wall(
                id,
                level,
                IntStream.range(0, xy.length / 2)
                        .mapToObj(i -> new Point(xy[2 * i], xy[2 * i + 1]))
                        .toList(),
                form);
    }

    /**
     * A living room with a garden to its north, a study behind glass to its east and a kitchen open to its south. Upstairs is
     * a balcony.
     */
    public static Plan villa() {
        return Plans.of(
                Plans.room("r1", "Living room", 0, 0, 6, 5),
                Plans.room("r2", "Study", 6.1, 0, 10, 5),
                Plans.room("r3", "Kitchen", 0, -4, 6, -0.1),
                Plans.room("r4", "Balcony", 0, 2, 4, 5).placed("r4", 1),
                Plans.anchor("n1", "Garden", 3, 9, 5),
                window("w1", 1, 5),
                window("w2", 3, 5),
                window("w3", 0, 2.5)
                        .withName("bay window")
                        .withText(new DoorText("Its panes are leaded.", List.of("oriel"))),
                window("w4", 0, -2).withSill(1.8),
                wall("e1", 0, Wall.Form.GLASS, 6.05, 0, 6.05, 5),
                wall("e2", 0, Wall.Form.OPEN, 0, -0.05, 6, -0.05),
                wall("e3", 1, Wall.Form.RAILING, 0, 2, 0, 5, 4, 5),
                wall("e4", 1, Wall.Form.OPEN, 4, 5, 4, 2),
                wall("e5", 0, Wall.Form.OPEN, 3, -4, 6, -4, 6, -1),
                Plans.door("d1", 8, 5),
                new Stairs("s1", 0, "", new Point(1, 3), 1, false, 1),
                Plans.thing("l1", "sundial", -0.5, 8)
                        .withType(Landmark.Type.FIXTURE)
                        .withText("It is slow."),
                Plans.thing("l2", "vase", 2.5, 1),
                Plans.thing("l3", "window pole", 4, 1),
                Furnished.piece("desk", "desk", 9, 1, 90),
                Furnished.piece("chair", "chair", 8, 1, 270));
    }

    /**
     * A workshop with a garage door, a sign beyond its glass and a person beyond its window. A spiral leads up to a gallery,
     * whose railing parts it from a loft.
     */
    public static Plan workshop() {
        return Plans.of(
                Plans.room("r1", "Workshop", 0, 0, 6, 6),
                Plans.room("r2", "Booth", 6.1, 0, 10, 6),
                Plans.room("r3", "Gallery", 0, 0, 6, 6).placed("r3", 1),
                Plans.room("r4", "Loft", 6.1, 0, 10, 6).placed("r4", 1),
                Plans.door("d1", 3, 0).withSwing(new DoorSwing(0, DoorSwing.Hinge.GARAGE)),
                window("w1", 3, 6),
                wall("e1", 0, Wall.Form.GLASS, 6.05, 0, 6.05, 6),
                wall("e2", 1, Wall.Form.RAILING, 6.05, 0, 6.05, 6),
                new Stairs("s1", 0, "", new Point(2, 4), 1, false, 0.9)
                        .withFlight(new Flight(
                                List.of(new Point(-0.5, 0.5), new Point(-1, 0), new Point(-0.5, -0.5)), true)),
                Plans.thing("l1", "Ada", 3, 8).withType(Landmark.Type.PERSON),
                Plans.thing("l2", "notice", 9, 3).withType(Landmark.Type.SIGN).withText("Wet paint"),
                Plans.thing("l3", "crate", 9, 3).placed("l3", 1));
    }

    /** Locked stairs climb from a hall past a landing to an attic, and an escalator leads from a shop up to the landing. */
    public static Plan store() {
        return Plans.of(
                Plans.room("r1", "Hall", 0, 0, 5, 5),
                Plans.room("r2", "Shop", 5, 0, 10, 5),
                Plans.room("r3", "Landing", 0, 0, 5, 5).placed("r3", 1),
                Plans.room("r4", "Gallery", 5, 0, 10, 5).placed("r4", 1),
                Plans.room("r5", "Attic", 0, 0, 5, 5).placed("r5", 2),
                Plans.door("d1", 5, 4),
                Plans.door("d2", 5, 4).placed("d2", 1),
                new Stairs("s1", 0, "back stairs", new Point(2, 2), 2, false, 1)
                        .withAccess(StairAccess.ANY.withLocked(true).withKey("l1"))
                        .withText(new DoorText("They are steep.", List.of("ladder"))),
                new Stairs("s2", 0, "", new Point(6, 1), 1, false, 1)
                        .withType(Stairs.Type.ESCALATOR)
                        .withFlight(new Flight(List.of(new Point(3, 0)), false))
                        .withAccess(StairAccess.ANY.withTravel(StairAccess.Travel.UP)),
                Plans.thing("l1", "iron key", 8, 4).placed("l1", 1));
    }
}
