package dev.enfilade.editor.inspector;

import dev.enfilade.editor.document.Document;
import dev.enfilade.plan.Wall;
import dev.enfilade.space.analysis.Analysis;
import java.util.List;
import java.util.Optional;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** Edits a stretch of wall that is chosen in the outline. On the canvas it is picked as a wall of its room; see {@link WallFields}. */
record WallEditor(Wall wall) implements ElementEditor {
    @Override
    public Ikon icon() {
        return MaterialDesignW.WALL;
    }

    @Override
    public List<Field> fields(Document document, Analysis analysis) {
        return List.of(
                Field.name("What the game calls it", wall),
                Field.choice(
                        "Made of",
                        "",
                        List.of(Wall.Form.values()),
                        wall.form(),
                        (plan, form) -> plan.with(wall.withForm(form))),
                Field.length(
                        "Thickness",
                        "Where it faces outside; 0 for the usual",
                        wall.thickness(),
                        document.plan().unit(),
                        wall::withThickness));
    }

    @Override
    public Optional<HitTest.Hit> hit(HitTest test) {
        return Optional.empty();
    }
}
