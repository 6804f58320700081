package dev.enfilade.formats.importing;

/**
 * What a file says of a door that can be settled only once its wall, and the rooms on its sides, are known.
 *
 * @param step whether a wheelchair cannot pass it
 */
public record DoorFacts(Flow flow, boolean sliding, boolean step) {

    public static final DoorFacts NONE = new DoorFacts(Flow.BOTH_WAYS, false, false);

    /** Which way a door may be passed. "Out" is towards the open air. */
    public enum Flow {
        BOTH_WAYS,
        OUT,
        IN
    }
}
