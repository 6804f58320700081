package dev.enfilade.formats.planjson;

import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Json;
import dev.enfilade.formats.io.JsonValue;
import dev.enfilade.plan.DoorText;
import dev.enfilade.plan.LandmarkTraits;
import dev.enfilade.plan.settings.NarrationSettings;
import dev.enfilade.text.Keyword;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.databind.node.ObjectNode;

/** What a plan says of its game: how it is told, and the traits of its doors and landmarks. */
public final class NarrationJson {
    static final List<String> TRAITS = List.of("aliases", "holds", "key", "within", "hidden", "speech", "seat");

    private NarrationJson() {}

    static ObjectNode write(NarrationSettings narrationSettings) {
        ObjectNode json = Json.object()
                .put("bearings", Keyword.of(narrationSettings.bearings()))
                .put("walksOver", narrationSettings.walksOver());
        new TreeMap<>(narrationSettings.wording()).forEach(json.putObject("wording")::put);
        new TreeMap<>(narrationSettings.sourceNames()).forEach(json.putObject("sourceNames")::put);
        return json;
    }

    static NarrationSettings read(JsonValue json) throws FileException {
        json.allowOnly(List.of("bearings", "walksOver", "wording", "sourceNames"));
        return new NarrationSettings(
                json.get("bearings")
                        .or(NarrationSettings.Bearings.BOTH, value -> value.keyword(NarrationSettings.Bearings.class)),
                json.get("walksOver").or(false, JsonValue::truth),
                json.get("wording").or(Map.of(), value -> value.members(JsonValue::text)),
                json.get("sourceNames").or(Map.of(), value -> value.members(JsonValue::text)));
    }

    static void write(LandmarkTraits traits, ObjectNode json) {
        putAliases(traits.aliases(), json);
        if (traits.holds() != LandmarkTraits.Holds.NOTHING) {
            json.put("holds", Keyword.of(traits.holds()));
        }
        ElementJson.putText(json, "key", traits.key());
        ElementJson.putText(json, "within", traits.within());
        if (traits.hidden()) {
            json.put("hidden", true);
        }
        ElementJson.putText(json, "speech", traits.speech());
        if (traits.seat()) {
            json.put("seat", true);
        }
    }

    static LandmarkTraits readTraits(JsonValue json) throws FileException {
        return new LandmarkTraits(
                readAliases(json),
                json.get("holds").or(LandmarkTraits.Holds.NOTHING, value -> value.keyword(LandmarkTraits.Holds.class)),
                json.get("key").textOrEmpty(),
                json.get("within").textOrEmpty(),
                json.get("hidden").or(false, JsonValue::truth),
                json.get("speech").textOrEmpty(),
                json.get("seat").or(false, JsonValue::truth));
    }

    static void write(DoorText doorText, ObjectNode json) {
        ElementJson.putText(json, "text", doorText.description());
        putAliases(doorText.aliases(), json);
    }

    public static DoorText readDoorText(JsonValue door) throws FileException {
        return new DoorText(door.get("text").textOrEmpty(), readAliases(door));
    }

    private static void putAliases(List<String> aliases, ObjectNode json) {
        if (!aliases.isEmpty()) {
            json.set("aliases", Json.strings(aliases));
        }
    }

    private static List<String> readAliases(JsonValue json) throws FileException {
        return json.get("aliases").or(List.of(), list -> list.list(JsonValue::text));
    }
}
