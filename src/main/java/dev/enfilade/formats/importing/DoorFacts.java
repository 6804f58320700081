package dev.enfilade.formats.importing;

import dev.enfilade.plan.parts.DoorSwing;
import org.jspecify.annotations.Nullable;

/**
 * What a file says of a door that can be settled only once its wall, and the rooms on its sides, are known.
 *
 * @param form how its leaves move; absent for one that swings as it may
 * @param step whether a wheelchair cannot pass it
 * @param onlyInto the id of the room that it leads to, if it cannot be passed the other way
 */
public record DoorFacts(
        Flow flow,
        DoorSwing.@Nullable Hinge form,
        boolean step,
        @Nullable String onlyInto) {

    public static final DoorFacts NONE = new DoorFacts(Flow.BOTH_WAYS, null, false, null);

    /** Which way a door may be passed. "Out" is towards the open air. */
    public enum Flow {
        BOTH_WAYS,
        OUT,
        IN
    }
}
