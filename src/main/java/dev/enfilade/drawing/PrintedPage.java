package dev.enfilade.drawing;

import static java.util.Objects.requireNonNull;

import dev.enfilade.game.narration.Narration;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Level;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.settings.Underlay;
import dev.enfilade.text.Keyword;
import dev.enfilade.text.LengthUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A level laid out to scale on paper, over a strip with its title, legend, scale bar and north arrow. A pixel is 1/96 inch. */
public record PrintedPage(String title, Viewport view, List<Mark> marks) {
    public static final double PIXELS_TO_A_MILLIMETRE = 96 / 25.4;

    private static final double MARGIN = 30;
    private static final double STRIP = 76;

    private static final double LEGEND_STEP = 124;
    /** Beyond this scale, larger paper is better than a smaller drawing. */
    private static final int LEGIBLE = 200;

    private record Fit(PrintSettings.Paper paper, Point pixels, int scale) {}

    /**
     * The pages, all at one scale and in register.
     *
     * @param several whether every level may have one, where none was asked for
     * @throws PrintSettings.UnprintableException if there is nothing to print, or it does not fit
     */
    public static List<PrintedPage> of(Narration narration, PrintSettings print, boolean several) {
        Plan plan = narration.plan();
        Integer asked = print.level();
        if (asked != null && plan.level(asked).isEmpty()) {
            throw new PrintSettings.UnprintableException("the plan has no level " + asked + "; it has "
                    + plan.levels().stream()
                            .map(level -> String.valueOf(level.number()))
                            .collect(Collectors.joining(", ")));
        }
        List<Integer> levels = asked != null
                ? List.of(asked)
                : several ? plan.levels().stream().map(Level::number).toList() : List.of(plan.mainLevel());
        Narration shown = print.showsHidden() ? narration : Spoilers.removedFrom(narration);
        List<LevelPicture> pictures = levels.stream()
                .map(level -> LevelPicture.of(shown.analysis(), level, overlayState(shown, print.overlays(), level)))
                .filter(picture -> !extent(picture).isEmpty())
                .toList();
        if (pictures.isEmpty()) {
            throw new PrintSettings.UnprintableException(
                    "there is nothing on " + (levels.size() > 1 ? "any" : "that") + " level to draw");
        }
        Box extent = pictures.stream().map(PrintedPage::extent).reduce(Box.EMPTY, Box::union);
        Fit fit = fit(extent, print, plan.unit());
        return pictures.stream().map(picture -> page(picture, extent, fit)).toList();
    }

    private static OverlayState overlayState(Narration narration, List<Overlay> overlays, int level) {
        return OverlayState.computed(overlays, narration, level);
    }

    private static Optional<Underlay> underlay(OverlayState state, Plan plan, int level) {
        return state.overlays().stream()
                .flatMap(overlay -> overlay.underlay(plan, level).stream())
                .findFirst();
    }

    /** With room for a door that opens outwards. */
    private static Box extent(LevelPicture picture) {
        return underlay(picture.overlayState(), picture.plan(), picture.level())
                .map(underlay -> underlay.frame().outline().box())
                .orElse(Box.EMPTY)
                .union(picture.extent().grown(1.1));
    }

    private static Fit fit(Box extent, PrintSettings print, LengthUnit unit) {
        PrintSettings.Paper asked = print.paper();
        List<PrintSettings.Paper> papers = asked != null
                ? List.of(asked)
                : Stream.concat(
                                Stream.of(
                                        unit == LengthUnit.FEET ? PrintSettings.Paper.LETTER : PrintSettings.Paper.A4),
                                Stream.of(
                                                PrintSettings.Paper.A3,
                                                PrintSettings.Paper.A2,
                                                PrintSettings.Paper.A1,
                                                PrintSettings.Paper.A0)
                                        .limit(print.scale() > 0 ? 4 : 2))
                        .toList();
        Fit fit = null;
        for (PrintSettings.Paper paper : papers) {
            Point pixels = Stream.of(false, true)
                    .map(upright -> paper.size(upright).times(PIXELS_TO_A_MILLIMETRE))
                    .min(Comparator.comparingDouble(size -> leastScale(extent, size)))
                    .orElseThrow();
            double least = leastScale(extent, pixels);
            fit = new Fit(
                    paper,
                    pixels,
                    print.scale() >= least
                            ? print.scale()
                            : PrintSettings.usualScales(unit).stream()
                                    .filter(scale -> scale >= least)
                                    .findFirst()
                                    .orElse((int) LengthUnit.METRES.roundedUp(least)));
            if (print.scale() > 0 ? fit.scale == print.scale() : fit.scale <= LEGIBLE) {
                return fit;
            }
        }
        if (fit == null || print.scale() > 0) {
            throw new PrintSettings.UnprintableException("at 1:" + print.scale() + " the plan does not fit on "
                    + Keyword.title(papers.get(papers.size() - 1)) + " paper; at 1:" + requireNonNull(fit).scale
                    + " it would");
        }
        return fit;
    }

