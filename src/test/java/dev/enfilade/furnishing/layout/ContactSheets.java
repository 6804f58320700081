package dev.enfilade.furnishing.layout;

import dev.enfilade.Plans;
import dev.enfilade.Shapes;
import dev.enfilade.drawing.BitmapSurface;
import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.LevelPicture;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.OverlayState;
import dev.enfilade.drawing.Painter;
import dev.enfilade.drawing.Viewport;
import dev.enfilade.furnishing.catalogue.Catalogue;
import dev.enfilade.furnishing.catalogue.LayoutPlan;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.space.analysis.Analysis;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import javax.imageio.ImageIO;

/** Draws every shipped plan in a rectangular, an L-shaped and a turned room, three seeds each, into a folder. */
public final class ContactSheets {
    private static final Map<String, Point> SIZES = Map.ofEntries(
            Map.entry("living-room", new Point(5.6, 4.4)),
            Map.entry("bedroom", new Point(4.2, 3.6)),
            Map.entry("bathroom", new Point(2.9, 2.4)),
            Map.entry("toilet", new Point(2, 1.7)),
            Map.entry("kitchen", new Point(4.4, 3.6)),
            Map.entry("meeting-room", new Point(6.2, 4.6)),
            Map.entry("classroom", new Point(9, 7)),
            Map.entry("canteen", new Point(11, 8)),
            Map.entry("laboratory", new Point(8, 6)),
            Map.entry("workshop", new Point(7, 5)),
            Map.entry("factory-floor", new Point(17, 12)),
            Map.entry("house", new Point(12, 9)),
            Map.entry("flat", new Point(9, 7)));

    private ContactSheets() {}

    static Point size(LayoutPlan plan) {
        return SIZES.getOrDefault(plan.id(), new Point(5, 4));
    }

    /** A room with a door, in one of the three shapes. */
    static Plan room(Point size, int shape) {
        double w = size.x();
        double h = size.y();
        Outline outline = shape == 1
                ? Shapes.outline(0, 0, 1.2 * w, 0, 1.2 * w, 0.75 * h, 0.72 * w, 0.75 * h, 0.72 * w, 1.2 * h, 0, 1.2 * h)
                : Outline.rectangle(0, 0, w, h);
        UnaryOperator<Point> turn = point -> point.turned(shape == 2 ? 27 : 0).rounded();
        return Plans.of(
                Plans.room("r1", "", outline.map(turn)),
                Plans.door("d1", w > 8.5 && w < 12.5 && h != 8 ? w / 2 : 0.75, 0)
                        .moved(turn));
    }

    static FurnishingResult furnish(Plan plan, LayoutPlan layout, long seed) {
        return Furnisher.furnish(
                Analysis.of(plan),
                List.of(new Furnisher.Order(plan.find(Room.class, "r1").orElseThrow(), layout)),
                seed,
                Work.TO_THE_END);
    }

    /** A row of nine layouts for each plan. */
    public static BufferedImage of(List<LayoutPlan> layouts, int cell) {
        BufferedImage sheet = new BufferedImage(9 * cell, layouts.size() * cell, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < 9 * layouts.size(); i++) {
            LayoutPlan layout = layouts.get(i / 9);
            FurnishingResult done = furnish(room(size(layout), i % 9 / 3), layout, 1 + i % 3);
            done.rooms().stream()
                    .filter(room -> !room.missing().isEmpty())
                    .forEach(room -> System.out.println(room.summary()));
            sheet.createGraphics()
                    .drawImage(
                            drawn(
                                    done.plan(),
                                    done.plan()
                                            .all(Room.class)
                                            .map(Room::box)
                                            .reduce(Box::union)
                                            .orElseThrow()
                                            .grown(0.3),
                                    cell),
                            i % 9 * cell,
                            i / 9 * cell,
                            null);
        }
        return sheet;
    }

    /** A square picture of part of a plan, with no text. */
    public static BufferedImage drawn(Plan plan, Box box, int pixels) {
        BufferedImage image = new BufferedImage(pixels, pixels, BufferedImage.TYPE_INT_RGB);
        Viewport view = new Viewport(box.centre(), pixels / Math.max(box.width(), box.height()), pixels, pixels);
        Painter painter = new Painter(new BitmapSurface(image, 1), view, false);
        painter.rule(0, 0, pixels, pixels, DrawingStyle.PAPER);
        painter.paint(
                LevelPicture.of(Analysis.of(plan), 0, OverlayState.NONE).marks(view).stream()
                        .filter(mark -> !(mark instanceof Mark.Text))
                        .toList(),
                Work.TO_THE_END);
        return image;
    }

    public static void main(String[] arguments) throws IOException {
        for (LayoutPlan layout : Catalogue.of(Plan.EMPTY).plans()) {
            if (layout.kind() != LayoutPlan.Kind.BLOCK) {
                ImageIO.write(
                        of(List.of(layout), 220),
                        "png",
                        Path.of(arguments[0], layout.id() + ".png").toFile());
            }
        }
    }
}
