package dev.enfilade.formats.vector;

import dev.enfilade.formats.recognition.Drawing;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.BoxIndex;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Joins letters, in the order in which they are painted, into lines of text. */
final class TextLines {
    /** In font sizes: the least gap that parts words, the least that parts texts, and how far a superscript may be raised. */
    private static final double SPACE = 0.17;

    private static final double APART = 1.2;
    private static final double RAISED = 0.55;

    /** No name, measure or caption is longer, so a line is not made longer either. */
    private static final int LONGEST = 400;

    private TextLines() {}

    /** A line with one more letter; empty if that begins another. */
    static Optional<Paint.Lettering> joined(Paint.Lettering line, Paint.Lettering letter) {
        double size = line.up().length();
        Point along = line.baseline().direction();
        Point step = letter.baseline().from().minus(line.baseline().to());
        double gap = step.dot(along) / size;
        if (line.text().length() > LONGEST
                || line.pen().isClear() != letter.pen().isClear()
                || line.up().unit().dot(letter.up().unit()) < 0.95
                || Math.abs(Math.log(letter.up().length() / size)) > Math.log(2)
                || Math.abs(step.cross(along)) > RAISED * size
                || gap > APART
                || gap < -RAISED) {
            return Optional.empty();
        }
        if (letter.text().isBlank()) {
            return Optional.of(
                    new Paint.Lettering(line.pen(), line.text().stripTrailing() + " ", line.baseline(), line.up()));
        }
        Point start = line.baseline().from();
        return Optional.of(new Paint.Lettering(
                line.pen(),
                line.text() + (gap > SPACE && !line.text().endsWith(" ") ? " " : "") + letter.text(),
                new Segment(
                        start,
                        start.plus(
                                along.times(letter.baseline().to().minus(start).dot(along)))),
                line.up()));
    }

    /** Some texts, without those that are painted again in the same place, as for a halo or a shadow. */
    static List<Drawing.Text> withoutRepeats(List<Drawing.Text> texts) {
        BoxIndex<Integer> index = new BoxIndex<>(
                IntStream.range(0, texts.size()).boxed().toList(),
                i -> Box.around(texts.get(i).at(), texts.get(i).height() / 4));
        return IntStream.range(0, texts.size())
                .filter(i -> index.near(Box.around(texts.get(i).at(), 0)).stream()
                        .noneMatch(other -> other > i
                                && texts.get(other).text().equals(texts.get(i).text())))
                .mapToObj(texts::get)
                .toList();
    }
}
