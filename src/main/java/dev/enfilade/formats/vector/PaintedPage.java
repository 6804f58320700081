package dev.enfilade.formats.vector;

import dev.enfilade.drawing.PictureDecoder;
import dev.enfilade.formats.io.Limits;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.Segment;
import dev.enfilade.incremental.Work;
import dev.enfilade.text.RefusalException;
import java.awt.Shape;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Gathers what is painted on one page, in order and cut to its clips. Its origin is the bottom left corner, and y is up. */
final class PaintedPage {
    /** As shares of the page: the finest detail that matters, and the least that a scan covers. */
    private static final double GRAIN = 1 / 6000.0;

    private static final double SCAN = 0.15;

    /** A scan may have a frame, a stamp or some notes, of up to this many lines. */
    private static final int LINES_ON_A_SCAN = 60;

    private final Box box;
    private final double paperUnit;
    private final Work work;
    private final List<Paint> paints = new ArrayList<>();
    private final List<Paint.Lettering> unseen = new ArrayList<>();
    private long lines;
    private long spent;
    private double pictured;

    /**
     * An empty page.
     *
     * @param paperUnit the metres of paper in one of its units; 0 if it has no true size
     * @param spent how much of the limit the file's earlier pages have used
     */
    PaintedPage(double width, double height, double paperUnit, long spent, Work work) {
        if (!(Math.min(width, height) > 0 && Math.max(width, height) < 1e10)) {
            throw new RefusalException("it has a page of no size, or of an impossible one");
        }
        this.box = new Box(0, 0, width, height);
        this.paperUnit = paperUnit;
        this.spent = spent;
        this.work = work;
    }

    Box box() {
        return box;
    }

    double paperUnit() {
        return paperUnit;
    }

    double grain() {
        return GRAIN * box.diagonal();
    }

    long spent() {
        return spent;
    }

    List<Paint> paints() {
        return paints;
    }

    /** Text that is there to be searched and not seen, as over a scan. */
    List<Paint.Lettering> unseenText() {
        return unseen;
    }

    boolean isScan() {
        return pictured > SCAN * box.width() * box.height() && lines <= LINES_ON_A_SCAN;
    }

    boolean showsMoreThanText() {
        return pictured > 0 || lines > 0;
    }

    /** Counts lines and letters towards the limit, whether or not they show. */
    void spend(long count) {
        work.checkpoint();
        spent += count;
        if (spent > Limits.PAGE_STROKES.most()) {
            throw new RefusalException("it " + Limits.PAGE_STROKES.complaint());
        }
    }

    private List<Subpaths.Subpath> subpaths(Shape path) {
        List<Subpaths.Subpath> subpaths = Subpaths.of(path, grain());
        spend(subpaths.stream().mapToLong(line -> line.points().size() - 1).sum());
        return subpaths;
    }

    private List<Outline> shapes(Shape path) {
        return Subpaths.filled(subpaths(path), path.getPathIterator(null).getWindingRule());
    }

    /** The clip that lets all of the page be painted. */
    Patch whole() {
        return Patch.of(box);
    }

    /** What a path leaves of a clip. */
    Patch clipped(Patch clip, Shape path) {
        return new Patch(Polygons.union(shapes(path)).stream()
                .flatMap(shape -> clip.cut(shape).stream())
                .toList());
    }

    void fill(Shape path, Pen pen, Patch clip) {
        for (Outline shape : shapes(path)) {
            for (Outline part : pen.isClear() ? List.<Outline>of() : clip.cut(shape)) {
                lines += part.shell().size();
                paints.add(new Paint.Fill(pen, part));
            }
        }
    }

    void stroke(Shape path, Pen pen, double width, boolean dashed, Patch clip) {
        for (Subpaths.Subpath line : subpaths(path)) {
            if (pen.isClear() || !Double.isFinite(width)) {
                continue;
            }
            // A line along the edge of its clip is half seen, and counts.
            List<List<Point>> stretches = clip.holds(Box.of(line.points()))
                    ? List.of(line.points())
                    : Patch.stretches(
                            line.points(),
                            List.of(clip),
                            piece -> flanks(piece, width).anyMatch(clip::contains));
            for (List<Point> stretch : stretches) {
                lines += stretch.size() - 1;
                paints.add(new Paint.Line(pen, stretch, width, dashed, line.curved()));
            }
        }
    }

    /** The middle of a piece of a line, and a point near each edge of its ink. */
    Stream<Point> flanks(Segment piece, double width) {
        Point aside = piece.outward().times(Math.max(0.3 * width, grain() / 10));
        return Stream.of(piece.at(0.5), piece.at(0.5).plus(aside), piece.at(0.5).minus(aside));
    }

    void write(Paint.Lettering letter, Patch clip) {
        spend(1);
        if (!(letter.height() > 0 && letter.height() < box.diagonal()) || !clip.contains(letter.middle())) {
            return;
        }
        // Ligatures become their letters, and a superscript stays one.
        String text = letter.text().matches("[\\uFB00-\\uFB06\\h]")
                ? Normalizer.normalize(letter.text(), Normalizer.Form.NFKC)
                : letter.text().replaceAll("\\p{Cc}", " ");
        Paint.Lettering plain = new Paint.Lettering(letter.pen(), text, letter.baseline(), letter.up());
        List<? super Paint.Lettering> list = letter.pen().isClear() ? unseen : paints;
        Optional<Paint.Lettering> longer = !list.isEmpty() && list.get(list.size() - 1) instanceof Paint.Lettering line
                ? TextLines.joined(line, plain)
                : Optional.empty();
        if (longer.isPresent()) {
            list.set(list.size() - 1, longer.get());
        } else if (!text.isBlank()) {
            list.add(plain);
        }
    }

    /** Notes that a bitmap of some pixels is shown in a frame. */
    void picture(Shape frame, long pixels, Patch clip) {
        if (pixels > PictureDecoder.MOST_PIXELS) {
            throw new RefusalException("it holds a picture that is past the limit of "
                    + PictureDecoder.MOST_PIXELS / 1_000_000 + " million pixels");
        }
        pictured += clipped(clip, frame).outlines().stream()
                .mapToDouble(Outline::area)
                .sum();
    }
}
