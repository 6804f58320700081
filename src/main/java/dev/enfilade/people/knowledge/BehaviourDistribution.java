package dev.enfilade.people.knowledge;

import dev.enfilade.plan.usage.Activity;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * How a building's time is shared among its rooms and activities (Zhang and others, 2019, algorithm 4).
 *
 * @param shares by the id of each room, in the plan's order; they add up to 1, unless all are 0
 */
public record BehaviourDistribution(Map<String, Map<Activity, Double>> shares) {
    public static final BehaviourDistribution NONE = new BehaviourDistribution(Map.of());

    /** The weight of an activity that the designer says a room is for. */
    private static final double SAID = 0.3;

    /** The least weight of a piece in a room. Zhang and others give none to one that is not expected there, but people would use it. */
    private static final double UNEXPECTED = 0.05;

    /**
     * The distribution {@code w M + (1 - w) M'}, as shares of the whole building. {@code M} holds the weights from each room's
     * label to the activities, and {@code M'} adds up, for each piece, its weight in the room times its weights to them.
     */
    public static BehaviourDistribution of(List<RoomUse> rooms, Ontology ontology, double weighting) {
        Map<String, Map<Activity, Double>> shares = new LinkedHashMap<>();
        for (RoomUse room : rooms) {
            Map<Activity, Double> row = new EnumMap<>(Activity.class);
            ontology.activitiesIn(room.label()).forEach(use -> row.put(use.subject(), weighting * use.weight()));
            Map<String, Double> expected = ontology.equipmentIn(room.label()).stream()
                    .collect(Collectors.toMap(each -> each.subject().id(), Suggestion::weight));
            for (String piece : room.furniture()) {
                double here = Math.max(UNEXPECTED, expected.getOrDefault(piece, 0.0));
                ontology.activitiesAt(piece)
                        .forEach(use -> row.merge(use.subject(), (1 - weighting) * here * use.weight(), Double::sum));
            }
            room.said()
                    .forEach((activity, afforded) ->
                            row.put(activity, afforded ? row.getOrDefault(activity, 0.0) + SAID : 0));
            shares.put(room.room().id(), row);
        }
        return new BehaviourDistribution(shares).among(shares.keySet());
    }

    /** The distribution over some of the rooms alone. */
    public BehaviourDistribution among(Collection<String> rooms) {
        double total = rooms.stream().mapToDouble(this::of).sum();
        Map<String, Map<Activity, Double>> scaled = new LinkedHashMap<>();
        for (String room : rooms) {
            Map<Activity, Double> row = new EnumMap<>(Activity.class);
            Arrays.stream(Activity.values())
                    .forEach(activity -> row.put(activity, total == 0 ? 0 : of(room, activity) / total));
            scaled.put(room, row);
        }
        return new BehaviourDistribution(Collections.unmodifiableMap(scaled));
    }

    public double of(String room, Activity activity) {
        return shares.getOrDefault(room, Map.of()).getOrDefault(activity, 0.0);
    }

    public double of(String room) {
        return Arrays.stream(Activity.values())
                .mapToDouble(activity -> of(room, activity))
                .sum();
    }

    public double of(Activity activity) {
        return shares.keySet().stream().mapToDouble(room -> of(room, activity)).sum();
    }
}
