package dev.enfilade.formats.planjson;

import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Json;
import dev.enfilade.formats.io.JsonValue;
import dev.enfilade.formats.io.Limits;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Anchor;
import dev.enfilade.plan.AnchorClaim;
import dev.enfilade.plan.AreaPin;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.DoorAccess;
import dev.enfilade.plan.DoorSwing;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.Footprint;
import dev.enfilade.plan.Furniture;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Stairs;
import dev.enfilade.text.Keyword;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** The fields of each kind of placed element, apart from its shape. The plan file and GeoJSON spell them alike. */
public final class ElementJson {
    private ElementJson() {}

    public static ObjectNode write(PlacedElement element) {
        ObjectNode json = Json.object().put("id", element.id()).put("level", element.level());
        putText(json, "name", element.name());
        if (element instanceof Room room) {
            LocationJson.write(room.data(), json);
        } else if (element instanceof Door door) {
            json.put("state", Keyword.of(door.state())).set("width", Json.number(door.width()));
            Optional.ofNullable(door.swing())
                    .ifPresent(swing -> json.put("hinge", Keyword.of(swing.hinge()))
                            .set("opensTowards", Json.number(swing.towards())));
            NarrationJson.write(door.doorText(), json);
            putText(json, "key", door.access().key());
            Optional.ofNullable(door.access().onlyTowards())
                    .ifPresent(bearing -> json.set("onlyTowards", Json.number(bearing)));
            putIfTrue(json, "private", door.access().isPrivate());
        } else if (element instanceof Landmark landmark) {
            putText(json.put("type", Keyword.of(landmark.type())), "text", landmark.text());
            NarrationJson.write(landmark.traits(), json);
            Optional.ofNullable(landmark.footprint())
                    .ifPresent(footprint -> json.set(
                            "footprint",
                            Json.array(List.of(footprint.width(), footprint.depth(), footprint.turn()), Json::number)));
            Optional.ofNullable(landmark.furniture())
                    .ifPresent(furniture -> json.put("class", furniture.className())
                            .put("mount", Keyword.of(furniture.mount()))
                            .put("pinned", furniture.pinned()));
            Optional.ofNullable(landmark.claim())
                    .ifPresent(claim -> LocationJson.write(claim, json.putObject("anchor")));
        } else if (element instanceof Delimiter delimiter) {
            LocationJson.write(delimiter.type(), json);
            LocationJson.write(delimiter.properties(), json);
        } else if (element instanceof Anchor anchor) {
            LocationJson.write(anchor.claim(), json);
        } else if (element instanceof Stairs stairs) {
            json.put("top", stairs.top()).put("lift", stairs.lift()).set("width", Json.number(stairs.width()));
            putIfTrue(json, "private", stairs.isPrivate());
        } else if (element instanceof AreaPin pin) {
            json.put("removes", pin.removes());
        }
        return json;
    }

    private static void putIfTrue(ObjectNode json, String name, boolean value) {
        if (value) {
            json.put(name, true);
        }
    }

    static void putText(ObjectNode json, String name, String text) {
        if (!text.isEmpty()) {
            json.put(name, text);
        }
    }

    /** The names of the fields that an element of a kind can have. */
    public static List<String> fields(ElementKind kind) {
        Stream<String> own = switch (kind) {
            case ROOM -> LocationJson.DATA.stream();
            case DOOR ->
                Stream.of(
                        "state", "width", "hinge", "opensTowards", "key", "onlyTowards", "private", "text", "aliases");
            case LANDMARK ->
                Stream.concat(
                        Stream.of("type", "text", "footprint", "class", "mount", "pinned", "anchor"),
                        NarrationJson.TRAITS.stream());
            case DELIMITER -> Stream.of("type", "traversable", "carrying", "wearing", "opaque", "properties");
            case ANCHOR -> LocationJson.CLAIM.stream();
            case STAIRS -> Stream.of("top", "lift", "width", "private");
            case PIN -> Stream.of("removes");
            case REGION, RELATION, QUEST -> Stream.empty();
        };
        return Stream.concat(Stream.of("id", "level", "name"), own).toList();
    }

