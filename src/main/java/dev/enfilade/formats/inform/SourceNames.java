package dev.enfilade.formats.inform;

import static java.util.Objects.requireNonNull;

import dev.enfilade.game.story.GoalTarget;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryDoor;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.Element;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The names by which the source refers to things. Each is one hyphenated word that ends in its kind, such as {@code
 * Kitchen-room}, so that Inform can read nothing into it and none is short for another.
 *
 * <p>A room, door or thing has the stem that the designer gave it, else the one that it had in the export being replaced,
 * else one made from its name. So renaming it on the plan does not break the author's rules.
 */
public final class SourceNames {
    private static final Pattern NOTE =
            Pattern.compile("^(\\S+)-(room|door|thing) is .*?\\[from the plan: (\\S+) (\\S+)]", Pattern.MULTILINE);

    /** The stem of something in an export, with its id and the stem that its name made at the time. */
    private record Given(String kind, String id, String natural, String stem) {}

    private final Map<String, Given> given = new HashMap<>();
    private final Map<String, String> names = new HashMap<>();
    private final Map<String, Integer> uses = new HashMap<>();
    /** From the first, it has the name of the kind that rules' events are. */
    private final Set<String> taken = new HashSet<>(Set.of("plan-event"));

    /**
     * The names for a story.
     *
     * @param earlier the source that this export replaces; empty if none
     */
    SourceNames(Story story, String earlier) {
        List<Given> wanted = wanted(story);
        for (Given each : wanted) {
            String own = story.narrationSettings().sourceNames().get(each.id);
            if (own != null) {
                keep(each, unused(each.kind, stem(own, each.kind)));
            }
        }
        List<Given> before = NOTE.matcher(earlier)
                .results()
                .map(note -> new Given(note.group(2), note.group(3), note.group(4), note.group(1)))
                .toList();

        inherit(wanted, before, each -> each.id + " " + each.natural, each -> encoded(each.id) + " " + each.natural);
        if (isRenumbered(wanted, before)) {
            inherit(wanted, before, Given::natural, Given::natural);
        }
        inherit(wanted, before, Given::id, each -> encoded(each.id));
        inherit(wanted, before, Given::natural, Given::natural);
        wanted.stream()
                .filter(each -> !given.containsKey(each.kind + " " + each.id))
                .forEach(each -> keep(each, unused(each.kind, each.natural)));
    }

    /**
     * Whether names say more than ids, as when a file that is imported afresh numbers its rooms otherwise. Renaming a room both
     * loses a name and gains one; adding, removing or reordering rooms does not.
     */
    private static boolean isRenumbered(List<Given> wanted, List<Given> before) {
        Map<String, String> now = idsByName(wanted, each -> encoded(each.id));
        Map<String, String> then = idsByName(before, Given::id);
        long moved = then.entrySet().stream()
                .filter(old -> !old.getValue().equals(now.getOrDefault(old.getKey(), old.getValue())))
                .count();
        return now.keySet().containsAll(then.keySet())
                || then.keySet().containsAll(now.keySet())
                || 2 * moved > then.size();
    }

    private static Map<String, String> idsByName(List<Given> all, Function<Given, String> id) {
        return all.stream()
                .filter(each -> !each.kind.equals("door"))
                .collect(Collectors.toMap(each -> each.kind + " " + each.natural, id, (first, second) -> first));
    }

    private static List<Given> wanted(Story story) {
        Map<String, String> rooms = new TreeMap<>(Element.ID_ORDER);
        story.places().values().stream()
                .filter(place -> !place.isOutside())
                .forEach(place -> rooms.put(requireNonNull(place.roomId()), place.roomName()));
        List<Given> wanted = new ArrayList<>();
        rooms.forEach((id, name) -> wanted.add(new Given("room", id, stem(name, "room"), "")));
        Stream.<StoryObject>concat(story.doors().values().stream(), story.things().values().stream())
                .sorted(Comparator.comparing(StoryObject::id, Element.ID_ORDER))
                .forEach(object -> {
                    String kind = object instanceof StoryDoor ? "door" : "thing";
                    String name = object instanceof StoryDoor door && !door.named()
                            ? story.place(door.near()).roomName() + " "
                                    + story.place(door.far()).roomName()
                            : object.noun().name();
                    wanted.add(new Given(kind, object.id(), stem(name, kind), ""));
                });
        return wanted;
    }

