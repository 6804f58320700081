package dev.enfilade.formats.geojson;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Georeference;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Decides what a file's numbers are. The claim alone is not enough: GIS programs stamp "WGS 84" on local drawings. So
 * numbers count as degrees only where they lie in range and the shapes would otherwise be smaller than a few centimetres.
 */
final class Units {
    private static final double LARGEST_IN_DEGREES = 0.05;
    private static final Pattern GEOGRAPHIC =
            Pattern.compile("(?i).*(CRS:?84|EPSG:+(4326|4258|4269|4283|7844)|longlat).*");

    private Units() {}

    /**
     * Where the features lie on Earth, if that is known.
     *
     * @param claimed the system that the file names; empty if none
     * @param override {@code metres}, a system's name, or empty
     */
    static Optional<Georeference> of(List<Feature> features, String claimed, String override) {
        if (override.equalsIgnoreCase("metres")) {
            return Optional.empty();
        }
        String crs = override.isEmpty() ? claimed : override;
        if (!crs.isEmpty() && !GEOGRAPHIC.matcher(crs).matches()) {
            return Optional.of(new Georeference.Projected(crs));
        }
        List<Point> points =
                features.stream().flatMap(feature -> feature.points().stream()).toList();
        Box all = Box.of(points);
        boolean inRange =
                !all.isEmpty() && all.minX() >= -180 && all.maxX() <= 180 && all.minY() > -89.9 && all.maxY() < 89.9;
        if (!override.isEmpty() && !inRange) {
            throw new IllegalArgumentException(
                    "its coordinates are not longitudes and latitudes, so it cannot be in " + override);
        }
        if (inRange && (!override.isEmpty() || typicalSize(features, all) < LARGEST_IN_DEGREES)) {
            Point corner = all.width() > 180 ? points.get(0) : new Point(all.minX(), all.minY());
            return Optional.of(new Georeference.Origin(corner.x(), corner.y()));
        }
        return Optional.empty();
    }

    private static double typicalSize(List<Feature> features, Box all) {
        double[] sizes = features.stream()
                .filter(feature -> feature.dimension() == Feature.Dimension.POLYGON)
                .mapToDouble(feature -> Box.of(feature.points()).diagonal())
                .sorted()
                .toArray();
        return sizes.length > 0
                ? sizes[sizes.length / 2]
                : all.diagonal() > 0 ? all.diagonal() : Double.POSITIVE_INFINITY;
    }
}
