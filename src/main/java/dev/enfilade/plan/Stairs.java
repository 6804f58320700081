package dev.enfilade.plan;

import dev.enfilade.geometry.Point;
import dev.enfilade.text.RefusalException;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Stairs or a lift at one point, which stop at each level from their own to the top that has floor there.
 *
 * @param isPrivate whether a route takes them only when there is no other way
 */
public record Stairs(
        String id, int level, String name, Point at, int top, boolean lift, double width, boolean isPrivate)
        implements PointElement {
    public static final double USUAL_WIDTH = 1.1;

    /** When ways are compared, going up or down a level counts as this many metres on the flat. */
    public static final double STOREY = 6;

    public Stairs {
        if (top <= level) {
            throw new RefusalException("the top level must be above the bottom level");
        }
        if (!(width > 0)) {
            throw new RefusalException("the width of stairs or a lift must be more than 0");
        }
    }

    public Stairs(String id, int level, String name, Point at, int top, boolean lift, double width) {
        this(id, level, name, at, top, lift, width, false);
    }

    @Override
    public String label() {
        return name.isBlank() ? (lift ? "lift" : "stairs") : name;
    }

    @Override
    public boolean isOn(int number) {
        return level <= number && number <= top;
    }

    /** The numbers of the levels that it passes, from the bottom. */
    public Stream<Integer> levels(Plan plan) {
        return plan.levels().stream().map(Level::number).filter(this::isOn);
    }

    @Override
    public ElementKind kind() {
        return ElementKind.STAIRS;
    }

    @Override
    public Stairs moved(UnaryOperator<Point> move) {
        return new Stairs(id, level, name, move.apply(at), top, lift, width, isPrivate);
    }

    @Override
    public Stairs placed(String id, int level) {
        return new Stairs(id, level, name, at, top - this.level + level, lift, width, isPrivate);
    }

    @Override
    public Stairs withName(String name) {
        return new Stairs(id, level, name, at, top, lift, width, isPrivate);
    }

    public Stairs withLevels(int bottom, int top) {
        return new Stairs(id, bottom, name, at, top, lift, width, isPrivate);
    }

    public Stairs withLift(boolean lift) {
        return new Stairs(id, level, name, at, top, lift, width, isPrivate);
    }

    public Stairs withWidth(double width) {
        return new Stairs(id, level, name, at, top, lift, width, isPrivate);
    }

    public Stairs withPrivate(boolean isPrivate) {
        return new Stairs(id, level, name, at, top, lift, width, isPrivate);
    }
}
