package dev.enfilade.formats.indoorgml;

import dev.enfilade.formats.importing.AccessTags;
import dev.enfilade.formats.importing.LevelNumbers;
import dev.enfilade.formats.importing.Shaft;
import dev.enfilade.formats.importing.StairTags;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.parts.Flight;
import dev.enfilade.plan.parts.StairAccess;
import dev.enfilade.text.Keyword;
import dev.enfilade.text.Numbers;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Writes and reads the description of a transition by stairs, since IndoorGML has no elements for what they are. */
final class StairDescription {
    private StairDescription() {}

    static String write(Stairs stairs, int low, int high) {
        Flight flight = stairs.flight();
        String kind = switch (stairs.type()) {
            case STAIRS -> "stair";
            case RAMP -> "ramp";
            case ESCALATOR -> "escalator";
            case LIFT -> "elevator";
        };
        return "storey=\"" + low + ";" + high + "\":indoor=\"" + kind + "\":width=\""
                + Numbers.format(stairs.width(), 6) + "\":"
                + (stairs.access().travel() == StairAccess.Travel.BOTH
                        ? ""
                        : "travel=\"" + Keyword.of(stairs.access().travel()) + "\":")
                + (flight != null && flight.spiral() ? "spiral=\"yes\":" : "")
                + (stairs.isPrivate() ? "access=\"private\":" : "");
    }

    /** The stairs along a line from their foot, or at a point; empty if the tags name no level. */
    static Optional<Shaft> read(Map<String, String> tags, List<Point> line) {
        List<Integer> levels = LevelNumbers.parse(tags.getOrDefault("storey", "")).stream()
                .map(Double::intValue)
                .toList();
        Stairs.Type type = StairTags.typeOf(tags.getOrDefault("indoor", ""));
        Shaft.Shape flight = tags.containsKey("spiral") ? Shaft.Shape.SPIRAL : Shaft.Shape.FLIGHT;
        UnaryOperator<String> tag = key -> tags.getOrDefault(key, "");
        return levels.isEmpty()
                ? Optional.empty()
                : Optional.of(Shaft.of(
                                line, line.size() > 1 && type != Stairs.Type.LIFT ? flight : Shaft.Shape.PLACES, levels)
                        .withType(type)
                        .withWidth(new StairTags(tag, "").width())
                        .withTravel(Keyword.parse(StairAccess.Travel.class, tag.apply("travel"))
                                .orElse(StairAccess.Travel.BOTH))
                        .withRestriction(new AccessTags(tag).restriction()));
    }
}
