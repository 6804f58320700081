package dev.enfilade.plan.parts;

import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Point;
import dev.enfilade.text.RefusalException;
import io.soabase.recordbuilder.core.RecordBuilder;

/** The rectangle of floor that a piece of furniture takes, turned counterclockwise by some degrees. */
@RecordBuilder
public record Footprint(double width, double depth, double turn) implements FootprintBuilder.With {
    public Footprint {
        if (!(Math.min(width, depth) >= 0.01 && Math.max(width, depth) <= 1000)) {
            throw new RefusalException("a footprint's sides must be from 0.01 to 1,000 m");
        }
    }

    public OrientedRectangle around(Point middle) {
        return new OrientedRectangle(middle, Point.towards(turn), width, depth);
    }
}
