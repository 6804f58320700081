package dev.enfilade.plan;

import dev.enfilade.plan.settings.Underlay;
import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/** A storey, whose locations inherit its properties. The ground is number 0. */
@RecordBuilder
public record Level(
        int number,
        String name,
        PropertyMap properties,
        @Nullable Underlay underlay) implements LevelBuilder.With {
    public Level(int number, String name) {
        this(number, name, PropertyMap.NONE, null);
    }

    public static Level numbered(int number) {
        return new Level(number, number == 0 ? "Ground floor" : "Level " + number);
    }

    /** This level under another number. A name that only says the number follows it. */
    public Level renumbered(int other) {
        return withNumber(other).withName(name.equals(numbered(number).name) ? numbered(other).name : name);
    }
}
