package dev.enfilade.formats.geojson;

import dev.enfilade.formats.geo.GeometryWriter;
import dev.enfilade.formats.importing.AccessTags;
import dev.enfilade.formats.io.Json;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.text.Keyword;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** Writes the files of rooms, doors and landmarks that Arabsheibani and others use in “From Floorplan to Navigation Concepts”.
 * They have no place for windows, stairs, delimiters, anchors or quests. */
public final class ThreeFiles {
    private ThreeFiles() {}

    /** Each file's text, by its name. */
    public static Map<String, String> write(Analysis analysis) {
        Plan plan = analysis.plan();
        GeometryWriter geometries = GeoJsonWriter.geometries(plan, UnaryOperator.identity());
        Map<String, String> files = new LinkedHashMap<>();
        files.put(
                "env.geojson",
                collection(
                        plan,
                        plan.all(Room.class),
                        room -> GeometryWriter.feature(
                                properties(room, room.description()), geometries.polygons(List.of(room.outline())))));
        files.put(
                "doors.geojson",
                collection(
                        plan,
                        analysis.locations().doors(),
                        door -> GeometryWriter.feature(doorProperties(door), geometries.point(door.at()))));
        files.put(
                "landmarks.geojson",
                collection(
                        plan,
                        plan.all(Landmark.class),
                        thing -> GeometryWriter.feature(
                                properties(thing, thing.text().isEmpty() ? thing.name() : thing.text()),
                                geometries.point(thing.at()))));
        return files;
    }

    /** Their ids are whole numbers, from 1 in each file. */
    private static <T extends PlacedElement> String collection(
            Plan plan, Stream<T> elements, Function<T, ObjectNode> write) {
        List<ObjectNode> features = elements.map(write).toList();
        IntStream.range(0, features.size())
                .forEach(i -> ((ObjectNode) features.get(i).get("properties")).put("id", i + 1));
        return Json.document(GeoJsonWriter.collection(plan).set("features", Json.array(features, feature -> feature)));
    }

    private static ObjectNode doorProperties(Door door) {
        ObjectNode properties =
                properties(door, "").put("state", Keyword.of(door.state())).set("width", Json.number(door.width()));
        AccessTags.formOf(door).ifPresent(form -> properties.put("door", form));
        return properties;
    }

    private static ObjectNode properties(PlacedElement element, String description) {
        return Json.object()
                .put("id", 0)
                .put("name", description.equals(element.name()) && element instanceof Landmark ? "" : element.name())
                .put("description", description)
                .put("level", element.level());
    }
}
