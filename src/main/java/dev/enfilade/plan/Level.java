package dev.enfilade.plan;

import dev.enfilade.plan.settings.Underlay;
import org.jspecify.annotations.Nullable;

/** A storey, whose locations inherit its properties. The ground is number 0. */
public record Level(
        int number,
        String name,
        PropertyMap properties,
        @Nullable Underlay underlay) {
    public Level(int number, String name) {
        this(number, name, PropertyMap.NONE, null);
    }

    public static Level numbered(int number) {
        return new Level(number, number == 0 ? "Ground floor" : "Level " + number);
    }

    /** This level under another number. A name that only says the number follows it. */
    public Level withNumber(int other) {
        return new Level(other, name.equals(numbered(number).name) ? numbered(other).name : name, properties, underlay);
    }

    public Level withName(String name) {
        return new Level(number, name, properties, underlay);
    }

    public Level withProperties(PropertyMap properties) {
        return new Level(number, name, properties, underlay);
    }

    public Level withUnderlay(@Nullable Underlay underlay) {
        return new Level(number, name, properties, underlay);
    }
}
