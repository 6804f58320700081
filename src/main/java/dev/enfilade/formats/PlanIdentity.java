package dev.enfilade.formats;

import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Plan;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * What a saved game notes of its plan, so that it is restored in that plan after any ordinary edit, and not in another.
 *
 * @param names those of a few rooms and things, by id
 */
record PlanIdentity(String title, String ifid, Map<String, String> names) {
    private static final int MOST_OF_A_KIND = 12;

    /** Two plans that have no title are told apart only if there are this many names to go by. */
    private static final int ENOUGH_NAMES = 3;

    static PlanIdentity of(Story story) {
        Map<String, String> names = new TreeMap<>(Element.ID_ORDER);
        for (Map<String, String> kind : List.of(rooms(story), things(story))) {
            kind.keySet().stream()
                    .sorted(Element.ID_ORDER)
                    .limit(MOST_OF_A_KIND)
                    .forEach(id -> names.put(id, kind.get(id)));
        }
        return new PlanIdentity(story.title(), story.metadata().ifid(), names);
    }

    private static Map<String, String> rooms(Story story) {
        return story.places().values().stream()
                .filter(place -> !place.isOutside())
                .collect(Collectors.toMap(Place::visitKey, Place::roomName, (first, same) -> first));
    }

    private static Map<String, String> things(Story story) {
        return story.things().values().stream()
                .collect(Collectors.toMap(Thing::id, thing -> thing.noun().name()));
    }

    /** Whether a story has the same IFID, the same title, or at least half of the same names. */
    boolean fits(Story story) {
        Map<String, String> now = new HashMap<>(rooms(story));
        now.putAll(things(story));
        long kept = names.entrySet().stream()
                .filter(name -> name.getValue().equals(now.get(name.getKey())))
                .count();
        boolean untitled = title.equals(Plan.EMPTY.title());
        return (!ifid.isEmpty() && ifid.equals(story.metadata().ifid()))
                || (title.equals(story.title()) && (!untitled || kept > 0 || names.size() < ENOUGH_NAMES))
                || 2 * kept >= names.size();
    }
}
