package dev.enfilade.plan.settings;

import dev.enfilade.text.RefusalException;
import io.soabase.recordbuilder.core.RecordBuilder;

/**
 * How thick a plan's walls usually are, in metres.
 *
 * @param inner the gap that drawing leaves between two rooms
 * @param outer the band round the building
 */
@RecordBuilder
public record WallSettings(double inner, double outer) implements WallSettingsBuilder.With {
    /** Rooms that face each other across no more than this many metres have a wall between them. */
    public static final double THICKEST = 1.2;

    public static final WallSettings USUAL = new WallSettings(0.1, 0.3);

    public WallSettings {
        check(inner);
        check(outer);
    }

    /** Refuses a thickness that no wall can have. */
    public static void check(double thickness) {
        if (!(thickness >= 0 && thickness <= THICKEST)) {
            throw new RefusalException("a wall's thickness must be from 0 to " + THICKEST + " m");
        }
    }
}
