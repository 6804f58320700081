package dev.enfilade.plan.settings;

import dev.enfilade.geometry.Point;
import dev.enfilade.text.Numbers;
import dev.enfilade.text.RefusalException;
import java.util.List;
import java.util.regex.Pattern;

/** Where on Earth a plan lies. */
public sealed interface Georeference {
    /** Plan metres are coordinates in the named projected system. */
    record Projected(String crs) implements Georeference {}

    /**
     * Plan metres count from a point on the WGS 84 ellipsoid, at that point's scale. Lengths are good to
     * about 0.02% within a kilometre of it at middle latitudes.
     *
     * @param bearing of the plan's y axis, in degrees clockwise from north
     */
    record Origin(double longitude, double latitude, double bearing) implements Georeference {
        private static final double EQUATOR_RADIUS = 6_378_137;
        private static final double ECCENTRICITY_SQUARED = 6.694_379_990_14e-3;

        public Origin {
            if (!(Math.abs(longitude) <= 180 && Math.abs(latitude) < 89.9 && Double.isFinite(bearing))) {
                throw new RefusalException(
                        longitude + ", " + latitude + " is not a longitude and latitude away from the poles");
            }
        }

        /** Reads a latitude and a longitude, in the order that maps give them. */
        public static Origin parse(String text, double bearing) {
            List<String> parts = Pattern.compile(text.contains(";") ? ";" : "[,\\s]+")
                    .splitAsStream(text.strip())
                    .toList();
            if (parts.size() != 2) {
                throw new RefusalException("give a latitude and a longitude, such as 51.5007, -0.1246");
            }
            return new Origin(Numbers.parse(parts.get(1)), Numbers.parse(parts.get(0)), bearing % 360);
        }

        public Point toMetres(Point degrees) {
            Point scale = metresPerDegree();
            return new Point(
                            Math.IEEEremainder(degrees.x() - longitude, 360) * scale.x(),
                            (degrees.y() - latitude) * scale.y())
                    .turned(bearing);
        }

        public Point toDegrees(Point onPlan) {
            Point metres = onPlan.turned(-bearing);
            Point scale = metresPerDegree();
            return new Point(
                    Math.IEEEremainder(longitude + metres.x() / scale.x(), 360), latitude + metres.y() / scale.y());
        }

        private Point metresPerDegree() {
            double sine = StrictMath.sin(Math.toRadians(latitude));
            double squeeze = 1 - ECCENTRICITY_SQUARED * sine * sine;
            double across = EQUATOR_RADIUS / Math.sqrt(squeeze);
            double along = across * (1 - ECCENTRICITY_SQUARED) / squeeze;
            return new Point(across * StrictMath.cos(Math.toRadians(latitude)), along).times(Math.PI / 180);
        }
    }
}
