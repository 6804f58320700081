package dev.enfilade.plan;

import dev.enfilade.geometry.Point;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Words on the drawing, which are its name. They are printed, and are no part of the game.
 *
 * @param leader from the words to what they point at; absent if they point at nothing
 */
@RecordBuilder
public record Note(
        String id,
        int level,
        String name,
        Point at,
        @Nullable Point leader) implements PointElement, NoteBuilder.With {

    @Override
    public ElementKind kind() {
        return ElementKind.NOTE;
    }

    @Override
    public Note renamed(String name) {
        return withName(name);
    }

    @Override
    public Note moved(UnaryOperator<Point> move) {
        return withAt(move.apply(at));
    }

    @Override
    public Note placed(String id, int level) {
        return withId(id).withLevel(level);
    }

    @Override
    public Note turned(DoubleUnaryOperator bearing, boolean mirrored) {
        return leader == null
                ? this
                : withLeader(Point.towards(bearing.applyAsDouble(leader.bearing()))
                        .times(leader.length())
                        .rounded());
    }

    @Override
    public Note withReferences(UnaryOperator<String> map) {
        return this;
    }
}
