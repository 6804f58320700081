package dev.enfilade.plan;

import java.util.List;

/**
 * What a landmark does in the game, beyond being seen and carried.
 *
 * @param aliases other names that the player may call it by
 * @param key the id of the landmark that locks and unlocks its lid; empty if none does
 * @param within the id of the landmark that it starts in, on or hidden by; empty if it stands on the floor
 * @param hidden whether it is unseen until what it is within, or else its area, is searched
 * @param speech what a person says when spoken to
 * @param seat whether the player can sit on it
 */
public record LandmarkTraits(
        List<String> aliases, Holds holds, String key, String within, boolean hidden, String speech, boolean seat) {
    public static final LandmarkTraits NONE = new LandmarkTraits(List.of(), Holds.NOTHING, "", "", false, "", false);

    /** How a landmark holds others. The last three are containers with a lid, as it stands when the game begins. */
    public enum Holds {
        NOTHING,
        SURFACE,
        LIDLESS,
        OPEN,
        CLOSED,
        LOCKED;

        public boolean isContainer() {
            return this != NOTHING && this != SURFACE;
        }

        public boolean hasLid() {
            return isContainer() && this != LIDLESS;
        }
    }

    public LandmarkTraits {
        aliases = List.copyOf(aliases);
    }

    public LandmarkTraits withAliases(List<String> aliases) {
        return new LandmarkTraits(aliases, holds, key, within, hidden, speech, seat);
    }

    public LandmarkTraits withHolds(Holds holds) {
        return new LandmarkTraits(aliases, holds, key, within, hidden, speech, seat);
    }

    public LandmarkTraits withKey(String key) {
        return new LandmarkTraits(aliases, holds, key, within, hidden, speech, seat);
    }

    public LandmarkTraits withWithin(String within) {
        return new LandmarkTraits(aliases, holds, key, within, hidden, speech, seat);
    }

    public LandmarkTraits withHidden(boolean hidden) {
        return new LandmarkTraits(aliases, holds, key, within, hidden, speech, seat);
    }

    public LandmarkTraits withSpeech(String speech) {
        return new LandmarkTraits(aliases, holds, key, within, hidden, speech, seat);
    }

    public LandmarkTraits withSeat(boolean seat) {
        return new LandmarkTraits(aliases, holds, key, within, hidden, speech, seat);
    }
}
