package dev.enfilade.editor.inspector;

import dev.enfilade.editor.document.Document;
import dev.enfilade.plan.Rule;
import dev.enfilade.space.analysis.Analysis;
import java.util.List;
import java.util.Optional;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Edits a rule's name. */
record RuleEditor(Rule rule) implements ElementEditor {
    @Override
    public Ikon icon() {
        return MaterialDesignS.SCRIPT_TEXT_OUTLINE;
    }

    @Override
    public List<Field> fields(Document document, Analysis analysis) {
        return List.of(Field.name("What the rule is called", rule));
    }

    @Override
    public Optional<HitTest.Hit> hit(HitTest test) {
        return Optional.empty();
    }
}
