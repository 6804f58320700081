package dev.enfilade.drawing.elements;

import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.Mark.Glyph;
import dev.enfilade.drawing.Mark.Symbol;
import dev.enfilade.drawing.elements.ElementSheet.Layer;
import dev.enfilade.geometry.Box;
import dev.enfilade.plan.AreaPin;
import java.util.List;

/** Draws an area pin, as a cross if it removes an area. */
record PinPainter(AreaPin pin) implements PlacedPainter {

    @Override
    public void paint(ElementSheet sheet) {
        if (sheet.isDetailed()) {
            List<Mark> marks = sheet.layer(Layer.PINS);
            marks.add(new Symbol(pin.at(), pin.removes() ? Glyph.CROSS : Glyph.HANDLE, 4.5, DrawingStyle.NODE));
            sheet.captionInRoom(pin.at(), pin.name(), DrawingStyle.NODE, marks);
        }
    }

    @Override
    public void highlight(List<Mark> marks) {
        marks.add(PlacedPainter.halo(pin.at()));
    }

    @Override
    public Box extent() {
        return pin.box();
    }
}
