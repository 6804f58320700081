package dev.enfilade.game.story;

import dev.enfilade.game.language.Noun;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Element;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A door in the game, between two places. One that the designer has not named is called after where it leads.
 * Stairs are a door that leads up.
 *
 * @param direction from the near place to the far
 * @param key the id of the thing that locks and unlocks it; absent if none does
 * @param shutSide the place from which a one-way door cannot be passed; else absent
 * @param secret whether it is no exit, and is not told of, until a rule reveals it
 */
public record StoryDoor(
        String id,
        Noun noun,
        boolean named,
        String text,
        Door.State state,
        String near,
        String far,
        Direction direction,
        @Nullable String key,
        @Nullable String shutSide,
        boolean secret)
        implements StoryObject {
    private static final String DISGUISE = Element.RESERVED + "disguise-";

    @Override
    public boolean canOpen() {
        return hasLeaf();
    }

    @Override
    public boolean isStairs() {
        return !direction.isCompass();
    }

    /** The ids of the scenery that may stand for it on its near and its far side, while it is a secret. */
    public List<String> disguises() {
        return secret ? List.of(id + DISGUISE + 1, id + DISGUISE + 2) : List.of();
    }

    public static boolean isDisguise(String thing) {
        return thing.contains(DISGUISE);
    }

    public boolean hasLeaf() {
        return state != Door.State.OPENING;
    }

    public boolean admitsFrom(String place) {
        return !place.equals(shutSide);
    }

    /** Whether it is locked at the start. */
    public boolean isLocked() {
        return state == Door.State.LOCKED;
    }

    public String beyond(String place) {
        return place.equals(near) ? far : near;
    }

    public Direction directionFrom(String place) {
        return place.equals(near) ? direction : direction.opposite();
    }
}
