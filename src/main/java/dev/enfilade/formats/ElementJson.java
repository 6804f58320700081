package dev.enfilade.formats;

import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Anchor;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.Keyword;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Pin;
import dev.enfilade.plan.Placed;
import dev.enfilade.plan.Room;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** The fields of each kind of placed element, apart from its shape. The plan file and GeoJSON spell them alike. */
public final class ElementJson {
    private ElementJson() {}

    public static ObjectNode write(Placed element) {
        ObjectNode json = Json.object().put("id", element.id()).put("level", element.level());
        putText(json, "name", element.name());
        if (element instanceof Room room) {
            putText(json, "description", room.description());
        } else if (element instanceof Door door) {
            json.put("state", Keyword.of(door.state())).set("width", Json.number(door.width()));
        } else if (element instanceof Landmark landmark) {
            putText(json.put("type", Keyword.of(landmark.type())), "text", landmark.text());
        } else if (element instanceof Delimiter delimiter) {
            json.put("traversable", delimiter.traversable()).put("opaque", delimiter.opaque());
        } else if (element instanceof Anchor anchor) {
            json.set("radius", Json.number(anchor.radius()));
        } else if (element instanceof Pin pin) {
            json.put("removes", pin.removes());
        }
        return json;
    }

    static void putText(ObjectNode json, String name, String text) {
        if (!text.isEmpty()) {
            json.put(name, text);
        }
    }

    /** The names of the fields that an element of a kind can have. */
    public static List<String> fields(ElementKind kind) {
        Stream<String> own = switch (kind) {
            case ROOM -> Stream.of("description");
            case DOOR -> Stream.of("state", "width");
            case LANDMARK -> Stream.of("type", "text");
            case DELIMITER -> Stream.of("traversable", "opaque");
            case ANCHOR -> Stream.of("radius");
            case PIN -> Stream.of("removes");
            case QUEST -> Stream.empty();
        };
        return Stream.concat(Stream.of("id", "level", "name"), own).toList();
    }

    /**
     * The element with an id, fields and a shape.
     *
     * @param shape a room's rings, a delimiter's one line, or one line of one point
     */
    public static Placed read(ElementKind kind, String id, JsonValue fields, List<List<Point>> shape)
            throws FileException {
        int level = fields.get("level").or(0, JsonValue::integer);
        String name = fields.get("name").textOrEmpty();
        if (shape.isEmpty() || shape.get(0).isEmpty()) {
            throw fields.complaint("has no points");
        }
        Point at = shape.get(0).get(0);
        return fields.checked(json -> switch (kind) {
            case ROOM -> new Room(id, level, name, json.get("description").textOrEmpty(), Outline.ofRings(shape));
            case DOOR ->
                new Door(
                        id,
                        level,
                        name,
                        at,
                        json.get("width").or(Door.USUAL_WIDTH, JsonValue::number),
                        json.get("state").or(Door.State.CLOSED, state -> state.keyword(Door.State.class)));
            case LANDMARK ->
                new Landmark(
                        id,
                        level,
                        name,
                        at,
                        json.get("type").or(Landmark.Type.PORTABLE, type -> type.keyword(Landmark.Type.class)),
                        json.get("text").textOrEmpty());
            case DELIMITER ->
                new Delimiter(
                        id,
                        level,
                        name,
                        shape.get(0),
                        json.get("traversable").or(false, JsonValue::truth),
                        json.get("opaque").or(false, JsonValue::truth));
            case ANCHOR ->
                new Anchor(id, level, name, at, json.get("radius").or(Anchor.USUAL_RADIUS, JsonValue::number));
            case PIN -> new Pin(id, level, name, at, json.get("removes").or(false, JsonValue::truth));
            case QUEST -> throw json.complaint("is a quest, which has no shape");
        });
    }
}
