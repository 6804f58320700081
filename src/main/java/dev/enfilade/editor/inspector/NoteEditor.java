package dev.enfilade.editor.inspector;

import dev.enfilade.editor.document.Document;
import dev.enfilade.plan.Note;
import dev.enfilade.space.analysis.Analysis;
import java.util.List;
import java.util.Optional;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** Edits a note. */
record NoteEditor(Note note) implements ElementEditor {
    @Override
    public Ikon icon() {
        return MaterialDesignF.FORMAT_TEXT;
    }

    @Override
    public List<Field> fields(Document document, Analysis analysis) {
        return List.of(
                Field.name("What the note says", note),
                Field.position(note, document.plan().unit()));
    }

    @Override
    public Optional<HitTest.Hit> hit(HitTest test) {
        return test.atPoint(note, 0);
    }
}
