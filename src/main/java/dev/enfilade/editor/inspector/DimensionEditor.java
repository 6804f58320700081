package dev.enfilade.editor.inspector;

import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.elements.DimensionPainter;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Pointer;
import dev.enfilade.editor.edits.AnnotationMoves;
import dev.enfilade.editor.edits.DragMove;
import dev.enfilade.plan.Dimension;
import dev.enfilade.space.analysis.Analysis;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** Edits a dimension that the designer has placed. */
record DimensionEditor(Dimension dimension) implements ElementEditor {
    @Override
    public Ikon icon() {
        return MaterialDesignA.ARROW_EXPAND_HORIZONTAL;
    }

    @Override
    public List<Field> fields(Document document, Analysis analysis) {
        return List.of(
                Field.line("Text", "Written in place of the length", dimension.name(), dimension::withName),
                Field.fact(
                        "Length", document.plan().unit().length(dimension.line().length())),
                Field.length(
                        "Offset",
                        "From the points to the line",
                        dimension.offset(),
                        document.plan().unit(),
                        dimension::withOffset));
    }

    @Override
    public Optional<HitTest.Hit> hit(HitTest test) {
        Pointer pointer = test.pointer();
        double distance = dimension.line().distance(pointer.at());
        boolean onFigure = new DimensionPainter(dimension)
                .marks(test.document().plan().unit(), pointer.view().scale()).stream()
                        .anyMatch(mark -> mark instanceof Mark.Lettering figure
                                && figure.ground(pointer.view().scale()).distance(pointer.at()) == 0);
        return onFigure || distance <= pointer.reach()
                ? Optional.of(new HitTest.Hit(HitTest.Rank.CURVE, distance, test.whole(dimension)))
                : Optional.empty();
    }

    @Override
    public Optional<HitTarget> handle(HitTest test) {
        return dimension.points().stream()
                .filter(test.pointer()::isOn)
                .min(Comparator.comparingDouble(test.pointer().at()::distance))
                .map(end -> HitTarget.handle(
                        end,
                        8,
                        "Drag to measure to another point.",
                        () -> AnnotationMoves.end(dimension, end, test.document(), test.analysis())));
    }

    @Override
    public Optional<DragMove> dragAlone(Document document, Analysis analysis) {
        return Optional.of(AnnotationMoves.line(dimension, document));
    }
}
