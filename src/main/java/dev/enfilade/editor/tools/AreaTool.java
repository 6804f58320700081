package dev.enfilade.editor.tools;

import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Pointer;
import dev.enfilade.editor.edits.AreaEdits;
import dev.enfilade.editor.session.LiveAnalysis;
import dev.enfilade.editor.snap.Snap;
import dev.enfilade.geometry.Box;
import dev.enfilade.plan.AreaPin;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.space.areas.Area;
import java.util.List;
import java.util.Optional;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Pins the area whose node is clicked, or adds one where there is none. */
final class AreaTool implements Tool {
    private final Document document;
    private final LiveAnalysis live;
    private Optional<Mark> cue = Optional.empty();

    AreaTool(Document document, LiveAnalysis live) {
        this.document = document;
        this.live = live;
    }

    @Override
    public ToolLabel label() {
        return new ToolLabel("Area", 'P', MaterialDesignP.PIN_OUTLINE);
    }

    @Override
    public String hint() {
        return "Click a node to pin its area, or bare floor to add one; then type a name or press Escape. To remove an area, right-click it.";
    }

    @Override
    public boolean press(Pointer pointer) {
        Optional<Area> under = live.analysis().areaAt(document.level(), pointer.at());
        Optional<PlacedElement> pin = document.near(Box.around(pointer.at(), pointer.reach())).stream()
                .filter(AreaPin.class::isInstance)
                .findFirst();
        if (pin.isPresent()) {
            document.select(pin.get().id());
        } else if (under.isPresent() && pointer.isOn(under.get().node())) {
            AreaEdits.pin(document, under.get());
        } else if (under.isPresent()) {
            AreaEdits.add(document, Snap.grid(pointer, document).at());
        }
        return under.isPresent();
    }

    @Override
    public void move(Pointer pointer) {
        cue = live.analysis()
                .areaAt(document.level(), pointer.at())
                .map(area -> pointer.isOn(area.node())
                        ? new Mark.Symbol(area.node(), Mark.Glyph.HALO, 9, DrawingStyle.SELECTION)
                        : Snap.grid(pointer, document).cue().get(0));
    }

    @Override
    public boolean cancel() {
        cue = Optional.empty();
        return false;
    }

    @Override
    public boolean inspects() {
        return true;
    }

    @Override
    public boolean asksForName() {
        return document.selection().filter(AreaPin.class::isInstance).isPresent();
    }

    @Override
    public List<Mark> feedback() {
        return cue.stream().toList();
    }
}
