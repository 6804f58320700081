package dev.enfilade.game.language;

import dev.enfilade.plan.Direction;
import dev.enfilade.text.Keyword;
import java.util.List;

/**
 * A direction relative to the way that someone faces, such as "left" or "behind" (Arabsheibani and others, equation 1).
 */
public enum RelativeDirection {
    FRONT(0),
    SLIGHT_RIGHT(1),
    RIGHT(2),
    SHARP_RIGHT(3),
    BACK(4),
    SHARP_LEFT(5),
    LEFT(6),
    SLIGHT_LEFT(7);

    /** The order in which exits are told: ahead first, left before right, behind last. */
    public static final List<RelativeDirection> AS_TOLD =
            List.of(FRONT, SLIGHT_LEFT, SLIGHT_RIGHT, LEFT, RIGHT, SHARP_LEFT, SHARP_RIGHT, BACK);

    private static final List<RelativeDirection> BY_NUMBER = List.of(values());

    private final int number;
    private final String keyword = Keyword.of(this);

    RelativeDirection(int number) {
        this.number = number;
    }

    public static RelativeDirection of(Direction direction, Direction facing) {
        return BY_NUMBER.get(Math.floorMod(facing.number() - direction.number(), 8));
    }

    /** Eighths of a circle clockwise from straight ahead. */
    public int number() {
        return number;
    }

    public String keyword() {
        return keyword;
    }

    /** The direction that lies on this side of someone who faces a given way. */
    public Direction from(Direction facing) {
        return facing.turned(-number);
    }

    /** Its place in {@link #AS_TOLD}. */
    public int rank() {
        return number > 4 ? 15 - 2 * number : number == 4 ? 7 : 2 * number;
    }
}
