package dev.enfilade.formats;

import dev.enfilade.geometry.Point;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalDouble;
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

    /** The usual projected systems that put the northing first, as ranges of codes. The library does not know the order of axes. */
    private static final int[][] NORTH_FIRST = {
        {2105, 2133},
        {2176, 2180},
        {2193, 2193},
        {2391, 2394},
        {2443, 2461},
        {3006, 3018},
        {3034, 3035},
        {3059, 3059},
        {3301, 3301},
        {3346, 3346},
        {3844, 3844},
        {3873, 3885},
        {4491, 4554},
        {5173, 5188},
        {6669, 6687},
        {28402, 28432},
        {31254, 31259},
        {31287, 31287},
        {31466, 31469}
    };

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

    /** Whether the EPSG register gives a system's northing or latitude first. */
    public static boolean isNorthFirst(String name) {
        Matcher code = CODE.matcher(name.strip());
        int number = code.matches() && code.group(1).length() < 9 ? Integer.parseInt(code.group(1)) : 0;
        return isPlainDegrees(name)
                || Arrays.stream(NORTH_FIRST).anyMatch(range -> range[0] <= number && number <= range[1])
                || named(name).filter(crs -> crs.system.isGeographic()).isPresent();
    }

    /** How many of its units make a metre; empty for degrees. */
    public OptionalDouble unitsInAMetre() {
        return system.isGeographic()
                ? OptionalDouble.empty()
                : OptionalDouble.of(system.getProjection().getFromMetres());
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
