package dev.enfilade.editor.inspector;

import dev.enfilade.editor.document.Document;
import dev.enfilade.game.narration.RuleSentence;
import dev.enfilade.plan.Rule;
import dev.enfilade.space.analysis.Analysis;
import java.util.List;
import java.util.Optional;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Names a rule, and reads it back. The rest of it is edited in the Rules panel. */
record RuleEditor(Rule rule) implements ElementEditor {
    @Override
    public Ikon icon() {
        return MaterialDesignS.SCRIPT_TEXT_OUTLINE;
    }

    @Override
    public List<Field> fields(Document document, Analysis analysis) {
        return List.of(
                Field.name("If not just its occasion", rule),
                Field.fact("Reads", new RuleSentence(document.plan(), analysis).of(rule)));
    }

    @Override
    public Optional<HitTest.Hit> hit(HitTest test) {
        return Optional.empty();
    }
}
