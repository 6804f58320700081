package dev.enfilade.plan.settings;

import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/**
 * What was recognised in the picture under a level. Its points are in the picture's own terms, as {@link Underlay.Frame#toPlan}
 * takes them, so they move, turn and scale with it.
 *
 * @param recognised whether the level's rooms were found in it, so that they are scaled with it
 * @param walls the faces of its walls
 * @param doubts the spots that the designer has yet to look at
 * @param scale a sentence that says where its scale came from; empty if that is certain, or has been confirmed
 */
@RecordBuilder
public record Findings(boolean recognised, List<Segment> walls, List<Doubt> doubts, String scale)
        implements FindingsBuilder.With {
    public static final Findings NONE = new Findings(false, List.of(), List.of(), "");

    /** A spot that may have been misread, with a sentence that says how. */
    public record Doubt(Point at, String text) {}

    public Findings {
        walls = List.copyOf(walls);
        doubts = List.copyOf(doubts);
    }
}
