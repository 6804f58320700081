package dev.enfilade.plan;

/** A storey, whose locations inherit its properties. The ground is number 0. */
public record Level(int number, String name, PropertyMap properties) {
    public Level(int number, String name) {
        this(number, name, PropertyMap.NONE);
    }

    public static Level numbered(int number) {
        return new Level(number, number == 0 ? "Ground floor" : "Level " + number);
    }

    public Level withName(String name) {
        return new Level(number, name, properties);
    }

    public Level withProperties(PropertyMap properties) {
        return new Level(number, name, properties);
    }
}
