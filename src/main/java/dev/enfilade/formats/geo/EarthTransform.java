package dev.enfilade.formats.geo;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.settings.Georeference;
import dev.enfilade.text.RefusalException;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Converts between a plan's metres and longitude and latitude. */
public record EarthTransform(UnaryOperator<Point> toDegrees, UnaryOperator<Point> toMetres) {
    /** Empty for a plan that is not georeferenced, or lies outside the system that it names. */
    public static Optional<EarthTransform> of(Plan plan) {
        Box box = plan.all(PlacedElement.class).map(PlacedElement::box).reduce(Box.EMPTY, Box::union);
        return Optional.ofNullable(plan.georeference())
                .filter(place -> !(place instanceof Georeference.Projected projected)
                        || Crs.named(projected.crs())
                                .filter(crs ->
                                        !box.isEmpty() && box.corners().stream().allMatch(crs::covers))
                                .isPresent())
                .flatMap(EarthTransform::of);
    }

    public static Optional<EarthTransform> of(Georeference place) {
        return place instanceof Georeference.Origin origin
                ? Optional.of(new EarthTransform(
                        origin::toDegrees,
                        degrees -> origin.toMetres(onEarth(degrees)).rounded()))
                : Crs.named(((Georeference.Projected) place).crs())
                        .map(crs -> new EarthTransform(crs::toDegrees, degrees -> {
                            // A projection comes back to within some micrometres.
                            Point metres = crs.fromDegrees(onEarth(degrees));
                            return new Point(Math.rint(metres.x() * 1e4) / 1e4, Math.rint(metres.y() * 1e4) / 1e4);
                        }));
    }

    private static Point onEarth(Point degrees) {
        if (Math.abs(degrees.x()) > 360 || Math.abs(degrees.y()) > 90) {
            throw new RefusalException(degrees.x() + ", " + degrees.y() + " is not a longitude and a latitude");
        }
        return degrees;
    }
}
