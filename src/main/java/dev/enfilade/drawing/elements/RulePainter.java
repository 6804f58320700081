package dev.enfilade.drawing.elements;

import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark;
import dev.enfilade.locations.Locations;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.PointElement;
import dev.enfilade.plan.Rule;
import java.util.List;

/** Draws a rule, which is seen only while it is selected, by a halo round each thing that it names. */
record RulePainter(Rule rule) implements ElementPainter {
    @Override
    public void paint(ElementSheet sheet) {}

    @Override
    public void highlightAlone(Plan plan, Locations locations, int level, List<Mark> marks) {
        rule.references().stream()
                .flatMap(id -> plan.find(PointElement.class, id).stream())
                .filter(element -> element.isOn(level))
                .forEach(element ->
                        marks.add(new Mark.Symbol(element.at(), Mark.Glyph.HALO, 13, DrawingStyle.SELECTION)));
    }
}
