package dev.enfilade.formats.geo;

import dev.enfilade.geometry.Point;
import dev.enfilade.plan.settings.Georeference;
import dev.enfilade.text.RefusalException;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A coordinate reference system, named by an EPSG or ESRI code or defined by a PROJ string. Its points have the easting first. */
public final class Crs {

    /** The first code in a name of any form: {@code EPSG:2263}, a URN or a URL. In a compound system that is the horizontal one. */
    private static final Pattern CODE =
            Pattern.compile("(?i)(EPSG|ESRI)(?:\\.xml#|:[\\d.]*:|/[\\d.]+/|[: ]+)(\\d{1,9})(?![\\d.])");

    /** The codes that Web Mercator had before the register gave it one. */
    private static final Set<String> WEB_MERCATOR = Set.of("900913", "102100", "102113", "3785");

    /** WGS 84 in degrees, and the systems that are the same as it to within a metre or two. */
    private static final Pattern DEGREES =
            Pattern.compile("(?i).*(CRS:?84h?\\b.*|WGS ?84)|EPSG:(4326|4979|4258|4269|4283|7844)");

    /** Numbers stand for metres on the ground if they are within this share of them. */
    private static final double TRUE_SCALE = 0.005;

    /** A point comes back from degrees within this many metres. A change of datum that ignores heights loses a few centimetres. */
    private static final double ROUND_TRIP = 0.05;

    private static final Map<String, Optional<Crs>> KNOWN = new ConcurrentHashMap<>();

    private final UnaryOperator<Point> toDegrees;
    private final UnaryOperator<Point> fromDegrees;
    private final OptionalDouble unitsInAMetre;
    private final boolean zoned;

    /**
     * A system with its two transformations, which throw {@link RefusalException} for a point outside it.
     *
     * @param zoned whether it is a transverse Mercator zone, which is true to scale wherever it is meant to be used
     */
    Crs(UnaryOperator<Point> toDegrees, UnaryOperator<Point> fromDegrees, OptionalDouble unitsInAMetre, boolean zoned) {
        this.toDegrees = toDegrees;
        this.fromDegrees = fromDegrees;
        this.unitsInAMetre = unitsInAMetre;
        this.zoned = zoned;
    }

    /** Proj4J answers at once, where the register takes two seconds to open, so the register is asked only for what Proj4J lacks. */
    public static Optional<Crs> named(String name) {
        return KNOWN.computeIfAbsent(
                name,
                fresh -> name.contains("+proj")
                        ? ProjDefinitions.parse(name)
                        : codeIn(name)
                                .flatMap(code -> ProjDefinitions.find(code).or(() -> EpsgRegister.find(code))));
    }

    /** The code in a name, in the form {@code EPSG:2263}. */
    public static Optional<String> codeIn(String name) {
        Matcher code = CODE.matcher(name);
        if (!code.find()) {
            return Optional.empty();
        }
        int number = Integer.parseInt(code.group(2));
        // ESRI's own codes have six digits, and files often give them as EPSG's.
        return Optional.of(
                WEB_MERCATOR.contains(code.group(2))
                        ? "EPSG:3857"
                        : (number >= 100_000 ? "ESRI" : code.group(1).toUpperCase(Locale.ROOT)) + ":" + number);
    }

    /** Whether a name is that of WGS 84 in degrees, or of a system that is the same to within a metre or two. */
    public static boolean isPlainDegrees(String name) {
        return name.contains("+proj")
                ? name.contains("longlat") && !name.matches(".*\\+(pm|towgs84|datum=(?!WGS84|NAD83)).*")
                : DEGREES.matcher(codeIn(name).orElse(name.strip())).matches();
    }

    /** Whether the EPSG register gives a system's northing or latitude first. */
    public static boolean isNorthFirst(String name) {
        return codeIn(name)
                .filter(code -> isPlainDegrees(code) || EpsgRegister.isNorthFirst(code))
                .isPresent();
    }

    /** How many of its units make a metre; empty for degrees. */
    public OptionalDouble unitsInAMetre() {
        return unitsInAMetre;
    }

    /** Whether, round a point, its numbers can stand as they are for metres on the ground, with north roughly up. */
    public boolean isTrueMetresAt(Point point) {
        if (unitsInAMetre.orElse(0) != 1) {
            return false;
        }
        Point here = toDegrees(point);
        Georeference.Origin ground = new Georeference.Origin(Math.IEEEremainder(here.x(), 360), here.y(), 0);
        Point east = ground.toMetres(toDegrees(point.plus(new Point(1, 0))));
        Point north = ground.toMetres(toDegrees(point.plus(new Point(0, 1))));
        boolean upright = east.cross(north) > 0 && north.y() > Math.abs(north.x());
        return upright && (zoned || Math.max(Math.abs(east.length() - 1), Math.abs(north.length() - 1)) < TRUE_SCALE);
    }

    /** Whether a point lies where the system works: it goes to degrees and comes back. */
    public boolean covers(Point point) {
        try {
            return fromDegrees(toDegrees(point)).distance(point)
                            < (unitsInAMetre.isEmpty() ? 1e-7 : ROUND_TRIP * unitsInAMetre.getAsDouble())
                    && Math.abs(toDegrees(point).y()) < 89;
        } catch (RefusalException e) {
            return false;
        }
    }

    public Point toDegrees(Point point) {
        return toDegrees.apply(point);
    }

    public Point fromDegrees(Point degrees) {
        return fromDegrees.apply(degrees);
    }

    static RefusalException outside(Point point, Exception cause) {
        return new RefusalException(point.x() + ", " + point.y() + " lies outside its coordinate system", cause);
    }
}
