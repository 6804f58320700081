package dev.enfilade.drawing.overlays;

import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.Mark.Glyph;
import dev.enfilade.drawing.Mark.Line;
import dev.enfilade.drawing.Mark.Symbol;
import dev.enfilade.drawing.Overlay;
import dev.enfilade.drawing.OverlaySheet;
import dev.enfilade.drawing.OverlaySheet.Layer;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.locations.Group;
import dev.enfilade.space.areas.Area;
import dev.enfilade.space.areas.AreaLayout;
import dev.enfilade.space.areas.DecomposedFloor;
import dev.enfilade.space.areas.Link;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Tints each area of a room, and draws its borders and its node. */
final class AreaOverlay extends Overlay {
    private static final List<DrawingStyle> TINTS =
            List.of(DrawingStyle.AREA_1, DrawingStyle.AREA_2, DrawingStyle.AREA_3, DrawingStyle.AREA_4);
    private static final Point EITHER_WAY = new Point(0.9, 0.31);

    AreaOverlay() {
        super(
                "areas",
                "Areas",
                "The places of the game",
                DrawingStyle.AREA_EDGE,
                Group.ANALYSIS,
                Trait.YIELDS_TO_CROWD);
    }

    @Override
    protected void draw(OverlaySheet sheet) {
        // The links draw the nodes themselves, over their lines.
        boolean withNodes = sheet.isDetailed() && !sheet.state().shows(Overlays.LINKS);
        for (DecomposedFloor floor : sheet.floors()) {
            areas(floor, !LocationOverlay.tints(floor, sheet), sheet.isClose(), sheet.on(floor));
            if (withNodes) {
                floor.layout()
                        .areas()
                        .forEach(area -> sheet.layer(Layer.OVER_WALLS).add(node(area, sheet)));
            }
        }
    }

    static Mark node(Area area, OverlaySheet sheet) {
        return new Symbol(
                area.node(),
                area.floorId() == null ? Glyph.RING : Glyph.DOT,
                sheet.isClose() ? 3.6 : 2.2,
                DrawingStyle.NODE);
    }

    /** Each area takes the first tint that none of those linked to it has. */
    private static void areas(DecomposedFloor floor, boolean filled, boolean detailed, List<Mark> marks) {
        AreaLayout layout = floor.layout();
        Map<String, List<String>> linked = new HashMap<>();
        for (Link link : layout.links()) {
            linked.computeIfAbsent(link.from(), id -> new ArrayList<>()).add(link.to());
            linked.computeIfAbsent(link.to(), id -> new ArrayList<>()).add(link.from());
        }
        Map<String, DrawingStyle> tints = new HashMap<>();
        for (Area area : layout.areas()) {
            List<DrawingStyle> beside = linked.getOrDefault(area.id(), List.of()).stream()
                    .filter(tints::containsKey)
                    .map(tints::get)
                    .toList();
            DrawingStyle tint = TINTS.stream()
                    .filter(drawingStyle -> !beside.contains(drawingStyle))
                    .findFirst()
                    .orElse(DrawingStyle.AREA_4);
            tints.put(area.id(), tint);
            for (Outline part : area.shape()) {
                if (filled) {
                    marks.add(new Mark.Fill(part, tint));
                }
                if (layout.areas().size() > 1 && detailed) {
                    // Two areas run along their border in opposite directions, and their dashes would fill each other's
                    // gaps.
                    part.edges().stream()
                            .filter(edge -> edge.direction().dot(EITHER_WAY) > 0)
                            .forEach(edge -> marks.add(Line.between(edge.from(), edge.to(), DrawingStyle.AREA_EDGE)));
                }
            }
        }
    }
}
