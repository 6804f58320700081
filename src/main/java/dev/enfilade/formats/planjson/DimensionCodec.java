package dev.enfilade.formats.planjson;

import static dev.enfilade.formats.planjson.JsonType.NUMBER;

import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Dimension;
import dev.enfilade.text.RefusalException;
import java.util.List;

/** Writes and reads the dimensions that the designer has placed. */
final class DimensionCodec extends PlacedCodec<Dimension> {
    private static final JsonFields<Dimension> FIELDS = JsonFields.withDefaults(
                    new Dimension("", 0, "", Point.ORIGIN, new Point(1, 0), 0))
            .always("offset", NUMBER, Dimension::offset, Dimension::withOffset);

    DimensionCodec() {
        super(Dimension.class, "dimensions", ElementShape.line(Dimension::points, DimensionCodec::along), FIELDS);
    }

    private static Dimension along(Dimension dimension, List<Point> line) {
        if (line.size() != 2) {
            throw new RefusalException("a dimension needs exactly two points");
        }
        return dimension.between(line.get(0), line.get(1));
    }
}
