package dev.enfilade.formats.dxf;

import static java.util.Objects.requireNonNull;

import dev.enfilade.formats.importing.DrawingUnit;
import dev.enfilade.formats.importing.ImportReport;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.BoxIndex;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Decides what unit a drawing is in. Its header is believed if it gives a believable building. Many programs write a unit
 * that nobody chose, so otherwise the unit is judged by the swings of the doors or, failing those, by the size of the whole.
 */
final class DrawingScale {
    /** The widths of ordinary door leaves, in metres. */
    private static final double NARROWEST_LEAF = 0.55;

    private static final double WIDEST_LEAF = 1.3;

    /** From corner to corner in metres: a small flat, however much detail is drawn in it, and the largest of halls. */
    private static final double SMALL_FLAT = 8;

    private static final double LARGEST_HALL = 1000;

    /** Letters of 4 mm on a sheet at 1:1000 are this many metres tall. */
    private static final double TALLEST_LETTERS = 4;

    private final double diagonal;
    private final double letters;

    /** The least diagonal that is usual, in metres. A plan has few corners to the metre, whatever its size. */
    private final double smallest;

    private final double[] swings;
    private final boolean swingsAreMarked;

    /** Takes strokes in the drawing's own units. */
    DrawingScale(List<Stroke> walls, List<Stroke> doors, List<Stroke> texts) {
        diagonal = walls.stream()
                .map(wall -> Box.of(wall.points()))
                .reduce(Box.EMPTY, Box::union)
                .diagonal();
        smallest = Math.max(
                2, 0.4 * Math.sqrt(walls.stream().mapToDouble(Stroke::lines).sum()));
        letters = texts.stream()
                .mapToDouble(Stroke::height)
                .sorted()
                .skip(texts.size() / 2)
                .findFirst()
                .orElse(0);
        swingsAreMarked = doors.stream().anyMatch(stroke -> stroke.swingRadius() > 0);
        List<Stroke> arcs = (swingsAreMarked ? doors : walls)
                .stream().filter(arc -> arc.swingRadius() > 0).toList();
        BoxIndex<Segment> lines = new BoxIndex<>(
                Stream.concat(walls.stream(), doors.stream())
                        .filter(stroke -> !arcs.isEmpty() && stroke.centre() == null)
                        .flatMap(stroke -> Segment.along(stroke.points()).stream())
                        .toList(),
                Segment::box);
        swings = arcs.stream()
                .filter(arc -> !roundsACorner(arc, lines) && (swingsAreMarked || hasHinge(arc, lines)))
                .mapToDouble(Stroke::swingRadius)
                .toArray();
    }

    /** Whether a line runs on smoothly from each end of an arc. */
    private static boolean roundsACorner(Stroke arc, BoxIndex<Segment> lines) {
        Point centre = requireNonNull(arc.centre());
        double slack = 0.01 * arc.swingRadius();
        return Stream.of(arc.first(), arc.last())
                .allMatch(end -> lines.near(Box.around(end, slack)).stream()
                        .anyMatch(line -> line.distance(end) < slack
                                && line.length() > arc.swingRadius() / 2
                                && Math.abs(line.direction()
                                                .dot(end.minus(centre).unit()))
                                        < 0.05));
    }

    /** Whether a leaf or a jamb ends at an arc's centre. */
    private static boolean hasHinge(Stroke arc, BoxIndex<Segment> lines) {
        Point centre = requireNonNull(arc.centre());
        double slack = 0.2 * arc.swingRadius();
        return lines.near(Box.around(centre, slack)).stream()
                .anyMatch(
                        line -> Math.min(line.from().distance(centre), line.to().distance(centre)) < slack);
    }

    /** How many swings are of a door's size in a unit. */
    private long doors(double unit) {
        return Arrays.stream(swings)
                .filter(radius -> radius * unit >= NARROWEST_LEAF && radius * unit <= WIDEST_LEAF)
                .count();
    }

    private boolean isUsual(double unit) {
        return unit * diagonal >= smallest && unit * diagonal <= 40 * smallest + 100;
    }

    private boolean isBelievable(double unit) {
        return isUsual(unit)
                || (unit * diagonal >= Math.min(smallest, SMALL_FLAT)
                        && unit * diagonal <= LARGEST_HALL
                        && unit * letters <= TALLEST_LETTERS);
    }

    private static Stream<Double> commonUnits() {
        return Arrays.stream(DrawingUnit.values()).map(DrawingUnit::metres);
    }

    /**
     * The metres in one unit.
     *
     * @param claimed by the header; 0 if it claims none
     */
    double unit(double claimed, ImportReport report) {
        Optional<Double> byDoors = commonUnits()
                .filter(unit -> isBelievable(unit) && doors(unit) >= (isUsual(unit) && !isBelievable(claimed) ? 1 : 2))
                .max(Comparator.comparing(this::isUsual).thenComparingLong(this::doors));
        // Small arcs that nothing marks as doors may be furniture, and never make a believable building larger.
        boolean belied = doors(claimed) == 0
                && byDoors.filter(unit -> swingsAreMarked || unit < claimed).isPresent();
        // A stray line far away makes any building look too large, and then only its doors bear the header out.
        boolean borneOut = doors(claimed) > 0 && commonUnits().allMatch(unit -> doors(unit) <= doors(claimed));
        if (isBelievable(claimed) ? !belied : borneOut) {
            return claimed;
        }
        double unit = byDoors.or(() -> commonUnits().filter(this::isUsual).findFirst())
                .orElseGet(() -> Math.pow(10, Math.ceil(Math.log10(2 * smallest / Math.max(1e-6, diagonal)))));
        if (unit != claimed) {
            report.guessed("It was read in " + DrawingUnit.describe(unit) + ", by the size of its "
                    + (byDoors.isPresent() ? "doors" : "walls")
                    + (claimed == 0 ? "." : ", though it claims " + DrawingUnit.describe(claimed) + "."));
        }
        return unit;
    }
}
