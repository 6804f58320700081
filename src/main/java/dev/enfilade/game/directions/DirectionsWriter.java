package dev.enfilade.game.directions;

import static java.util.Objects.requireNonNull;

import dev.enfilade.game.language.Noun;
import dev.enfilade.game.language.RelativeDirection;
import dev.enfilade.game.language.Wording;
import dev.enfilade.game.narration.DistantFurniture;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.Thing;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Level;
import dev.enfilade.plan.parts.CrossingCondition;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.pathways.RouteResult;
import dev.enfilade.space.repair.Doorway;
import dev.enfilade.space.sight.Sighting;
import dev.enfilade.text.Keyword;
import dev.enfilade.text.LengthUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts one route into words, from the way that the walker faces at each point. */
final class DirectionsWriter {

    private static final double INDOOR_NOTICE = 2.5;
    private static final double OUTDOOR_NOTICE = 7;
    private static final int MOST_COUNTED = 10;

    private final Analysis analysis;
    private final Narration narration;
    private final Story story;
    private final Wording wording;
    private final LengthUnit unit;
    private final List<String> instructions = new ArrayList<>();
    private final Set<String> mentioned = new HashSet<>();
    private double heading;
    private @Nullable Segment lastStride;

    DirectionsWriter(Narration narration, LengthUnit unit) {
        this.unit = unit;
        this.analysis = narration.analysis();
        this.narration = narration;
        this.story = narration.story();
        this.wording = story.wording();
    }

    RouteDirections tell(RouteResult.Route route) {
        List<List<RouteStretch>> legs = route.legs().stream()
                .map(leg -> RouteStretch.of(leg, analysis.locations()))
                .toList();
        List<String> passed = new ArrayList<>();
        for (int i = 0; i < legs.size(); i++) {
            List<RouteStretch> stretchs = legs.get(i);
            RouteResult.Leg leg = route.legs().get(i);
            heading = firstHeading(stretchs);
            Map<String, String> setOut = new HashMap<>(Map.of(
                    "location",
                    stretchs.get(0).location().name(),
                    "direction",
                    Direction.nearest(heading - analysis.plan().north()).word()));
            if (i == 0) {
                say("route.start", setOut);
                tellNeeds(route, legs);
            } else {
                RouteResult.Leg before = route.legs().get(i - 1);
                setOut.put(
                        "means", Noun.definite(requireNonNull(before.onward()).label(), wording));
                setOut.put(
                        "level",
                        analysis.plan().level(leg.level()).map(Level::name).orElse(""));
                if (leg.level() == before.level()) {
                    say(before.upwards() ? "route.steps-up" : "route.steps-down", setOut);
                } else {
                    say(before.upwards() ? "route.up" : "route.down", setOut);
                }
            }
            for (int j = 0; j < stretchs.size(); j++) {
                RouteStretch stretch = stretchs.get(j);
                boolean stays = j > 0
                        ? stretchs.get(j - 1).location().equals(stretch.location())
                        : i > 0
                                && route.legs().get(i - 1).level() == leg.level()
                                && passed.get(passed.size() - 1)
                                        .equals(stretch.location().name());
                if (!stays) {
                    passed.add(stretch.location().name());
                }
                walk(stretch, leg.level());
                if (j + 1 < stretchs.size()) {
                    pass(stretch, stretchs.get(j + 1), leg.level());
                }
            }
        }
        RouteResult.Leg last = route.legs().get(legs.size() - 1);
        Point end = last.points().get(last.points().size() - 1);
        Optional<Sighting> goal = analysis.sightings().near(Box.around(end, 0)).stream()
                .filter(seen -> seen.landmark().level() == last.level()
                        && seen.landmark()
                                        .obstacle()
                                        .map(shape -> shape.distance(end))
                                        .orElse(seen.at().distance(end))
                                < 1)
                .min(Comparator.comparingDouble(seen -> seen.at().distance(end)));
        say(
                "route.end",
                Map.of(
                        "location",
                        passed.get(passed.size() - 1),
                        "at",
                        goal.map(seen -> "," + wording.say("route.at", Map.of("thing", name(seen))))
                                .orElse("")));
        return new RouteDirections(route, List.copyOf(passed), List.copyOf(instructions));
    }

