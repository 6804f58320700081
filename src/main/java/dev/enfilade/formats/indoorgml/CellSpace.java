package dev.enfilade.formats.indoorgml;

import dev.enfilade.formats.importing.LayerRole;
import dev.enfilade.formats.io.XmlElement;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.usage.UseNames;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A cell of the primal space, seen from above, in metres.
 *
 * @param tags what its description says, in the form {@code storey="1":indoor="room"} that editors use
 * @param height of its top over its floor; 0 for a flat one
 */
record CellSpace(
        String id,
        String type,
        String name,
        Map<String, String> tags,
        List<Outline> footprint,
        double floor,
        double height) {
    /** A cell no thicker than this many metres lies in a wall. */
    private static final double THICKEST = 0.65;

    private static final List<String> PURPOSE = List.of("usage", "function", "class");

    private static final Pattern TAG = Pattern.compile("(\\w{1,40})\\s*=\\s*(?:\"([^\"]*)\"|([^;:\"]*))");

    static Map<String, String> tagsOf(XmlElement element) {
        Map<String, String> tags = new HashMap<>();
        TAG.matcher(element.textOf("description"))
                .results()
                .forEach(tag -> tags.put(
                        tag.group(1).toLowerCase(Locale.ROOT),
                        Objects.requireNonNullElse(tag.group(2), tag.group(3)).strip()));
        // The navigation module has elements for these.
        PURPOSE.stream()
                .filter(key -> !element.textOf(key).isEmpty())
                .forEach(key -> tags.putIfAbsent(key, element.textOf(key)));
        return tags;
    }

    static CellSpace of(
            XmlElement element,
            List<List<List<GmlGeometry.Position>>> polygons,
            UnaryOperator<Point> toMetres,
            double unit) {
        List<Outline> faces = polygons.stream()
                .map(rings -> Outline.ofRings(rings.stream()
                                .map(ring -> ring.stream()
                                        .map(position -> toMetres.apply(position.at()))
                                        .toList())
                                .toList())
                        .withoutRepeats(1e-6))
                .filter(face -> face.shell().size() >= 3 && face.breadth() > 1e-3)
                .map(face -> Outline.ofRings(
                        face.rings().stream().filter(ring -> ring.size() >= 3).toList()))
                .toList();
        DoubleSummaryStatistics heights = polygons.stream()
                .flatMap(rings -> rings.get(0).stream())
                .mapToDouble(GmlGeometry.Position::z)
                .summaryStatistics();
        return new CellSpace(
                element.attribute("id"),
                element.name(),
                element.textOf("name"),
                tagsOf(element),
                faces.size() < 2
                        ? faces
                        : Polygons.union(faces.stream()
                                        .flatMap(face -> Polygons.valid(face).stream())
                                        .toList())
                                .stream()
                                .map(piece -> Polygons.simplified(piece, 1e-4))
                                .toList(),
                unit * heights.getMin(),
                unit * (heights.getMax() - heights.getMin()));
    }

    String storey() {
        return Stream.of("storey", "level", "floor")
                .map(tags::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse("");
    }

    List<Point> corners() {
        return footprint.stream().flatMap(piece -> piece.shell().stream()).toList();
    }

    /** What it is for, where that is said in words; else empty. */
    String use() {
        return Stream.concat(PURPOSE.stream(), Stream.of("room", "amenity"))
                .map(key -> UseNames.ofCategory(tags.getOrDefault(key, "")))
                .filter(use -> !use.isEmpty())
                .findFirst()
                .orElse("");
    }

    /** What its type, its description or its name says that it is. */
    Optional<LayerRole> statedRole() {
        if (type.equals("ConnectionSpace") || (type.equals("AnchorSpace") && isThin())) {
            return Optional.of(LayerRole.DOOR);
        }
        List<LayerRole> said = Stream.concat(Stream.of("indoor"), PURPOSE.stream())
                .flatMap(key -> LayerRole.ofCategory(tags.getOrDefault(key, "")).stream())
                .toList();
        return Stream.concat(
                        said.stream(), LayerRole.ofCategory(name).stream().filter(role -> role.isSpace() || isThin()))
                .filter(role -> role.isShaft()
                        || role == LayerRole.CORRIDOR
                        || role == LayerRole.DOOR
                        || role == LayerRole.WINDOW
                        || role == LayerRole.WALL)
                .findFirst()
                .or(() -> Optional.of(LayerRole.SKIP)
                        .filter(skip -> type.equals("NonNavigableSpace") || said.contains(LayerRole.SKIP)));
    }

    boolean isThin() {
        List<Point> frame = Polygons.smallestRectangle(corners());
        return frame.size() != 4
                || Segment.round(frame).stream()
                                .mapToDouble(Segment::length)
                                .min()
                                .orElse(0)
                        <= THICKEST;
    }

    /** Whether it is only as high as a floor is thick, as the hole for a stair is. */
    boolean isSlabOpening() {
        return height > 0.01 && height < THICKEST && !isThin();
    }
}
