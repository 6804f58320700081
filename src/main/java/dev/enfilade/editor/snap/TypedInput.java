package dev.enfilade.editor.snap;

import dev.enfilade.geometry.Point;
import dev.enfilade.text.LengthUnit;
import dev.enfilade.text.Numbers;
import dev.enfilade.text.RefusalException;

/** Reads what the designer types in place of pointing. Each method throws RefusalException, saying why, for nonsense. */
public final class TypedInput {
    private static final double LONGEST = 100_000;
    private static final String TIMES = "[xX×*]|by";

    private TypedInput() {}

    /** {@code 4,5; 2} or {@code 4.5, 2}. */
    public static Point position(String text, LengthUnit unit) {
        String[] parts = text.strip()
                .split(
                        text.contains(";")
                                ? ";"
                                : text.contains(", ") ? ", " : text.strip().contains(" ") ? " +" : ",",
                        -1);
        if (parts.length != 2) {
            throw new RefusalException("a position is two numbers, such as 4.5; 2");
        }
        return new Point(unit.parse(parts[0]), unit.parse(parts[1])).rounded();
    }

    public static double length(String text, LengthUnit unit) {
        double metres = unit.parse(text);
        if (metres < 0.01 || metres > LONGEST) {
            throw new RefusalException("a length must be from 1 cm to 100 km");
        }
        return metres;
    }

    public static boolean isSize(String text) {
        return text.split(TIMES, -1).length > 1;
    }

    /** {@code 4 x 3}; one length is a square. */
    public static Point size(String text, LengthUnit unit) {
        String[] sides = text.split(TIMES, 2);
        return new Point(length(sides[0], unit), length(sides[sides.length - 1], unit));
    }

    /** {@code 3.5 < 45}, in degrees counterclockwise from the x axis; a length alone goes along a unit vector. */
    static Point step(String text, Point way, LengthUnit unit) {
        String[] parts = text.split("[<@∠]", 2);
        return (parts.length == 1 || parts[1].isBlank() ? way : new Point(1, 0).turned(Numbers.parse(parts[1])))
                .times(length(parts[0], unit));
    }
}
