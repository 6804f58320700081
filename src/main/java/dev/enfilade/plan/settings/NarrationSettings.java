package dev.enfilade.plan.settings;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The settings for a plan's game: how directions are given, and any wording of the designer's own.
 *
 * @param player how the player is described; empty for the usual reply
 * @param walksOver whether the player walks to a thing in view in the same room before acting on it
 * @param entrance the id of the door that free roaming starts inside; absent to start in the first room
 * @param wording messages in place of the standard ones, and phrases besides them, by key
 * @param sourceNames what the designer calls elements in Inform source, by id
 */
@RecordBuilder
public record NarrationSettings(
        Style style,
        String player,
        List<CustomVerb> verbs,
        Bearings bearings,
        boolean walksOver,
        @Nullable String entrance,
        Map<String, String> wording,
        Map<String, String> sourceNames)
        implements NarrationSettingsBuilder.With {
    public static final NarrationSettings USUAL =
            new NarrationSettings(Style.WAYFINDING, "", List.of(), Bearings.BOTH, false, null, Map.of(), Map.of());

    /** Whom the game is told for. */
    public enum Style {
        /** For people who read for pleasure. A room is one place wherever it can be, and its exits are one sentence. */
        STORY,
        /** For studies and agents. Every exit and the facing are told on every turn. */
        WAYFINDING
    }

    /** How the player is told where things lie. Either way can always be typed. */
    public enum Bearings {
        BOTH,
        COMPASS,
        EGOCENTRIC
    }

    public NarrationSettings {
        wording = Map.copyOf(wording);
        sourceNames = Map.copyOf(sourceNames);
        verbs = List.copyOf(verbs);
    }

    public boolean isStory() {
        return style == Style.STORY;
    }

    /** How directions are told. A story has no facing, and so goes by the compass. */
    public Bearings bearingsTold() {
        return isStory() ? Bearings.COMPASS : bearings;
    }

    /** Whether the player walks to a thing across a room before acting on it, as they always do in a story. */
    public boolean reachesAcrossRooms() {
        return walksOver || isStory();
    }

    /** These settings with the text under a key replaced, or put back to the standard for null. */
    public NarrationSettings withWording(String key, @Nullable String text) {
        Map<String, String> edited = new HashMap<>(wording);
        edited.compute(key, (same, old) -> text);
        return withWording(edited);
    }

    /** These settings with an element's source name set, or left to the export for an empty one. */
    public NarrationSettings withSourceName(String id, String name) {
        Map<String, String> edited = new HashMap<>(sourceNames);
        edited.compute(id, (same, old) -> name.isEmpty() ? null : name);
        return withSourceNames(edited);
    }

    public NarrationSettings without(Collection<String> ids) {
        Map<String, String> kept = new HashMap<>(sourceNames);
        ids.forEach(kept::remove);
        return withSourceNames(kept).withEntrance(entrance != null && ids.contains(entrance) ? null : entrance);
    }
}
