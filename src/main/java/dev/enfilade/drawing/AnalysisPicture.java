package dev.enfilade.drawing;

import dev.enfilade.analysis.Analysis;
import dev.enfilade.analysis.DividedFloor;
import dev.enfilade.analysis.Graphs;
import dev.enfilade.analysis.Sighting;
import dev.enfilade.areas.Area;
import dev.enfilade.areas.Layout;
import dev.enfilade.areas.Link;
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
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jgrapht.Graph;

/** Draws the overlays of the floors in view. */
public final class AnalysisPicture {
    private static final List<Ink> TINTS = List.of(Ink.AREA_1, Ink.AREA_2, Ink.AREA_3, Ink.AREA_4);

    /** Below this many pixels to the metre, skeletons and nodes would only smudge the plan. */
    private static final double DETAIL = 4;

    /** A floor of fewer pixels across than this has no room for overlays. */
    private static final double SMALLEST = 20;

    private static final Point EITHER_WAY = new Point(0.9, 0.31);

    private final Analysis analysis;
    private final List<DividedFloor> floors;
    private final Lens lens;
    private final int level;
    private final Box box;
    private final double scale;

    public AnalysisPicture(Analysis analysis, int level, Viewport view, Lens lens) {
        this.analysis = analysis;
        this.level = level;
        this.box = view.box().grown(2);
        this.floors = analysis.floorsNear(level, box).stream()
                .filter(floor -> floor.box().diagonal() * view.scale() >= SMALLEST && !isHidden(floor))
                .toList();
        this.lens = lens;
        this.scale = view.scale();
    }

    private boolean isHidden(DividedFloor floor) {
        return analysis.plan().drafting().hidden().contains(floor.floor().room().id());
    }

    /** What lies on the floor, under the walls. */
    public void underlay(List<Mark> marks) {
        if (lens.shows(Overlay.LOCATIONS)) {
            LocationPicture.tints(analysis.locations(), level, box, marks);
        }
        for (DividedFloor floor : floors) {
            Layout layout = floor.layout();
            // Where locations are tinted, the areas' own tints and a circle's many spokes would drown them.
            boolean tinted = lens.shows(Overlay.LOCATIONS)
                    && (floor.floor().outdoors()
                            || analysis.locations().piecesIn(floor.floor()).size() > 1);
            if (lens.shows(Overlay.AREAS)) {
                areas(floor, !tinted, marks);
            }
            if (lens.shows(Overlay.SKELETON) && !(tinted && floor.floor().outdoors()) && scale >= DETAIL) {
                Skeleton skeleton = layout.skeleton();
                double offset = lens.wavefront() > 0 ? lens.wavefront() : Double.POSITIVE_INFINITY;
                skeleton.arcs().stream()
                        .flatMap(arc -> skeleton.traced(arc, offset).stream())
                        .forEach(arc -> marks.add(Line.between(arc.from(), arc.to(), Ink.SKELETON)));
            }
            if (lens.shows(Overlay.SPINE)) {
                layout.spine().forEach(line -> marks.add(Line.open(line, Ink.SPINE)));
            }
            if (lens.wavefront() > 0) {
                wavefront(floor, marks);
            }
        }
    }

    /** What runs through the doors, over the walls. */
    public void links(List<Mark> marks) {
        Set<String> drawn = new HashSet<>();
        List<Area> nodes = new ArrayList<>();
        for (DividedFloor floor : floors) {
            nodes.addAll(floor.layout().areas());
            if (lens.shows(Overlay.LINKS)) {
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
        if (scale >= DETAIL && (lens.shows(Overlay.LINKS) || lens.shows(Overlay.AREAS))) {
            nodes.forEach(area ->
                    marks.add(new Symbol(area.node(), area.floorId() == null ? Glyph.RING : Glyph.DOT, 3.6, Ink.NODE)));
        }
    }

    /** The graphs of the whole building, over everything else. */
    public void graphs(List<Mark> marks) {
        LocationPicture.pathways(lens.pathways(), box, marks);
        for (Overlay overlay : Overlay.values()) {
            Graph<Graphs.Vertex, Graphs.Edge> graph = lens.graphs().get(overlay);
            if (graph != null && lens.shows(overlay)) {
                graph.edgeSet().stream()
                        .filter(edge -> edge.from().level() == level
                                && edge.to().level() == level
                                && Box.of(edge.from().at(), edge.to().at()).meets(box))
                        .forEach(edge -> marks.add(Line.between(
                                edge.from().at(),
                                edge.to().at(),
                                overlay == Overlay.LOCATION_GRAPH && !edge.passable()
                                        ? Ink.NEIGHBOUR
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
                .forEach(area -> area.shape().forEach(part -> marks.add(new Mark.Fill(part, Ink.IN_SIGHT))));
        sighting.visibleFrom().forEach(area -> marks.add(Line.between(area.node(), sighting.at(), Ink.SIGHT_LINE)));
    }

    /** A straight skeleton's wavefront keeps its corners sharp. Any other is the line at that distance from the walls. */
    private void wavefront(DividedFloor floor, List<Mark> marks) {
        Skeleton skeleton = floor.layout().skeleton();
        if (skeleton.hasFaces()) {
            skeleton.wavefront(lens.wavefront())
                    .forEach(wall -> marks.add(Line.between(wall.from(), wall.to(), Ink.WAVEFRONT)));
        } else if (2 * lens.wavefront()
                < Math.min(floor.box().width(), floor.box().height())) {
            Polygons.shrunk(floor.floor().outline(), lens.wavefront())
                    .forEach(part -> marks.addAll(Line.round(part, Ink.WAVEFRONT, 0)));
        }
    }

    /** Each area takes the first tint that none of those linked to it has. */
    private void areas(DividedFloor floor, boolean filled, List<Mark> marks) {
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
                if (filled) {
                    marks.add(new Mark.Fill(part, tint));
                }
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
            marks.add(new Mark.Text(at, direction.initials(), Mark.Style.TAG, Ink.NODE, Double.POSITIVE_INFINITY));
        }
    }
}
