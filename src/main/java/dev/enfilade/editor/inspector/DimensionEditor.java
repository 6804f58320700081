package dev.enfilade.editor.inspector;

import dev.enfilade.editor.document.Document;
import dev.enfilade.plan.Dimension;
import dev.enfilade.space.analysis.Analysis;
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
                Field.name("Written in place of the length", dimension),
                Field.length(
                        "Offset",
                        "From the points to the line",
                        dimension.offset(),
                        document.plan().unit(),
                        dimension::withOffset));
    }

    @Override
    public Optional<HitTest.Hit> hit(HitTest test) {
        double distance = dimension.line().distance(test.pointer().at());
        return distance <= test.pointer().reach()
                ? Optional.of(new HitTest.Hit(HitTest.Rank.CURVE, distance, test.whole(dimension)))
                : Optional.empty();
    }
}
