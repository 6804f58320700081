package dev.enfilade.people.crowd;

import dev.enfilade.plan.usage.Activity;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The minutes that have been spent or promised on each activity in each room, against the distribution's target. */
final class TimeLedger {
    private final Map<RoomActivity, Double> targets = new LinkedHashMap<>();
    private final Map<RoomActivity, Double> minutes = new LinkedHashMap<>();
    private final double[] activityTargets = new double[Activity.values().length];
    private final double[] activityMinutes = new double[Activity.values().length];

    TimeLedger(OccupiedBuilding occupiedBuilding) {
        for (CrowdRoom room : occupiedBuilding.rooms) {
            for (Activity activity : Activity.values()) {
                double share = occupiedBuilding.target.of(room.id(), activity);
                if (share > 0) {
                    targets.put(new RoomActivity(room, activity), share);
                    activityTargets[index(activity)] += share;
                }
            }
        }
    }

    @SuppressWarnings("EnumOrdinal") // The arrays are private, and never stored.
    private static int index(Activity activity) {
        return activity.ordinal();
    }

    /** Those that have a share. */
    Set<RoomActivity> cells() {
        return targets.keySet();
    }

    void add(RoomActivity roomActivity, double ticks) {
        minutes.merge(roomActivity, ticks / Ticks.MINUTE, Double::sum);
        activityMinutes[index(roomActivity.activity())] += ticks / Ticks.MINUTE;
    }

    double total() {
        return Arrays.stream(activityMinutes).sum();
    }

    double minutes(RoomActivity roomActivity) {
        return minutes.getOrDefault(roomActivity, 0.0);
    }

    /** How many minutes a cell would lack, if there were so many in all. */
    double deficit(RoomActivity roomActivity, double total) {
        return targets.getOrDefault(roomActivity, 0.0) * total - minutes(roomActivity);
    }

    double deficit(Activity activity, double total) {
        return activityTargets[index(activity)] * total - activityMinutes[index(activity)];
    }

    /** The total variation between the activities' shares and their targets; 1 if no time has been spent. */
    double error() {
        double total = total();
        return total < 1e-6
                ? 1
                : Arrays.stream(Activity.values())
                                .mapToDouble(activity -> Math.abs(deficit(activity, total)))
                                .sum()
                        / total
                        / 2;
    }

    /** The same, between the cells' shares and theirs. */
    double cellError() {
        double total = total();
        return total < 1e-6
                ? 1
                : Stream.concat(targets.keySet().stream(), minutes.keySet().stream())
                                .distinct()
                                .mapToDouble(roomActivity -> Math.abs(deficit(roomActivity, total)))
                                .sum()
                        / total
                        / 2;
    }
}
