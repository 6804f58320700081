package dev.enfilade.editor.inspector;

import dev.enfilade.plan.Plan;
import dev.enfilade.plan.settings.Georeference;
import dev.enfilade.text.Numbers;

/**
 * The inspector's line that puts a plan on Earth by a latitude and a longitude. The plan's north gives its bearing.
 */
final class GeoreferenceFields {
    private GeoreferenceFields() {}

    static Field origin(Plan plan) {
        String now = plan.georeference() instanceof Georeference.Origin origin
                ? Numbers.format(origin.latitude(), 8) + ", " + Numbers.format(origin.longitude(), 8)
                : plan.georeference() instanceof Georeference.Projected projected ? projected.crs() : "";
        return Field.setting(
                "On Earth",
                "Latitude, longitude of 0,0",
                now,
                (before, text) -> text.isBlank()
                        ? before.withGeoreference(null)
                        : before.placedAt(Georeference.Origin.parse(text, before.north())));
    }

    static Plan turned(Plan plan, double north) {
        return plan.georeference() instanceof Georeference.Origin origin
                ? plan.placedAt(new Georeference.Origin(origin.longitude(), origin.latitude(), north))
                : plan.withNorth(north);
    }
}
