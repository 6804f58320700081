package dev.enfilade.game.story;

import dev.enfilade.game.language.Noun;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.parts.CrossingCondition;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Something that the player can refer to: a thing or a door. */
public sealed interface StoryObject permits Thing, StoryDoor {
    String id();

    Noun noun();

    /** Whether it has a leaf or a lid. */
    boolean canOpen();

    /** How that stands at the start; an opening if it has none. */
    Door.State state();

    /** The id of the thing that locks and unlocks it; absent if none does. */
    @Nullable
    String key();

    /** What it takes to unlock it, if it has a key. */
    default Optional<CrossingCondition> keyCondition() {
        return Optional.ofNullable(key()).map(id -> new CrossingCondition(id, false));
    }

    /** What the designer says of it; empty if nothing. */
    String text();
}
