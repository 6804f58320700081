package dev.enfilade.formats.osm;

import dev.enfilade.formats.geo.GeoJsonFeature;
import dev.enfilade.formats.importing.IndoorTags;
import dev.enfilade.formats.importing.RawImport;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Json;
import dev.enfilade.formats.io.Limits;
import dev.enfilade.formats.io.XmlElement;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** Reads OpenStreetMap XML, as its API, Overpass and JOSM write it, into features that {@link IndoorTags} then reads. */
public final class OsmReader {
    private final RawImport rawImport;
    private final Map<String, Point> nodes = new HashMap<>();
    private final Map<String, List<Point>> ways = new HashMap<>();
    private final List<GeoJsonFeature> features = new ArrayList<>();
    private final Map<String, List<String>> nodesOfWays = new HashMap<>();

    /** For the id of each node that has tags, the features that it is a node of. */
    private final Map<String, List<GeoJsonFeature>> waysThrough = new HashMap<>();

    private OsmReader(RawImport rawImport) {
        this.rawImport = rawImport;
    }

    /** Whether an element is a feature. A node without tags is only a corner. */
    static boolean isFeature(XmlElement element) {
        return element.name().equals("way")
                || element.name().equals("relation")
                || (element.name().equals("node") && !element.children().isEmpty());
    }

    static void read(RawImport rawImport, XmlElement root) throws FileException {
        OsmReader reader = new OsmReader(rawImport);
        for (XmlElement node : live(root, "node")) {
            Point at = position(node);
            reader.nodes.put(node.attribute("id"), at);
            reader.add(node, GeoJsonFeature.Dimension.POINT, List.of(List.of(List.of(at))), List.of());
            if (isFeature(node)) {
                reader.waysThrough.put("node/" + node.attribute("id"), new ArrayList<>());
            }
        }
        for (XmlElement way : live(root, "way")) {
            reader.readWay(way);
        }
        for (XmlElement relation : live(root, "relation")) {
            reader.readRelation(relation);
        }
        if (!IndoorTags.describe(reader.features) && rawImport.choices().roles().isEmpty()) {
            rawImport
                    .report()
                    .warn("no-indoor-tags", "Nothing in it is tagged indoor=room, indoor=corridor or indoor=area.");
        }
        IndoorTags.read(
                rawImport, reader.features, "EPSG:4326", node -> reader.waysThrough.getOrDefault(node.id(), List.of()));
    }

    /** JOSM keeps what has been deleted in the file until it is uploaded. */
    private static List<XmlElement> live(XmlElement root, String name) {
        return root.children(name).stream()
                .filter(element -> !element.attribute("action").equals("delete")
                        && !element.attribute("visible").equals("false"))
                .toList();
    }

    private static Point position(XmlElement node) throws FileException {
        return new Point(node.number("lon"), node.number("lat"));
    }

    private void add(
            XmlElement element,
            GeoJsonFeature.Dimension dimension,
            List<List<List<Point>>> parts,
            List<String> nodeIds) {
        ObjectNode tags = Json.object();
        element.children("tag").forEach(tag -> tags.put(tag.attribute("k"), tag.attribute("v")));
        if (!tags.isEmpty()) {
            tags.put("id", element.name() + "/" + element.attribute("id"));
            GeoJsonFeature feature = new GeoJsonFeature(
                    Json.at(rawImport.file(), Json.object().set("properties", tags)), dimension, parts);
            features.add(feature);
            nodeIds.stream()
                    .map(id -> waysThrough.get("node/" + id))
                    .filter(Objects::nonNull)
                    .forEach(through -> through.add(feature));
        }
    }

    /** The points of a way or a member, which Overpass may give in place; empty if any is missing. */
    private List<Point> points(XmlElement way) throws FileException {
        List<Point> points = new ArrayList<>();
        for (XmlElement node : way.children("nd")) {
            Point at = node.attribute("lat").isEmpty() ? nodes.get(node.attribute("ref")) : position(node);
            if (at == null) {
                return List.of();
            }
            points.add(at);
        }
        return points;
    }

