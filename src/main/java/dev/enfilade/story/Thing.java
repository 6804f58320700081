package dev.enfilade.story;

import dev.enfilade.plan.Landmark;
import org.jspecify.annotations.Nullable;

/** A landmark in the game. One that lies outside every room has no home, and can only be seen. */
public record Thing(
        String id,
        Noun noun,
        Landmark.Type type,
        String text,
        @Nullable String home) implements Prop {
    /** Whether it is read out to a player who can see it. */
    public boolean isSign() {
        return type == Landmark.Type.SIGN && !text.isEmpty();
    }
}