    /** Whether a door only stands for a wall that is left out. */
    private boolean isBare(Door door) {
        return door.name().isBlank() && analysis.locations().building().walls().isOpenEdge(door);
    }

    private static double firstHeading(List<RouteStretch> stretchs) {
        RouteStretch first = stretchs.get(0);
        return StraightWalks.of(first.points()).stream()
                .map(StraightWalks.Walk::first)
                .findFirst()
                .orElse(new Segment(
                        first.points().get(0), first.points().get(first.points().size() - 1)))
                .direction()
                .bearing();
    }

    /** What must be fetched before setting out. */
    private void tellNeeds(RouteResult.Route route, List<List<RouteStretch>> legs) {
        Stream.concat(
                        legs.stream().flatMap(List::stream).flatMap(stretch -> Stream.ofNullable(stretch.delimiter())),
                        route.legs().stream()
                                .flatMap(leg -> leg.doorways().stream())
                                .flatMap(doorway -> doorway.crossed().stream()))
                .flatMap(delimiter -> Stream.ofNullable(delimiter.type().condition()))
                .distinct()
                .forEach(condition -> story.needed(condition)
                        .ifPresent(thing -> say(
                                condition.worn() ? "route.needs-wearing" : "route.needs-carrying",
                                Map.of("thing", thing.noun().definite()))));
        if (!route.privateWays().isEmpty()) {
            say("route.private", Map.of());
        }
    }

    private void walk(RouteStretch stretch, int level) {
        lastStride = null;
        for (StraightWalks.Walk walk : StraightWalks.of(stretch.points())) {
            Segment first = walk.first();
            RelativeDirection turn = side(first.direction());
            if (turn == RelativeDirection.BACK && lastStride != null) {
                turn = StraightWalks.turn(lastStride, first) > 0
                        ? RelativeDirection.SHARP_LEFT
                        : RelativeDirection.SHARP_RIGHT;
            }
            String at = turn == RelativeDirection.FRONT ? "" : turningPoint(first.from(), stretch, level);
            String past = walk.parts().stream()
                    .flatMap(part -> landmark(new Segment(part.at(0.15), part.at(0.85)), stretch, level)
                            .map(seen -> wording.say(
                                    "route.past",
                                    Map.of(
                                            "thing",
                                            name(seen),
                                            "side",
                                            wording.side(
                                                    part.side(seen.at()) > 0
                                                            ? RelativeDirection.LEFT
                                                            : RelativeDirection.RIGHT))))
                            .stream())
                    .findFirst()
                    .orElse("");
            String curve = walk.curve()
                    .map(side -> wording.say("route.curve", Map.of("side", side.keyword())))
                    .orElse("");
            say(
                    (turn == RelativeDirection.FRONT ? "route.walk" : "route.turn")
                            + (unit == LengthUnit.FEET ? ".feet" : ""),
                    Map.of(
                            "turn",
                            wording.say("turn." + turn.keyword()),
                            "at",
                            at,
                            Keyword.of(unit),
                            String.valueOf(Math.round(unit.count(walk.length()))),
                            "past",
                            curve + past));
            lastStride = walk.last();
            heading = walk.last().direction().bearing();
        }
    }

    /** The barrier that a turn goes round, else the landmark that it is at. */
    private String turningPoint(Point point, RouteStretch stretch, int level) {
        return analysis.locations().delimitersNear(level, Box.around(point, INDOOR_NOTICE)).stream()
                .filter(delimiter -> lastStride != null
                        && !delimiter.type().isFree()
                        && delimiter.points().stream().anyMatch(corner -> corner.distance(point) < INDOOR_NOTICE))
                .findFirst()
                .map(delimiter ->
                        wording.say("route.round", Map.of("barrier", Noun.definite(delimiter.label(), wording))))
                .or(() -> landmark(new Segment(point, point), stretch, level)
                        .map(seen -> wording.say("route.at", Map.of("thing", name(seen)))))
                .orElse("");
    }

