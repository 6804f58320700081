package dev.enfilade.formats.planjson;

import dev.enfilade.formats.io.Json;
import dev.enfilade.formats.io.JsonStreams;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Plan;
import java.nio.charset.StandardCharsets;
import tools.jackson.databind.node.ObjectNode;

/** An element's foreign properties, and whether it was inferred. */
public final class ProvenanceJson {
    public static final String INFERRED = "inferred";
    public static final String FOREIGN = "foreign";

    private ProvenanceJson() {}

    public static ObjectNode foreign(Plan plan, Element element) {
        String text = plan.provenance().foreign().get(element.id());
        return text == null ? Json.object() : (ObjectNode) JsonStreams.read(text.getBytes(StandardCharsets.UTF_8));
    }

    public static ObjectNode marked(ObjectNode json, Plan plan, Element element) {
        return plan.provenance().inferred().contains(element.id()) ? json.put(INFERRED, true) : json;
    }
}
