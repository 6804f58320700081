package dev.enfilade.formats.enfilade;

import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Json;
import dev.enfilade.formats.io.JsonValue;
import dev.enfilade.formats.io.Limits;
import dev.enfilade.formats.planjson.ElementCodec;
import dev.enfilade.formats.planjson.PlacedCodec;
import dev.enfilade.formats.planjson.PlanJson;
import dev.enfilade.formats.planjson.ProvenanceJson;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.settings.ImportProvenance;
import java.util.ArrayList;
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

    private PlanFile() {}

    public static boolean recognises(JsonValue root) {
        return root.node().path("format").asString("").equals(FORMAT);
    }

    public static String write(Plan plan) {
        ObjectNode json = Json.object().put("format", FORMAT).setAll(PlanJson.write(plan));

        for (PlacedCodec<?> codec : ElementCodec.placed()) {
            List<PlacedElement> elements =
                    plan.all(codec.kind().type()).map(PlacedElement.class::cast).toList();
            json.set(codec.listName(), Json.array(elements, element -> write(element, codec, plan)));
        }
        // The lists of unplaced elements are moved to the end, after the elements that they name.
        ElementCodec.unplaced().forEach(codec -> json.set(codec.listName(), json.remove(codec.listName())));
        return Json.document(json);
    }

    private static ObjectNode write(PlacedElement element, PlacedCodec<?> codec, Plan plan) {
        List<List<Point>> lines = codec.shapeOf(element);
        JsonNode shape = switch (codec.shapeType()) {
            case POINT -> Json.point(lines.get(0).get(0));
            case LINE -> Json.points(lines.get(0));
            case OUTLINE -> Json.array(lines, Json::points);
        };
        ObjectNode json = ProvenanceJson.marked(codec.write(element), plan, element);
        ObjectNode foreign = ProvenanceJson.foreign(plan, element);
        return (foreign.isEmpty() ? json : json.set(ProvenanceJson.FOREIGN, foreign)).set(shapeName(codec), shape);
    }

    public static Plan read(JsonValue root) throws FileException {
        PlanJson.checkVersion(root);
        root.allowOnly(Stream.of(
                        Stream.of("format", "$schema"),
                        PlanJson.fieldNames().stream(),
                        ElementCodec.placed().stream().map(ElementCodec::listName))
                .flatMap(names -> names)
                .toList());
        List<Element> elements = new ArrayList<>();
        for (PlacedCodec<?> codec : ElementCodec.placed()) {
            List<String> fields = Stream.concat(
                            codec.fieldNames().stream(),
                            Stream.of(shapeName(codec), ProvenanceJson.FOREIGN, ProvenanceJson.INFERRED))
                    .toList();
            elements.addAll(root.get(codec.listName())
                    .or(List.of(), list -> list.list(json -> read(codec, fields, json))));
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
        for (PlacedCodec<?> codec : ElementCodec.placed()) {
            for (JsonValue json :
                    root.get(codec.listName()).or(List.<JsonValue>of(), list -> list.list(each -> each))) {
                JsonValue unknown = json.get(ProvenanceJson.FOREIGN);
                if (!unknown.isAbsent() && !unknown.members(each -> each).isEmpty()) {
                    foreign.put(ElementCodec.readId(json), Json.line(unknown.node()));
                }
                if (json.get(ProvenanceJson.INFERRED).or(false, JsonValue::truth)) {
                    inferred.add(ElementCodec.readId(json));
                }
            }
        }
        return ImportProvenance.of(foreign, inferred);
    }

    private static PlacedElement read(PlacedCodec<?> codec, List<String> fields, JsonValue json) throws FileException {
        json.allowOnly(fields);
        JsonValue shape = json.get(shapeName(codec));
        List<List<Point>> lines = switch (codec.shapeType()) {
            case POINT -> List.of(List.of(shape.point()));
            case LINE -> List.of(shape.points());
            case OUTLINE -> shape.list(JsonValue::points);
        };
        return codec.read(ElementCodec.readId(json), json, lines);
    }

    private static String shapeName(PlacedCodec<?> codec) {
        return switch (codec.shapeType()) {
            case POINT -> "at";
            case LINE -> "line";
            case OUTLINE -> "outline";
        };
    }
}
