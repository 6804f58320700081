package dev.enfilade.editor.tools;

import dev.enfilade.drawing.Overlay;
import dev.enfilade.drawing.overlays.Overlays;
import dev.enfilade.editor.inspector.Topic;
import dev.enfilade.text.Keyword;
import java.util.List;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** One of the ways of working on a plan. Each has its own tools and overlays, and the window gives each its own panels. */
public enum Workspace {
    DRAW(
            "Draw and furnish the building",
            MaterialDesignP.PENCIL_RULER,
            List.of(
                    Overlays.SKELETON,
                    Overlays.LOCATIONS,
                    Overlays.LOCATION_GRAPH,
                    Overlays.LEVEL_BELOW,
                    Overlays.PICTURE)),
    INSPECT(
            "Study its skeleton, areas, graphs and routes",
            MaterialDesignG.GRAPH_OUTLINE,
            List.of(Overlays.SKELETON, Overlays.AREAS, Overlays.LINKS, Overlays.LOCATIONS)),
    WRITE(
            "Describe its places and things, and set rules and quests",
            MaterialDesignF.FEATHER,
            List.of(Overlays.AREAS, Overlays.LOCATIONS, Overlays.RULES)),
    PLAY("Play the game", MaterialDesignP.PLAY_OUTLINE, List.of(Overlays.LOCATIONS)),
    SIMULATE(
            "Say what its rooms are for, and watch a crowd use them", MaterialDesignA.ACCOUNT_GROUP_OUTLINE, List.of());

    private final String purpose;

    @SuppressWarnings("ImmutableEnumChecker") // It is a constant of another enum.
    private final Ikon icon;

    @SuppressWarnings("ImmutableEnumChecker") // It is a List.of, and overlays hold no state.
    private final List<Overlay> overlays;

    Workspace(String purpose, Ikon icon, List<Overlay> overlays) {
        this.purpose = purpose;
        this.icon = icon;
        this.overlays = overlays;
    }

    public String title() {
        return Keyword.title(this);
    }

    public String purpose() {
        return purpose;
    }

    public Ikon icon() {
        return icon;
    }

    /** What the inspector puts first here, and leaves unfolded. */
    public List<Topic> topics() {
        return switch (this) {
            case DRAW -> List.of(Topic.BUILDING, Topic.LEVEL, Topic.SHAPE, Topic.SWING, Topic.LOCATION);
            case INSPECT -> List.of(Topic.AREAS, Topic.LOCATION, Topic.ACCESS, Topic.PROPERTIES);
            case WRITE, PLAY -> List.of(Topic.STORY, Topic.HANDLING, Topic.ACCESS, Topic.FIRE);
            case SIMULATE -> List.of(Topic.USE, Topic.ACCESS, Topic.BUILDING, Topic.SHAPE);
        };
    }

    /** Its shortcut, as JavaFX spells it. */
    public String keys() {
        return "Alt+" + (List.of(values()).indexOf(this) + 1);
    }

    /** The overlays that are on until the designer has chosen otherwise. */
    public List<Overlay> firstOverlays() {
        return overlays;
    }
}
