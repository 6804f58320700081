package dev.enfilade.drawing;

/** What can be laid over the plan. */
public enum Overlay {
    AREAS("Areas", Ink.AREA_EDGE, "The places of the game"),
    LINKS("Links", Ink.LINK, "The ways between areas, with their directions"),
    SKELETON("Skeleton", Ink.SKELETON, "Each room's skeleton, unpruned"),
    SPINE("Pruned skeleton", Ink.SPINE, "What is left of the skeleton without corners and recesses");

    private final String title;
    private final Ink ink;
    private final String explanation;

    Overlay(String title, Ink ink, String explanation) {
        this.title = title;
        this.ink = ink;
        this.explanation = explanation;
    }

    public String title() {
        return title;
    }

    public Ink ink() {
        return ink;
    }

    public String explanation() {
        return explanation;
    }
}
