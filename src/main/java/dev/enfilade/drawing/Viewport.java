package dev.enfilade.drawing;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.settings.DrawingSettings;
import dev.enfilade.text.LengthUnit;

/** The part of the plan that a surface shows. Screen points are in pixels, with y down. */
public record Viewport(Point centre, double scale, double width, double height) {
    private static final double LEAST_SCALE = 0.01;
    private static final double GREATEST_SCALE = 2000;

    public Viewport {
        scale = Math.max(LEAST_SCALE, Math.min(GREATEST_SCALE, scale));
    }

    public double screenX(double x) {
        return width / 2 + (x - centre.x()) * scale;
    }

    public double screenY(double y) {
        return height / 2 - (y - centre.y()) * scale;
    }

    public Point toScreen(Point point) {
        return new Point(screenX(point.x()), screenY(point.y()));
    }

    public Point toPlan(double x, double y) {
        return new Point(centre.x() + (x - width / 2) / scale, centre.y() - (y - height / 2) / scale);
    }

    public Box box() {
        return Box.of(toPlan(0, 0), toPlan(width, height));
    }

    public Viewport resized(double newWidth, double newHeight) {
        return new Viewport(centre, scale, newWidth, newHeight);
    }

    /** As {@link #resized}, but a box that was wholly in view stays so, at the same scale if there is room. */
    public Viewport resizedToKeep(Box kept, double newWidth, double newHeight) {
        Viewport resized = resized(newWidth, newHeight);
        if (kept.isEmpty()
                || !box().contains(kept)
                || resized.box().grown(-CanvasDecorations.RULER / scale).contains(kept)) {
            return resized;
        }
        return new Viewport(kept.centre(), Math.min(scale, resized.fitted(kept).scale), newWidth, newHeight);
    }

    public Viewport centredOn(Point point) {
        return new Viewport(point, scale, width, height);
    }

    /** The view after the plan is dragged by some pixels. */
    public Viewport panned(double dx, double dy) {
        return centredOn(toPlan(width / 2 - dx, height / 2 - dy));
    }

    /** The view magnified so that what is at a screen point stays there. */
    public Viewport zoomed(double factor, double x, double y) {
        Viewport scaled = new Viewport(centre, scale * factor, width, height);
        return scaled.centredOn(centre.plus(toPlan(x, y).minus(scaled.toPlan(x, y))));
    }

    public Viewport fitted(Box box) {
        Box shown = box.isEmpty()
                ? new Box(0, 0, 20, 14)
                : box.grown(box.diagonal() < 3 ? 1 : Math.min(1, box.diagonal() / 40));
        return new Viewport(
                shown.centre(),
                Math.min(Math.max(1, width - 90) / shown.width(), Math.max(1, height - 76) / shown.height()),
                width,
                height);
    }

    /** The spacing of the grid that is drawn. Of one that the designer has set, only so many lines are drawn as can be told apart. */
    public double grid(DrawingSettings settings) {
        double least = 9 / scale;
        return settings.grid() == 0
                ? settings.unit().roundedUp(Math.max(0.025, least))
                : settings.grid() * LengthUnit.oneTwoFive(Math.max(1, least / settings.grid()));
    }
}
