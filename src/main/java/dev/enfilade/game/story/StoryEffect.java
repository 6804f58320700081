package dev.enfilade.game.story;

import dev.enfilade.plan.rules.Effect;

/**
 * An effect of a rule, resolved to the game's things and places.
 *
 * @param subject the id of a thing or a door, the id of the room that is lit or darkened, the name of a flag, or a text
 * @param destination the id of the place or the holder that something is moved to or revealed in; else empty
 */
public record StoryEffect(Effect.Kind kind, String subject, String destination, int points) {
    public static StoryEffect of(Effect.Kind kind, String subject) {
        return new StoryEffect(kind, subject, "", 0);
    }

    public boolean endsTheStory() {
        return kind == Effect.Kind.WIN || kind == Effect.Kind.LOSE;
    }
}
