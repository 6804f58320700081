package dev.enfilade.plan;

import dev.enfilade.text.Keyword;

/** The kinds of element, in the order that files and lists give them. */
public enum ElementKind {
    ROOM("r", Room.class),
    DOOR("d", Door.class),
    WINDOW("w", Window.class),
    WALL("a", Wall.class),
    LANDMARK("l", Landmark.class),
    DELIMITER("e", Delimiter.class),
    ANCHOR("n", Anchor.class),
    STAIRS("s", Stairs.class),
    PIN("p", AreaPin.class),
    DIMENSION("m", Dimension.class),
    NOTE("t", Note.class),
    REGION("g", Region.class),
    RELATION("k", Relation.class),
    QUEST("q", Quest.class),
    RULE("u", Rule.class);

    private final String prefix;
    private final Class<? extends Element> type;

    ElementKind(String prefix, Class<? extends Element> type) {
        this.prefix = prefix;
        this.type = type;
    }

    /** The record that elements of this kind are. */
    public Class<? extends Element> type() {
        return type;
    }

    /** Whether elements of this kind have a shape on a level. */
    public boolean isPlaced() {
        return PlacedElement.class.isAssignableFrom(type);
    }

    /** The id that the element of this kind with a serial number gets. */
    public String id(int serial) {
        return prefix + serial;
    }

    public String title() {
        return Keyword.title(this);
    }
}
