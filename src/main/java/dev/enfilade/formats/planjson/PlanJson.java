package dev.enfilade.formats.planjson;

import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Json;
import dev.enfilade.formats.io.JsonValue;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Level;
import dev.enfilade.plan.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** Writes and reads all of a plan that has no shape: its settings, its levels and its unplaced elements. The plan file and GeoJSON share this. */
public final class PlanJson {
    public static final int VERSION = 2;

    private static final String VERSION_FIELD = "version";

    private PlanJson() {}

    /** The names of all the fields that {@link #write} can write. */
    public static List<String> fieldNames() {
        return Stream.of(
                        Stream.of(VERSION_FIELD),
                        SettingsJson.FIELDS.names().stream(),
                        ElementCodec.unplaced().stream().map(ElementCodec::listName))
                .flatMap(names -> names)
                .toList();
    }

    public static ObjectNode write(Plan plan) {
        ObjectNode json = SettingsJson.FIELDS.write(plan, Json.object().put(VERSION_FIELD, VERSION));
        ElementCodec.unplaced().forEach(codec -> codec.writeAll(plan, json));
        return json;
    }

    /** Just the title, north, the place on Earth, the usual walls and the levels' names and heights, for formats that would otherwise lose them. */
    public static ObjectNode writeFrame(Plan plan) {
        return write(Plan.EMPTY
                        .withTitle(plan.title())
                        .withNorth(plan.north())
                        .withWalls(plan.walls())
                        .withGeoreference(plan.georeference())
                        .withLevels(plan.levels().stream()
                                .map(level -> new Level(level.number(), level.name()).withHeight(level.height()))
                                .toList()))
                .retain(VERSION_FIELD, "title", "north", "georeference", "wallThickness", "levels");
    }

    /** Refuses a file from a newer version before anything else is read from it. */
    public static void checkVersion(JsonValue json) throws FileException {
        checkVersion(json, VERSION);
    }

    public static void checkVersion(JsonValue json, int newest) throws FileException {
        int version = json.get(VERSION_FIELD).integer();
        if (version > newest) {
            throw new FileException(
                    json.file(),
                    "was saved by a newer Enfilade, in format version " + version + ". This one reads up to version "
                            + newest + "; update Enfilade to open it");
        }
        if (version < 1) {
            throw json.get(VERSION_FIELD).complaint("should be 1 or more");
        }
    }

    /** A plan with the settings and levels, and no elements. */
    public static Plan readSettings(JsonValue json) throws FileException {
        return json.checked(SettingsJson.FIELDS::read);
    }

    /** The elements that have no shape. */
    public static List<Element> readUnplaced(JsonValue json) throws FileException {
        List<Element> elements = new ArrayList<>();
        for (UnplacedCodec<?> codec : ElementCodec.unplaced()) {
            elements.addAll(codec.readAll(json));
        }
        return elements;
    }
}
