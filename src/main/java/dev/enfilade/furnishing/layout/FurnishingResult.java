package dev.enfilade.furnishing.layout;

import dev.enfilade.plan.Plan;
import java.util.List;

/** A plan that has been furnished, how many pieces are new, and how each room fared. */
public record FurnishingResult(Plan plan, long pieces, List<Result> rooms) {
    /**
     * One room's part.
     *
     * @param placed how many pieces are new, or for a house how many rooms, in words
     * @param missing what did not fit, in words
     */
    public record Result(String roomId, String roomName, String planName, String placed, List<String> missing) {
        public String summary() {
            return roomName + (roomName.equalsIgnoreCase(planName) || planName.isEmpty() ? "" : " (" + planName + ")")
                    + ": " + placed + " placed"
                    + (missing.isEmpty() ? "" : "; no room for " + String.join(", ", missing));
        }
    }
}
