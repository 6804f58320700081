package dev.enfilade.game.story;

import dev.enfilade.plan.Element;
import dev.enfilade.plan.parts.LandmarkTraits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which things begin in, on or hidden by which. A thing whose holder is gone, cannot hold it or is inside it stands on
 * the floor at its own point instead.
 *
 * @param scenery the ids of the things that are scenery
 * @param namesakes the names that several things are typed by, and that so may need a number
 */
public record Containment(
        Map<String, String> holders, Map<String, List<String>> contents, List<String> scenery, Set<String> namesakes) {
    static final Containment NONE = new Containment(Map.of(), Map.of(), List.of(), Set.of());

    public static Containment of(Map<String, Thing> things) {
        Map<String, String> holders = new HashMap<>();
        Map<String, List<String>> contents = new HashMap<>();
        Set<String> names = new HashSet<>();
        Set<String> namesakes = new HashSet<>();
        for (Thing thing : things.values()) {
            if (!names.add(thing.noun().spoken())) {
                namesakes.add(thing.noun().spoken());
            }
            Thing holder = holderOf(thing, things);
            if (holder != null && !isInItself(thing, things)) {
                holders.put(thing.id(), holder.id());
                contents.computeIfAbsent(holder.id(), id -> new ArrayList<>()).add(thing.id());
            }
        }
        contents.replaceAll(
                (holder, held) -> held.stream().sorted(Element.ID_ORDER).toList());
        return new Containment(
                Collections.unmodifiableMap(holders),
                Collections.unmodifiableMap(contents),
                things.values().stream()
                        .filter(Thing::scenery)
                        .map(Thing::id)
                        .sorted(Element.ID_ORDER)
                        .toList(),
                Collections.unmodifiableSet(namesakes));
    }

    /** Anything can hide a thing, as a rug does; only a container or a surface can hold one in view. */
    private static @Nullable Thing holderOf(Thing thing, Map<String, Thing> things) {
        Thing holder = thing.within() == null || thing.isPerson() ? null : things.get(thing.within());
        return holder != null && (thing.hidden() || holder.holds() != LandmarkTraits.Holds.NOTHING) ? holder : null;
    }

    private static boolean isInItself(Thing thing, Map<String, Thing> things) {
        Set<String> passed = new HashSet<>();
        Thing above = holderOf(thing, things);
        while (above != null && passed.add(above.id())) {
            above = holderOf(above, things);
        }
        return passed.contains(thing.id());
    }

    /** The id of the thing or the place where a thing begins; absent for one that is nowhere. */
    public @Nullable String origin(Thing thing) {
        String holder = holders.get(thing.id());
        return holder != null ? holder : thing.home();
    }

    public boolean isStowed(String thing) {
        return holders.containsKey(thing);
    }

    public List<String> contentsOf(String holder) {
        return contents.getOrDefault(holder, List.of());
    }
}
