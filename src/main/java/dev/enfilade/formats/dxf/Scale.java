package dev.enfilade.formats.dxf;

import dev.enfilade.geometry.Box;
import dev.enfilade.survey.Report;
import dev.enfilade.survey.Unit;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;

/** Decides what unit a drawing is in. Its header is often wrong, so the sizes of its doors and of the whole count for more. */
final class Scale {
    private static final double USUAL_LEAF = 0.82;

    private Scale() {}

    /** The metres in one unit. */
    static double of(List<Stroke> walls, List<Stroke> doors, double claimed, Report report) {
        double[] radii = (doors.stream().anyMatch(stroke -> stroke.swingRadius() > 0) ? doors : walls)
                .stream()
                        .mapToDouble(Stroke::swingRadius)
                        .filter(radius -> radius > 0)
                        .sorted()
                        .toArray();
        Box box = Box.of(
                walls.stream().flatMap(stroke -> stroke.points().stream()).toList());
        long lines =
                walls.stream().mapToLong(stroke -> stroke.points().size() - 1).sum();
        // A plan has few corners to the metre, whatever its size.
        double smallest = Math.max(2, 0.4 * Math.sqrt((double) lines));
        List<Double> fitting = Stream.concat(
                        Stream.of(claimed), Arrays.stream(Unit.values()).map(Unit::metres))
                .filter(unit -> unit * box.diagonal() >= smallest && unit * box.diagonal() <= 40 * smallest + 100)
                .toList();
        DoubleUnaryOperator misfit =
                unit -> radii.length < 2 ? 0 : Math.abs(Math.log(unit * radii[radii.length / 2] / USUAL_LEAF));
        Optional<Double> byDoors = fitting.stream()
                .filter(unit -> radii.length >= 2 && misfit.applyAsDouble(unit) < 0.45)
                .findFirst();
        double unit = byDoors.or(() -> fitting.stream().findFirst())
                .orElseGet(() -> Math.pow(10, Math.ceil(Math.log10(2 * smallest / Math.max(1e-6, box.diagonal())))));
        if (unit != claimed) {
            report.guessed("It was read in " + Unit.describe(unit) + ", by the size of its "
                    + (byDoors.isPresent() ? "doors" : "walls")
                    + (claimed == 0 ? "." : ", though it claims " + Unit.describe(claimed) + "."));
        }
        return unit;
    }
}
