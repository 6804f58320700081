package dev.enfilade.people.knowledge;

import static java.util.Objects.requireNonNull;

import dev.enfilade.furnishing.catalogue.Catalogue;
import dev.enfilade.furnishing.catalogue.FurnitureClass;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Value;
import dev.enfilade.plan.usage.Activity;
import dev.enfilade.text.Keyword;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What one room is used for: its label, the activities that the designer allowed or forbade, and its furniture.
 *
 * @param label empty if it has none
 * @param said the activities that the designer said it is for, or is not for
 * @param furniture the class of each piece in it
 */
public record RoomUse(Room room, String label, Map<Activity, Boolean> said, List<String> furniture) {
    /** The property of a room that holds what was said: {@code eat, not talk}. */
    public static final String ACTIVITIES = "activities";

    /** Every room of a plan. */
    public static List<RoomUse> in(Plan plan, KnowledgeBase knowledge, Function<Room, List<Landmark>> furniture) {
        Catalogue catalogue = Catalogue.of(plan);
        return plan.all(Room.class)
                .map(room -> new RoomUse(
                        room,
                        knowledge.labelOf(room, catalogue),
                        said(room),
                        furniture.apply(room).stream()
                                .map(piece -> requireNonNull(piece.furniture()).className())
                                .toList()))
                .toList();
    }

    public static Map<Activity, Boolean> said(Room room) {
        Map<Activity, Boolean> said = new EnumMap<>(Activity.class);
        if (room.data().properties().get(ACTIVITIES).orElse(null) instanceof Value.Text list) {
            Arrays.stream(list.text().split(","))
                    .map(String::strip)
                    .forEach(item -> Keyword.parse(Activity.class, item.replaceFirst("^not ", ""))
                            .ifPresent(activity -> said.put(activity, !item.startsWith("not "))));
        }
        return said;
    }

    /** A room that is said to be for an activity, or not to be. */
    public static Room saying(Room room, Activity activity, boolean afforded) {
        Map<Activity, Boolean> said = said(room);
        said.put(activity, afforded);
        String list = said.entrySet().stream()
                .map(entry -> (entry.getValue() ? "" : "not ") + Keyword.of(entry.getKey()))
                .collect(Collectors.joining(", "));
        return room.withData(
                room.data().withProperties(room.data().properties().with(ACTIVITIES, new Value.Text(list))));
    }

    /** What its label suggests, and then what its activities do. */
    public List<Suggestion<FurnitureClass>> suggestions(Ontology ontology) {
        Set<String> seen = new HashSet<>();
        return Stream.concat(
                        ontology.equipmentIn(label).stream(),
                        said.entrySet().stream()
                                .filter(Map.Entry::getValue)
                                .flatMap(entry -> ontology.equipmentFor(entry.getKey()).stream()))
                .filter(suggestion -> seen.add(suggestion.subject().id()))
                .sorted(Comparator.comparingDouble(suggestion -> -suggestion.weight()))
                .toList();
    }
}
