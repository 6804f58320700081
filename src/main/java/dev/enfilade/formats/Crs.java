package dev.enfilade.formats;

import dev.enfilade.geometry.Point;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.locationtech.proj4j.CRSFactory;
import org.locationtech.proj4j.CoordinateReferenceSystem;
import org.locationtech.proj4j.CoordinateTransform;
import org.locationtech.proj4j.CoordinateTransformFactory;
import org.locationtech.proj4j.Proj4jException;
import org.locationtech.proj4j.ProjCoordinate;
import org.locationtech.proj4j.proj.MercatorProjection;

/** A coordinate reference system that the EPSG register or a PROJ string defines. */
public final class Crs {
    private static final Pattern DEGREES =
            Pattern.compile("(?i).*(CRS:?84|WGS ?84$|EPSG\\D+(0/)?(4326|4979|4258|4269|4283|7844)$|longlat).*");
    private static final Pattern CODE = Pattern.compile("(?i).*EPSG.*?(\\d+)$");

    private final CoordinateReferenceSystem system;
    private final CoordinateTransform toEarth;
    private final CoordinateTransform fromEarth;

    private Crs(CoordinateReferenceSystem system, CoordinateReferenceSystem earth) {
        this.system = system;
        this.toEarth = new CoordinateTransformFactory().createTransform(system, earth);
        this.fromEarth = new CoordinateTransformFactory().createTransform(earth, system);
    }

    /** Whether a name is that of WGS 84 in degrees, or of a system that is the same to within a metre or two. */
    public static boolean isPlainDegrees(String name) {
        return DEGREES.matcher(name.strip()).matches();
    }

    public static Optional<Crs> named(String name) {
        try {
            CRSFactory factory = new CRSFactory();
            Matcher code = CODE.matcher(name.strip());
            return Optional.of(new Crs(
                    !name.contains("+proj") && code.matches()
                            ? factory.createFromName("EPSG:" + code.group(1))
                            : factory.createFromParameters("given", name),
                    factory.createFromParameters("WGS 84", "+proj=longlat +datum=WGS84")));
        } catch (RuntimeException e) {
            // The library has no one exception for a definition that it cannot read.
            return Optional.empty();
        }
    }

    /** Whether its numbers can stand as they are for metres on the ground, as Web Mercator's and those in feet cannot. */
    public boolean isTrueMetres() {
        return !system.isGeographic()
                && system.getProjection().getFromMetres() == 1
                && !(system.getProjection() instanceof MercatorProjection);
    }

    /** Whether a point lies where the system works: it goes to degrees and comes back. */
    public boolean covers(Point point) {
        try {
            return fromDegrees(toDegrees(point)).distance(point) < (system.isGeographic() ? 1e-7 : 0.005)
                    && Math.abs(toDegrees(point).y()) < 89;
        } catch (IllegalArgumentException e) {
            return false;
        }
    }

    public Point toDegrees(Point point) {
        return apply(toEarth, point);
    }

    public Point fromDegrees(Point degrees) {
        return apply(fromEarth, degrees);
    }

    private static Point apply(CoordinateTransform transform, Point point) {
        try {
            ProjCoordinate result = transform.transform(new ProjCoordinate(point.x(), point.y()), new ProjCoordinate());
            return new Point(result.x, result.y);
        } catch (Proj4jException | IllegalStateException e) {
            throw new IllegalArgumentException(point.x() + ", " + point.y() + " lies outside its coordinate system", e);
        }
    }
}
