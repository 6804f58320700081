package dev.enfilade.formats.planjson;

import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Json;
import dev.enfilade.formats.io.JsonValue;
import dev.enfilade.plan.settings.DrawingSettings;
import dev.enfilade.plan.settings.Underlay;
import dev.enfilade.text.Keyword;
import dev.enfilade.text.LengthUnit;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import tools.jackson.databind.node.ObjectNode;

/** The fields that only serve drawing: the unit, what is hidden and locked, and the pictures to trace. */
final class DrawingSettingsJson {
    private DrawingSettingsJson() {}

    static ObjectNode write(DrawingSettings drawingSettings) {
        return Json.object()
                .put("unit", Keyword.of(drawingSettings.unit()))
                .set("hidden", Json.strings(new TreeSet<>(drawingSettings.hidden())))
                .set("locked", Json.strings(new TreeSet<>(drawingSettings.locked())));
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

    static DrawingSettings readDrawingSettings(JsonValue json) throws FileException {
        json.allowOnly(List.of("unit", "hidden", "locked"));
        return new DrawingSettings(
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
