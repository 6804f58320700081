package dev.enfilade.formats.importing;

import dev.enfilade.formats.geo.Crs;
import dev.enfilade.formats.io.Decimals;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.settings.Georeference;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Decides what a file's numbers are. The claim alone is not enough: GIS programs stamp "WGS 84" on local drawings. So
 * numbers count as degrees only where they lie in range and the rooms would otherwise be smaller than a few centimetres.
 */
public final class CoordinateFrame {
    private static final double LARGEST_IN_DEGREES = 0.05;

    /** Typical rooms that measure more than these across are in centimetres, or in millimetres. */
    private static final double LARGEST_IN_METRES = 120;

    private static final double LARGEST_IN_CENTIMETRES = 1800;

    private CoordinateFrame() {}

    /**
     * The way from the file's numbers to plan metres. It gives the raw import its place on Earth, if it has one.
     *
     * @param shapes the extents of what are probably its rooms
     * @param claimed the system that the file names; empty if none
     */
    public static UnaryOperator<Point> of(RawImport rawImport, List<Box> shapes, String claimed) throws FileException {
        ImportChoices choices = rawImport.choices();
        rawImport.heedCrs();
        boolean told = !choices.crs().isEmpty();
        String name = told ? choices.crs() : claimed;
        if (name.equals("metres")) {
            return scaled(rawImport, choices.unit() > 0 ? choices.unit() : 1);
        }
        List<Box> sized = shapes.stream()
                .filter(box -> !box.isEmpty())
                .map(CoordinateFrame::theShortWayRound)
                .sorted(Comparator.comparingDouble(Box::diagonal))
                .toList();
        if (sized.isEmpty()) {
            return UnaryOperator.identity();
        }
        Box typical = sized.get(sized.size() / 2);
        if (choices.unit() > 0) {
            return inGivenUnit(rawImport, sized, name, told);
        }
        if (!name.isEmpty() && !Crs.isPlainDegrees(name)) {
            return projected(rawImport, sized, typical, name, told);
        }
        boolean inRange = Math.abs(typical.centre().x()) <= 180
                && Math.abs(typical.centre().y()) < 89.9;
        if (told && !inRange) {
            throw new FileException(
                    rawImport.file(), "its coordinates are not longitudes and latitudes, so it cannot be in " + name);
        }
        if (inRange && (told || typical.diagonal() < LARGEST_IN_DEGREES)) {
            return fromDegrees(rawImport, sized, typical, UnaryOperator.identity(), "longitudes and latitudes");
        }
        if (!name.isEmpty()) {
            rawImport
                    .report()
                    .guessed(
                            "The file claims longitudes and latitudes, but its numbers only make sense as lengths, and were read so.");
        }
        double unit =
                typical.diagonal() > LARGEST_IN_CENTIMETRES ? 0.001 : typical.diagonal() > LARGEST_IN_METRES ? 0.01 : 1;
        if (unit != 1) {
            rawImport
                    .report()
                    .guessed("Its rooms are too large to be in metres, and were read as " + DrawingUnit.describe(unit)
                            + ".");
        }
        return scaled(rawImport, unit);
    }

    /** A room in degrees that lies across the 180th meridian seems to span the Earth. It is taken by its western part. */
    private static Box theShortWayRound(Box box) {
        boolean across =
                box.height() < LARGEST_IN_DEGREES && box.width() > 360 - LARGEST_IN_DEGREES && box.width() <= 360;
        return across ? new Box(box.maxX(), box.minY(), 180, box.maxY()) : box;
    }

    /** A system that the file only claims is kept if its unit is the one given. */
    private static UnaryOperator<Point> inGivenUnit(RawImport rawImport, List<Box> shapes, String name, boolean told)
            throws FileException {
        double unit = rawImport.choices().unit();
        double factor = unit
                * (name.isEmpty()
                        ? 0
                        : Crs.named(name)
                                .map(crs -> crs.unitsInAMetre().orElse(0))
                                .orElse(0.0));
        if (told && factor == 0) {
            throw new FileException(
                    rawImport.file(),
                    "cannot be in " + DrawingUnit.describe(unit) + " and in " + name
                            + ", which is unknown or in degrees");
        }
        boolean agreed = Math.abs(factor - 1) < 1e-4
                && (told
                        || Crs.named(name)
                                .filter(crs ->
                                        crs.covers(shapes.get(shapes.size() / 2).centre()))
                                .isPresent());
        if (!told && !agreed) {
            if (!name.isEmpty()) {
                rawImport
                        .report()
                        .guessed(
                                "It does not fit the system that it claims in the units given, so it has no place on Earth.");
            }
            return scaled(rawImport, unit);
        }
        UnaryOperator<Point> scale = point -> agreed ? point : point.times(factor);
        List<Box> scaled = shapes.stream()
                .map(box -> Box.of(box.corners().stream().map(scale).toList()))
                .toList();
        UnaryOperator<Point> project = projected(rawImport, scaled, scaled.get(scaled.size() / 2), name, told);
        return point -> project.apply(scale.apply(point));
    }

