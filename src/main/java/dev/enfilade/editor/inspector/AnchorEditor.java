package dev.enfilade.editor.inspector;

import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Pointer;
import dev.enfilade.editor.edits.DragMoves;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Anchor;
import dev.enfilade.plan.Anchorable;
import dev.enfilade.space.analysis.Analysis;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** Edits an anchor. */
record AnchorEditor(Anchor anchor) implements ElementEditor {

    @Override
    public Ikon icon() {
        return MaterialDesignA.ANCHOR;
    }

    @Override
    public List<Field> fields(Document document, Analysis analysis) {
        List<Field> fields = new ArrayList<>(List.of(Field.name("What the location is called", anchor)));
        fields.addAll(LocationFields.of(anchor, anchor, analysis.locations()));
        fields.add(Field.position(anchor, analysis.plan().unit()));
        return fields;
    }

    @Override
    public Optional<String> informKind() {
        return Optional.of("room");
    }

    @Override
    public Optional<HitTest.Hit> hit(HitTest test) {
        return test.atPoint(anchor, 0);
    }

    @Override
    public Optional<HitTarget> handle(HitTest test) {
        return radiusHandle(anchor, anchor, test);
    }

    /** The handle that changes the radius of an anchor, or of a landmark that is one. The whole circle is that handle. */
    static Optional<HitTarget> radiusHandle(Anchorable owner, Anchor anchor, HitTest test) {
        Pointer pointer = test.pointer();
        Point at = pointer.at();
        double reach = pointer.reach() / (pointer.isOn(DragMoves.radiusHandle(anchor)) ? 1 : 2);
        return Math.abs(at.distance(anchor.at()) - anchor.radius()) <= reach
                ? Optional.of(HitTarget.handle(
                        at,
                        5,
                        "Drag to change the radius.",
                        () -> DragMoves.radius(owner, anchor, at, test.document())))
                : Optional.empty();
    }
}
