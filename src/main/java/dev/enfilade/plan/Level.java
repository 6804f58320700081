package dev.enfilade.plan;

import dev.enfilade.plan.settings.Underlay;
import dev.enfilade.text.RefusalException;
import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * A storey, whose locations inherit its properties. The ground is number 0.
 *
 * @param height metres from its floor to the floor of the next level up
 */
@RecordBuilder
public record Level(
        int number,
        String name,
        double height,
        PropertyMap properties,
        @Nullable Underlay underlay) implements LevelBuilder.With {
    public static final double USUAL_HEIGHT = 2.8;

    public Level {
        if (!(height > 0 && height <= 100)) {
            throw new RefusalException("a level's height must be more than 0, and at most 100 m");
        }
    }

    public Level(int number, String name) {
        this(number, name, USUAL_HEIGHT, PropertyMap.NONE, null);
    }

    public static Level numbered(int number) {
        return new Level(number, number == 0 ? "Ground floor" : "Level " + number);
    }

    /** This level under another number. A name that only says the number follows it. */
    public Level renumbered(int other) {
        return withNumber(other).withName(name.equals(numbered(number).name) ? numbered(other).name : name);
    }
}
