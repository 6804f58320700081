package dev.enfilade.game.story;

import dev.enfilade.game.language.Noun;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Door;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something in a place's walls that can be looked through and is never a way. It may be several alike, such as the
 * windows of one wall, or the railing on three sides of a balcony.
 *
 * @param elements the ids of the windows or the stretches of the plan that it stands for
 * @param directions where it lies from the place; never empty
 * @param beyond how the name of a way to each of the locations beyond it would end; none if it is too high to see through
 * @param things the ids of those that one can see by looking through it
 */
public record StoryWindow(
        String id,
        List<String> elements,
        Noun noun,
        String text,
        Form form,
        List<Direction> directions,
        List<String> beyond,
        List<String> things)
        implements StoryObject {

    public enum Form {
        WINDOW,
        GLASS,
        RAILING,
        /** An open edge with nothing to step on beyond it. */
        DROP
    }

    @Override
    public boolean canOpen() {
        return false;
    }

    @Override
    public Door.State state() {
        return Door.State.OPENING;
    }

    @Override
    public @Nullable String key() {
        return null;
    }

    /** The direction that it is called by. */
    public Direction direction() {
        return directions.get(0);
    }
}
