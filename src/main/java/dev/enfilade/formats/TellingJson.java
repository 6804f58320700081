package dev.enfilade.formats;

import dev.enfilade.plan.Keyword;
import dev.enfilade.plan.Lore;
import dev.enfilade.plan.Telling;
import dev.enfilade.plan.Traits;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.databind.node.ObjectNode;

/** What a plan says of its game: how it is told, and the traits of its doors and landmarks. */
public final class TellingJson {
    static final List<String> TRAITS = List.of("aliases", "holds", "key", "within", "hidden", "speech", "seat");

    private TellingJson() {}

    static ObjectNode write(Telling telling) {
        ObjectNode json =
                Json.object().put("bearings", Keyword.of(telling.bearings())).put("walksOver", telling.walksOver());
        new TreeMap<>(telling.wording()).forEach(json.putObject("wording")::put);
        new TreeMap<>(telling.sourceNames()).forEach(json.putObject("sourceNames")::put);
        return json;
    }

    static Telling read(JsonValue json) throws FileException {
        json.allowOnly(List.of("bearings", "walksOver", "wording", "sourceNames"));
        return new Telling(
                json.get("bearings").or(Telling.Bearings.BOTH, value -> value.keyword(Telling.Bearings.class)),
                json.get("walksOver").or(false, JsonValue::truth),
                json.get("wording").or(Map.of(), value -> value.members(JsonValue::text)),
                json.get("sourceNames").or(Map.of(), value -> value.members(JsonValue::text)));
    }

    static void write(Traits traits, ObjectNode json) {
        putAliases(traits.aliases(), json);
        if (traits.holds() != Traits.Holds.NOTHING) {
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

    static Traits readTraits(JsonValue json) throws FileException {
        return new Traits(
                readAliases(json),
                json.get("holds").or(Traits.Holds.NOTHING, value -> value.keyword(Traits.Holds.class)),
                json.get("key").textOrEmpty(),
                json.get("within").textOrEmpty(),
                json.get("hidden").or(false, JsonValue::truth),
                json.get("speech").textOrEmpty(),
                json.get("seat").or(false, JsonValue::truth));
    }

    static void write(Lore lore, ObjectNode json) {
        ElementJson.putText(json, "text", lore.description());
        putAliases(lore.aliases(), json);
    }

    public static Lore readLore(JsonValue door) throws FileException {
        return new Lore(door.get("text").textOrEmpty(), readAliases(door));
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
