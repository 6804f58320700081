package dev.enfilade.drawing.overlays;

import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.Mark.Line;
import dev.enfilade.drawing.Overlay;
import dev.enfilade.drawing.OverlaySheet;
import dev.enfilade.drawing.OverlaySheet.Layer;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.locations.Group;
import dev.enfilade.plan.Direction;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.areas.Area;
import dev.enfilade.space.areas.DecomposedFloor;
import dev.enfilade.space.areas.Link;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Draws the links between areas, each with the directions of its two exits, and the nodes that they join. */
final class LinkOverlay extends Overlay {
    LinkOverlay() {
        super(
                "links",
                "Links",
                "The ways between areas, with their directions",
                DrawingStyle.LINK,
                Group.ANALYSIS,
                Trait.YIELDS_TO_CROWD);
    }

    @Override
    protected void draw(OverlaySheet sheet) {
        Analysis analysis = sheet.analysis();
        Set<String> drawn = new HashSet<>();
        List<Area> nodes = new ArrayList<>();
        for (DecomposedFloor floor : sheet.floors()) {
            nodes.addAll(floor.layout().areas());
            floor.layout().links().forEach(link -> link(link, sheet));
            floor.doorways().stream()
                    .filter(doorway -> drawn.add(doorway.id())
                            && doorway.sides().stream()
                                    .noneMatch(side ->
                                            sheet.isHidden(analysis.floors().get(side.floorId()))))
                    .flatMap(doorway -> analysis.doorLink(doorway).stream())
                    .forEach(doorLink -> {
                        link(doorLink.link(), sheet);
                        if (doorLink.leadsOutside()) {
                            nodes.add(doorLink.far());
                        }
                    });
        }
        if (sheet.isDetailed()) {
            nodes.forEach(area -> sheet.layer(Layer.OVER_WALLS).add(AreaOverlay.node(area)));
        }
    }

    private static void link(Link link, OverlaySheet sheet) {
        sheet.layer(Layer.OVER_WALLS).add(Line.open(link.line(), DrawingStyle.LINK));
        if (sheet.isDetailed()) {
            List<Segment> legs = Segment.along(link.line());
            Segment last = legs.get(legs.size() - 1);
            tag(legs.get(0), link.direction(), sheet);
            tag(new Segment(last.to(), last.from()), link.direction().opposite(), sheet);
        }
    }

    /** The direction of an exit, written on its line just outside the node that it leaves. */
    private static void tag(Segment leaving, Direction direction, OverlaySheet sheet) {
        if (leaving.length() * sheet.scale() > 44) {
            Point at = leaving.from().plus(leaving.direction().times(20 / sheet.scale()));
            sheet.layer(Layer.OVER_WALLS)
                    .add(new Mark.Text(at, direction.initials(), Mark.Style.TAG, DrawingStyle.NODE));
        }
    }
}
