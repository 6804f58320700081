package dev.enfilade.furnishing.layout;

import dev.enfilade.plan.Plan;
import java.util.List;

/** A plan after furnishing, with the number of new pieces and an account of each room. */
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
