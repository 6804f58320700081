package dev.enfilade.formats.imdf;

import dev.enfilade.formats.geo.GeoJsonFeature;
import dev.enfilade.formats.importing.RawImport;
import dev.enfilade.geometry.Point;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Finds the entrances that an archive marks in other ways than by an opening, whatever the type of the features. */
final class ImdfEntrances {

    private static final Pattern CATEGORY = Pattern.compile("entry|entrance(\\..*)?");

    private ImdfEntrances() {}

    static boolean isOne(GeoJsonFeature feature) {
        return feature.dimension() == GeoJsonFeature.Dimension.POINT
                && CATEGORY.matcher(feature.properties().node().path("category").asString(""))
                        .matches();
    }

    /**
     * Where a network of paths goes indoors. An archive may add one as points that list the ids of their neighbours, and a path
     * enters where it joins a point on no level to one on a level.
     *
     * @param levels the number of each level, by its id
     */
    static List<RawImport.Entrance> ofPaths(
            List<GeoJsonFeature> features, Map<String, Integer> levels, UnaryOperator<Point> toMetres) {
        Map<String, GeoJsonFeature> points = new LinkedHashMap<>();
        features.stream()
                .filter(feature -> feature.dimension() == GeoJsonFeature.Dimension.POINT)
                .forEach(point -> points.put(point.id(), point));
        Function<GeoJsonFeature, Optional<Integer>> level = point -> Optional.ofNullable(
                levels.get(point.properties().node().path("level_id").asString("")));
        Set<RawImport.Entrance> entrances = new LinkedHashSet<>();
        for (GeoJsonFeature point : points.values()) {
            point.properties()
                    .node()
                    .valueStream()
                    .filter(JsonNode::isArray)
                    .flatMap(JsonNode::valueStream)
                    .flatMap(id -> Stream.ofNullable(points.get(id.asString(""))))
                    .filter(neighbour -> level.apply(neighbour).isPresent()
                            != level.apply(point).isPresent())
                    .forEach(neighbour -> entrances.add(new RawImport.Entrance(
                            "",
                            Point.mean(List.of(
                                    toMetres.apply(point.points().get(0)),
                                    toMetres.apply(neighbour.points().get(0)))),
                            OptionalInt.of(level.apply(point)
                                    .or(() -> level.apply(neighbour))
                                    .orElseThrow()))));
        }
        return List.copyOf(entrances);
    }
}