    private void readWay(XmlElement way) throws FileException {
        List<Point> points = points(way);
        if (points.isEmpty()) {
            rawImport.report().skipped("ways whose nodes are not all in the file", "way/" + way.attribute("id"));
        } else {
            ways.put(way.attribute("id"), points);
            List<String> nodeIds = way.children("nd").stream()
                    .map(node -> node.attribute("ref"))
                    .toList();
            nodesOfWays.put(way.attribute("id"), nodeIds);
            add(way, GeoJsonFeature.Dimension.LINE, List.of(List.of(points)), nodeIds);
        }
    }

    private void readRelation(XmlElement relation) throws FileException {
        rawImport.work().checkpoint();
        String name = "relation/" + relation.attribute("id");
        if (relation.children("tag").stream()
                .noneMatch(tag ->
                        tag.attribute("k").equals("type") && tag.attribute("v").equals("multipolygon"))) {
            rawImport.report().passedOver("relations that are not multipolygons", "");
            return;
        }
        List<List<Point>> outer = new ArrayList<>();
        List<List<Point>> inner = new ArrayList<>();
        for (XmlElement member : relation.children("member")) {
            List<Point> line =
                    ways.containsKey(member.attribute("ref")) ? ways.get(member.attribute("ref")) : points(member);
            if (member.attribute("type").equals("way") && line.size() > 1) {
                (member.attribute("role").equals("inner") ? inner : outer).add(line);
            } else if (member.attribute("type").equals("way")) {
                rawImport.report().skipped("members of multipolygons that are not in the file", name);
            }
        }
        Limits.CORNERS.check(
                Stream.concat(outer.stream(), inner.stream())
                        .mapToLong(List::size)
                        .sum(),
                rawImport.file());
        List<List<Point>> holes = rings(inner, name);
        List<List<List<Point>>> parts = rings(outer, name).stream()
                .map(shell -> Stream.concat(
                                Stream.of(shell),
                                holes.stream().filter(hole -> hole.stream().anyMatch(Outline.of(shell)::contains)))
                        .toList())
                .toList();
        if (!parts.isEmpty()) {
            add(
                    relation,
                    GeoJsonFeature.Dimension.POLYGON,
                    parts,
                    relation.children("member").stream()
                            .filter(member -> member.attribute("type").equals("way"))
                            .flatMap(member -> nodesOfWays.getOrDefault(member.attribute("ref"), List.of()).stream())
                            .toList());
        }
    }

    /** The rings that some lines make end to end, in any order and either way round. */
    private List<List<Point>> rings(List<List<Point>> lines, String name) {
        List<List<Point>> left = new ArrayList<>(lines);
        List<List<Point>> rings = new ArrayList<>();
        while (!left.isEmpty()) {
            List<Point> ring = new ArrayList<>(left.remove(left.size() - 1));
            boolean grew = true;
            while (grew && !ring.get(0).equals(last(ring))) {
                grew = false;
                for (int i = 0; i < left.size() && !grew; i++) {
                    if (left.get(i).get(0).equals(last(ring))
                            || last(left.get(i)).equals(last(ring))) {
                        List<Point> next = new ArrayList<>(left.remove(i));
                        if (!next.get(0).equals(last(ring))) {
                            Collections.reverse(next);
                        }
                        ring.addAll(next.subList(1, next.size()));
                        grew = true;
                    }
                }
            }
            if (ring.size() > 3 && ring.get(0).equals(last(ring))) {
                rings.add(List.copyOf(ring.subList(0, ring.size() - 1)));
            } else {
                rawImport.report().skipped("rings of multipolygons that do not close", name);
            }
        }
        return rings;
    }

    private static Point last(List<Point> line) {
        return line.get(line.size() - 1);
    }
}
