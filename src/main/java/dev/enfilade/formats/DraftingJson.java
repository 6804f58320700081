package dev.enfilade.formats;

import dev.enfilade.plan.Drafting;
import dev.enfilade.plan.Keyword;
import dev.enfilade.plan.LengthUnit;
import dev.enfilade.plan.Underlay;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import tools.jackson.databind.node.ObjectNode;

/** The fields that only serve drawing: the unit, what is hidden and locked, and the pictures to trace. */
final class DraftingJson {
    private DraftingJson() {}

    static ObjectNode write(Drafting drafting) {
        return Json.object()
                .put("unit", Keyword.of(drafting.unit()))
                .set("hidden", Json.strings(new TreeSet<>(drafting.hidden())))
                .set("locked", Json.strings(new TreeSet<>(drafting.locked())));
    }

    static ObjectNode write(Underlay underlay) {
        Underlay.Frame frame = underlay.frame();
        ObjectNode json = Json.object()
                .put("file", underlay.file())
                .put("page", underlay.page())
                .set("middle", Json.point(frame.middle()))
                .set("width", Json.number(frame.width()))
                .set("height", Json.number(frame.height()))
                .set("turn", Json.number(frame.turn()))
                .set("opacity", Json.number(underlay.opacity()))
                .put("locked", underlay.locked());
        ElementJson.putText(json, "data", underlay.data());
        return json;
    }

    static Drafting readDrafting(JsonValue json) throws FileException {
        json.allowOnly(List.of("unit", "hidden", "locked"));
        return new Drafting(
                json.get("unit").or(LengthUnit.METRES, unit -> unit.keyword(LengthUnit.class)),
                ids(json.get("hidden")),
                ids(json.get("locked")));
    }

    private static Set<String> ids(JsonValue json) throws FileException {
        return json.or(Set.of(), list -> Set.copyOf(list.list(JsonValue::text)));
    }

    static Underlay readUnderlay(JsonValue underlay) throws FileException {
        underlay.allowOnly(List.of("file", "page", "middle", "width", "height", "turn", "opacity", "locked", "data"));
        return underlay.checked(json -> new Underlay(
                json.get("file").text(),
                json.get("data").textOrEmpty(),
                json.get("page").or(1, JsonValue::integer),
                new Underlay.Frame(
                        json.get("middle").point(),
                        json.get("width").number(),
                        json.get("height").number(),
                        json.get("turn").or(0.0, JsonValue::number)),
                json.get("opacity").or(Underlay.USUAL_OPACITY, JsonValue::number),
                json.get("locked").or(true, JsonValue::truth)));
    }
}
