package dev.enfilade.drawing;

import dev.enfilade.analysis.Analysis;
import dev.enfilade.analysis.DividedFloor;
import dev.enfilade.areas.Area;
import dev.enfilade.areas.Layout;
import dev.enfilade.areas.Link;
import dev.enfilade.drawing.Mark.Glyph;
import dev.enfilade.drawing.Mark.Line;
import dev.enfilade.drawing.Mark.Symbol;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.geometry.Skeleton;
import dev.enfilade.plan.Direction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Draws the overlays of the floors in view. */
public final class AnalysisPicture {
    private static final List<Ink> TINTS = List.of(Ink.AREA_1, Ink.AREA_2, Ink.AREA_3, Ink.AREA_4);

    /** Below this many pixels to the metre, skeletons and nodes would only smudge the plan. */
    private static final double DETAIL = 4;

    private static final Point EITHER_WAY = new Point(0.9, 0.31);

    private final Analysis analysis;
    private final List<DividedFloor> floors;
    private final Set<Overlay> shown;
    private final double scale;

    public AnalysisPicture(Analysis analysis, int level, Viewport view, Set<Overlay> shown) {
        this.analysis = analysis;
        this.floors = analysis.floors().near(view.box().grown(2)).stream()
                .filter(floor -> floor.floor().level() == level)
                .toList();
        this.shown = shown;
        this.scale = view.scale();
    }

    /** What lies on the floor, under the walls. */
    public void underlay(List<Mark> marks) {
        for (DividedFloor floor : floors) {
            Layout layout = floor.layout();
            if (shown.contains(Overlay.AREAS)) {
                areas(floor, marks);
            }
            if (shown.contains(Overlay.SKELETON) && scale >= DETAIL) {
                Skeleton skeleton = layout.skeleton();
                skeleton.arcs().stream()
                        .map(skeleton::line)
                        .forEach(arc -> marks.add(Line.between(arc.from(), arc.to(), Ink.SKELETON)));
            }
            if (shown.contains(Overlay.SPINE)) {
                layout.spine().forEach(line -> marks.add(Line.open(line, Ink.SPINE)));
            }
        }
    }

    /** What runs through the doors, over the walls. */
    public void links(List<Mark> marks) {
        Set<String> drawn = new HashSet<>();
        List<Area> nodes = new ArrayList<>();
        for (DividedFloor floor : floors) {
            nodes.addAll(floor.layout().areas());
            if (shown.contains(Overlay.LINKS)) {
                floor.layout().links().forEach(link -> link(link, marks));
                floor.doorways().stream()
                        .filter(doorway -> drawn.add(doorway.id()))
                        .flatMap(doorway -> analysis.passage(doorway).stream())
                        .forEach(passage -> {
                            link(passage.link(), marks);
                            if (passage.leadsOutside()) {
                                nodes.add(passage.far());
                            }
                        });
            }
        }
        if (scale >= DETAIL && (shown.contains(Overlay.LINKS) || shown.contains(Overlay.AREAS))) {
            nodes.forEach(area ->
                    marks.add(new Symbol(area.node(), area.floorId() == null ? Glyph.RING : Glyph.DOT, 3.6, Ink.NODE)));
        }
    }

    /** Each area takes the first tint that none of those linked to it has. */
    private void areas(DividedFloor floor, List<Mark> marks) {
        Layout layout = floor.layout();
        Map<String, List<String>> linked = new HashMap<>();
        for (Link link : layout.links()) {
            linked.computeIfAbsent(link.from(), id -> new ArrayList<>()).add(link.to());
            linked.computeIfAbsent(link.to(), id -> new ArrayList<>()).add(link.from());
        }
        Map<String, Ink> tints = new HashMap<>();
        for (Area area : layout.areas()) {
            List<Ink> beside = linked.getOrDefault(area.id(), List.of()).stream()
                    .filter(tints::containsKey)
                    .map(tints::get)
                    .toList();
            Ink tint = TINTS.stream()
                    .filter(ink -> !beside.contains(ink))
                    .findFirst()
                    .orElse(Ink.AREA_4);
            tints.put(area.id(), tint);
            for (Outline part : area.shape()) {
                marks.add(new Mark.Fill(part, tint));
                if (layout.areas().size() > 1 && scale >= DETAIL) {
                    // Two areas run along their border in opposite directions, and their dashes would fill each other's
                    // gaps.
                    part.edges().stream()
                            .filter(edge -> edge.direction().dot(EITHER_WAY) > 0)
                            .forEach(edge -> marks.add(Line.between(edge.from(), edge.to(), Ink.AREA_EDGE)));
                }
            }
        }
    }

    private void link(Link link, List<Mark> marks) {
        marks.add(Line.open(link.line(), Ink.LINK));
        if (scale >= 2 * DETAIL) {
            List<Segment> legs = Segment.along(link.line());
            Segment last = legs.get(legs.size() - 1);
            tag(legs.get(0), link.direction(), marks);
            tag(new Segment(last.to(), last.from()), link.direction().opposite(), marks);
        }
    }

    /** The direction of an exit, written beside its line just outside the node that it leaves. */
    private void tag(Segment leaving, Direction direction, List<Mark> marks) {
        if (leaving.length() * scale > 56) {
            Point at = leaving.from()
                    .plus(leaving.direction().times(24 / scale))
                    .plus(leaving.outward().times(9 / scale));
            marks.add(new Mark.Text(at, direction.initials(), Mark.Style.TAG, Ink.NODE, Double.POSITIVE_INFINITY));
        }
    }
}
