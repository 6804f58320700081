package dev.enfilade.drawing;

import dev.enfilade.plan.Anchorable;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.Plan;
import dev.enfilade.space.analysis.GraphKind;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What can be laid over the plan. */
public enum Overlay {
    AREAS("Areas", DrawingStyle.AREA_EDGE, "The places of the game", null),
    LINKS("Links", DrawingStyle.LINK, "The ways between areas, with their directions", null),
    SKELETON("Skeleton", DrawingStyle.SKELETON, "Each room's skeleton, unpruned", null),
    SPINE("Pruned skeleton", DrawingStyle.SPINE, "What is left of the skeleton without corners and recesses", null),
    LOCATIONS("Locations", DrawingStyle.LOCATION_EDGE, "What the anchors claim, and what delimiters enclose", null),
    PATHWAYS("Pathways", DrawingStyle.PATHWAY, "The ways along the middle of the free floor", null),
    LOCATION_GRAPH("Location graph", DrawingStyle.TRAVERSABLE, "Locations that are neighbours", GraphKind.LOCATIONS),
    DUAL("Dual graph", DrawingStyle.DUAL, "Rooms that share a wall", GraphKind.DUAL),
    ACCESSIBILITY(
            "Accessibility graph", DrawingStyle.ACCESSIBILITY, "Rooms that a door joins", GraphKind.ACCESSIBILITY),
    NAVIGATION("Navigation graph", DrawingStyle.NAVIGATION, "Each door joined to its rooms", GraphKind.NAVIGATION),
    DIMENSIONS("Dimensions", DrawingStyle.QUIET_TEXT, "The length of every wall", null),
    LEVEL_BELOW("Level below", DrawingStyle.GHOST, "The walls of the level below, faintly", null),
    PICTURE("Traced picture", DrawingStyle.GHOST, "The picture under this level", null);

    private final String title;
    private final DrawingStyle ink;
    private final String explanation;
    private final @Nullable GraphKind graph;

    Overlay(String title, DrawingStyle ink, String explanation, @Nullable GraphKind graph) {
        this.title = title;
        this.ink = ink;
        this.explanation = explanation;
        this.graph = graph;
    }

    public String title() {
        return title;
    }

    public DrawingStyle ink() {
        return ink;
    }

    public String explanation() {
        return explanation;
    }

    /** Whether it is an aid to drawing, and not a result of the analysis. */
    public boolean isAid() {
        return compareTo(DIMENSIONS) >= 0;
    }

    /** The graph that this overlay shows, if it shows one of the whole building. */
    public Optional<GraphKind> graph() {
        return Optional.ofNullable(graph);
    }

    /** Whether a legend should explain it. Locations draw nothing until there is an anchor or a delimiter. */
    public boolean hasKeyIn(Plan plan) {
        return !isAid()
                && (this != LOCATIONS
                        || plan.all(Anchorable.class)
                                .anyMatch(anchorable -> anchorable.anchor().isPresent())
                        || plan.all(Delimiter.class).findAny().isPresent());
    }
}
