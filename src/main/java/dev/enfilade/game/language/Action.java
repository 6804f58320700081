package dev.enfilade.game.language;

import dev.enfilade.text.Keyword;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The verbs that the engine has rules of its own for, in the order in which their phrases are tried. */
public enum Action implements Verb {
    GO,
    GO_FRONT(RelativeDirection.FRONT),
    GO_SLIGHT_RIGHT(RelativeDirection.SLIGHT_RIGHT),
    GO_RIGHT(RelativeDirection.RIGHT),
    GO_SHARP_RIGHT(RelativeDirection.SHARP_RIGHT),
    GO_BACK(RelativeDirection.BACK),
    GO_SHARP_LEFT(RelativeDirection.SHARP_LEFT),
    GO_LEFT(RelativeDirection.LEFT),
    GO_SLIGHT_LEFT(RelativeDirection.SLIGHT_LEFT),
    GO_THROUGH,
    GO_TO,
    DIRECTIONS,
    FACE,
    FACE_LEFT,
    FACE_RIGHT,
    FACE_BACK,
    LOOK,
    LOOK_TOWARDS,
    EXAMINE_SELF,
    SEARCH_HERE,
    EXAMINE,
    SEARCH,
    LOOK_THROUGH,
    READ,
    OPEN,
    CLOSE,
    UNLOCK,
    LOCK,
    UNLOCK_WITH,
    LOCK_WITH,
    TAKE,
    TAKE_FROM,
    PUT_IN,
    PUT_ON,
    DROP,
    WEAR,
    REMOVE,
    SIT,
    TALK,
    ASK,
    SWITCH_ON,
    SWITCH_OFF,
    FLICK,
    INVENTORY,
    WAIT,
    GO_OUT,
    EXITS,
    SCORE,
    AGAIN,
    UNDO,
    SAVE,
    RESTORE,
    HELP,
    HINT,
    RESTART,
    QUIT;

    private final @Nullable RelativeDirection side;
    private final String keyword = Keyword.of(this);

    Action() {
        this.side = null;
    }

    Action(RelativeDirection side) {
        this.side = side;
    }

    /** The side that an egocentric move goes to. */
    public Optional<RelativeDirection> side() {
        return Optional.ofNullable(side);
    }

    @Override
    public String keyword() {
        return keyword;
    }

    /** The others either are no part of the story, or come to one of these, as {@code take from} comes to taking. */
    @Override
    public boolean takesRules() {
        return switch (this) {
            case GO_THROUGH,
                    SEARCH_HERE,
                    EXAMINE,
                    SEARCH,
                    READ,
                    OPEN,
                    CLOSE,
                    UNLOCK_WITH,
                    LOCK_WITH,
                    TAKE,
                    PUT_IN,
                    PUT_ON,
                    DROP,
                    WEAR,
                    REMOVE,
                    SIT,
                    TALK,
                    ASK,
                    SWITCH_ON,
                    SWITCH_OFF,
                    WAIT -> true;
            default -> false;
        };
    }

    /** The egocentric move to a side. */
    public static Action towards(RelativeDirection side) {
        return Arrays.stream(values())
                .filter(action -> action.side == side)
                .findFirst()
                .orElseThrow();
    }
}
