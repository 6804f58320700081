package dev.enfilade.story;

import dev.enfilade.pathways.Routing;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A route as a person would give it: the locations that it passes, and turn-by-turn instructions. */
public record Itinerary(Routing.Route route, List<String> locations, List<String> instructions) {
    public static Itinerary of(Routing.Route route, Narration narration) {
        return new Guide(narration).tell(route);
    }

    /** Its length and its locations, on one line. */
    public String summary() {
        return String.format(Locale.ROOT, "%.1f m: %s", route.metres(), String.join(" → ", locations));
    }

    /** Why there is no route, as a sentence. */
    public static String explain(Routing.NoRoute failure) {
        return Wording.STANDARD.say("route.none", Map.of("reason", failure.reason()));
    }
}
