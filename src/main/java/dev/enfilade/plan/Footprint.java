package dev.enfilade.plan;

import dev.enfilade.geometry.Oblong;
import dev.enfilade.geometry.Point;

/** The rectangle of floor that a piece of furniture takes, turned counterclockwise by some degrees. */
public record Footprint(double width, double depth, double turn) {
    public Footprint {
        if (!(Math.min(width, depth) >= 0.01 && Math.max(width, depth) <= 1000)) {
            throw new IllegalArgumentException("a footprint's sides must be from 0.01 to 1,000 m");
        }
    }

    public Oblong around(Point middle) {
        return new Oblong(middle, Point.towards(turn), width, depth);
    }
}