    private static double leastScale(Box extent, Point pixels) {
        return 1000
                * PIXELS_TO_A_MILLIMETRE
                * Math.max(
                        extent.width() / (pixels.x() - 2 * MARGIN),
                        extent.height() / (pixels.y() - 2 * MARGIN - STRIP));
    }

    private static PrintedPage page(LevelPicture picture, Box extent, Fit fit) {
        Plan plan = picture.plan();
        Viewport view = new Viewport(
                        extent.centre(), 1000 * PIXELS_TO_A_MILLIMETRE / fit.scale, fit.pixels.x(), fit.pixels.y())
                .panned(0, -STRIP / 2);
        String title = plan.title()
                + (plan.levels().size() > 1
                        ? ": " + plan.level(picture.level()).orElseThrow().name()
                        : "");
        double top = view.height() - MARGIN - STRIP + 8;
        List<Mark> marks = new ArrayList<>(picture.marks(view));
        marks.add(Mark.Line.between(
                view.toPlan(MARGIN, top), view.toPlan(view.width() - MARGIN, top), DrawingStyle.SWING));
        marks.add(new Mark.Text(
                view.toPlan(view.width() / 2, top + 16),
                title.length() > 56 ? title.substring(0, 55) + "…" : title,
                Mark.Style.TITLE,
                DrawingStyle.TEXT));
        marks.add(new Mark.Text(
                view.toPlan(view.width() / 2, top + 35),
                "1:" + fit.scale
                        + (plan.unit() == LengthUnit.FEET
                                ? " (1\" = " + LengthUnit.FEET.length(0.0254 * fit.scale) + ")"
                                : "")
                        + " on " + Keyword.title(fit.paper),
                Mark.Style.FIGURE,
                DrawingStyle.QUIET_TEXT));
        marks.addAll(CanvasDecorations.northArrow(view.toPlan(MARGIN + 30, top + 34), view.scale(), plan.north()));
        marks.addAll(
                CanvasDecorations.scaleBar(view.toPlan(view.width() - MARGIN, top + 30), view.scale(), plan.unit()));
        List<Overlay> shown = picture.overlayState().overlays().stream()
                .filter(overlay -> !overlay.legend(plan).isEmpty())
                .toList();
        double step = Math.min(LEGEND_STEP, (view.width() - 2 * MARGIN - 120) / Math.max(1, shown.size()));
        for (int i = 0; i < shown.size(); i++) {
            double x = view.width() / 2 + step * (i - (shown.size() - 1) / 2.0);
            marks.add(Mark.Line.between(
                    view.toPlan(x - 14, top + 52),
                    view.toPlan(x + 14, top + 52),
                    shown.get(i).drawingStyle()));
            marks.add(new Mark.Text(
                    view.toPlan(x, top + 64 + (step < 96 ? 13 * (i % 2) : 0)),
                    shown.get(i).title(),
                    Mark.Style.TAG,
                    DrawingStyle.QUIET_TEXT));
        }
        return new PrintedPage(title, view, marks);
    }

    public void paintOn(Surface surface) {
        Painter painter = new Painter(surface, view, false);
        painter.rule(0, 0, Math.ceil(view.width()) + 1, Math.ceil(view.height()) + 1, DrawingStyle.FLOOR);
        painter.paint(marks, Work.TO_THE_END);
    }
}
