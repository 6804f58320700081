package dev.enfilade.analysis;

import dev.enfilade.geometry.Point;
import dev.enfilade.locations.Location;
import dev.enfilade.locations.LocationGraph;
import dev.enfilade.plan.Claimant;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Marker;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Quest;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Spot;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds what a name, an id or some coordinates mean. Where they mean nothing, it throws an {@link IllegalArgumentException}. */
public final class Lookup {
    private static final Pattern POINT =
            Pattern.compile("\\s*([-+]?\\d*\\.?\\d+)\\s*,\\s*([-+]?\\d*\\.?\\d+)\\s*(?:,\\s*(-?\\d{1,6})\\s*)?");

    private Lookup() {}

    public static Spot spot(String place, Plan plan) {
        return named(place, plan, Room.class)
                .<Spot>map(room -> new Spot.In(room.id()))
                .or(() -> named(place, plan, Marker.class)
                        .map(marker -> Claimant.anchorOf(marker).isPresent()
                                ? new Spot.In(marker.id())
                                : new Spot.At(marker.level(), marker.at())))
                .or(() -> point(place, plan.mainLevel()))
                .or(() -> LocationGraph.of(plan).find(place).map(Location::spot))
                .orElseThrow(() -> new IllegalArgumentException(
                        "no room, location or landmark is called " + place + ", and it is not X,Y"));
    }

    /** {@code X,Y} on a level, or {@code X,Y,LEVEL}. */
    public static Optional<Spot.At> point(String text, int level) {
        Matcher matcher = POINT.matcher(text);
        return matcher.matches()
                ? Optional.of(new Spot.At(
                        matcher.group(3) == null ? level : Integer.parseInt(matcher.group(3)),
                        new Point(Double.parseDouble(matcher.group(1)), Double.parseDouble(matcher.group(2)))))
                : Optional.empty();
    }

    public static <T extends Element> Optional<T> named(String name, Plan plan, Class<T> type) {
        return plan.all(type)
                .filter(element -> element.name().equals(name))
                .findFirst()
                .or(() -> plan.find(type, name))
                .or(() -> plan.all(type)
                        .filter(element -> (element instanceof Quest ? element.label() : element.name())
                                        .equalsIgnoreCase(name.strip())
                                && !name.isBlank())
                        .findFirst());
    }

    public static Spot.At point(String place, Analysis analysis) {
        return analysis.pointOf(spot(place, analysis.plan()))
                .orElseThrow(() -> new IllegalArgumentException(place + " has no floor to stand on"));
    }
}
