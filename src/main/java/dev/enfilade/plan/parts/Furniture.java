package dev.enfilade.plan.parts;

import dev.enfilade.text.RefusalException;
import io.soabase.recordbuilder.core.RecordBuilder;

/**
 * What makes a landmark a piece of furniture.
 *
 * @param className its class in the catalogue, which gives its symbol and its rules
 * @param pinned whether it stays when its room is furnished again
 */
@RecordBuilder
public record Furniture(String className, Mount mount, boolean pinned) implements FurnitureBuilder.With {
    /** In the order in which they are drawn. */
    public enum Mount {
        /** It is walked over, as a rug is. */
        FLAT,
        STANDING,
        /** It hangs on a wall, or stands on something else. */
        RAISED
    }

    public Furniture {
        if (className.isBlank()) {
            throw new RefusalException("furniture needs a class");
        }
    }
}
