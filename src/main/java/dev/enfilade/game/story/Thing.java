package dev.enfilade.game.story;

import dev.enfilade.game.language.Noun;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.parts.LandmarkTraits;
import org.jspecify.annotations.Nullable;

/**
 * A landmark in the game. One that lies outside every room has no home, and can only be seen.
 *
 * @param within as the designer gave it; {@link Containment} says whether it holds good
 */
public record Thing(
        String id,
        Noun noun,
        Landmark.Type type,
        String text,
        @Nullable String home,
        LandmarkTraits.Holds holds,
        @Nullable String key,
        @Nullable String within,
        boolean hidden,
        String speech,
        boolean seat)
        implements StoryObject {

    /** Whether it is read out to a player who can see it. */
    public boolean isSign() {
        return type == Landmark.Type.SIGN && !text.isEmpty();
    }

    public boolean isPerson() {
        return type == Landmark.Type.PERSON;
    }

    @Override
    public boolean canOpen() {
        return holds.hasLid();
    }

    @Override
    public Door.State state() {
        return switch (holds) {
            case OPEN -> Door.State.OPEN;
            case CLOSED -> Door.State.CLOSED;
            case LOCKED -> Door.State.LOCKED;
            case NOTHING, SURFACE, LIDLESS -> Door.State.OPENING;
        };
    }
}
