package dev.enfilade.formats.indoorgml;

import dev.enfilade.formats.io.Json;
import dev.enfilade.formats.planjson.PlanJson;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.PointElement;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Stairs;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.repair.FloorNetwork;
import dev.enfilade.space.repair.RoomFloor;
import dev.enfilade.text.Keyword;
import dev.enfilade.text.Numbers;
import dev.enfilade.text.RefusalException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes IndoorGML 1.0.3 in plan metres: rooms as flat cells, doors as their boundaries, and the dual graph with a transition
 * for each door between two rooms and each flight of stairs.
 */
public final class IndoorGmlWriter {
    /** Begins the description of a file that the product wrote. The plan's levels and place on Earth follow. */
    static final String OWN = "Written by Enfilade: ";

    private static final String CORE = "http://www.opengis.net/indoorgml/1.0/core";
    private static final double STOREY = 3;

    /** An edge of the dual graph, through a door or by stairs. */
    private record Transition(RoomFloor from, RoomFloor to, PointElement through) {}

    private final Plan plan;
    private final FloorNetwork floorNetwork;
    private final List<RoomFloor> floors;
    private final XmlText out = new XmlText();
    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<Transition> transitions = new ArrayList<>();
    private final Map<String, List<String>> links = new HashMap<>();

    private IndoorGmlWriter(Analysis analysis) {
        this.plan = analysis.plan();
        this.floorNetwork = analysis.locations().building().floorNetwork();
        this.floors = plan.all(Room.class)
                .flatMap(room -> floorNetwork.floorsOf(room.id()).stream())
                .toList();
        Stream.concat(
                        plan.all(PlacedElement.class).map(PlacedElement::id),
                        floors.stream().map(RoomFloor::id))
                .forEach(id -> numbers.putIfAbsent(id, numbers.size() + 1));
        plan.all(Door.class)
                .forEach(door -> floorNetwork.doorways().find(door.id()).ifPresent(doorway -> {
                    List<RoomFloor> sides = doorway.sides().stream()
                            .map(side -> floorNetwork.floors().get(side.floorId()))
                            .distinct()
                            .toList();
                    sides.forEach(room -> link(id("C", room), id("B", door)));
                    if (sides.size() == 2) {
                        add(new Transition(sides.get(0), sides.get(1), door));
                    }
                }));
        plan.all(Stairs.class).forEach(stairs -> {
            List<RoomFloor> stops = stairs.levels(plan)
                    .flatMap(level -> floorNetwork.floorAt(level, stairs.at(), 0).stream())
                    .toList();
            IntStream.range(1, stops.size()).forEach(i -> add(new Transition(stops.get(i - 1), stops.get(i), stairs)));
        });
    }

    public static String write(Analysis analysis) {
        return new IndoorGmlWriter(analysis).document();
    }

    private void add(Transition transition) {
        transitions.add(transition);
        Stream.of(id("S", transition.from), id("S", transition.to), id("B", transition.through))
                .forEach(owner -> link(owner, "T" + transitions.size()));
    }

    private void link(String owner, String target) {
        links.computeIfAbsent(owner, fresh -> new ArrayList<>()).add(target);
    }

    private void references(String element, String owner) {
        links.getOrDefault(owner, List.of()).forEach(target -> reference(element, target));
    }

    private void reference(String element, String target) {
        out.empty(element, "xlink:href", "#" + target);
    }

    private String id(String prefix, Element element) {
        return prefix + numbers.get(element.id());
    }

    private String id(String prefix, RoomFloor floor) {
        return prefix + numbers.get(floor.id());
    }

    private String document() {
        if (floors.isEmpty()) {
            throw new RefusalException("IndoorGML needs at least one room");
        }
        out.open(
                "IndoorFeatures",
                "xmlns",
                CORE,
                "xmlns:gml",
                "http://www.opengis.net/gml/3.2",
                "xmlns:xlink",
                "http://www.w3.org/1999/xlink",
                "gml:id",
                "building");
        describe(OWN + Json.line(PlanJson.writeFrame(plan)), plan.title());
        out.open("primalSpaceFeatures").open("PrimalSpaceFeatures", "gml:id", "primal");
        floors.forEach(this::writeCell);
        plan.all(Door.class).forEach(this::writeBoundary);
        out.close(2)
                .open("multiLayeredGraph")
                .open("MultiLayeredGraph", "gml:id", "graph")
                .open("spaceLayers", "gml:id", "layers");
        out.open("spaceLayerMember").open("SpaceLayer", "gml:id", "topography").open("nodes", "gml:id", "states");
        floors.forEach(this::writeState);
        out.close(1).open("edges", "gml:id", "transitions");
        IntStream.range(0, transitions.size()).forEach(i -> writeTransition("T" + (i + 1), transitions.get(i)));
        return out.finish();
    }

