package dev.enfilade.formats.enfilade;

import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Json;
import dev.enfilade.formats.io.JsonValue;
import dev.enfilade.formats.io.Limits;
import dev.enfilade.formats.planjson.ElementJson;
import dev.enfilade.formats.planjson.PlanJson;
import dev.enfilade.formats.planjson.ProvenanceJson;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.PointElement;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.settings.ImportProvenance;
import dev.enfilade.text.Keyword;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Reads and writes {@code .enfilade} files, as {@code schemas/enfilade-2.schema.json} describes them. */
public final class PlanFile {
    public static final String EXTENSION = ".enfilade";

    private static final String FORMAT = "enfilade";
    private static final List<ElementKind> PLACED =
            Arrays.stream(ElementKind.values()).filter(ElementKind::isPlaced).toList();

    private PlanFile() {}

    public static boolean recognises(JsonValue root) {
        return root.node().path("format").asString("").equals(FORMAT);
    }

    public static String write(Plan plan) {
        ObjectNode json = Json.object().put("format", FORMAT).setAll(PlanJson.write(plan));

        for (ElementKind kind : PLACED) {
            json.set(
                    listName(kind),
                    Json.array(
                            plan.all(PlacedElement.class)
                                    .filter(element -> element.kind() == kind)
                                    .toList(),
                            element -> write(element, plan)));
        }
        Stream.of("regions", "relations", "quests").forEach(last -> json.set(last, json.remove(last)));
        return Json.document(json);
    }

    private static ObjectNode write(PlacedElement element, Plan plan) {
        JsonNode shape = element instanceof Room room
                ? Json.array(room.outline().rings(), Json::points)
                : element instanceof PointElement marker ? Json.point(marker.at()) : Json.points(element.points());
        ObjectNode json = ProvenanceJson.marked(ElementJson.write(element), plan, element);
        ObjectNode foreign = ProvenanceJson.foreign(plan, element);
        return (foreign.isEmpty() ? json : json.set(ProvenanceJson.FOREIGN, foreign))
                .set(shapeName(element.kind()), shape);
    }

    public static Plan read(JsonValue root) throws FileException {
        PlanJson.checkVersion(root);
        root.allowOnly(Stream.of(
                        Stream.of("format", "$schema"),
                        PlanJson.FIELDS.stream(),
                        PLACED.stream().map(PlanFile::listName))
                .flatMap(names -> names)
                .toList());
        List<Element> elements = new ArrayList<>();
        for (ElementKind kind : PLACED) {
            List<String> fields = Stream.concat(
                            ElementJson.fields(kind).stream(),
                            Stream.of(shapeName(kind), ProvenanceJson.FOREIGN, ProvenanceJson.INFERRED))
                    .toList();
            elements.addAll(root.get(listName(kind))
                    .or(List.of(), list -> list.list(json -> read(kind, fields, json))));
        }
        elements.addAll(PlanJson.readUnplaced(root));
        Set<String> ids = new HashSet<>();
        for (Element element : elements) {
            if (!ids.add(element.id())) {
                throw root.complaint("has two elements with the id " + element.id());
            }
        }
        Limits.LEVELS.check(
                elements.stream()
                        .flatMap(element ->
                                element instanceof PlacedElement placed ? Stream.of(placed.level()) : Stream.empty())
                        .distinct()
                        .count(),
                root.file());
        return PlanJson.readSettings(root).withAll(elements).withProvenance(readProvenance(root));
    }

    private static ImportProvenance readProvenance(JsonValue root) throws FileException {
        Map<String, String> foreign = new HashMap<>();
        List<String> inferred = new ArrayList<>();
        for (ElementKind kind : PLACED) {
            for (JsonValue json : root.get(listName(kind)).or(List.<JsonValue>of(), list -> list.list(each -> each))) {
                JsonValue unknown = json.get(ProvenanceJson.FOREIGN);
                if (!unknown.isAbsent() && !unknown.members(each -> each).isEmpty()) {
                    foreign.put(PlanJson.readId(json), Json.line(unknown.node()));
                }
                if (json.get(ProvenanceJson.INFERRED).or(false, JsonValue::truth)) {
                    inferred.add(PlanJson.readId(json));
                }
            }
        }
        return ImportProvenance.of(foreign, inferred);
    }

    private static PlacedElement read(ElementKind kind, List<String> fields, JsonValue json) throws FileException {
        json.allowOnly(fields);
        JsonValue shape = json.get(shapeName(kind));
        List<List<Point>> rings = switch (kind) {
            case ROOM -> shape.list(JsonValue::points);
            case DELIMITER -> List.of(shape.points());
            default -> List.of(List.of(shape.point()));
        };
        return ElementJson.read(kind, PlanJson.readId(json), json, rings);
    }

    private static String listName(ElementKind kind) {
        return kind == ElementKind.STAIRS ? "stairs" : Keyword.of(kind) + "s";
    }

    private static String shapeName(ElementKind kind) {
        return switch (kind) {
            case ROOM -> "outline";
            case DELIMITER -> "line";
            default -> "at";
        };
    }
}
