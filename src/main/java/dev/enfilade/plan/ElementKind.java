package dev.enfilade.plan;

/** The kinds of element, in the order that files and lists give them. */
public enum ElementKind {
    ROOM("r"),
    DOOR("d"),
    LANDMARK("l"),
    DELIMITER("e"),
    ANCHOR("n"),
    PIN("p"),
    QUEST("q");

    private final String prefix;

    ElementKind(String prefix) {
        this.prefix = prefix;
    }

    /** The id that the element of this kind with a serial number gets. */
    public String id(int serial) {
        return prefix + serial;
    }

    public String title() {
        return Keyword.title(this);
    }
}
