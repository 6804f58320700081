package dev.enfilade.editor.session;

import static java.util.Objects.requireNonNull;

import dev.enfilade.drawing.BitmapSurface;
import dev.enfilade.drawing.CanvasDecorations;
import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.LabelPlacement;
import dev.enfilade.drawing.LevelPicture;
import dev.enfilade.drawing.Painter;
import dev.enfilade.drawing.PlanPicture;
import dev.enfilade.drawing.Viewport;
import dev.enfilade.editor.document.Scheduler;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Work;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The canvas's still layer, as a bitmap that is painted in the background and reaches past the view on every side.
 * Until a fresh one is ready the last is shown, moved or stretched. A pan or an edit repaints only what it uncovers or
 * touches, which may leave a seam through a label, so the whole is painted again once things have settled. Confined to
 * one thread.
 */
public final class CanvasBackdrop {
    private static final int MARGIN = 192;

    /** A painting that has been overtaken by another scale may finish if it is as quick as this. */
    private static final Duration PATIENCE = Duration.ofMillis(40);

    /**
     * What the canvas should show.
     *
     * @param density the screen's pixels to each of the view's
     */
    public record Request(LevelPicture picture, Viewport view, double density, boolean dark) {
        private boolean isDrawnLike(Request other) {
            return view.centredOn(Point.ORIGIN).equals(other.view.centredOn(Point.ORIGIN))
                    && density == other.density
                    && dark == other.dark;
        }

        private Rectangle onScreen() {
            return new Rectangle(
                    MARGIN, MARGIN, (int) Math.ceil(view.width() * density), (int) Math.ceil(view.height() * density));
        }

        /** How many pixels from what it belongs to a label or a symbol usually reaches. */
        private int labelReach() {
            return view.scale() < PlanPicture.DETAIL ? 12 : 60;
        }

        private Rectangle withMargin() {
            return grown(onScreen(), MARGIN);
        }

        /** Where another view's pixels lie in this one's, to the nearest whole one. */
        private int right(Viewport other) {
            return (int) Math.round((other.centre().x() - view.centre().x()) * view.scale() * density);
        }

        private int down(Viewport other) {
            return (int) Math.round((view.centre().y() - other.centre().y()) * view.scale() * density);
        }
    }

    /** The bitmap for a request, of which some part has been painted: in one go if it is seamless. */
    private record Painted(BufferedImage image, Request of, Rectangle painted, boolean seamless) {}

    private final Executor worker;
    private final Scheduler scheduler;
    private final Runnable onReady;
    private volatile @Nullable Request request;
    private volatile boolean settled;
    private @Nullable Painted latest;
    private @Nullable BufferedImage spare;
    private boolean painting;
    private boolean failed;

    /** A backdrop that says when it has something new to show. */
    public CanvasBackdrop(Scheduler scheduler, Runnable onReady) {
        this.worker = scheduler.newWorker();
        this.scheduler = scheduler;
        this.onReady = onReady;
    }

    /** Asks for a picture. Whether that differs from what was last asked for. */
    public boolean want(Request next) {
        Request last = request;
        if (last != null
                && next.isDrawnLike(last)
                && next.view.equals(last.view)
                && next.picture.isSameAs(last.picture)) {
            return false;
        }
        request = next;
        settled = false;
        proceed();
        return true;
    }

    /** Says that nothing has changed for a moment. */
    public void settle() {
        settled = true;
        proceed();
    }

    /** Whether the whole view is shown as it was asked for, at its own scale. */
    public boolean isSharp() {
        Request now = request;
        return now != null
                && latest != null
                && now.isDrawnLike(latest.of)
                && now.picture.isSameAs(latest.of.picture)
                && carried(latest, now).contains(now.onScreen());
    }

    private static Rectangle carried(Painted old, Request to) {
        Rectangle part = new Rectangle(old.painted);
        part.translate(to.right(old.of.view), to.down(old.of.view));
        return part.intersection(to.withMargin());
    }

    private void proceed() {
        Request now = request;
        Painted old = latest;
        if (painting || now == null) {
            return;
        }
        if (old == null || !now.isDrawnLike(old.of)) {
            start(now, false, (image, work) -> whole(image, now, now.onScreen(), work));
        } else if (!isSharp()
                || (!settled
                        && (now.right(old.of.view) != 0 || now.down(old.of.view) != 0)
                        && !carried(old, now).contains(grown(now.onScreen(), MARGIN / 3)))) {
            start(now, false, (image, work) -> patched(image, old, now, work));
        } else if (settled && !(old.seamless && old.of.view.equals(now.view) && old.painted.equals(now.withMargin()))) {
            start(now, true, (image, work) -> whole(image, now, now.withMargin(), work));
        }
    }

    private void start(Request target, boolean idle, BiFunction<BufferedImage, Work, Painted> job) {
        Rectangle size = target.withMargin();
        BufferedImage image = spare != null && spare.getWidth() == size.width && spare.getHeight() == size.height
                ? spare
                : new BufferedImage(size.width, size.height, BufferedImage.TYPE_INT_ARGB_PRE);
        spare = image;
        painting = true;
        long started = System.nanoTime();
        Work work = new Work(() -> idle
                ? !settled
                : requireNonNull(request).view.scale() != target.view.scale()
                        && System.nanoTime() - started > PATIENCE.toNanos());
        worker.execute(() -> {
            try {
                Painted fresh = job.apply(image, work);
                scheduler.home().execute(() -> finish(fresh));
            } catch (CancellationException e) {
                scheduler.home().execute(() -> {
                    painting = false;
                    proceed();
                });
            } catch (RuntimeException | OutOfMemoryError | InternalError | LinkageError e) {
                scheduler.home().execute(() -> {
                    painting = false;
                    if (!failed) {
                        scheduler.report(e);
                    }
                    failed = true;
                });
            }
        });
    }

