package dev.enfilade.game.story;

import dev.enfilade.game.language.Noun;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.parts.CrossingCondition;
import dev.enfilade.plan.parts.LandmarkTraits;
import dev.enfilade.plan.rules.Argument;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Something that the player can refer to: a thing, a door or a window. */
public sealed interface StoryObject permits Thing, StoryDoor, StoryWindow {
    String id();

    Noun noun();

    /** Whether it has a leaf or a lid or, for stairs, a lock. */
    boolean canOpen();

    /** Whether it is a flight of stairs, a ramp, an escalator or a lift. These are open whenever they are not locked. */
    default boolean isStairs() {
        return false;
    }

    /** How that stands at the start; an opening if it has none. */
    Door.State state();

    /** The id of the thing that locks and unlocks it; absent if none does. */
    @Nullable
    String key();

    /** What it takes to unlock it, if it has a key. */
    default Optional<CrossingCondition> keyCondition() {
        return Optional.ofNullable(key()).map(id -> new CrossingCondition(id, false));
    }

    /** Whether it can be given to a rule's condition or effect as an argument. */
    default boolean canBe(Argument argument) {
        if (!(this instanceof Thing thing)) {
            return argument == Argument.OPENABLE
                    ? canOpen()
                    : argument == Argument.SECRET && this instanceof StoryDoor door && door.secret();
        }
        return switch (argument) {
            case THING -> true;
            case PORTABLE -> thing.type().canBeCarried();
            case WEARABLE -> thing.type() == Landmark.Type.WEARABLE;
            case OPENABLE -> canOpen();
            case SWITCH -> thing.hasSwitch();
            case SECRET -> thing.hidden();
            case PLACE_OR_HOLDER -> thing.holds() != LandmarkTraits.Holds.NOTHING;
            case PLACE, FLAG, TEXT, POINTS -> false;
        };
    }

    /** What the designer says of it; empty if nothing. */
    String text();
}
