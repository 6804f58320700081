package dev.enfilade.editor.inspector;

import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.edits.DragMove;
import dev.enfilade.editor.edits.OpeningMoves;
import dev.enfilade.plan.WallOpening;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.text.Keyword;
import java.util.Optional;

/** The part of editing that all openings share: they slide along their wall, and are widened by their jambs. */
interface WallOpeningEditor extends ElementEditor {
    /** However wide an opening is, it is picked within this many metres of its middle, leaving the rest to the wall. */
    double PICKED_WITHIN = 0.4;

    WallOpening opening();

    @Override
    default Optional<HitTest.Hit> hit(HitTest test) {
        return test.atPoint(opening(), Math.min(PICKED_WITHIN, opening().width() / 2));
    }

    @Override
    default Optional<HitTarget> handle(HitTest test) {
        String hint = "Drag to change the " + Keyword.words(opening().kind()) + "'s width.";
        return OpeningMoves.jambs(opening(), test.document()).stream()
                .filter(test.pointer()::isOn)
                .findFirst()
                .map(jamb ->
                        HitTarget.handle(jamb, 7, hint, () -> OpeningMoves.widen(opening(), jamb, test.document())));
    }

    @Override
    default Optional<DragMove> dragAlone(Document document, Analysis analysis) {
        return Optional.of(OpeningMoves.slide(opening(), document));
    }
}
