package dev.enfilade.editor.edits;

import dev.enfilade.drawing.CanvasDecorations;
import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.FurniturePicture;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.Viewport;
import dev.enfilade.furnishing.layout.LayoutItem;
import dev.enfilade.furnishing.layout.PlacementPreview;
import dev.enfilade.geometry.Point;
import java.util.ArrayList;
import java.util.List;

/** Draws where a piece of furniture may go, and why it may not, while the designer is placing it. */
public final class FurnitureMarks {
    private FurnitureMarks() {}

    /** Every track, and the fields for the way that the object now faces, each dotted more heavily where it is likelier. */
    public static List<Mark> region(PlacementPreview preview, LayoutItem item) {
        List<Mark> marks = new ArrayList<>();
        List<PlacementPreview.ShadedRegion> fields = preview.regions().stream()
                .filter(region -> !region.fields().isEmpty())
                .toList();
        double facing = fields.stream()
                .mapToDouble(region -> alignment(region, item))
                .max()
                .orElse(0);
        for (PlacementPreview.ShadedRegion region : preview.regions()) {
            if (region.fields().isEmpty() || alignment(region, item) == facing) {
                region.fields().forEach(field -> marks.add(new Mark.Fill(field, DrawingStyle.VALID)));
                region.tracks()
                        .forEach(track ->
                                marks.add(Mark.Line.between(track.from(), track.to(), DrawingStyle.WEIGHT_LOW)));
                region.weights()
                        .forEach(each -> marks.add(new Mark.Symbol(
                                each.at(),
                                Mark.Glyph.DOT,
                                2 + 2.5 * each.weight(),
                                each.weight() > 0.6
                                        ? DrawingStyle.WEIGHT_HIGH
                                        : each.weight() > 0.2 ? DrawingStyle.WEIGHT_MIDDLE : DrawingStyle.WEIGHT_LOW)));
            }
        }
        return marks;
    }

    private static double alignment(PlacementPreview.ShadedRegion region, LayoutItem item) {
        return Point.towards(region.bearing()).dot(item.body().ahead());
    }

    public static List<Mark> ghost(LayoutItem item, double scale, DrawingStyle drawingStyle) {
        List<Mark> marks = new ArrayList<>();
        FurniturePicture.clearances(item.type(), item.body(), marks);
        FurniturePicture.symbol(item.type(), item.body(), scale, drawingStyle, marks);
        return marks;
    }

    /** Above the pointer, and drawn in from the edges of the view by about half its length. */
    public static List<Mark> refusal(String why, Point pointer, Viewport view) {
        String text = "Not here: " + why;
        Point on = view.toScreen(pointer);
        double half = Math.min(view.width() / 2, 4.0 * text.length() + CanvasDecorations.RULER);
        Point at = view.toPlan(
                Math.max(half, Math.min(view.width() - half, on.x())),
                Math.max(2 * CanvasDecorations.RULER, on.y() - 30));
        return why.isEmpty() ? List.of() : List.of(new Mark.Text(at, text, Mark.Style.TITLE, DrawingStyle.MISTAKE));
    }
}
