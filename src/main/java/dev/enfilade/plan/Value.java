package dev.enfilade.plan;

/** The value of one of the designer's properties. */
public sealed interface Value {
    record Text(String text) implements Value {}

    record Quantity(double number) implements Value {}

    record Flag(boolean on) implements Value {}
}
