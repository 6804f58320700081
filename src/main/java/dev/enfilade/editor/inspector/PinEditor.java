package dev.enfilade.editor.inspector;

import dev.enfilade.editor.document.Document;
import dev.enfilade.plan.AreaPin;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.areas.AreaLayout;
import java.util.List;
import java.util.Optional;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Edits an area pin. */
record PinEditor(AreaPin pin) implements ElementEditor {

    @Override
    public Ikon icon() {
        return MaterialDesignP.PIN_OUTLINE;
    }

    @Override
    public List<Field> fields(Document document, Analysis analysis) {
        return List.of(
                Field.name("The heading of this area in the game; leave it empty for a generated one", pin),
                Field.toggle(
                        "No area here", "Removes the area here instead of making one", pin.removes(), pin::withRemoves),
                Field.position(pin, document.plan().unit()),
                Field.fact("Effect", effect(analysis)));
    }

    @Override
    public Optional<HitTest.Hit> hit(HitTest test) {
        return test.atPoint(pin, 0);
    }

    private String effect(Analysis analysis) {
        Optional<AreaLayout> layout = analysis.floorNetwork()
                .floorAt(pin.level(), pin.at(), 0)
                .map(floor -> analysis.floors().get(floor.id()).layout());
        if (layout.isEmpty()) {
            return "None: it is in no room";
        }
        boolean refused = layout.get().shortfalls().stream()
                .anyMatch(shortfall -> shortfall.at().equals(pin.at()));
        if (pin.removes()) {
            return refused ? "Refused: the area is needed" : "Removes the nearest area";
        }
        return refused ? "None: another pin is too close" : "Keeps an area here";
    }
}
