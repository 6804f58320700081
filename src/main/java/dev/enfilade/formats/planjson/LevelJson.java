package dev.enfilade.formats.planjson;

import static dev.enfilade.formats.planjson.JsonType.BOOLEAN;
import static dev.enfilade.formats.planjson.JsonType.INTEGER;
import static dev.enfilade.formats.planjson.JsonType.NUMBER;
import static dev.enfilade.formats.planjson.JsonType.POINT;
import static dev.enfilade.formats.planjson.JsonType.TEXT;

import dev.enfilade.formats.io.Limits;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Level;
import dev.enfilade.plan.settings.Underlay;
import dev.enfilade.plan.settings.Underlay.Frame;
import java.util.List;

/** The fields of a plan's levels, and of the pictures that lie under them. */
final class LevelJson {
    /** Stands for the required frame until it has been read. */
    private static final Frame UNIT_FRAME = new Frame(Point.ORIGIN, 1, 1, 0);

    private static final JsonFields<Frame> FRAME = JsonFields.withDefaults(UNIT_FRAME)
            .required("middle", POINT, Frame::middle, Frame::withMiddle)
            .required("width", NUMBER, Frame::width, Frame::withWidth)
            .required("height", NUMBER, Frame::height, Frame::withHeight)
            .always("turn", NUMBER, Frame::turn, Frame::withTurn);

    private static final JsonType<Underlay> UNDERLAY = JsonFields.withDefaults(
                    new Underlay("", "", 1, UNIT_FRAME, Underlay.USUAL_OPACITY, true))
            .required("file", TEXT, Underlay::file, Underlay::withFile)
            .always("page", INTEGER, Underlay::page, Underlay::withPage)
            .inline(FRAME, Underlay::frame, Underlay::withFrame)
            .always("opacity", NUMBER, Underlay::opacity, Underlay::withOpacity)
            .always("locked", BOOLEAN, Underlay::locked, Underlay::withLocked)
            .optional("data", TEXT, Underlay::data, Underlay::withData)
            .asObject();

    private static final JsonType<Level> LEVEL = JsonFields.withDefaults(Level.numbered(0))
            .required("number", INTEGER, Level::number, Level::renumbered)
            .always("name", TEXT, Level::name, Level::withName)
            .optional("height", NUMBER, Level::height, Level::withHeight)
            .inline(LocationJson.PROPERTIES, Level::properties, Level::withProperties)
            .optional("underlay", UNDERLAY, Level::underlay, Level::withUnderlay)
            .asObject();

    static final JsonType<List<Level>> LEVELS = new JsonType<>(LEVEL.list()::write, json -> {
        List<Level> levels = LEVEL.list().read(json);
        Limits.LEVELS.check(levels.size(), json.file());
        return levels;
    });

    private LevelJson() {}
}
