package dev.enfilade.space.analysis;

import static java.util.Objects.requireNonNull;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.locations.LocationGraph;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Relation;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.settings.WallSettings;
import dev.enfilade.space.areas.Area;
import dev.enfilade.space.areas.DecomposedFloor;
import dev.enfilade.space.areas.DoorLink;
import dev.enfilade.space.repair.Doorway;
import dev.enfilade.space.repair.RoomFloor;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.jgrapht.Graph;
import org.jgrapht.graph.Pseudograph;
import org.jspecify.annotations.Nullable;

/** Builds a building's graphs. Vertices and edges come in the order of the plan. */
public final class BuildingGraphs {

    /** Rooms that share less wall than this only meet at a corner. */
    private static final double LEAST_SHARE = 0.1;

    /** A room, a door, an area or a location. */
    public record Vertex(String kind, String id, String name, int level, Point at) {
        // A graph hashes its vertices many times, and an id's hash is cached.
        @Override
        public int hashCode() {
            return id.hashCode();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Vertex vertex
                    && id.equals(vertex.id)
                    && kind.equals(vertex.kind)
                    && name.equals(vertex.name)
                    && level == vertex.level
                    && at.equals(vertex.at);
        }
    }

    /** An edge, with the id of any door that it passes, and a link's direction from the first vertex. It is not passable where it stands only for a shared wall or border. */
    public record Edge(
            Vertex from,
            Vertex to,
            int serial,
            @Nullable String door,
            @Nullable Direction direction,
            boolean passable) {}

    private final Analysis analysis;
    private final Graph<Vertex, Edge> graph = new Pseudograph<>(null, null, false);
    private final Map<String, Vertex> places = new HashMap<>();

    private BuildingGraphs(Analysis analysis) {
        this.analysis = analysis;
    }

    /** The graph of a kind, with areas called what a function of their ids says. */
    public static Graph<Vertex, Edge> of(GraphKind kind, Analysis analysis, UnaryOperator<String> areaName) {
        BuildingGraphs graphs = new BuildingGraphs(analysis);
        switch (kind) {
            case AREAS -> graphs.addAreas(areaName);
            case DUAL -> graphs.addSharedWalls();
            case ACCESSIBILITY -> graphs.addDoorEdges();
            case NAVIGATION -> graphs.addDoorVertices();
            case LOCATIONS -> graphs.addLocations();
        }
        return graphs.graph;
    }

    private void addAreas(UnaryOperator<String> areaName) {
        BiConsumer<Area, Integer> addArea =
                (area, level) -> addPlace(new Vertex("area", area.id(), areaName.apply(area.id()), level, area.node()));
        analysis.floorsInOrder()
                .forEach(floor -> floor.layout()
                        .areas()
                        .forEach(area -> addArea.accept(area, floor.floor().level())));
        analysis.doorLinksInOrder().stream()
                .filter(DoorLink::leadsOutside)
                .forEach(doorLink ->
                        addArea.accept(doorLink.far(), doorLink.doorway().door().level()));
        analysis.links().forEach(link -> join(place(link.from()), place(link.to()), link.doorId(), link.direction()));
    }

    private void addLocations() {
        LocationGraph locations = analysis.locations().graph();
        locations
                .locations()
                .forEach(location -> addPlace(
                        new Vertex("location", location.id(), location.name(), location.level(), location.at())));
        Map<List<String>, Boolean> passable = new LinkedHashMap<>();
        locations.edges().stream()
                .filter(edge -> places.containsKey(edge.from().id())
                        && places.containsKey(edge.to().id())
                        && edge.from().id().compareTo(edge.to().id()) < 0)
                .filter(edge -> edge.relation().equals(Relation.NEIGHBOUR)
                        || edge.relation().equals(Relation.TRAVERSABLE))
                .forEach(edge -> passable.merge(
                        List.of(edge.from().id(), edge.to().id()),
                        edge.relation().equals(Relation.TRAVERSABLE),
                        Boolean::logicalOr));
        passable.forEach((pair, open) -> {
            Edge edge = new Edge(
                    place(pair.get(0)), place(pair.get(1)), graph.edgeSet().size() + 1, null, null, open);
            graph.addEdge(edge.from, edge.to, edge);
        });
    }

