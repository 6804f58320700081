package dev.enfilade.plan;

/** A storey. The ground is number 0. */
public record Level(int number, String name) {
    public static Level numbered(int number) {
        return new Level(number, number == 0 ? "Ground floor" : "Level " + number);
    }
}