    /** Hands the earlier stems that are still free to those that match them and have none yet. */
    private void inherit(
            List<Given> wanted, List<Given> before, Function<Given, String> was, Function<Given, String> is) {
        Map<String, Deque<Given>> free = new HashMap<>();
        before.forEach(old -> free.computeIfAbsent(old.kind + " " + was.apply(old), key -> new ArrayDeque<>())
                .add(old));
        for (Given each : wanted) {
            Deque<Given> matches = free.get(each.kind + " " + is.apply(each));
            while (matches != null && !matches.isEmpty() && !given.containsKey(each.kind + " " + each.id)) {
                String stem = matches.remove().stem;
                if (stem.matches("[A-Za-z0-9-]+") && taken.add(key(each.kind, stem))) {
                    keep(each, stem);
                }
            }
        }
    }

    private void keep(Given each, String stem) {
        given.put(each.kind + " " + each.id, new Given(each.kind, each.id, each.natural, stem));
        names.put(each.kind + " " + each.id, stem + "-" + each.kind);
    }

    /** The stem that a name makes: its plain words, without the kind if it ends in that. */
    public static String stem(String written, String kind) {
        return InformText.plain(written, "-", "Unnamed").replaceFirst("(?i)-" + kind + "$", "");
    }

    private static String key(String kind, String stem) {
        return (stem + "-" + kind).toLowerCase(Locale.ROOT);
    }

    private String unused(String kind, String stem) {
        String free;
        do {
            int use = uses.merge(key(kind, stem), 1, Integer::sum);
            free = use == 1 ? stem : stem + "-" + use;
        } while (!taken.add(key(kind, free)));
        return free;
    }

    private static String encoded(String id) {
        return URLEncoder.encode(id, StandardCharsets.UTF_8);
    }

    /** Names a floor, an area, a zone, a window, a flag or a rule's event, with a number if the name is taken. */
    String give(String kind, String id, String written) {
        return giveStem(kind, id, stem(written, kind));
    }

    /** Names an area or a zone after a room. */
    String giveAsRoom(String kind, String id, String roomId) {
        return giveStem(kind, id, requireNonNull(given.get("room " + roomId)).stem);
    }

    private String giveStem(String kind, String id, String stem) {
        return names.computeIfAbsent(kind + " " + id, fresh -> unused(kind, stem) + "-" + kind);
    }

    Optional<String> find(String kind, String id) {
        return Optional.ofNullable(names.get(kind + " " + id));
    }

    String of(String kind, String id) {
        return requireNonNull(names.get(kind + " " + id), id);
    }

    String of(StoryObject object) {
        return of(object instanceof Thing ? "thing" : object instanceof StoryDoor ? "door" : "window", object.id());
    }

    /** The name of the thing, the door or the window with an id. */
    String ofObject(String id) {
        return find("thing", id).or(() -> find("door", id)).orElseGet(() -> of("window", id));
    }

    String of(GoalTarget target) {
        return switch (target.extent()) {
            case ROOM -> of("room", target.requireId());
            case LOCATION -> of("zone", target.requireId());
            case PLACE -> of("area", target.requireId());
            case HOLDER -> of("thing", target.requireId());
            case OUTDOORS -> "anywhere-outdoors";
        };
    }

    /** The comment, for the line that declares something, by which the next export knows it. */
    String note(String kind, String id) {
        return " [from the plan: " + encoded(id) + " " + requireNonNull(given.get(kind + " " + id)).natural + "]";
    }
}
