package dev.enfilade.drawing.overlays;

import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.Mark.Line;
import dev.enfilade.drawing.Overlay;
import dev.enfilade.drawing.OverlaySheet;
import dev.enfilade.drawing.OverlaySheet.Layer;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.locations.Group;
import dev.enfilade.plan.Direction;
import dev.enfilade.space.areas.Area;
import dev.enfilade.space.areas.AreaLayout;
import dev.enfilade.space.areas.DecomposedFloor;
import dev.enfilade.space.areas.Link;
import dev.enfilade.space.repair.Doorway;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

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
        Set<String> drawn = new HashSet<>();
        List<Area> nodes = new ArrayList<>();
        for (DecomposedFloor floor : sheet.floors()) {
            AreaLayout layout = floor.layout();
            Box wanted = sheet.wantedOf(floor.box());
            nodes.addAll(layout.areas());
            for (Link link : layout.links()) {
                if (Box.of(link.line()).meets(wanted)) {
                    link(link, sheet);
                }
            }
            for (Doorway doorway : floor.doorways()) {
                boolean inView = meets(layout.fromNear().get(doorway.id()), wanted)
                        || meets(layout.fromFar().get(doorway.id()), wanted);
                if (inView && drawn.add(doorway.id()) && !leadsToHidden(doorway, sheet)) {
                    sheet.analysis().doorLink(doorway).ifPresent(doorLink -> {
                        link(doorLink.link(), sheet);
                        if (doorLink.leadsOutside()) {
                            nodes.add(doorLink.far());
                        }
                    });
                }
            }
        }
        if (sheet.isDetailed()) {
            nodes.forEach(area -> sheet.layer(Layer.OVER_WALLS).add(AreaOverlay.node(area, sheet)));
        }
    }

    private static boolean meets(AreaLayout.@Nullable Approach approach, Box box) {
        return approach != null && Box.of(approach.line()).meets(box);
    }

    private static boolean leadsToHidden(Doorway doorway, OverlaySheet sheet) {
        return !sheet.analysis().plan().drawingSettings().hidden().isEmpty()
                && doorway.sides().stream()
                        .anyMatch(
                                side -> sheet.isHidden(sheet.analysis().floors().get(side.floorId())));
    }

    private static void link(Link link, OverlaySheet sheet) {
        List<Point> line = link.line();
        sheet.layer(Layer.OVER_WALLS)
                .add(Line.open(line, sheet.isClose() ? DrawingStyle.LINK : DrawingStyle.FINE_LINK));
        if (sheet.isClose() && line.size() > 1) {
            tag(new Segment(line.get(0), line.get(1)), link.direction(), sheet);
            tag(
                    new Segment(line.get(line.size() - 1), line.get(line.size() - 2)),
                    link.direction().opposite(),
                    sheet);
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