    /** Gives a drawing that is already in metres the system that the designer named, if any. */
    public static void placeDrawing(RawImport rawImport, Point middle) throws FileException {
        String name = rawImport.choices().crs();
        rawImport.heedCrs();
        if (name.startsWith("EPSG")) {
            if (Crs.named(name)
                    .filter(crs -> crs.covers(middle) && crs.isTrueMetresAt(middle))
                    .isEmpty()) {
                throw new FileException(
                        rawImport.file(),
                        "cannot be in " + name
                                + ": a drawing takes only a system that is in metres and reaches it. Give it an origin instead");
            }
            rawImport.change(plan -> plan.withGeoreference(new Georeference.Projected(name)));
        }
    }

    private static UnaryOperator<Point> scaled(RawImport rawImport, double unit) {
        rawImport.readAs(DrawingUnit.describe(unit));
        rawImport.setUnit(unit);
        return unit == 1 ? UnaryOperator.identity() : point -> point.times(unit).rounded();
    }

    private static UnaryOperator<Point> projected(
            RawImport rawImport, List<Box> shapes, Box typical, String name, boolean told) throws FileException {
        Optional<Crs> known = Crs.named(name);
        if (name.contains("+units=")
                && known.filter(crs -> !crs.covers(typical.centre())).isPresent()) {
            rawImport
                    .report()
                    .warn(
                            "crs-unused",
                            "Its coordinates lie outside the projection that it gives, so it has no place on Earth. They were read in the unit that it spells out.");
            return scaled(rawImport, 1 / known.orElseThrow().unitsInAMetre().orElse(1));
        }
        if (known.isEmpty() || !known.get().covers(typical.centre())) {
            String system =
                    Crs.codeIn(name).filter(code -> name.length() > 20).orElse("“" + Decimals.shortened(name) + "”");
            String why = known.isEmpty()
                    ? "which Enfilade does not know"
                    : "but its coordinates lie outside that system, or do not come back from it unchanged";
            throw new FileException(
                    rawImport.file(),
                    (told ? "cannot be in " : "names the coordinate system ") + system + ", " + why
                            + ". Give the right one as its CRS (--crs EPSG:n), or say what its numbers are, as its Units (--units)");
        }
        Crs crs = known.get();
        if (!crs.isTrueMetresAt(typical.centre())) {
            rawImport.setUnit(1 / crs.unitsInAMetre().orElse(1));
            return fromDegrees(rawImport, shapes, typical, crs::toDegrees, name);
        }
        rawImport.change(plan -> plan.withGeoreference(new Georeference.Projected(name)));
        rawImport.readAs("metres in " + Decimals.shortened(name));
        return UnaryOperator.identity();
    }

    /** A stray feature far away must not drag the origin, and with it the scale, from the building. */
    private static UnaryOperator<Point> fromDegrees(
            RawImport rawImport, List<Box> shapes, Box typical, UnaryOperator<Point> toDegrees, String name) {
        Point middle = toDegrees.apply(typical.centre());
        Box all = Box.of(shapes.stream()
                .map(box -> toDegrees.apply(new Point(box.minX(), box.minY())))
                .map(corner -> new Point(corner.x() + 360 * Math.rint((middle.x() - corner.x()) / 360), corner.y()))
                .map(corner -> corner.distance(middle) < 0.05 ? corner : middle)
                .toList());
        Georeference.Origin origin = new Georeference.Origin(Math.IEEEremainder(all.minX(), 360), all.minY(), 0);
        rawImport.change(plan -> plan.withGeoreference(origin));
        rawImport.readAs(name);
        rawImport
                .report()
                .guessed("Its coordinates (" + name
                        + ") were turned into metres east and north of the plan's southwest corner.");
        return point -> origin.toMetres(toDegrees.apply(point)).rounded();
    }
}
