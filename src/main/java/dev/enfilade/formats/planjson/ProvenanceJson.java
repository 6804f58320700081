package dev.enfilade.formats.planjson;

import dev.enfilade.formats.io.Json;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Plan;
import tools.jackson.databind.node.ObjectNode;

/** An element's foreign properties, and whether it was inferred. */
public final class ProvenanceJson {
    public static final String INFERRED = "inferred";
    public static final String FOREIGN = "foreign";

    private ProvenanceJson() {}

    public static ObjectNode foreign(Plan plan, Element element) {
        String text = plan.provenance().foreign().get(element.id());
        return text == null ? Json.object() : (ObjectNode) Json.tree(text);
    }

    public static ObjectNode marked(ObjectNode json, Plan plan, Element element) {
        return plan.provenance().inferred().contains(element.id()) ? json.put(INFERRED, true) : json;
    }
}
