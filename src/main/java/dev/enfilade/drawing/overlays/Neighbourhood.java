package dev.enfilade.drawing.overlays;

import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Emphasis;
import dev.enfilade.drawing.LevelPicture;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.Mark.Line;
import dev.enfilade.drawing.OverlaySheet;
import dev.enfilade.drawing.OverlaySheet.Layer;
import dev.enfilade.geometry.Box;
import dev.enfilade.locations.Crossing;
import dev.enfilade.locations.Crossings;
import dev.enfilade.locations.LocationPiece;
import dev.enfilade.plan.PlacedElement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Lights the selected room or anchor's location, its neighbours and the edges to them. Over a dimmed plan, it fades all else. */
final class Neighbourhood {
    /** The two halves of an edge end within this many metres of each other. */
    private static final double SAME_CROSSING = 0.1;

    private final OverlaySheet sheet;
    private final Crossings finder;
    private final List<LocationPiece> selected;
    private final Map<LocationPiece, LocationNode> nodes = new LinkedHashMap<>();
    private final List<Mark> edges = new ArrayList<>();

    private Neighbourhood(OverlaySheet sheet, List<LocationPiece> selected) {
        this.sheet = sheet;
        this.finder = new Crossings(sheet.analysis().locations(), sheet.level());
        this.selected = selected;
    }

    /** Empty unless the selection is one room or anchor on this level. */
    static Optional<Neighbourhood> of(OverlaySheet sheet) {
        Set<String> stressed = sheet.picture().stressed();
        if (stressed.size() != 1) {
            return Optional.empty();
        }
        String id = stressed.iterator().next();
        return sheet.analysis()
                .plan()
                .find(PlacedElement.class, id)
                .map(element ->
                        sheet.analysis().locations().piecesNear(sheet.level(), LevelPicture.extent(element)).stream()
                                .filter(piece -> id.equals(piece.location().id())
                                        || id.equals(piece.location().roomId()))
                                .toList())
                .filter(pieces -> !pieces.isEmpty())
                .map(pieces -> new Neighbourhood(sheet, pieces));
    }

    void draw() {
        selected.forEach(this::addEdges);
        List<Mark> marks = sheet.layer(Layer.SPOTLIGHT);
        if (sheet.state().dimsThePlan()) {
            sheet.fadeAllBut(nodes.keySet().stream()
                    .map(piece -> piece.walls().outline())
                    .toList());
            nodes.keySet().stream()
                    .filter(piece -> !selected.contains(piece))
                    .forEach(piece -> marks.add(new Mark.Fill(piece.walls().outline(), DrawingStyle.LIT_LOCATION)));
        }
        // While drawing, the edges stay under the labels and the things in the rooms.
        List<Mark> lines = sheet.state().dimsThePlan() ? marks : sheet.layer(Layer.OVER_WALLS);
        lines.addAll(edges);
        nodes.values().forEach(node -> LocationGraphOverlay.addNode(node, DrawingStyle.LIT_EDGE, sheet.scale(), lines));
    }

    private void addEdges(LocationPiece piece) {
        LocationNode node = nodeOf(piece);
        DrawingStyle open =
                sheet.state().emphasis() == Emphasis.QUIET ? DrawingStyle.TRAVERSABLE : DrawingStyle.LIT_EDGE;
        LocationGraphOverlay.addEdges(node, open, DrawingStyle.NEIGHBOUR, Box.EVERYWHERE, edges);
        Set<LocationNode> joined = new HashSet<>();
        for (Crossing crossing : node.crossings()) {
            finder.pieceAt(crossing.beyond()).map(this::nodeOf).ifPresent(other -> {
                joined.add(other);
                List<Crossing> back = other.crossings().stream()
                        .filter(each -> each.middle().distance(crossing.middle()) < SAME_CROSSING)
                        .toList();
                other.linesTo(back, List.of())
                        .forEach(line -> edges.add(
                                Line.open(line, crossing.kind().isTraversable() ? open : DrawingStyle.NEIGHBOUR)));
            });
        }
        if (sheet.state().emphasis() != Emphasis.QUIET) {
            addEdgesThroughWalls(node, joined);
        }
    }

    private void addEdgesThroughWalls(LocationNode node, Set<LocationNode> joined) {
        for (Crossing wall : finder.walls(node.piece(), Box.EVERYWHERE)) {
            finder.pieceAt(wall.beyond())
                    .map(this::nodeOf)
                    .filter(other -> !joined.contains(other))
                    .ifPresent(other -> {
                        edges.add(Line.open(node.lineToWall(wall), DrawingStyle.NEIGHBOUR));
                        edges.add(Line.open(other.lineToWall(wall.reversed()), DrawingStyle.NEIGHBOUR));
                    });
        }
    }

    private LocationNode nodeOf(LocationPiece piece) {
        return nodes.computeIfAbsent(piece, same -> new LocationNode(piece, finder, sheet.analysis()));
    }
}