    private void addRooms() {
        for (DecomposedFloor floor : analysis.floorsInOrder()) {
            Point middle = floor.floor().outline().centroid();
            Point at = floor.floor().walls().clearance(middle) > 0.3
                    ? middle
                    : floor.layout().mainArea().node();
            addPlace(new Vertex(
                    "room",
                    floor.id(),
                    floor.floor().room().label(),
                    floor.floor().level(),
                    at));
        }
    }

    private void addSharedWalls() {
        addRooms();
        for (DecomposedFloor divided : analysis.floorsInOrder()) {
            RoomFloor floor = divided.floor();
            for (RoomFloor other : analysis.floorNetwork()
                    .floorsNear(floor.level(), floor.box().grown(WallSettings.THICKEST))) {
                if (floor.id().compareTo(other.id()) < 0 && sharedWall(floor, other) >= LEAST_SHARE) {
                    join(place(floor.id()), place(other.id()), null, null);
                }
            }
        }
        // A wall of any length is shared if a door goes through it.
        eachInnerDoor((doorway, far) -> {
            Vertex near = place(doorway.near().floorId());
            if (!near.equals(far) && !graph.containsEdge(near, far)) {
                join(near, far, null, null);
            }
        });
    }

    private double sharedWall(RoomFloor one, RoomFloor other) {
        Box reach = other.box().grown(WallSettings.THICKEST);
        double shared = 0;
        for (Segment wall : one.outline().edges()) {
            if (wall.box().meets(reach)) {
                for (Segment facing :
                        other.walls().edgesWithin(wall.length() / 2 + WallSettings.THICKEST, wall.at(0.5))) {
                    Segment overlap = new Segment(wall.nearest(facing.from()), wall.nearest(facing.to()));
                    if (wall.direction().dot(facing.direction()) < -0.95
                            && isWall(one.level(), overlap.at(0.5), facing.nearest(overlap.at(0.5)))) {
                        shared += overlap.length();
                    }
                }
            }
        }
        return shared;
    }

    /** Whether there is only wall between two faces, and not a narrow room. */
    private boolean isWall(int level, Point one, Point other) {
        return one.distance(other) <= Room.SHARED_WALL
                || (one.distance(other) <= WallSettings.THICKEST
                        && analysis.floorNetwork()
                                .floorAt(level, one.part(other, 0.5), 0)
                                .isEmpty());
    }

    private void addDoorEdges() {
        addRooms();
        eachInnerDoor((doorway, far) -> join(place(doorway.near().floorId()), far, doorway.id(), null));
    }

    private void addDoorVertices() {
        addRooms();
        for (DoorLink doorLink : analysis.doorLinksInOrder()) {
            Doorway doorway = doorLink.doorway();
            Vertex door = new Vertex(
                    "door", doorway.id(), doorway.door().label(), doorway.door().level(), doorway.at());
            graph.addVertex(door);
            doorway.sides().forEach(side -> join(place(side.floorId()), door, doorway.id(), null));
        }
    }

    private void eachInnerDoor(BiConsumer<Doorway, Vertex> visit) {
        for (DoorLink doorLink : analysis.doorLinksInOrder()) {
            Doorway.Side far = doorLink.doorway().far();
            if (far != null) {
                visit.accept(doorLink.doorway(), place(far.floorId()));
            }
        }
    }

    private void addPlace(Vertex vertex) {
        places.put(vertex.id, vertex);
        graph.addVertex(vertex);
    }

    private Vertex place(String id) {
        return requireNonNull(places.get(id), id);
    }

    private void join(Vertex from, Vertex to, @Nullable String door, @Nullable Direction direction) {
        graph.addEdge(
                from,
                to,
                new Edge(from, to, graph.edgeSet().size() + 1, door, direction, direction != null || door != null));
    }
}
