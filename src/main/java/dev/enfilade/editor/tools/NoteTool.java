package dev.enfilade.editor.tools;

import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.elements.NotePainter;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Pointer;
import dev.enfilade.editor.edits.AnnotationMoves;
import dev.enfilade.editor.session.LiveAnalysis;
import dev.enfilade.editor.snap.DimensionSnap;
import dev.enfilade.editor.snap.Snap;
import dev.enfilade.geometry.Box;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.Note;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** Places a note with a click. A drag makes one with a leader, from what it points at to where its text stands. */
final class NoteTool implements Tool {
    private final Document document;
    private final LiveAnalysis live;
    private @Nullable Pointer pressed;
    private Optional<Pointer> last = Optional.empty();
    private boolean typing;

    NoteTool(Document document, LiveAnalysis live) {
        this.document = document;
        this.live = live;
    }

    @Override
    public ToolLabel label() {
        return new ToolLabel("Note", 'J', MaterialDesignF.FORMAT_TEXT);
    }

    @Override
    public String hint() {
        return "Click to write a note. For one with an arrow, drag from what it points at to where the text should stand.";
    }

    @Override
    public boolean press(Pointer pointer) {
        typing = false;
        pressed = pointer;
        move(pointer);
        return true;
    }

    @Override
    public void move(Pointer pointer) {
        last = Optional.of(pointer);
    }

    @Override
    public void release(Pointer pointer) {
        Pointer from = pressed;
        pressed = null;
        if (from != null) {
            Note note = note(from, pointer);
            document.shown(Box.around(pointer.at(), 0)).stream()
                    .filter(element -> note.leader() == null
                            && element instanceof Note there
                            && new NotePainter(there)
                                    .textBox(pointer.view().scale())
                                    .contains(pointer.at()))
                    .findFirst()
                    .ifPresentOrElse(there -> document.select(there.id()), () -> document.add(note));
            typing = true;
        }
    }

    private Note note(Pointer from, Pointer to) {
        Note note = new Note(
                document.plan().nextId(ElementKind.NOTE),
                document.level(),
                "",
                Snap.grid(to, document).at(),
                null);
        return from.isOn(to.at())
                ? note
                : AnnotationMoves.pointing(note, tip(from).at());
    }

    private Snap tip(Pointer pointer) {
        return DimensionSnap.of(pointer, Optional.empty(), document, live.analysis());
    }

    @Override
    public boolean asksForName() {
        return typing;
    }

    @Override
    public boolean cancel() {
        boolean begun = pressed != null;
        pressed = null;
        last = Optional.empty();
        typing = false;
        return begun;
    }

    @Override
    public List<Mark> feedback() {
        Pointer from = pressed;
        return last.map(pointer -> from == null
                        ? tip(pointer).cue()
                        : new NotePainter(note(from, pointer))
                                .marks(pointer.view().scale()))
                .orElse(List.of());
    }
}
