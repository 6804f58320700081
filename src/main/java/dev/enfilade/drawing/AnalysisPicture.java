package dev.enfilade.drawing;

import dev.enfilade.drawing.Mark.Glyph;
import dev.enfilade.drawing.Mark.Line;
import dev.enfilade.drawing.Mark.Symbol;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.Segment;
import dev.enfilade.geometry.Skeleton;
import dev.enfilade.plan.Direction;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.analysis.BuildingGraphs;
import dev.enfilade.space.areas.Area;
import dev.enfilade.space.areas.AreaLayout;
import dev.enfilade.space.areas.DecomposedFloor;
import dev.enfilade.space.areas.Link;
import dev.enfilade.space.sight.Sighting;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jgrapht.Graph;

/** Draws the overlays of the floors in view. */
public final class AnalysisPicture {
    private static final List<DrawingStyle> TINTS =
            List.of(DrawingStyle.AREA_1, DrawingStyle.AREA_2, DrawingStyle.AREA_3, DrawingStyle.AREA_4);

    /** Below this many pixels to the metre, skeletons and nodes would only smudge the plan. */
    private static final double DETAIL = 4;

    /** A floor of fewer pixels across than this has no room for overlays. */
    private static final double SMALLEST = 20;

    private static final Point EITHER_WAY = new Point(0.9, 0.31);

    private final Analysis analysis;
    private final List<DecomposedFloor> floors;
    private final OverlayState overlayState;
    private final int level;
    private final Box box;
    private final double scale;

    public AnalysisPicture(Analysis analysis, int level, Viewport view, OverlayState overlayState) {
        this.analysis = analysis;
        this.level = level;
        this.box = view.box().grown(2);
        this.floors = analysis.floorsNear(level, box).stream()
                .filter(floor -> floor.box().diagonal() * view.scale() >= SMALLEST && !isHidden(floor))
                .toList();
        this.overlayState = overlayState;
        this.scale = view.scale();
    }

    private boolean isHidden(DecomposedFloor floor) {
        return analysis.plan()
                .drawingSettings()
                .hidden()
                .contains(floor.floor().room().id());
    }

    /** What lies on the floor, under the walls. */
    public void underlay(List<Mark> marks) {
        if (overlayState.shows(Overlay.LOCATIONS)) {
            LocationPicture.tints(analysis.locations(), level, box, marks);
        }
        for (DecomposedFloor floor : floors) {
            AreaLayout layout = floor.layout();
            // Where locations are tinted, the areas' own tints and a circle's many spokes would drown them.
            boolean tinted = overlayState.shows(Overlay.LOCATIONS)
                    && (floor.floor().outdoors()
                            || analysis.locations().piecesIn(floor.floor()).size() > 1);
            if (overlayState.shows(Overlay.AREAS)) {
                areas(floor, !tinted, marks);
            }
            if (overlayState.shows(Overlay.SKELETON)
                    && !(tinted && floor.floor().outdoors())
                    && scale >= DETAIL) {
                Skeleton skeleton = layout.skeleton();
                double offset = overlayState.wavefront() > 0 ? overlayState.wavefront() : Double.POSITIVE_INFINITY;
                skeleton.arcs().stream()
                        .flatMap(arc -> skeleton.traced(arc, offset).stream())
                        .forEach(arc -> marks.add(Line.between(arc.from(), arc.to(), DrawingStyle.SKELETON)));
            }
            if (overlayState.shows(Overlay.SPINE)) {
                layout.spine().forEach(line -> marks.add(Line.open(line, DrawingStyle.SPINE)));
            }
            if (overlayState.wavefront() > 0) {
                wavefront(floor, marks);
            }
        }
    }

    /** What runs through the doors, over the walls. */
    public void links(List<Mark> marks) {
        Set<String> drawn = new HashSet<>();
        List<Area> nodes = new ArrayList<>();
        for (DecomposedFloor floor : floors) {
            nodes.addAll(floor.layout().areas());
            if (overlayState.shows(Overlay.LINKS)) {
                floor.layout().links().forEach(link -> link(link, marks));
                floor.doorways().stream()
                        .filter(doorway -> drawn.add(doorway.id())
                                && doorway.sides().stream()
                                        .noneMatch(side ->
                                                isHidden(analysis.floors().get(side.floorId()))))
                        .flatMap(doorway -> analysis.passage(doorway).stream())
                        .forEach(passage -> {
                            link(passage.link(), marks);
                            if (passage.leadsOutside()) {
                                nodes.add(passage.far());
                            }
                        });
            }
        }
        if (scale >= DETAIL && (overlayState.shows(Overlay.LINKS) || overlayState.shows(Overlay.AREAS))) {
            nodes.forEach(area -> marks.add(
                    new Symbol(area.node(), area.floorId() == null ? Glyph.RING : Glyph.DOT, 3.6, DrawingStyle.NODE)));
        }
    }

