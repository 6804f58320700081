package dev.enfilade.formats.vector;

import dev.enfilade.formats.io.Limits;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.BoxIndex;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.incremental.Work;
import dev.enfilade.text.RefusalException;
import java.awt.Color;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Works out what can still be seen of a page's paints when all have been painted. An opaque fill hides what lies under it, and so does
 * a broad line that is lighter than that, as where a window is drawn over a wall. Paint of the paper's colour only hides.
 */
final class Overpainting {
    /** The share of a page that its background covers, and the least width of a broad line in the page's grains. */
    private static final double BACKGROUND = 0.9;

    private static final double BROAD = 12;

    /** Paint that may hide what came before its turn. */
    private record Cover(int turn, Paint paint, Patch patch) {
        boolean hides(Paint under) {
            // What is painted over in its own colour is still there to see.
            return under instanceof Paint.Lettering
                    ? paint instanceof Paint.Fill
                    : !under.pen().looksLike(paint.pen().colour())
                            && (paint instanceof Paint.Fill
                                    || paint.pen().lightness() > under.pen().lightness());
        }
    }

    private final PaintedPage page;
    private final Color paper;
    private final BoxIndex<Cover> covers;
    private long overlaps;

    private Overpainting(PaintedPage page) {
        this.page = page;
        this.paper = paperOf(page);
        List<Cover> all = new ArrayList<>();
        for (int turn = 0; turn < page.paints().size(); turn++) {
            Paint paint = page.paints().get(turn);
            if (paint.pen().isOpaque() && paint instanceof Paint.Fill fill) {
                all.add(new Cover(turn, paint, new Patch(List.of(fill.outline()))));
            } else if (paint.pen().isOpaque()
                    && paint instanceof Paint.Line line
                    && !line.dashed()
                    && line.width() > BROAD * page.grain()
                    && line.pen().lightness() > 0) {
                all.add(new Cover(turn, paint, new Patch(Polygons.band(line.points(), line.width()))));
            }
        }
        this.covers = new BoxIndex<>(all, cover -> cover.patch.box());
    }

    static List<Paint> visibleOn(PaintedPage page, Work work) {
        Overpainting overpainting = new Overpainting(page);
        List<Paint> visible = new ArrayList<>();
        for (int turn = 0; turn < page.paints().size(); turn++) {
            work.checkpoint();
            visible.addAll(overpainting.left(turn));
        }
        return visible;
    }

    /** A background is the paper only if it shows, for walls too may be one shape that fills the page. */
    private static Color paperOf(PaintedPage page) {
        double whole = page.box().width() * page.box().height();
        Color paper = Color.WHITE;
        double over = 0;
        for (Paint paint : page.paints()) {
            if (paint.pen().isOpaque() && paint instanceof Paint.Fill fill) {
                double share = fill.outline().area() / whole;
                paper = share > BACKGROUND ? paint.pen().colour() : paper;
                over = share > BACKGROUND ? 0 : over + share;
            }
        }
        return over < 0.5 ? paper : Color.WHITE;
    }

    private List<? extends Paint> left(int turn) {
        Paint paint = page.paints().get(turn);
        boolean blank = paint.pen().looksLike(paper);
        if (blank && !(paint instanceof Paint.Lettering)) {
            return List.of();
        }
        Box box = paint.box();
        List<Cover> near = covers.near(box);
        overlaps += near.size();
        if (overlaps > Limits.OVERLAPS.most()) {
            throw new RefusalException("it " + Limits.OVERLAPS.complaint());
        }
        List<Patch> over = near.stream()
                .filter(cover -> cover.turn > turn && cover.hides(paint) && cover.patch.meets(box))
                .map(Cover::patch)
                .toList();
        if (paint instanceof Paint.Lettering text) {
            boolean lost = blank
                    && near.stream()
                            .filter(cover -> cover.turn < turn && cover.patch.contains(text.middle()))
                            .max(Comparator.comparingInt(Cover::turn))
                            .map(ground -> ground.paint.pen().looksLike(paper))
                            .orElse(true);
            return lost || isUnder(text.middle(), over) ? List.of() : List.of(paint);
        }
        if (over.isEmpty()) {
            return List.of(paint);
        }
        return paint instanceof Paint.Line line ? left(line, over) : left((Paint.Fill) paint, over);
    }

    private static boolean isUnder(Point point, List<Patch> over) {
        return over.stream().anyMatch(patch -> patch.contains(point));
    }

    /** A line along the edge of a fill is half seen, and counts. */
    private List<Paint.Line> left(Paint.Line line, List<Patch> over) {
        return Patch.stretches(
                        line.points(),
                        over,
                        piece -> !page.flanks(piece, line.width()).allMatch(point -> isUnder(point, over)))
                .stream()
                .map(line::along)
                .toList();
    }

    /** Rounding leaves slivers where a fill was meant to be covered to its edge, and those are dropped. */
    private List<Paint.Fill> left(Paint.Fill fill, List<Patch> over) {
        // Covers are taken in growing batches, since one at a time is slow where there are many, and in a pile a few
        // hide all.
        List<Outline> left =
                over.stream().anyMatch(patch -> patch.holds(fill.box())) ? List.of() : List.of(fill.outline());
        for (int from = 0; from < over.size() && !left.isEmpty(); from = 8 * from + 8) {
            Patch open = new Patch(left);
            left = Polygons.difference(
                    left,
                    Polygons.union(over.subList(from, Math.min(over.size(), 8 * from + 8)).stream()
                            .filter(patch -> open.meets(patch.box()))
                            .flatMap(patch -> patch.outlines().stream())
                            .toList()));
        }
        return left.stream()
                .filter(part ->
                        part.breadth() > Math.min(page.grain(), fill.outline().breadth() / 2))
                .map(part -> new Paint.Fill(fill.pen(), part))
                .toList();
    }
}
