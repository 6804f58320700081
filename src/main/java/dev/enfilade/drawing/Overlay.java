package dev.enfilade.drawing;

import dev.enfilade.geometry.Box;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.settings.Underlay;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Something that can be switched on over the plan. It draws itself, and says what the switches, the menus, the legend and the command
 * line need to know of it. One that has slow work to do first is a {@link ComputedOverlay}. Overlays hold no state, and any thread may
 * draw one.
 */
public abstract class Overlay {
    /** The section of the menu that an overlay's switch is in. */
    public enum Group {
        /** A result of the analysis. */
        ANALYSIS,
        /** A graph of the whole building. */
        GRAPH,
        /** An aid to drawing, which has no entry in a legend. */
        AID
    }

    /** How an overlay differs from the usual one. */
    public enum Trait {

        /** It is off while a crowd is shown, since its lines would be taken for the ways that people go. */
        YIELDS_TO_CROWD,
        /** The print dialog leaves it unticked, even while it is on. */
        UNPRINTED_AT_FIRST,
        /** It is a switch for the canvas alone, and is not offered for a picture. */
        CANVAS_ONLY
    }

    private final String keyword;
    private final String title;
    private final String explanation;
    private final DrawingStyle drawingStyle;
    private final Group group;
    private final Set<Trait> traits;

    /**
     * Describes an overlay.
     *
     * @param keyword its name on the command line and in the stored preferences, which must therefore not change
     * @param explanation what it shows, for a tooltip
     * @param drawingStyle what stands for it in a legend
     */
    protected Overlay(
            String keyword, String title, String explanation, DrawingStyle drawingStyle, Group group, Trait... traits) {
        this.keyword = keyword;
        this.title = title;
        this.explanation = explanation;
        this.drawingStyle = drawingStyle;
        this.group = group;
        this.traits = Set.of(traits);
    }

    /** Adds its marks for the part of the level that is in view. This is done for every repainting, so it must be quick. */
    protected abstract void draw(OverlaySheet sheet);

    /** The lines that explain it in a legend, in order. There are none if it needs no explaining on this plan. */
    public Map<String, DrawingStyle> legend(Plan plan) {
        return group == Group.AID ? Map.of() : Map.of(title, drawingStyle);
    }

    /** The picture that it lays under a level, which a printed page must make room for. */
    protected Optional<Underlay> underlay(Plan plan, int level) {
        return Optional.empty();
    }

    /** The ground that it draws on beyond the plan, at some pixels to the metre. A printed page makes room for that too. */
    protected Box extent(LevelPicture picture, double scale) {
        return Box.EMPTY;
    }

    /** About how many pixels it needs round the plan, which zooming to fit leaves for it. */
    public double margin() {
        return 0;
    }

    public final String keyword() {
        return keyword;
    }

    public final String title() {
        return title;
    }

    public final String explanation() {
        return explanation;
    }

    public final DrawingStyle drawingStyle() {
        return drawingStyle;
    }

    public final Group group() {
        return group;
    }

    public final boolean has(Trait trait) {
        return traits.contains(trait);
    }

    @Override
    public final String toString() {
        return keyword;
    }
}
