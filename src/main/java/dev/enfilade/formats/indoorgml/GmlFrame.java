package dev.enfilade.formats.indoorgml;

import dev.enfilade.formats.geo.Crs;
import dev.enfilade.formats.importing.CoordinateFrame;
import dev.enfilade.formats.importing.RawImport;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Json;
import dev.enfilade.formats.io.JsonValue;
import dev.enfilade.formats.io.XmlElement;
import dev.enfilade.formats.planjson.PlanJson;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Plan;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Decides what an IndoorGML file's coordinates mean. */
final class GmlFrame {
    private GmlFrame() {}

    /** What takes the file's coordinates to the plan's metres, given the polygons of each of its cells. */
    static UnaryOperator<Point> of(
            RawImport rawImport, XmlElement root, Collection<List<List<List<GmlGeometry.Position>>>> shapes)
            throws FileException {
        JsonValue own = ownSettings(rawImport, root).orElse(null);
        if (own != null) {
            PlanJson.checkVersion(own);
            Plan settings = PlanJson.readSettings(own);
            rawImport.change(blank -> settings);
            rawImport.markOwn();
            return UnaryOperator.identity();
        }
        String claimed = GmlGeometry.srsName(root);
        // GML follows the register's order of axes where a system is named by a URN or a URL.
        boolean registered = claimed.matches("(?i)(urn|http).*EPSG.*");
        if (registered && !Crs.isPlainDegrees(claimed)) {
            rawImport
                    .report()
                    .guessed("Its coordinates were taken to be "
                            + (Crs.isNorthFirst(claimed) ? "north, then east." : "east, then north."));
        }
        UnaryOperator<Point> eastFirst = registered && Crs.isNorthFirst(claimed)
                ? point -> new Point(point.y(), point.x())
                : UnaryOperator.identity();
        List<Box> boxes = shapes.stream()
                .map(polygons -> Box.of(polygons.stream()
                        .flatMap(rings -> rings.get(0).stream())
                        .map(position -> eastFirst.apply(position.at()))
                        .toList()))
                .filter(box -> !box.isEmpty())
                .sorted(Comparator.comparingDouble(Box::diagonal))
                .toList();
        // Half the cells may be doors and windows.
        UnaryOperator<Point> frame =
                CoordinateFrame.of(rawImport, boxes.subList(boxes.size() / 2, boxes.size()), claimed);
        return point -> frame.apply(eastFirst.apply(point));
    }

    /** The settings that the product put in the file's description, if it wrote the file. An editor may have wrapped or changed them. */
    private static Optional<JsonValue> ownSettings(RawImport rawImport, XmlElement root) {
        String description = root.textOf("description").replaceAll("\\s*[\\n\\r\\t]\\s*", " ");
        if (!description.startsWith(IndoorGmlWriter.OWN + "{")) {
            return Optional.empty();
        }
        try {
            return Optional.of(Json.parse(
                    description.substring(IndoorGmlWriter.OWN.length()).getBytes(StandardCharsets.UTF_8),
                    rawImport.file()));
        } catch (FileException e) {
            rawImport
                    .report()
                    .warn(
                            "settings-lost",
                            "Its description has been changed, so the plan's title, north, place on Earth and names of levels could not be read from that.");
            return Optional.empty();
        }
    }
}
