package dev.enfilade.editor.inspector;

import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark;
import dev.enfilade.editor.edits.DragMove;
import dev.enfilade.geometry.Point;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a press of the Select tool would take hold of.
 *
 * @param id of the element that it selects; absent to leave the selection as it is
 * @param move what a drag would do; absent if nothing
 * @param whole whether it is an element as a whole, and so part of any wider selection that has it
 * @param cue what is drawn while the pointer is over it
 */
public record HitTarget(
        @Nullable String id, @Nullable Supplier<DragMove> move, boolean whole, String hint, List<Mark> cue) {

    /** A handle, which is dragged without changing the selection. Its halo has a radius in pixels. */
    static HitTarget handle(Point at, double radius, String hint, Supplier<DragMove> move) {
        return new HitTarget(
                null, move, false, hint, List.of(new Mark.Symbol(at, Mark.Glyph.HALO, radius, DrawingStyle.SELECTION)));
    }
}