    private void finish(Painted fresh) {
        spare = latest == null ? null : latest.image;
        latest = fresh;
        painting = false;
        onReady.run();
        proceed();
    }

    private static Painted whole(BufferedImage image, Request of, Rectangle part, Work work) {
        paint(image, of, part, 0, work);
        return new Painted(image, of, part, true);
    }

    private static Painted patched(BufferedImage image, Painted old, Request asked, Work work) {
        int right = asked.right(old.of.view);
        int down = asked.down(old.of.view);
        Request of = new Request(
                asked.picture,
                old.of.view.panned(right / asked.density, down / asked.density),
                asked.density,
                asked.dark);
        Rectangle all = of.withMargin();
        Rectangle kept = carried(old, asked);
        Rectangle damage = pixels(asked.picture.differenceFrom(old.of.picture), of);
        if (kept.isEmpty() || damage.contains(of.onScreen())) {
            return whole(image, asked, asked.onScreen(), work);
        }
        Graphics2D graphics = image.createGraphics();
        graphics.setComposite(AlphaComposite.Src);
        graphics.drawImage(old.image, right, down, null);
        boolean panned = right != 0 || down != 0;
        List<Rectangle> uncovered = !panned
                ? List.of()
                : List.of(
                        new Rectangle(0, 0, all.width, kept.y),
                        new Rectangle(0, kept.y + kept.height, all.width, all.height - kept.y - kept.height),
                        new Rectangle(0, kept.y, kept.x, kept.height),
                        new Rectangle(kept.x + kept.width, kept.y, all.width - kept.x - kept.width, kept.height));
        Stream.concat(uncovered.stream(), Stream.of(damage.intersection(kept)))
                .filter(part -> !part.isEmpty())
                .forEach(part -> paint(image, of, part, of.labelReach(), work));
        return new Painted(image, of, panned ? all : kept, false);
    }

    private static Rectangle pixels(Box ground, Request of) {
        Box box = ground.grown(1.5 + of.labelReach() / of.view.scale());
        Rectangle2D area = new Rectangle2D.Double(
                MARGIN + of.view.screenX(box.minX()) * of.density,
                MARGIN + of.view.screenY(box.maxY()) * of.density,
                box.width() * of.view.scale() * of.density,
                box.height() * of.view.scale() * of.density);
        return ground.isEmpty()
                ? new Rectangle()
                : area.createIntersection(of.withMargin()).getBounds();
    }

    /** Paints part of a bitmap, with what lies up to some pixels round it, whose labels may reach in. */
    private static void paint(BufferedImage image, Request of, Rectangle part, int around, Work work) {
        // Labels are placed on a grid of squares, so a patch keeps to the whole view's.
        double left = LabelPlacement.CELL * Math.floor(((part.x - MARGIN) / of.density - around) / LabelPlacement.CELL);
        double top = LabelPlacement.CELL * Math.floor(((part.y - MARGIN) / of.density - around) / LabelPlacement.CELL);
        double width = Math.ceil((part.getMaxX() - MARGIN) / of.density + around - left);
        double height = Math.ceil((part.getMaxY() - MARGIN) / of.density + around - top);
        Viewport view =
                new Viewport(of.view.toPlan(left + width / 2, top + height / 2), of.view.scale(), width, height);
        Painter painter = new Painter(
                new BitmapSurface(image, part, of.density)
                        .shifted(left + MARGIN / of.density, top + MARGIN / of.density),
                view,
                of.dark);
        CanvasDecorations.paintGrid(painter, view, of.picture.plan().drawingSettings());
        painter.paint(of.picture.marks(view), work);
    }

    /** Fills a bitmap the size of the view with the best that there is. */
    public void showOn(BufferedImage screen) {
        Request now = requireNonNull(request);
        Graphics2D graphics = screen.createGraphics();
        graphics.setComposite(AlphaComposite.Src);
        graphics.setColor(new Color(DrawingStyle.PAPER.colour(now.dark)));
        if (latest == null) {
            graphics.fillRect(0, 0, screen.getWidth(), screen.getHeight());
            return;
        }
        Rectangle from = latest.painted;
        Request of = latest.of;
        Point corner = now.view
                .toScreen(of.view.toPlan((from.x - MARGIN) / of.density, (from.y - MARGIN) / of.density))
                .times(now.density);
        double stretch = now.view.scale() * now.density / of.view.scale() / of.density;
        Rectangle to = new Rectangle(
                (int) Math.round(corner.x()),
                (int) Math.round(corner.y()),
                (int) Math.round(from.width * stretch),
                (int) Math.round(from.height * stretch));
        if (!to.contains(0, 0, screen.getWidth(), screen.getHeight())) {
            graphics.fillRect(0, 0, screen.getWidth(), screen.getHeight());
        }
        graphics.drawImage(
                latest.image,
                to.x,
                to.y,
                to.x + to.width,
                to.y + to.height,
                from.x,
                from.y,
                from.x + from.width,
                from.y + from.height,
                null);
    }

    private static Rectangle grown(Rectangle rectangle, int by) {
        return new Rectangle(rectangle.x - by, rectangle.y - by, rectangle.width + 2 * by, rectangle.height + 2 * by);
    }
}