    /** The graphs of the whole building, over everything else. */
    public void graphs(List<Mark> marks) {
        LocationPicture.pathways(overlayState.pathways(), box, marks);
        for (Overlay overlay : Overlay.values()) {
            Graph<BuildingGraphs.Vertex, BuildingGraphs.Edge> graph =
                    overlayState.graphs().get(overlay);
            if (graph != null && overlayState.shows(overlay)) {
                graph.edgeSet().stream()
                        .filter(edge -> edge.from().level() == level
                                && edge.to().level() == level
                                && Box.of(edge.from().at(), edge.to().at()).meets(box))
                        .forEach(edge -> marks.add(Line.between(
                                edge.from().at(),
                                edge.to().at(),
                                overlay == Overlay.LOCATION_GRAPH && !edge.passable()
                                        ? DrawingStyle.NEIGHBOUR
                                        : overlay.ink())));
                graph.vertexSet().stream()
                        .filter(vertex -> scale >= DETAIL && vertex.level() == level && box.contains(vertex.at()))
                        .forEach(vertex -> marks.add(
                                vertex.kind().equals("door")
                                        ? new Symbol(vertex.at(), Glyph.HANDLE, 3.5, overlay.ink())
                                        : new Symbol(vertex.at(), Glyph.RING, 6, overlay.ink())));
            }
        }
    }

    /** Shades the areas that see a landmark, and draws their lines of sight. */
    public static void sight(Sighting sighting, List<Mark> marks) {
        sighting.visibleFrom()
                .forEach(area -> area.shape().forEach(part -> marks.add(new Mark.Fill(part, DrawingStyle.IN_SIGHT))));
        sighting.visibleFrom()
                .forEach(area -> marks.add(Line.between(area.node(), sighting.at(), DrawingStyle.SIGHT_LINE)));
    }

    /** A straight skeleton's wavefront keeps its corners sharp. Any other is the line at that distance from the walls. */
    private void wavefront(DecomposedFloor floor, List<Mark> marks) {
        Skeleton skeleton = floor.layout().skeleton();
        if (skeleton.hasFaces()) {
            skeleton.wavefront(overlayState.wavefront())
                    .forEach(wall -> marks.add(Line.between(wall.from(), wall.to(), DrawingStyle.WAVEFRONT)));
        } else if (2 * overlayState.wavefront()
                < Math.min(floor.box().width(), floor.box().height())) {
            Polygons.shrunk(floor.floor().outline(), overlayState.wavefront())
                    .forEach(part -> marks.addAll(Line.round(part, DrawingStyle.WAVEFRONT, 0)));
        }
    }

    /** Each area takes the first tint that none of those linked to it has. */
    private void areas(DecomposedFloor floor, boolean filled, List<Mark> marks) {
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
                    .filter(ink -> !beside.contains(ink))
                    .findFirst()
                    .orElse(DrawingStyle.AREA_4);
            tints.put(area.id(), tint);
            for (Outline part : area.shape()) {
                if (filled) {
                    marks.add(new Mark.Fill(part, tint));
                }
                if (layout.areas().size() > 1 && scale >= DETAIL) {
                    // Two areas run along their border in opposite directions, and their dashes would fill each other's
                    // gaps.
                    part.edges().stream()
                            .filter(edge -> edge.direction().dot(EITHER_WAY) > 0)
                            .forEach(edge -> marks.add(Line.between(edge.from(), edge.to(), DrawingStyle.AREA_EDGE)));
                }
            }
        }
    }

    private void link(Link link, List<Mark> marks) {
        marks.add(Line.open(link.line(), DrawingStyle.LINK));
        if (scale >= DETAIL) {
            List<Segment> legs = Segment.along(link.line());
            Segment last = legs.get(legs.size() - 1);
            tag(legs.get(0), link.direction(), marks);
            tag(new Segment(last.to(), last.from()), link.direction().opposite(), marks);
        }
    }

    /** The direction of an exit, written on its line just outside the node that it leaves. */
    private void tag(Segment leaving, Direction direction, List<Mark> marks) {
        if (leaving.length() * scale > 44) {
            Point at = leaving.from().plus(leaving.direction().times(20 / scale));
            marks.add(new Mark.Text(
                    at, direction.initials(), Mark.Style.TAG, DrawingStyle.NODE, Double.POSITIVE_INFINITY));
        }
    }
}
