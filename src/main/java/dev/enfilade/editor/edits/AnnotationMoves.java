package dev.enfilade.editor.edits;

import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Pointer;
import dev.enfilade.editor.snap.DimensionSnap;
import dev.enfilade.editor.snap.Snap;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Dimension;
import dev.enfilade.plan.Note;
import dev.enfilade.space.analysis.Analysis;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes the drags that reshape a dimension or a note. */
public final class AnnotationMoves {
    /** A dimension's line joins a parallel one that lies within this many pixels along it. */
    private static final double NEIGHBOURHOOD = 600;

    private AnnotationMoves() {}

    /** Moves one end of a dimension. */
    public static DragMove end(Dimension dimension, Point end, Document document, Analysis analysis) {
        boolean first = end.equals(dimension.from());
        Point other = first ? dimension.to() : dimension.from();
        return new DragMove(
                "Move dimension's end",
                end,
                pointer -> DimensionSnap.of(pointer, Optional.of(other), document, analysis),
                (plan, to) -> plan.with(first ? dimension.between(to, other) : dimension.between(other, to)));
    }

    /** Moves a dimension's line, and leaves the points that it measures. */
    public static DragMove line(Dimension dimension, Document document) {
        return new DragMove(
                "Move dimension",
                dimension.line().at(0.5),
                pointer -> new Snap(drawnTo(dimension, pointer, document).line().at(0.5), Snap.Target.LINE),
                (plan, to) -> plan.with(dimension.withOffset(offsetOf(dimension, to))));
    }

    /** A dimension with its line at the pointer: in line with a neighbour's, or else a round distance from its points. */
    public static Dimension drawnTo(Dimension dimension, Pointer pointer, Document document) {
        double aimed = offsetOf(dimension, pointer.at());
        double step = Snap.step(pointer, document);
        Point along = dimension.line().direction();
        return dimension.withOffset(
                document
                        .shown(Box.around(
                                pointer.at(), NEIGHBOURHOOD / pointer.view().scale()))
                        .stream()
                        .flatMap(element -> element instanceof Dimension other
                                        && !other.id().equals(dimension.id())
                                ? Stream.of(other.line())
                                : Stream.empty())
                        .filter(line ->
                                !pointer.free() && Math.abs(line.direction().cross(along)) < 1e-3)
                        .map(line -> offsetOf(dimension, line.from()))
                        .filter(offset -> Math.abs(offset - aimed) <= pointer.reach())
                        .min(Comparator.comparingDouble(offset -> Math.abs(offset - aimed)))
                        .orElseGet(() -> rounded(step * Math.rint(aimed / step))));
    }

    private static double offsetOf(Dimension dimension, Point point) {
        return rounded(dimension.to().minus(dimension.from()).unit().cross(point.minus(dimension.from())));
    }

    private static double rounded(double metres) {
        return Math.rint(1e6 * metres) / 1e6 + 0.0;
    }

    /** Moves a note's text, and leaves its leader pointing where it did. */
    public static DragMove text(Note note, Point tip, Document document) {
        return new DragMove(
                "Move note",
                note.at(),
                pointer -> Snap.grid(pointer, document),
                (plan, to) -> plan.with(pointing(note.withAt(to), tip)));
    }

    /** Moves the arrow of a note's leader. */
    public static DragMove tip(Note note, Point tip, Document document, Analysis analysis) {
        return new DragMove(
                "Move leader",
                tip,
                pointer -> DimensionSnap.of(pointer, Optional.empty(), document, analysis),
                (plan, to) -> plan.with(pointing(note, to)));
    }

    /** A note with a leader to a point, or with none if that is its own. */
    public static Note pointing(Note note, Point tip) {
        return note.withLeader(
                tip.equals(note.at()) ? null : tip.minus(note.at()).rounded());
    }
}
