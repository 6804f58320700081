package dev.enfilade.game.solver;

import dev.enfilade.Plans;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Rule;
import dev.enfilade.plan.parts.DoorAccess;
import dev.enfilade.plan.parts.LandmarkTraits;
import dev.enfilade.plan.rules.Effect;
import dev.enfilade.plan.rules.Trigger;
import java.util.List;

/**
 * A hall with a lamp and a lever, which opens a secret way to a dark cellar. The port from there buys a key from the
 * gardener, and that opens the study.
 */
public final class TradePuzzle {
    public static final Rule LEVER =
            Rule.insteadOf("u1", Trigger.doing("lever", "pull"), Effect.of(Effect.Kind.OPEN, "hatch"));
    public static final Rule TRADE = Rule.insteadOf(
            "u2",
            Trigger.doing("port", "give").withOther("finch"),
            Effect.of(Effect.Kind.REMOVE, "port"),
            Effect.of(Effect.Kind.GIVE, "key"));
    public static final Rule DRINK =
            Rule.insteadOf("u3", Trigger.doing("port", "drink"), Effect.of(Effect.Kind.REMOVE, "port"));

    private TradePuzzle() {}

    public static Plan plan() {
        LandmarkTraits none = LandmarkTraits.NONE;
        Room cellar = Plans.room("cellar", "Cellar", 0, -4, 4, 0);
        Plan plan = Plans.of(
                Plans.room("hall", "Hall", 0, 0, 4, 4),
                Plans.room("garden", "Garden", 4, 0, 8, 4),
                Plans.room("study", "Study", 0, 4, 4, 8),
                cellar.withData(cellar.data().withDark(true)),
                Plans.door("gate", 4, 2),
                Plans.door("door", 2, 4)
                        .withName("study door")
                        .withState(Door.State.LOCKED)
                        .withAccess(new DoorAccess("key", null)),
                Plans.door("hatch", 2, 0).withName("hatch").withAccess(DoorAccess.ANY.withSecret(true)),
                Plans.thing("lamp", "lamp", 1, 1)
                        .withTraits(none.withShines(true).withPower(LandmarkTraits.Switch.OFF)),
                Plans.thing("lever", "lever", 3, 1).withType(Landmark.Type.FIXTURE),
                Plans.thing("port", "port", 1, -2),
                Plans.thing("finch", "Finch", 6, 2).withType(Landmark.Type.PERSON),
                Plans.thing("key", "silver key", 6, 3).withTraits(none.withSecret(true)),
                Plans.quest(2, 2, Direction.NORTH, "study", 0));
        return plan.withAll(List.of(LEVER, TRADE));
    }
}
