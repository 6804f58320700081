package dev.enfilade.formats.importing;

import dev.enfilade.formats.geo.GeoJsonFeature;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.parts.StairAccess;
import dev.enfilade.plan.usage.UseNames;
import java.util.Locale;
import java.util.SortedSet;
import java.util.function.UnaryOperator;

/**
 * Reads what stairs are and which way they run from tags in OpenStreetMap's words, which other GeoJSON borrows.
 *
 * @param tags the value of each tag; empty if it has none
 * @param category what the file calls the feature, in any words
 */
public record StairTags(UnaryOperator<String> tags, String category) {
    private static final double NARROWEST = 0.4;
    private static final double WIDEST = 30;

    private boolean is(String key, String values) {
        return tags.apply(key).toLowerCase(Locale.ROOT).matches(values);
    }

    /** What a category's words speak of; stairs unless they say otherwise. */
    public static Stairs.Type typeOf(String category) {
        String words = UseNames.words(category);
        if (words.matches(".*\\b(escalators?|moving ?walkways?)\\b.*")) {
            return Stairs.Type.ESCALATOR;
        }
        if (words.matches(".*\\bramps?\\b.*")) {
            return Stairs.Type.RAMP;
        }
        return LayerRole.spokenOf(category).contains(LayerRole.LIFT) ? Stairs.Type.LIFT : Stairs.Type.STAIRS;
    }

    /** A path that climbs and is not steps is a ramp. Steps with {@code ramp=yes} only have one beside them. */
    Stairs.Type type(LayerRole role) {
        if (role == LayerRole.LIFT) {
            return Stairs.Type.LIFT;
        }
        if (!is("conveying", "|no")) {
            return Stairs.Type.ESCALATOR;
        }
        if (!is("highway", "|steps|elevator") && !is("stairs", "yes")) {
            return Stairs.Type.RAMP;
        }
        Stairs.Type named = typeOf(category);
        return named == Stairs.Type.LIFT ? Stairs.Type.STAIRS : named;
    }

    /** Above zero if the way climbs in the order of its points, below if it descends, and zero if the tags do not say. */
    int slope() {
        if (is("incline", "down|[-−].*[1-9].*")) {
            return -1;
        }
        return is("incline", "up|\\+?[0.,]*[1-9].*") ? 1 : 0;
    }

    /** The shaft along a line, or at one of the points of any other shape. */
    Shaft shaft(GeoJsonFeature feature, LayerRole role, SortedSet<Integer> levels) {
        Shaft placed = Shaft.of(feature.points(), Shaft.Shape.PLACES, levels)
                .withType(type(role))
                .withWidth(width());
        if (placed.isLift()
                || feature.dimension() != GeoJsonFeature.Dimension.LINE
                || feature.parts().size() > 1) {
            return placed;
        }
        Shaft drawn = placed.withShape(slope() == 0 ? Shaft.Shape.EITHER_WAY : Shaft.Shape.FLIGHT)
                .withTravel(travelIfRising());
        return slope() < 0 ? drawn.reversed() : drawn;
    }

    private StairAccess.Travel travelIfRising() {
        String oneWay = is("oneway:foot", "") ? "oneway" : "oneway:foot";
        if (is("conveying", "reversible")) {
            return StairAccess.Travel.BOTH;
        }
        if (is("conveying", "backward") || (is(oneWay, "-1|reverse") && !is("conveying", "forward"))) {
            return StairAccess.Travel.DOWN;
        }
        return is("conveying", "forward") || is(oneWay, "yes|true|1") ? StairAccess.Travel.UP : StairAccess.Travel.BOTH;
    }

    /** In metres; the usual one if the tags give none that stairs can have. */
    public double width() {
        return DoorWidths.metres(tags.apply("width")).stream()
                .filter(metres -> metres >= NARROWEST && metres <= WIDEST)
                .findFirst()
                .orElse(Stairs.USUAL_WIDTH);
    }
}
