package dev.enfilade.plan;

import dev.enfilade.geometry.Point;
import dev.enfilade.text.RefusalException;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Stairs or a lift at one point. They stop at every level, from their own to their top, that has floor at that point.
 *
 * @param isPrivate whether a route takes them only when there is no other way
 */
@RecordBuilder
public record Stairs(
        String id, int level, String name, Point at, int top, boolean lift, double width, boolean isPrivate)
        implements PointElement, StairsBuilder.With {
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
    public Stairs renamed(String name) {
        return withName(name);
    }

    @Override
    public Stairs moved(UnaryOperator<Point> move) {
        return withAt(move.apply(at));
    }

    @Override
    public Stairs placed(String id, int level) {
        return withId(id).withLevels(level, top - this.level + level);
    }

    /** These stairs with both ends replaced at once, since the top must never be below the bottom. */
    public Stairs withLevels(int bottom, int top) {
        return with(stairs -> stairs.level(bottom).top(top));
    }

    @Override
    public Stairs turned(DoubleUnaryOperator bearing, boolean mirrored) {
        return this;
    }

    @Override
    public Stairs withReferences(UnaryOperator<String> map) {
        return this;
    }
}