    /**
     * The element with an id, fields and a shape.
     *
     * @param shape a room's rings, a delimiter's one line, or one line of one point
     */
    public static PlacedElement read(ElementKind kind, String id, JsonValue fields, List<List<Point>> shape)
            throws FileException {
        int level = fields.get("level").or(0, JsonValue::integer);
        String name = fields.get("name").textOrEmpty();
        if (shape.isEmpty() || shape.get(0).isEmpty()) {
            throw fields.complaint("has no points");
        }
        Limits.CORNERS.check(shape.stream().mapToLong(List::size).sum(), fields.file());
        Point at = shape.get(0).get(0);
        return fields.checked(json -> switch (kind) {
            case ROOM -> new Room(id, level, name, LocationJson.readData(json), Outline.ofRings(shape));
            case DOOR ->
                new Door(
                        id,
                        level,
                        name,
                        at,
                        json.get("width").or(Door.USUAL_WIDTH, JsonValue::number),
                        json.get("state").or(Door.State.CLOSED, state -> state.keyword(Door.State.class)),
                        readSwing(json),
                        readAccess(json),
                        NarrationJson.readDoorText(json));
            case LANDMARK ->
                new Landmark(
                        id,
                        level,
                        name,
                        at,
                        json.get("type").or(Landmark.Type.PORTABLE, type -> type.keyword(Landmark.Type.class)),
                        json.get("text").textOrEmpty(),
                        json.get("footprint").isAbsent() ? null : readFootprint(json.get("footprint")),
                        json.get("anchor").isAbsent() ? null : readAnchoring(json.get("anchor")),
                        NarrationJson.readTraits(json),
                        readFurniture(json));
            case DELIMITER ->
                new Delimiter(
                        id, level, name, shape.get(0), LocationJson.readType(json), LocationJson.readProperties(json));
            case ANCHOR -> new Anchor(id, level, name, at, LocationJson.readClaim(json));
            case STAIRS ->
                new Stairs(
                        id,
                        level,
                        name,
                        at,
                        json.get("top").or(level + 1, JsonValue::integer),
                        json.get("lift").or(false, JsonValue::truth),
                        json.get("width").or(Stairs.USUAL_WIDTH, JsonValue::number),
                        json.get("private").or(false, JsonValue::truth));
            case PIN -> new AreaPin(id, level, name, at, json.get("removes").or(false, JsonValue::truth));
            case REGION, RELATION, QUEST ->
                throw json.complaint("is a " + Keyword.words(kind) + ", which has no shape");
        });
    }

    public static @Nullable DoorSwing readSwing(JsonValue door) throws FileException {
        return door.get("opensTowards").isAbsent()
                ? null
                : new DoorSwing(
                        door.get("opensTowards").number(),
                        door.get("hinge").or(DoorSwing.Hinge.LEFT, hinge -> hinge.keyword(DoorSwing.Hinge.class)));
    }

    public static DoorAccess readAccess(JsonValue door) throws FileException {
        return new DoorAccess(
                door.get("key").textOrEmpty(),
                door.get("onlyTowards").isAbsent()
                        ? null
                        : door.get("onlyTowards").number(),
                door.get("private").or(false, JsonValue::truth));
    }

    private static Footprint readFootprint(JsonValue json) throws FileException {
        List<Double> numbers = json.list(JsonValue::number);
        if (numbers.size() != 3) {
            throw json.complaint("should be a width, a depth and a turn");
        }
        return new Footprint(numbers.get(0), numbers.get(1), numbers.get(2));
    }

    private static @Nullable Furniture readFurniture(JsonValue landmark) throws FileException {
        return landmark.get("class").isAbsent()
                ? null
                : new Furniture(
                        landmark.get("class").text(),
                        landmark.get("mount")
                                .or(Furniture.Mount.STANDING, mount -> mount.keyword(Furniture.Mount.class)),
                        landmark.get("pinned").or(false, JsonValue::truth));
    }

    private static AnchorClaim readAnchoring(JsonValue json) throws FileException {
        json.allowOnly(LocationJson.CLAIM);
        return LocationJson.readClaim(json);
    }
}
