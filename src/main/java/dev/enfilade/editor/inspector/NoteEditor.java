package dev.enfilade.editor.inspector;

import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.elements.NotePainter;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Pointer;
import dev.enfilade.editor.edits.AnnotationMoves;
import dev.enfilade.editor.edits.DragMove;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Note;
import dev.enfilade.space.analysis.Analysis;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** Edits a note. */
record NoteEditor(Note note) implements ElementEditor {
    private static final Point FIRST_LEADER = new Point(-1, -1);

    @Override
    public Ikon icon() {
        return MaterialDesignF.FORMAT_TEXT;
    }

    @Override
    public List<Field> fields(Document document, Analysis analysis) {
        return List.of(
                Field.paragraph("Text", "What the note says", note.name(), note::withName),
                Field.toggle(
                        "Leader",
                        "An arrow, whose tip can be dragged",
                        note.leader() != null,
                        on -> note.withLeader(on ? FIRST_LEADER : null)),
                Field.position(note, document.plan().unit()));
    }

    @Override
    public Optional<HitTest.Hit> hit(HitTest test) {
        Pointer pointer = test.pointer();
        NotePainter painter = new NotePainter(note);
        if (painter.textBox(pointer.view().scale()).contains(pointer.at())) {
            return Optional.of(new HitTest.Hit(HitTest.Rank.POINT, note.at().distance(pointer.at()), test.whole(note)));
        }
        return painter.marks(pointer.view().scale()).stream()
                .flatMap(mark ->
                        mark instanceof Mark.Line leader ? Segment.along(leader.points()).stream() : Stream.empty())
                .map(leg -> leg.distance(pointer.at()))
                .filter(distance -> distance <= pointer.reach() / 2)
                .findFirst()
                .map(distance -> new HitTest.Hit(HitTest.Rank.CURVE, distance, test.whole(note)));
    }

    @Override
    public Optional<HitTarget> handle(HitTest test) {
        return new NotePainter(note)
                .tip()
                .filter(test.pointer()::isOn)
                .map(tip -> HitTarget.handle(
                        tip,
                        8,
                        "Drag to point at something else.",
                        () -> AnnotationMoves.tip(note, tip, test.document(), test.analysis())));
    }

    @Override
    public Optional<DragMove> dragAlone(Document document, Analysis analysis) {
        return new NotePainter(note).tip().map(tip -> AnnotationMoves.text(note, tip, document));
    }
}
