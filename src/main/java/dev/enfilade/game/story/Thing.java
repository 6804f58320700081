package dev.enfilade.game.story;

import dev.enfilade.game.language.Noun;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.parts.LandmarkTraits;
import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * A landmark in the game. One that lies outside every room has no home, and can only be seen.
 *
 * @param within as the designer gave it; {@link Containment} says whether it holds good
 * @param hidden whether it is out of sight at the start, because it is hidden or secret
 * @param secret whether only a rule, and no search, brings it out
 * @param appearance told in place of listing it, until it is first moved
 */
@RecordBuilder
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
        boolean seat,
        boolean secret,
        boolean scenery,
        LandmarkTraits.Switch power,
        boolean shines,
        String appearance)
        implements StoryObject, ThingBuilder.With {
    /** A thing that stays put and does nothing. */
    public static Thing fixture(String id, Noun noun, String text, String home) {
        return new Thing(
                id,
                noun,
                Landmark.Type.FIXTURE,
                text,
                home,
                LandmarkTraits.Holds.NOTHING,
                null,
                null,
                false,
                "",
                false,
                false,
                false,
                LandmarkTraits.Switch.NONE,
                false,
                "");
    }

    /** Whether it is counted with others of its name, as in "three keys", when they are told together. */
    public boolean isCountable() {
        return !noun.plural() && !isSign() && !isPerson();
    }

    public boolean hasSwitch() {
        return power != LandmarkTraits.Switch.NONE;
    }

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
