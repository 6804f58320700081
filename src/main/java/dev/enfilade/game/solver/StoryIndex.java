package dev.enfilade.game.solver;

import static java.util.Objects.requireNonNull;

import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryEffect;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.StoryRule;
import dev.enfilade.game.story.StoryWindow;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.parts.LandmarkTraits;
import dev.enfilade.plan.rules.Effect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A story looked up backwards: what leads to a place, where an object is seen from, and which rules act on it. */
public final class StoryIndex {
    /** An exit, with the place that it leads from. */
    record Passage(Place from, Place.Exit exit) {}

    record Cause(StoryRule rule, StoryEffect effect) {}

    private final Story story;
    private final List<Place> places;
    private final List<Thing> lamps;
    private final Map<String, StoryRule> rules = new HashMap<>();
    private final Map<String, List<Cause>> causes = new HashMap<>();
    private final Map<String, List<Passage>> arrivals = new HashMap<>();
    private final Map<String, List<Place>> rooms = new HashMap<>();
    private final Map<String, List<Place>> viewpoints = new HashMap<>();
    private final Map<String, StoryWindow> windows = new HashMap<>();
    private final Map<String, Set<String>> whereabouts = new HashMap<>();
    private final Set<String> darkened = new HashSet<>();

    StoryIndex(Story story) {
        this.story = story;
        this.places = story.places().values().stream()
                .sorted(Comparator.comparing(Place::id))
                .toList();
        this.lamps = story.things().values().stream()
                .filter(Thing::shines)
                .sorted(Comparator.comparing(Thing::id))
                .toList();
        places.forEach(this::add);
        story.rules().all().forEach(this::add);
    }

    private void add(Place place) {
        append(rooms, place.visitKey(), place);
        place.exits().forEach(exit -> append(arrivals, exit.to(), new Passage(place, exit)));
        place.views().forEach(view -> append(viewpoints, view.thing(), place));
        for (StoryWindow window : place.windows()) {
            windows.put(window.id(), window);
            append(viewpoints, window.id(), place);
            window.things().forEach(thing -> append(viewpoints, thing, place));
        }
    }

    /** Nothing comes of what a rule does if it also ends the story. */
    private void add(StoryRule rule) {
        rules.put(rule.id(), rule);
        if (rule.effects().stream().noneMatch(StoryEffect::endsTheStory)) {
            for (StoryEffect effect : rule.effects()) {
                append(causes, effect.subject(), new Cause(rule, effect));
                if (effect.kind() == Effect.Kind.DARKEN) {
                    darkened.add(effect.subject());
                }
            }
        }
    }

    private static <V> void append(Map<String, List<V>> lists, String key, V value) {
        lists.computeIfAbsent(key, fresh -> new ArrayList<>(2)).add(value);
    }

    Story story() {
        return story;
    }

    List<Place> places() {
        return places;
    }

    List<Thing> lamps() {
        return lamps;
    }

    public StoryRule rule(String id) {
        return requireNonNull(rules.get(id), id);
    }

    /** The thing, door or window with an id. */
    StoryObject object(String id) {
        return story.object(id).orElseGet(() -> requireNonNull(windows.get(id), id));
    }

    /** The thing that locks an object, if the player could hold it. */
    public Optional<Thing> keyTo(StoryObject object) {
        return object.keyCondition().flatMap(story::needed);
    }

    /** The effects of some kinds on a subject, which is empty for moving the player. */
    List<Cause> causes(String subject, Effect.Kind... kinds) {
        List<Effect.Kind> wanted = List.of(kinds);
        return causes.getOrDefault(subject, List.of()).stream()
                .filter(cause -> wanted.contains(cause.effect.kind()))
                .toList();
    }

    List<Passage> arrivals(String place) {
        return arrivals.getOrDefault(place, List.of());
    }

    List<Place> roomOf(Place place) {
        return requireNonNull(rooms.get(place.visitKey()));
    }

    /** The places that have a window, or that a thing is seen from afar in. */
    List<Place> viewpoints(String object) {
        return viewpoints.getOrDefault(object, List.of());
    }

    boolean canBeDark(Place place) {
        return place.dark() || darkened.contains(place.visitKey());
    }

    /**
     * The places and holders that a thing may lie in without the player's putting it there. The set can be added to, for
     * where the player has put it.
     */
    Set<String> whereabouts(Thing thing) {
        return whereabouts.computeIfAbsent(thing.id(), id -> {
            Set<String> found = new LinkedHashSet<>();
            Thing holder = story.firstHolderOf(thing);
            String origin = story.containment().origin(thing);
            if (origin != null && (holder == null || holder.holds() != LandmarkTraits.Holds.NOTHING)) {
                found.add(origin);
            }
            causes(id, Effect.Kind.MOVE, Effect.Kind.REVEAL).forEach(cause -> found.add(cause.effect.destination()));
            return found;
        });
    }
}
