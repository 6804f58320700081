package dev.enfilade.editor.inspector;

import java.util.List;

/** What a field is about. The inspector has a section for each topic, in this order unless some are put first. */
public enum Topic {
    /** What something is called and what it is. These fields come first, and are never folded. */
    MAIN(""),
    BUILDING("Building"),
    LEVEL("This level"),
    SHAPE("Size and position"),
    SWING("Swing"),
    ACCESS("Access"),
    USE("Purpose"),
    STORY("Story"),
    HANDLING("In play"),
    FIRE("Fire"),
    LOCATION("Location"),
    AREAS("Areas"),
    SITE("Site"),
    PROPERTIES("Properties"),
    LEVEL_PROPERTIES("Level properties"),
    INFORM("Inform 7");

    private final String title;

    Topic(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** Some fields, with those that have no topic yet given this one. */
    List<Field> of(List<Field> fields) {
        return fields.stream()
                .map(field -> field.topic() == MAIN ? field.about(this) : field)
                .toList();
    }
}
