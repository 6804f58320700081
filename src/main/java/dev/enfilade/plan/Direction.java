package dev.enfilade.plan;

import java.util.List;
import java.util.Locale;

/** A direction in which the player can leave a place. The compass points are numbered counterclockwise from north. */
public enum Direction {
    NORTH(0),
    NORTHWEST(1),
    WEST(2),
    SOUTHWEST(3),
    SOUTH(4),
    SOUTHEAST(5),
    EAST(6),
    NORTHEAST(7),
    UP(8),
    DOWN(9);

    public static final List<Direction> COMPASS = List.of(values()).subList(0, 8);

    /** Tips a bearing midway between two points the same way every time, whatever noise is in its last digits. */
    private static final double TIE_BREAK = 0.05;

    private final int number;
    private final String word;

    Direction(int number) {
        this.number = number;
        this.word = name().toLowerCase(Locale.ROOT);
    }

    /** The compass point nearest to a bearing, in degrees counterclockwise from north. */
    public static Direction nearest(double bearing) {
        return NORTH.turned((int) Math.round((bearing - TIE_BREAK) / 45));
    }

    public int number() {
        return number;
    }

    public String word() {
        return word;
    }

    /** As on a compass rose: {@code NW}. */
    public String initials() {
        return name().replace("ORTH", "").replace("OUTH", "").replace("EST", "").replace("AST", "");
    }

    public boolean isCompass() {
        return number < 8;
    }

    /** This compass point turned counterclockwise by eighths of a circle. */
    public Direction turned(int eighths) {
        return COMPASS.get(Math.floorMod(number + eighths, 8));
    }

    public Direction opposite() {
        return switch (this) {
            case UP -> DOWN;
            case DOWN -> UP;
            default -> turned(4);
        };
    }

    /** Degrees counterclockwise from north. */
    public double bearing() {
        return 45.0 * number;
    }

    /** By how many degrees, from 0 to 180, this compass point misses a bearing. */
    public double error(double bearing) {
        return Math.abs(Math.IEEEremainder(bearing - bearing(), 360));
    }
}
