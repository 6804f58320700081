package dev.enfilade.formats.geojson;

import dev.enfilade.formats.ElementJson;
import dev.enfilade.formats.Json;
import dev.enfilade.formats.PlanJson;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Georeference;
import dev.enfilade.plan.Keyword;
import dev.enfilade.plan.Marker;
import dev.enfilade.plan.Placed;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import java.util.List;
import java.util.function.UnaryOperator;
import tools.jackson.databind.node.ObjectNode;

/** Writes a plan as one FeatureCollection. What has no shape goes in the foreign member {@code enfilade}. */
public final class GeoJsonWriter {
    static final String OWN_MEMBER = "enfilade";

    private GeoJsonWriter() {}

    /** An empty collection, with the plan's title and coordinate system. */
    static ObjectNode collection(Plan plan) {
        ObjectNode root = Json.object().put("type", "FeatureCollection").put("name", plan.title());
        if (plan.georeference() instanceof Georeference.Projected projected) {
            root.putObject("crs").put("type", "name").putObject("properties").put("name", projected.crs());
        }
        return root;
    }

    /** Geometries in degrees if the plan came in degrees, and else in its metres, tidied as the caller likes. */
    static Geometries geometries(Plan plan, UnaryOperator<Point> tidy) {
        return new Geometries(plan.georeference() instanceof Georeference.Origin origin ? origin::toDegrees : tidy);
    }

    public static String write(Plan plan) {
        ObjectNode root = collection(plan);
        Geometries geometries = geometries(plan, UnaryOperator.identity());
        root.set(OWN_MEMBER, PlanJson.write(plan));
        List<Placed> elements = plan.all(Placed.class).toList();

        return Json.document(root.set("features", Json.array(elements, element -> feature(element, geometries))));
    }

    private static ObjectNode feature(Placed element, Geometries geometries) {
        ObjectNode geometry = element instanceof Room room
                ? geometries.polygons(List.of(room.outline()))
                : element instanceof Marker marker ? geometries.point(marker.at()) : geometries.line(element.points());
        return Geometries.feature(
                Json.object().put("kind", Keyword.of(element.kind())).setAll(ElementJson.write(element)), geometry);
    }
}
