package dev.enfilade.formats.planjson;

import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Json;
import dev.enfilade.formats.io.JsonValue;
import dev.enfilade.formats.io.Limits;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Level;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Quest;
import dev.enfilade.plan.Region;
import dev.enfilade.plan.Relation;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.settings.AreaSettings;
import dev.enfilade.plan.settings.DrawingSettings;
import dev.enfilade.plan.settings.FurnitureLibrary;
import dev.enfilade.plan.settings.Georeference;
import dev.enfilade.plan.settings.ImportProvenance;
import dev.enfilade.plan.settings.NarrationSettings;
import dev.enfilade.plan.settings.StoryMetadata;
import dev.enfilade.plan.settings.Underlay;
import dev.enfilade.plan.usage.UsageSettings;
import dev.enfilade.text.Keyword;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** All of a plan that has no shape: its settings, levels, regions, relations and quests. The plan file and GeoJSON spell them alike. */
public final class PlanJson {
    public static final int VERSION = 2;

    public static final List<String> FIELDS = List.of(
            "version",
            "title",
            "author",
            "opening",
            "ifid",
            "telling",
            "north",
            "georeference",
            "areas",
            "properties",
            "drafting",
            "libraries",
            "usage",
            "levels",
            "regions",
            "relations",
            "quests");

    private PlanJson() {}

    public static ObjectNode write(Plan plan) {
        ObjectNode json = Json.object().put("version", VERSION).put("title", plan.title());
        ElementJson.putText(json, "author", plan.metadata().author());
        ElementJson.putText(json, "opening", plan.metadata().opening());
        ElementJson.putText(json, "ifid", plan.metadata().ifid());
        if (!plan.narrationSettings().equals(NarrationSettings.USUAL)) {
            json.set("telling", NarrationJson.write(plan.narrationSettings()));
        }
        json.set("north", Json.number(plan.north()));
        if (plan.georeference() instanceof Georeference.Projected projected) {
            json.putObject("georeference").put("crs", projected.crs());
        } else if (plan.georeference() instanceof Georeference.Origin origin) {
            ObjectNode place = json.putObject("georeference")
                    .set("origin", Json.point(new Point(origin.longitude(), origin.latitude())));
            if (origin.bearing() != 0) {
                place.set("bearing", Json.number(origin.bearing()));
            }
        }
        AreaSettings areas = plan.areas();
        json.putObject("areas")
                .put("method", Keyword.of(areas.method()))
                .set("simplify", Json.number(areas.simplify()))
                .set("coarseness", Json.number(areas.coarseness()))
                .set("greatestLength", Json.number(areas.greatestLength()));
        LocationJson.write(plan.properties(), json);
        if (!plan.drawingSettings().equals(DrawingSettings.USUAL)) {
            json.set("drafting", DrawingSettingsJson.write(plan.drawingSettings()));
        }
        if (!plan.libraries().isEmpty()) {
            json.set(
                    "libraries",
                    Json.array(
                            plan.libraries(),
                            library -> Json.object().put("file", library.file()).put("text", library.text())));
        }
        if (!plan.usage().equals(UsageSettings.USUAL)) {
            json.set("usage", UsageJson.write(plan.usage()));
        }
        json.set("levels", Json.array(plan.levels(), PlanJson::write));
        json.set("regions", Json.array(plan.all(Region.class).toList(), PlanJson::write));
        json.set("relations", Json.array(plan.all(Relation.class).toList(), PlanJson::write));
        json.set("quests", Json.array(plan.all(Quest.class).toList(), QuestJson::write));
        return json;
    }

    /** Just the title, north, the place on Earth and the levels' names, for formats that would otherwise lose them. */
    public static ObjectNode writeFrame(Plan plan) {
        return write(Plan.EMPTY
                        .withTitle(plan.title())
                        .withNorth(plan.north())
                        .withGeoreference(plan.georeference())
                        .withLevels(plan.levels().stream()
                                .map(level -> new Level(level.number(), level.name()))
                                .toList()))
                .retain("version", "title", "north", "georeference", "levels");
    }

    private static ObjectNode write(Level level) {
        ObjectNode json = LocationJson.write(
                level.properties(), Json.object().put("number", level.number()).put("name", level.name()));
        Underlay underlay = level.underlay();
        return underlay == null ? json : json.set("underlay", DrawingSettingsJson.write(underlay));
    }

    private static ObjectNode write(Region region) {
        ObjectNode json = Json.object().put("id", region.id()).put("name", region.name());
        ElementJson.putText(json, "parent", region.parent());
        return LocationJson.write(region.properties(), json);
    }

    private static ObjectNode write(Relation relation) {
        return Json.object()
                .put("id", relation.id())
                .put("name", relation.name())
                .set("from", write(relation.from()))
                .set("to", write(relation.to()))
                .put("directed", relation.directed())
                .set("weight", Json.number(relation.weight()));
    }

    static ObjectNode write(Spot spot) {
        return spot instanceof Spot.At at
                ? Json.object().put("level", at.level()).set("at", Json.point(at.point()))
                : Json.object().put("in", ((Spot.In) spot).id());
    }

    /** Refuses a file from a newer version before anything else is read from it. */
    public static void checkVersion(JsonValue json) throws FileException {
        checkVersion(json, VERSION);
    }

