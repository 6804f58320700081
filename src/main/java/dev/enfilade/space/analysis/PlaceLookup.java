package dev.enfilade.space.analysis;

import dev.enfilade.geometry.Point;
import dev.enfilade.locations.Location;
import dev.enfilade.locations.LocationGraph;
import dev.enfilade.plan.Anchorable;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.PointElement;
import dev.enfilade.plan.Quest;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.usage.UseNames;
import dev.enfilade.text.Counting;
import dev.enfilade.text.RefusalException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the place that a name, an id, a use or some coordinates mean, and refuses those that mean nothing. */
public final class PlaceLookup {
    private static final Pattern POINT =
            Pattern.compile("\\s*([-+]?\\d*\\.?\\d+)\\s*,\\s*([-+]?\\d*\\.?\\d+)\\s*(?:,\\s*(-?\\d{1,6})\\s*)?");

    private static final Set<String> ANY_WILL_DO = Set.of("toilet", "toilets", "lift", "lifts");

    private PlaceLookup() {}

    public static Spot spot(String place, Plan plan) {
        return find(place, plan)
                .orElseThrow(() -> new RefusalException(
                        "no room, location or landmark is called " + place + ", and it is not X,Y"));
    }

    private static Optional<Spot> find(String place, Plan plan) {
        return named(place, plan, Room.class)
                .<Spot>map(room -> new Spot.In(room.id()))
                .or(() -> named(place, plan, PointElement.class)
                        .map(element -> Anchorable.anchorOf(element).isPresent()
                                ? new Spot.In(element.id())
                                : new Spot.At(element.level(), element.at())))
                .or(() -> point(place, plan.mainLevel()))
                .or(() -> LocationGraph.of(plan).find(place).map(Location::spot));
    }

    /**
     * Where a route to a place may end: at the place of that name or, for a use, in any room of the use and at any landmark so called.
     * A room called "Kitchen" is the one that is meant, but any toilet or lift will do.
     */
    public static List<Spot.At> destinations(String place, Analysis analysis) {
        Plan plan = analysis.plan();
        Optional<String> use = UseNames.exactly(place);
        boolean isAUse = use.isPresent()
                ? ANY_WILL_DO.contains(UseNames.words(place))
                        || named(place, plan, Room.class).isEmpty()
                : find(place, plan).isEmpty();
        List<Spot.At> all = !isAUse
                ? List.of()
                : Stream.concat(
                                roomsFor(place, analysis).stream(),
                                plan.all(PointElement.class)
                                        .filter(element -> use.isPresent()
                                                && namesOf(element)
                                                        .anyMatch(name -> UseNames.exactly(name)
                                                                .equals(use)))
                                        .map(element -> new Spot.At(element.level(), element.at())))
                        .toList();
        return all.isEmpty() ? List.of(point(place, analysis)) : all;
    }

    private static Stream<String> namesOf(PointElement element) {
        return Stream.concat(
                Stream.of(element.name()),
                element instanceof Landmark thing ? thing.traits().aliases().stream() : Stream.empty());
    }

    /** A point in each room that is for a use, by any of the use's names. */
    public static List<Spot.At> roomsFor(String use, Analysis analysis) {
        String words = UseNames.words(use);
        String wanted = UseNames.exactly(use).orElse(words);
        return analysis.plan()
                .all(Room.class)
                .filter(room -> !words.isEmpty()
                        && (useOf(room).equals(wanted)
                                || Counting.plural(useOf(room)).equals(wanted)))
                .flatMap(room -> analysis.pointOf(new Spot.In(room.id())).stream())
                .toList();
    }

    /** The plain name of what a room is for, by its use or else by its name; empty if neither says. */
    public static String useOf(Room room) {
        return room.use().isEmpty()
                ? UseNames.named(room.name()).orElse("")
                : UseNames.exactly(room.use()).orElse(UseNames.words(room.use()));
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
                .orElseThrow(() -> new RefusalException(place + " has no floor to stand on"));
    }
}
