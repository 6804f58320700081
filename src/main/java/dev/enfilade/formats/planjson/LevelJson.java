package dev.enfilade.formats.planjson;

import static dev.enfilade.formats.planjson.JsonType.BOOLEAN;
import static dev.enfilade.formats.planjson.JsonType.INTEGER;
import static dev.enfilade.formats.planjson.JsonType.NUMBER;
import static dev.enfilade.formats.planjson.JsonType.POINT;
import static dev.enfilade.formats.planjson.JsonType.TEXT;

import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.JsonValue;
import dev.enfilade.formats.io.Limits;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Level;
import dev.enfilade.plan.settings.Findings;
import dev.enfilade.plan.settings.Underlay;
import dev.enfilade.plan.settings.Underlay.Frame;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The fields of a plan's levels, and of the pictures that lie under them. */
final class LevelJson {
    /** Stands for the required frame until it has been read. */
    private static final Frame UNIT_FRAME = new Frame(Point.ORIGIN, 1, 1, 0);

    private static final JsonFields<Frame> FRAME = JsonFields.withDefaults(UNIT_FRAME)
            .required("middle", POINT, Frame::middle, Frame::withMiddle)
            .required("width", NUMBER, Frame::width, Frame::withWidth)
            .required("height", NUMBER, Frame::height, Frame::withHeight)
            .always("turn", NUMBER, Frame::turn, Frame::withTurn);

    private static final String SHARED = "dataOfLevel";

    private static final JsonType<Segment> FACE =
            new JsonType<>(face -> POINT.list().write(List.of(face.from(), face.to())), json -> {
                List<Point> ends = POINT.list().read(json);
                if (ends.size() != 2) {
                    throw json.complaint("must be two points");
                }
                return new Segment(ends.get(0), ends.get(1));
            });

    private static final JsonType<Findings.Doubt> DOUBT = JsonFields.withDefaults(new Findings.Doubt(Point.ORIGIN, ""))
            .required("at", POINT, Findings.Doubt::at, (doubt, at) -> new Findings.Doubt(at, doubt.text()))
            .required("text", TEXT, Findings.Doubt::text, (doubt, text) -> new Findings.Doubt(doubt.at(), text))
            .asObject();

    private static final JsonFields<Findings> FINDINGS = JsonFields.withDefaults(Findings.NONE)
            .optional("recognised", BOOLEAN, Findings::recognised, Findings::withRecognised)
            .optional("scaleToConfirm", TEXT, Findings::scale, Findings::withScale)
            .optional("doubts", DOUBT.list(), Findings::doubts, Findings::withDoubts)
            .optional("walls", FACE.list(), Findings::walls, Findings::withWalls);

    /** Until the levels have all been read, this and a level's number stand for that level's data. Base64 has no such character. */
    private static final String REFERENCE = "@";

    private static final JsonType<Underlay> UNDERLAY = JsonFields.withDefaults(
                    new Underlay("", "", 1, UNIT_FRAME, Underlay.USUAL_OPACITY, true))
            .required("file", TEXT, Underlay::file, Underlay::withFile)
            .always("page", INTEGER, Underlay::page, Underlay::withPage)
            .inline(FRAME, Underlay::frame, Underlay::withFrame)
            .always("opacity", NUMBER, Underlay::opacity, Underlay::withOpacity)
            .always("locked", BOOLEAN, Underlay::locked, Underlay::withLocked)
            .inline(FINDINGS, Underlay::findings, Underlay::withFindings)
            .optional("data", TEXT, underlay -> isReference(underlay) ? "" : underlay.data(), Underlay::withData)
            .optional(
                    SHARED,
                    INTEGER,
                    underlay -> isReference(underlay)
                            ? Integer.valueOf(underlay.data().substring(1))
                            : null,
                    (underlay, level) -> underlay.withData(REFERENCE + level))
            .asObject();

    private static final JsonType<Level> LEVEL = JsonFields.withDefaults(Level.numbered(0))
            .required("number", INTEGER, Level::number, Level::renumbered)
            .always("name", TEXT, Level::name, Level::withName)
            .optional("height", NUMBER, Level::height, Level::withHeight)
            .inline(LocationJson.PROPERTIES, Level::properties, Level::withProperties)
            .optional("underlay", UNDERLAY, Level::underlay, Level::withUnderlay)
            .asObject();

    static final JsonType<List<Level>> LEVELS =
            new JsonType<>(levels -> LEVEL.list().write(sharing(levels)), json -> {
                List<Level> levels = LEVEL.list().read(json);
                Limits.LEVELS.check(levels.size(), json.file());
                return resolved(levels, json);
            });

    private LevelJson() {}

    private static boolean isReference(Underlay underlay) {
        return underlay.data().matches(REFERENCE + "-?\\d{1,9}");
    }

    /** The levels with each picture's data on only the first that has it. */
    private static List<Level> sharing(List<Level> levels) {
        Map<String, Integer> holders = new HashMap<>();
        List<Level> sharing = new ArrayList<>();
        for (Level level : levels) {
            Underlay underlay = level.underlay();
            Integer holder = underlay == null || underlay.isMissing()
                    ? null
                    : holders.putIfAbsent(underlay.data(), level.number());
            sharing.add(
                    underlay == null || holder == null
                            ? level
                            : level.withUnderlay(underlay.withData(REFERENCE + holder)));
        }
        return sharing;
    }

    private static List<Level> resolved(List<Level> levels, JsonValue json) throws FileException {
        Map<String, String> held = new HashMap<>();
        for (Level level : levels) {
            Underlay underlay = level.underlay();
            if (underlay != null && !isReference(underlay)) {
                held.put(REFERENCE + level.number(), underlay.data());
            }
        }
        List<Level> resolved = new ArrayList<>();
        for (Level level : levels) {
            Underlay underlay = level.underlay();
            if (underlay != null && isReference(underlay)) {
                String data = held.get(underlay.data());
                if (data == null) {
                    throw json.complaint("has a “" + SHARED + "” that names no level with a picture of its own");
                }
                resolved.add(level.withUnderlay(underlay.withData(data)));
            } else {
                resolved.add(level);
            }
        }
        return resolved;
    }
}