    /** The nearest landmark in plain view of a line, of those not yet mentioned. */
    private Optional<Sighting> landmark(Segment line, RouteStretch stretch, int level) {
        double range = stretch.location().roomId() == null ? OUTDOOR_NOTICE : INDOOR_NOTICE;
        Optional<Sighting> found = analysis.sightings().near(line.box().grown(range)).stream()
                .filter(seen -> seen.landmark().level() == level
                        && line.distance(seen.at()) <= range
                        && DistantFurniture.isNotable(seen.landmark())
                        && !mentioned.contains(
                                narration.thingFor(seen.landmark().id()).id()))
                .filter(seen -> line.length() == 0 || (line.fraction(seen.at()) > 0 && line.fraction(seen.at()) < 1))
                .filter(seen -> analysis.seesAcrossTheFloor(level, line.nearest(seen.at()), seen.at()))
                .min(Comparator.comparingDouble(seen ->
                        line.distance(seen.at()) + (seen.landmark().type().canBeCarried() ? range : 0)));
        found.ifPresent(
                seen -> mentioned.add(narration.thingFor(seen.landmark().id()).id()));
        return found;
    }

    private String name(Sighting sighting) {
        return narration.thingFor(sighting.landmark().id()).noun().definite();
    }

    private void pass(RouteStretch stretch, RouteStretch next, int level) {
        String into = next.location().equals(stretch.location())
                ? ""
                : wording.say("route.into", Map.of("location", next.location().name()));
        Doorway doorway = stretch.doorway();
        Delimiter delimiter = stretch.delimiter();
        if (doorway != null && !isBare(doorway.door())) {
            Point outward = doorway.near().outward();
            Point along = Polylines.after(next.points(), 0).direction();
            Point through = outward.times(along.dot(outward) < 0 ? -1 : 1);
            say(
                    "route.door",
                    Map.of("door", name(doorway, through, level), "side", wording.side(side(through)), "into", into));
            heading = through.bearing();
        } else if (delimiter != null) {
            CrossingCondition condition = delimiter.type().condition();
            Thing needed = condition == null ? null : story.things().get(condition.thing());
            say(
                    "route.cross",
                    Map.of(
                            "barrier",
                            Noun.definite(delimiter.label(), wording),
                            "into",
                            into,
                            "needs",
                            condition == null || needed == null
                                    ? ""
                                    : wording.say(
                                            condition.worn() ? "route.wearing" : "route.carrying",
                                            Map.of("thing", needed.noun().definite()))));
        } else if (!into.isEmpty()) {
            say("route.border", Map.of("into", into));
        }
    }

    /** A door without a name is counted among those passed in the same wall. */
    private String name(Doorway doorway, Point through, int level) {
        Door door = doorway.door();
        if (!door.name().isBlank()) {
            return Noun.definite(door.name(), wording);
        }
        Segment stride = lastStride;
        String noun = story.grammar().doorWords(door.hasLeaf()).get(0);
        long passed = stride == null || Math.abs(stride.direction().dot(through)) > 0.4
                ? 0
                : analysis.floorNetwork().doorways().near(stride.box().union(doorway.box())).stream()
                        .filter(other -> other.border() == null
                                && !isBare(other.door())
                                && other.door().level() == level
                                && other.door().hasLeaf() == door.hasLeaf())
                        .filter(other -> Math.abs(other.at().minus(doorway.at()).dot(through)) < 0.4
                                && Math.abs(other.near().outward().dot(through)) > 0.9)
                        .filter(other -> other.at().minus(stride.from()).dot(stride.direction()) > 0
                                && doorway.at().minus(other.at()).dot(stride.direction()) > 0.1)
                        .count();
        return wording.definite(
                passed == 0 || passed >= MOST_COUNTED ? noun : wording.say("ordinal." + (passed + 1)) + " " + noun);
    }

    private RelativeDirection side(Point way) {
        return RelativeDirection.of(Direction.nearest(way.bearing() - heading), Direction.NORTH);
    }

    private void say(String key, Map<String, String> fillings) {
        instructions.add(wording.say(key, fillings));
    }
}
