package dev.enfilade.plan;

import dev.enfilade.geometry.Point;

/** Where on Earth a plan lies. */
public sealed interface Georeference {
    /** Plan metres are coordinates in the named projected system. */
    record Projected(String crs) implements Georeference {}

    /**
     * Plan metres count east and north from a point on the WGS 84 ellipsoid, at that point's scale. Lengths are good to
     * about 0.02% within a kilometre of it at middle latitudes.
     */
    record Origin(double longitude, double latitude) implements Georeference {
        private static final double EQUATOR_RADIUS = 6_378_137;
        private static final double ECCENTRICITY_SQUARED = 6.694_379_990_14e-3;

        public Origin {
            if (!(Math.abs(longitude) <= 180 && Math.abs(latitude) < 89.9)) {
                throw new IllegalArgumentException(
                        longitude + ", " + latitude + " is not a longitude and latitude away from the poles");
            }
        }

        public Point toMetres(Point degrees) {
            Point scale = metresPerDegree();
            return new Point(
                    Math.IEEEremainder(degrees.x() - longitude, 360) * scale.x(), (degrees.y() - latitude) * scale.y());
        }

        public Point toDegrees(Point metres) {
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
