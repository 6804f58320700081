package dev.enfilade.story;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the player can do. */
public enum Action {
    GO,
    GO_FRONT(Side.FRONT),
    GO_SLIGHT_RIGHT(Side.SLIGHT_RIGHT),
    GO_RIGHT(Side.RIGHT),
    GO_SHARP_RIGHT(Side.SHARP_RIGHT),
    GO_BACK(Side.BACK),
    GO_SHARP_LEFT(Side.SHARP_LEFT),
    GO_LEFT(Side.LEFT),
    GO_SLIGHT_LEFT(Side.SLIGHT_LEFT),
    GO_TO,
    DIRECTIONS,
    FACE,
    FACE_LEFT,
    FACE_RIGHT,
    FACE_BACK,
    LOOK,
    EXAMINE,
    READ,
    OPEN,
    CLOSE,
    UNLOCK_WITH,
    UNLOCK,
    LOCK_WITH,
    LOCK,
    WEAR,
    // Before taking, whose phrases would otherwise claim "take off".
    REMOVE,
    TAKE,
    DROP,
    INVENTORY,
    WAIT,
    EXITS,
    AGAIN,
    UNDO,
    HELP,
    RESTART,
    QUIT;

    private final @Nullable Side side;

    Action() {
        this.side = null;
    }

    Action(Side side) {
        this.side = side;
    }

    /** The side that an egocentric move goes to. */
    public Optional<Side> side() {
        return Optional.ofNullable(side);
    }
}
