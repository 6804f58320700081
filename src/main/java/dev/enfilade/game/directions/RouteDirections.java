package dev.enfilade.game.directions;

import dev.enfilade.game.language.Wording;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.space.pathways.RouteResult;
import dev.enfilade.text.LengthUnit;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A route as a person would give it: the locations that it passes, and turn-by-turn instructions. */
public record RouteDirections(RouteResult.Route route, List<String> locations, List<String> instructions) {
    public static RouteDirections of(RouteResult.Route route, Narration narration) {
        return of(route, narration, LengthUnit.METRES);
    }

    public static RouteDirections of(RouteResult.Route route, Narration narration, LengthUnit unit) {
        return new DirectionsWriter(narration, unit).tell(route);
    }

    /** Its length and its locations, on one line. */
    public String summary(LengthUnit unit) {
        return String.format(
                Locale.ROOT, "%.1f %s: %s", unit.count(route.metres()), unit.symbol(), String.join(" → ", locations));
    }

    /** Why there is no route, as a sentence. */
    public static String explain(RouteResult.NoRoute failure) {
        return Wording.STANDARD.say("route.none", Map.of("reason", failure.reason()));
    }
}
