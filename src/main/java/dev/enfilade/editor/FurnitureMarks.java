package dev.enfilade.editor;

import dev.enfilade.drawing.FurniturePicture;
import dev.enfilade.drawing.Ink;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.Sheet;
import dev.enfilade.drawing.Viewport;
import dev.enfilade.furnish.Item;
import dev.enfilade.furnish.Prospect;
import dev.enfilade.geometry.Point;
import java.util.ArrayList;
import java.util.List;

/** What the designer sees while placing furniture. */
final class FurnitureMarks {
    private FurnitureMarks() {}

    /** Every track, and the fields for the way that the object now faces, each dotted more heavily where it is likelier. */
    static List<Mark> region(Prospect prospect, Item item) {
        List<Mark> marks = new ArrayList<>();
        List<Prospect.ValidRegion> fields = prospect.regions().stream()
                .filter(region -> !region.fields().isEmpty())
                .toList();
        double facing = fields.stream()
                .mapToDouble(region -> alignment(region, item))
                .max()
                .orElse(0);
        for (Prospect.ValidRegion region : prospect.regions()) {
            if (region.fields().isEmpty() || alignment(region, item) == facing) {
                region.fields().forEach(field -> marks.add(new Mark.Fill(field, Ink.VALID)));
                region.tracks()
                        .forEach(track -> marks.add(Mark.Line.between(track.from(), track.to(), Ink.WEIGHT_LOW)));
                region.weights()
                        .forEach(each -> marks.add(new Mark.Symbol(
                                each.at(),
                                Mark.Glyph.DOT,
                                2 + 2.5 * each.weight(),
                                each.weight() > 0.6
                                        ? Ink.WEIGHT_HIGH
                                        : each.weight() > 0.2 ? Ink.WEIGHT_MIDDLE : Ink.WEIGHT_LOW)));
            }
        }
        return marks;
    }

    private static double alignment(Prospect.ValidRegion region, Item item) {
        return Point.towards(region.bearing()).dot(item.body().ahead());
    }

    static List<Mark> ghost(Item item, double scale, Ink ink) {
        List<Mark> marks = new ArrayList<>();
        FurniturePicture.clearances(item.type(), item.body(), marks);
        FurniturePicture.symbol(item.type(), item.body(), scale, ink, marks);
        return marks;
    }

    /** Above the pointer, and drawn in from the edges of the view by about half its length. */
    static List<Mark> refusal(String why, Point pointer, Viewport view) {
        String text = "Not here: " + why;
        Point on = view.toScreen(pointer);
        double half = Math.min(view.width() / 2, 4.0 * text.length() + Sheet.RULER);
        Point at = view.toPlan(
                Math.max(half, Math.min(view.width() - half, on.x())), Math.max(2 * Sheet.RULER, on.y() - 30));
        return why.isEmpty() ? List.of() : List.of(new Mark.Text(at, text, Mark.Style.TITLE, Ink.MISTAKE));
    }
}