    public static void checkVersion(JsonValue json, int newest) throws FileException {
        int version = json.get("version").integer();
        if (version > newest) {
            throw new FileException(
                    json.file(),
                    "was saved by a newer Enfilade, in format version " + version + ". This one reads up to version "
                            + newest + "; update Enfilade to open it");
        }
        if (version < 1) {
            throw json.get("version").complaint("should be 1 or more");
        }
    }

    /** A plan with the settings and levels, and no elements. */
    public static Plan readSettings(JsonValue json) throws FileException {
        Plan empty = Plan.EMPTY;
        JsonValue georeference = json.get("georeference");
        List<Level> levels = json.get("levels").or(empty.levels(), list -> list.list(PlanJson::readLevel));
        Limits.LEVELS.check(levels.size(), json.file());
        return json.checked(plan -> new Plan(
                plan.get("title").or(empty.title(), JsonValue::text),
                new StoryMetadata(
                        plan.get("author").textOrEmpty(),
                        plan.get("opening").textOrEmpty(),
                        plan.get("ifid").textOrEmpty()),
                plan.get("telling").or(NarrationSettings.USUAL, NarrationJson::read),
                plan.get("north").or(0.0, JsonValue::number),
                georeference.isAbsent() ? null : georeference.checked(PlanJson::readGeoreference),
                ImportProvenance.NONE,
                plan.get("areas").or(empty.areas(), PlanJson::readAreas),
                LocationJson.readProperties(plan),
                plan.get("drafting").or(DrawingSettings.USUAL, DrawingSettingsJson::readDrawingSettings),
                plan.get("libraries").or(List.of(), list -> list.list(PlanJson::readLibrary)),
                plan.get("usage").or(UsageSettings.USUAL, UsageJson::read),
                levels,
                empty.elements()));
    }

    /** The elements that have no shape. */
    public static List<Element> readUnplaced(JsonValue json) throws FileException {
        List<Element> elements = new ArrayList<>();
        elements.addAll(json.get("regions").or(List.of(), list -> list.list(PlanJson::readRegion)));
        elements.addAll(json.get("relations").or(List.of(), list -> list.list(PlanJson::readRelation)));
        elements.addAll(json.get("quests").or(List.of(), list -> list.list(QuestJson::read)));
        return elements;
    }

    public static String readId(JsonValue json) throws FileException {
        String id = json.get("id").text();
        if (!Element.isValidId(id)) {
            throw json.get("id").complaint("cannot be blank or contain " + Element.RESERVED);
        }
        return id;
    }

    private static FurnitureLibrary readLibrary(JsonValue json) throws FileException {
        json.allowOnly(List.of("file", "text"));
        return new FurnitureLibrary(json.get("file").text(), json.get("text").text());
    }

    private static Level readLevel(JsonValue json) throws FileException {
        json.allowOnly(List.of("number", "name", "properties", "underlay"));
        int number = json.get("number").integer();
        return new Level(
                number,
                json.get("name").or(Level.numbered(number).name(), JsonValue::text),
                LocationJson.readProperties(json),
                json.get("underlay").isAbsent() ? null : DrawingSettingsJson.readUnderlay(json.get("underlay")));
    }

    private static Region readRegion(JsonValue json) throws FileException {
        json.allowOnly(List.of("id", "name", "parent", "properties"));
        return new Region(
                readId(json),
                json.get("name").textOrEmpty(),
                json.get("parent").textOrEmpty(),
                LocationJson.readProperties(json));
    }

    private static Relation readRelation(JsonValue relation) throws FileException {
        relation.allowOnly(List.of("id", "name", "from", "to", "directed", "weight"));
        return relation.checked(json -> new Relation(
                readId(json),
                json.get("name").text(),
                readSpot(json.get("from")),
                readSpot(json.get("to")),
                json.get("directed").or(false, JsonValue::truth),
                json.get("weight").or(1.0, JsonValue::number)));
    }

    private static Georeference readGeoreference(JsonValue json) throws FileException {
        json.allowOnly(List.of("crs", "origin", "bearing"));
        if (json.get("origin").isAbsent()) {
            return new Georeference.Projected(json.get("crs").text());
        }
        Point origin = json.get("origin").point();
        return new Georeference.Origin(
                origin.x(), origin.y(), json.get("bearing").or(0.0, JsonValue::number));
    }

    private static AreaSettings readAreas(JsonValue areas) throws FileException {
        areas.allowOnly(List.of("method", "simplify", "coarseness", "greatestLength"));
        AreaSettings usual = AreaSettings.USUAL;
        return areas.checked(json -> new AreaSettings(
                json.get("method").or(usual.method(), method -> method.keyword(AreaSettings.Method.class)),
                json.get("simplify").or(usual.simplify(), JsonValue::number),
                json.get("coarseness").or(usual.coarseness(), JsonValue::number),
                json.get("greatestLength").or(usual.greatestLength(), JsonValue::number)));
    }

    static Spot readSpot(JsonValue json) throws FileException {
        if (json.get("in").isAbsent()) {
            json.allowOnly(List.of("level", "at"));
            return new Spot.At(
                    json.get("level").or(0, JsonValue::integer), json.get("at").point());
        }
        json.allowOnly(List.of("in"));
        return new Spot.In(json.get("in").text());
    }
}
