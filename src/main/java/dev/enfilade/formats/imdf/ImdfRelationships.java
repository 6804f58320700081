package dev.enfilade.formats.imdf;

import static java.util.Objects.requireNonNull;

import dev.enfilade.formats.geo.GeoJsonFeature;
import dev.enfilade.formats.importing.RawImport;
import dev.enfilade.formats.importing.Shaft;
import dev.enfilade.formats.importing.StairTags;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.parts.StairAccess;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Reads an archive's relationships: the stairs, ramps, escalators and lifts that join its units, and the openings that lead one way only. */
final class ImdfRelationships {
    /**
     * A unit or an opening that a relationship can name.
     *
     * @param id in the plan
     * @param at an opening's middle; absent for a unit
     */
    record Member(String id, int level, @Nullable Point at) {}

    private static final Pattern CLIMBING = Pattern.compile("stairs|ramp|escalator|movingwalkway|elevator");

    private final RawImport rawImport;
    private final Map<String, Member> members;
    private final Map<String, String> amenityNames;
    private final Map<List<String>, RawImport.Join> joins = new LinkedHashMap<>();
    private final Map<String, Set<String>> destinationsOfDoors = new LinkedHashMap<>();

    /** Both maps are by the archive's ids. */
    ImdfRelationships(RawImport rawImport, Map<String, Member> members, Map<String, String> amenityNames) {
        this.rawImport = rawImport;
        this.members = members;
        this.amenityNames = amenityNames;
    }

    /** The ids that a relationship names, from its origin to its destination. */
    static List<String> references(GeoJsonFeature relationship) {
        JsonNode properties = relationship.properties().node();
        return Stream.of("origin", "intermediary", "destination")
                .map(properties::path)
                .flatMap(named -> named.isArray() ? named.valueStream() : Stream.of(named))
                .map(reference -> reference.path("id").asString(""))
                .filter(id -> !id.isEmpty())
                .toList();
    }

    void read(List<GeoJsonFeature> relationships, UnaryOperator<Point> toMetres) {
        for (GeoJsonFeature relationship : relationships) {
            rawImport.work().checkpoint();
            if (!read(relationship.map(toMetres))) {
                rawImport.report().passedOver("relationships that join no levels and make no door one-way", "");
            }
        }
        joins.values().forEach(rawImport::addJoin);
        destinationsOfDoors.forEach((door, rooms) -> {
            if (rooms.size() == 1) {
                rawImport.openings().leadOnlyInto(door, rooms.iterator().next());
            }
        });
    }

    private boolean read(GeoJsonFeature relationship) {
        String category = relationship.properties().node().path("category").asString("");
        boolean directed =
                relationship.properties().node().path("direction").asString("").equals("directed");
        Stairs.Type type = CLIMBING.matcher(category).matches() ? StairTags.typeOf(category) : null;
        List<Member> way = references(relationship).stream()
                .flatMap(id -> Stream.ofNullable(members.get(id)))
                .toList();
        if (way.size() < 2) {
            return false;
        }
        Member first = way.get(0);
        Member last = way.get(way.size() - 1);
        boolean line = relationship.dimension() == GeoJsonFeature.Dimension.LINE && type != Stairs.Type.LIFT;
        if (type != null
                && (line
                        ? first.level != last.level || !category.equals("movingwalkway")
                        : rawImport.isOwn() && first.level != last.level)) {
            String name = references(relationship).stream()
                    .flatMap(id -> Stream.ofNullable(amenityNames.get(id)))
                    .findFirst()
                    .orElse("");
            rawImport.addShaft(
                    shaft(relationship.points(), first, last, type, directed).withName(name));
            return true;
        }
        boolean used = false;
        for (int i = 1; i < way.size(); i++) {
            used |= step(way.get(i - 1), way.get(i), type, directed);
        }
        return used;
    }

    private static Shaft shaft(List<Point> points, Member from, Member to, Stairs.Type type, boolean directed) {
        Shaft.Shape shape = points.size() > 1 && type != Stairs.Type.LIFT ? Shaft.Shape.FLIGHT : Shaft.Shape.PLACES;
        Shaft shaft = Shaft.of(points, shape, List.of(from.level, to.level))
                .withType(type)
                .withTravel(directed ? StairAccess.Travel.UP : StairAccess.Travel.BOTH);
        return from.level > to.level ? shaft.reversed() : shaft;
    }

    /** Reads the part of a relationship from one of its members to the next. Whether that said anything. */
    private boolean step(Member from, Member to, Stairs.@Nullable Type type, boolean directed) {
        Point start = from.at;
        Point end = to.at;
        if (from.level == to.level) {
            boolean oneWay = directed && start != null && end == null;
            if (oneWay) {
                destinationsOfDoors
                        .computeIfAbsent(from.id, fresh -> new HashSet<>())
                        .add(to.id);
            }
            return oneWay;
        }
        if (start != null && end != null) {
            rawImport.addShaft(
                    shaft(List.of(start, end), from, to, type == null ? Stairs.Type.STAIRS : type, directed));
        } else if (start == null && end == null) {
            // One relationship each way is a way both ways.
            RawImport.Join back = joins.remove(List.of(to.id, from.id));
            joins.merge(
                    List.of(from.id, to.id),
                    new RawImport.Join(from.id, to.id, type, directed && back == null),
                    (known, again) -> known.oneWay() ? again : known);
        } else {
            Point at = start == null ? requireNonNull(end) : start;
            rawImport.addShaft(shaft(List.of(at), from, to, type == null ? Stairs.Type.STAIRS : type, directed));
        }
        return true;
    }
}