    private void describe(String description, String name) {
        out.text("gml:description", description);
        if (!name.isEmpty()) {
            out.text("gml:name", name);
        }
    }

    private static String position(Point point, double level) {
        return Stream.of(point.x(), point.y(), STOREY * level)
                .map(value -> Numbers.format(value, 6))
                .collect(Collectors.joining(" "));
    }

    private void positions(List<Point> points, int level) {
        out.text(
                "gml:posList",
                points.stream().map(point -> position(point, level)).collect(Collectors.joining(" ")),
                "srsDimension",
                "3");
    }

    /** Cells may not overlap, so a cell is a room's floor as repaired: without the rooms that lie in it, and in one piece. */
    private void writeCell(RoomFloor room) {
        String use = room.room().use().replace('"', '\'');
        out.open("cellSpaceMember").open("CellSpace", "gml:id", id("C", room));
        describe(
                "storey=\"" + room.level() + "\":indoor=\"room\":" + (use.isEmpty() ? "" : "usage=\"" + use + "\":"),
                room.room().name());
        out.open("cellSpaceGeometry").open("Geometry2D").open("gml:Polygon", "gml:id", id("CG", room));
        List<List<Point>> rings = room.outline().oriented().rings();
        for (int i = 0; i < rings.size(); i++) {
            out.open(i == 0 ? "gml:exterior" : "gml:interior").open("gml:LinearRing");
            positions(
                    Stream.concat(rings.get(i).stream(), Stream.of(rings.get(i).get(0)))
                            .toList(),
                    room.level());
            out.close(2);
        }
        out.close(3);
        reference("duality", id("S", room));
        references("partialboundedBy", id("C", room));
        out.close(2);
    }

    private void writeBoundary(Door door) {
        Segment span = floorNetwork.spanOf(door);
        out.open("cellSpaceBoundaryMember").open("CellSpaceBoundary", "gml:id", id("B", door));
        describe(
                "storey=\"" + door.level() + "\":indoor=\"door\":state=\"" + Keyword.of(door.state()) + "\":"
                        + (door.access().isPrivate() ? "access=\"private\":" : ""),
                door.name());
        references("duality", id("B", door));
        out.open("cellSpaceBoundaryGeometry").open("geometry2D").open("gml:LineString", "gml:id", id("BG", door));
        positions(List.of(span.from(), span.to()), door.level());
        out.close(5);
    }

    private static Point middle(RoomFloor floor) {
        return floor.walls().middle();
    }

    private void writeState(RoomFloor room) {
        out.open("stateMember").open("State", "gml:id", id("S", room));
        reference("duality", id("C", room));
        references("connects", id("S", room));
        out.open("geometry")
                .open("gml:Point", "gml:id", id("SG", room))
                .text("gml:pos", position(middle(room), room.level()), "srsDimension", "3")
                .close(4);
    }

    private void writeTransition(String id, Transition transition) {
        RoomFloor from = transition.from;
        RoomFloor to = transition.to;
        Point via = transition.through.at();
        out.open("transitionMember").open("Transition", "gml:id", id);
        if (transition.through instanceof Stairs stairs) {
            describe(
                    "storey=\"" + from.level() + ";" + to.level() + "\":indoor=\""
                            + (stairs.lift() ? "elevator" : "stair") + "\":",
                    stairs.name());
        }
        out.text(
                "weight",
                Numbers.format(
                        middle(from).distance(via)
                                + via.distance(middle(to))
                                + Stairs.STOREY * (to.level() - from.level()),
                        2));
        reference("connects", id("S", from));
        reference("connects", id("S", to));
        if (transition.through instanceof Door door) {
            reference("duality", id("B", door));
        }
        out.open("geometry")
                .open("gml:LineString", "gml:id", id + "G")
                .text(
                        "gml:posList",
                        String.join(
                                " ",
                                position(middle(from), from.level()),
                                position(via, (from.level() + to.level()) / 2.0),
                                position(middle(to), to.level())),
                        "srsDimension",
                        "3")
                .close(4);
    }
}
