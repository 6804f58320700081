package dev.enfilade.formats.geojson;

import dev.enfilade.formats.geo.EarthTransform;
import dev.enfilade.formats.geo.GeometryWriter;
import dev.enfilade.formats.io.Json;
import dev.enfilade.formats.planjson.ElementCodec;
import dev.enfilade.formats.planjson.PlacedCodec;
import dev.enfilade.formats.planjson.PlanJson;
import dev.enfilade.formats.planjson.ProvenanceJson;
import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.settings.Georeference;
import dev.enfilade.text.Keyword;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** Writes a plan as one FeatureCollection. What has no shape goes in the foreign member {@code enfilade}. */
public final class GeoJsonWriter {
    static final String OWN_MEMBER = "enfilade";

    /** Goes before the name of a foreign property that is also the name of one of ours. */
    static final String DISPLACED = "source_";

    /** The kind of a landmark that is furniture, and is written as its footprint. */
    static final String FURNITURE = "furniture";

    private GeoJsonWriter() {}

    static List<String> ownNames(ElementKind kind) {
        return Stream.concat(
                        Stream.of("kind", ProvenanceJson.INFERRED), ElementCodec.ofPlaced(kind).fieldNames().stream())
                .toList();
    }

    /** An empty collection, with the plan's title, and its coordinate system if that cannot be turned into degrees. */
    static ObjectNode collection(Plan plan) {
        ObjectNode root = Json.object().put("type", "FeatureCollection").put("name", plan.title());
        if (plan.georeference() instanceof Georeference.Projected projected
                && EarthTransform.of(plan).isEmpty()) {
            root.putObject("crs").put("type", "name").putObject("properties").put("name", projected.crs());
        }
        return root;
    }

    /** Geometries in degrees if the plan has a place on Earth, and else in its metres, tidied as the caller likes. */
    static GeometryWriter geometries(Plan plan, UnaryOperator<Point> tidy) {
        return EarthTransform.of(plan).map(GeometryWriter::on).orElseGet(() -> GeometryWriter.inMetres(tidy));
    }

    public static String write(Plan plan) {
        ObjectNode root = collection(plan);
        GeometryWriter geometries = geometries(plan, UnaryOperator.identity());
        root.set(OWN_MEMBER, PlanJson.write(plan.withoutSources()));
        List<PlacedElement> elements = plan.all(PlacedElement.class).toList();

        return Json.document(root.set("features", Json.array(elements, element -> feature(element, plan, geometries))));
    }

    private static ObjectNode feature(PlacedElement element, Plan plan, GeometryWriter geometries) {
        Optional<OrientedRectangle> furniture =
                element instanceof Landmark piece && piece.furniture() != null ? piece.body() : Optional.empty();
        PlacedCodec<?> codec = ElementCodec.ofPlaced(element.kind());
        List<List<Point>> lines = codec.shapeOf(element);
        ObjectNode geometry = furniture
                .map(body -> geometries.polygons(List.of(body.outline())))
                .orElseGet(() -> switch (codec.shapeType()) {
                    case POINT ->
                        PointLines.of(element)
                                .map(geometries::line)
                                .orElseGet(() -> geometries.point(lines.get(0).get(0)));
                    case LINE -> geometries.line(lines.get(0));
                    case OUTLINE -> geometries.polygons(List.of(Outline.ofRings(lines)));
                });
        ObjectNode properties = ProvenanceJson.marked(
                Json.object()
                        .put("kind", furniture.isPresent() ? FURNITURE : Keyword.of(element.kind()))
                        .setAll(codec.write(element)),
                plan,
                element);
        List<String> ours = ownNames(element.kind());
        ProvenanceJson.foreign(plan, element)
                .properties()
                .forEach(entry -> properties.set(
                        (ours.contains(entry.getKey()) ? DISPLACED : "") + entry.getKey(), entry.getValue()));
        return GeometryWriter.feature(properties, geometry);
    }
}
