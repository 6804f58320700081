package dev.enfilade.formats.indoorgml;

import dev.enfilade.formats.importing.AccessTags;
import dev.enfilade.formats.io.Json;
import dev.enfilade.formats.io.XmlCharacters;
import dev.enfilade.formats.planjson.PlanJson;
import dev.enfilade.formats.spi.StairStops;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Level;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.PointElement;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.Wall;
import dev.enfilade.plan.Window;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.repair.Aperture;
import dev.enfilade.space.repair.Doorway;
import dev.enfilade.space.repair.FloorNetwork;
import dev.enfilade.space.repair.RoomFloor;
import dev.enfilade.text.Keyword;
import dev.enfilade.text.Numbers;
import dev.enfilade.text.RefusalException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

/**
 * Writes IndoorGML 1.0.3 in plan metres: rooms as flat cells, doors, windows, railings and glass as their boundaries, and the dual graph with a transition
 * for each door between two rooms and each flight of stairs.
 */
public final class IndoorGmlWriter {
    /** Begins the description of a file that the product wrote. The plan's levels and place on Earth follow. */
    static final String OWN = "Written by Enfilade: ";

    private static final String CORE = "http://www.opengis.net/indoorgml/1.0/core";

    /** An edge of the dual graph, through a door or by stairs. */
    private record Transition(RoomFloor from, RoomFloor to, PointElement through) {}

    private final Plan plan;
    private final FloorNetwork floorNetwork;
    private final List<RoomFloor> floors;
    private final List<Door> doors;
    private final List<Aperture> apertures;
    private final Map<Integer, Double> elevations = new HashMap<>();

    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<Transition> transitions = new ArrayList<>();
    private final Map<String, List<String>> links = new HashMap<>();

    private IndoorGmlWriter(Analysis analysis) {
        this.plan = analysis.plan();
        this.floorNetwork = analysis.locations().building().floorNetwork();
        this.floors = plan.all(Room.class)
                .flatMap(room -> floorNetwork.floorsOf(room.id()).stream())
                .toList();
        this.doors = analysis.locations().doors().toList();
        this.apertures = analysis.locations().building().walls().apertures().near(Box.EVERYWHERE);
        Stream.of(
                        plan.all(PlacedElement.class).map(PlacedElement::id),
                        floors.stream().map(RoomFloor::id),
                        doors.stream().map(Door::id))
                .flatMap(ids -> ids)
                .forEach(id -> numbers.putIfAbsent(id, numbers.size() + 1));
        for (int i = 0; i < apertures.size(); i++) {
            for (Doorway.Side side : apertures.get(i).sides()) {
                link(id("C", floorNetwork.floors().get(side.floorId())), apertureId(i));
            }
        }
        doors.forEach(door -> floorNetwork.doorways().find(door.id()).ifPresent(doorway -> {
            List<RoomFloor> sides = doorway.sides().stream()
                    .map(side -> floorNetwork.floors().get(side.floorId()))
                    .distinct()
                    .toList();
            sides.forEach(room -> link(id("C", room), id("B", door)));
            if (sides.size() == 2) {
                add(new Transition(sides.get(0), sides.get(1), door));
            }
        }));
        plan.all(Stairs.class).forEach(this::addTransitions);
    }

    private void addTransitions(Stairs stairs) {
        StairStops stops = new StairStops(stairs, floorNetwork);
        for (Stairs.Climb climb : stops.climbs(plan)) {
            RoomFloor foot = stops.foot(climb);
            RoomFloor head = stops.head(climb);
            if (!foot.id().equals(head.id())) {
                add(new Transition(foot, head, stairs));
            }
        }
    }

    private static String apertureId(int index) {
        return "A" + (index + 1);
    }

    public static String write(Analysis analysis) {
        try {
            Document document = DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .newDocument();
            new IndoorGmlWriter(analysis).fill(document);

            Transformer printer = TransformerFactory.newDefaultInstance().newTransformer();
            printer.setOutputProperty(OutputKeys.INDENT, "yes");
            printer.setOutputProperty("{http://xml.apache.org/xslt}indent-amount", "1");
            // The printer's own declaration would say more than this, and share a line with the root.
            printer.setOutputProperty(OutputKeys.OMIT_XML_DECLARATION, "yes");
            StringWriter text = new StringWriter().append("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
            printer.transform(new DOMSource(document), new StreamResult(text));
            return text.toString().replace(System.lineSeparator(), "\n");
        } catch (ParserConfigurationException | TransformerException e) {
            throw new IllegalStateException(e);
        }
    }

    private void add(Transition transition) {
        transitions.add(transition);
        Stream.of(id("S", transition.from), id("S", transition.to), id("B", transition.through))
                .forEach(owner -> link(owner, "T" + transitions.size()));
    }

    private void link(String owner, String target) {
        links.computeIfAbsent(owner, fresh -> new ArrayList<>()).add(target);
    }

    /** Adds an element, or several that are each in the one before, and gives the innermost. */
    private static Element child(Element parent, String... names) {
        Element inner = parent;
        for (String name : names) {
            inner = (Element) inner.appendChild(parent.getOwnerDocument().createElement(name));
        }
        return inner;
    }

    private static Element identified(String id, Element element) {
        element.setAttribute("gml:id", id);
        return element;
    }

    private static Element text(Element parent, String name, String text) {
        Element element = child(parent, name);
        element.setTextContent(XmlCharacters.legal(text, "\uFFFD"));
        return element;
    }

    private void references(Element parent, String name, String owner) {
        links.getOrDefault(owner, List.of()).forEach(target -> reference(parent, name, target));
    }

    private static void reference(Element parent, String name, String target) {
        child(parent, name).setAttribute("xlink:href", "#" + target);
    }

    private String id(String prefix, PlacedElement element) {
        return prefix + numbers.get(element.id());
    }

    private String id(String prefix, RoomFloor floor) {
        return prefix + numbers.get(floor.id());
    }

    private void fill(Document document) {
        if (floors.isEmpty()) {
            throw new RefusalException("IndoorGML needs at least one room");
        }
        Element root = identified("building", (Element) document.appendChild(document.createElement("IndoorFeatures")));
        root.setAttribute("xmlns", CORE);
        root.setAttribute("xmlns:gml", "http://www.opengis.net/gml/3.2");
        root.setAttribute("xmlns:xlink", "http://www.w3.org/1999/xlink");
        describe(root, OWN + Json.line(PlanJson.writeFrame(plan)), plan.title());

        Element primal = identified("primal", child(root, "primalSpaceFeatures", "PrimalSpaceFeatures"));
        floors.forEach(floor -> writeCell(primal, floor));
        doors.forEach(door -> writeBoundary(primal, door));
        IntStream.range(0, apertures.size()).forEach(i -> writeAperture(primal, apertureId(i), apertures.get(i)));

        Element graph = identified("graph", child(root, "multiLayeredGraph", "MultiLayeredGraph"));
        Element layers = identified("layers", child(graph, "spaceLayers"));
        Element layer = identified("topography", child(layers, "spaceLayerMember", "SpaceLayer"));
        Element nodes = identified("states", child(layer, "nodes"));
        floors.forEach(floor -> writeState(nodes, floor));
        Element edges = identified("transitions", child(layer, "edges"));
        IntStream.range(0, transitions.size()).forEach(i -> writeTransition(edges, "T" + (i + 1), transitions.get(i)));
    }

    private static void describe(Element feature, String description, String name) {
        text(feature, "gml:description", description);
        if (!name.isEmpty()) {
            text(feature, "gml:name", name);
        }
    }

    /** Metres from the floor of level 0 to a level's. */
    private double elevation(int level) {
        return elevations.computeIfAbsent(level, number -> {
            double usual = Level.USUAL_HEIGHT;
            int low = Math.min(0, number);
            int high = Math.max(0, number);
            long known = plan.levels().stream()
                    .filter(each -> low <= each.number() && each.number() < high)
                    .count();
            // A level that the plan skips has the usual height.
            return Math.signum(number) * (plan.rise(low, high) + usual * ((double) high - low - known));
        });
    }

    private static String position(Point point, double elevation) {
        return Stream.of(point.x(), point.y(), elevation)
                .map(value -> Numbers.format(value, 6))
                .collect(Collectors.joining(" "));
    }

    private static void coordinates(Element geometry, String name, Stream<String> positions) {
        text(geometry, name, positions.collect(Collectors.joining(" "))).setAttribute("srsDimension", "3");
    }

    private void positions(Element geometry, Stream<Point> points, int level) {
        coordinates(geometry, "gml:posList", points.map(point -> position(point, elevation(level))));
    }

    /** Cells may not overlap, so a cell is a room's floor as repaired: without the rooms that lie in it, and in one piece. */
    private void writeCell(Element parent, RoomFloor room) {
        String use = room.room().use().replace('"', '\'');
        Element cell = identified(id("C", room), child(parent, "cellSpaceMember", "CellSpace"));
        describe(
                cell,
                "storey=\"" + room.level() + "\":indoor=\"room\":" + (use.isEmpty() ? "" : "usage=\"" + use + "\":"),
                room.room().name());
        Element polygon = identified(id("CG", room), child(cell, "cellSpaceGeometry", "Geometry2D", "gml:Polygon"));
        List<List<Point>> rings = room.outline().oriented().rings();
        for (int i = 0; i < rings.size(); i++) {
            positions(
                    child(polygon, i == 0 ? "gml:exterior" : "gml:interior", "gml:LinearRing"),
                    Stream.concat(rings.get(i).stream(), Stream.of(rings.get(i).get(0))),
                    room.level());
        }
        reference(cell, "duality", id("S", room));
        references(cell, "partialboundedBy", id("C", room));
    }

    private void writeBoundary(Element parent, Door door) {
        Segment span = floorNetwork.spanOf(door);
        Element boundary = identified(id("B", door), child(parent, "cellSpaceBoundaryMember", "CellSpaceBoundary"));
        describe(
                boundary,
                "storey=\"" + door.level() + "\":indoor=\"door\":state=\"" + Keyword.of(door.state()) + "\":"
                        + AccessTags.formOf(door)
                                .map(form -> "door=\"" + form + "\":")
                                .orElse("") + (door.access().isPrivate() ? "access=\"private\":" : ""),
                door.name());
        references(boundary, "duality", id("B", door));
        positions(
                identified(
                        id("BG", door), child(boundary, "cellSpaceBoundaryGeometry", "geometry2D", "gml:LineString")),
                Stream.of(span.from(), span.to()),
                door.level());
    }

    private void writeAperture(Element parent, String id, Aperture aperture) {
        Element boundary = identified(id, child(parent, "cellSpaceBoundaryMember", "CellSpaceBoundary"));
        String what = aperture.element() instanceof Window window
                ? "indoor=\"window\":sill=\"" + Numbers.format(window.sill(), 6) + "\":height=\""
                        + Numbers.format(window.height(), 6) + "\":"
                : "indoor=\"wall\":form=\"" + Keyword.of(((Wall) aperture.element()).form()) + "\":";
        describe(
                boundary,
                "storey=\"" + aperture.level() + "\":" + what,
                aperture.element().name());
        Segment span = aperture.near().span(aperture.width());
        positions(
                identified(id + "G", child(boundary, "cellSpaceBoundaryGeometry", "geometry2D", "gml:LineString")),
                Stream.of(span.from(), span.to()),
                aperture.level());
    }

    private static Point middle(RoomFloor floor) {
        return floor.walls().middle();
    }

    private void writeState(Element parent, RoomFloor room) {
        Element state = identified(id("S", room), child(parent, "stateMember", "State"));
        reference(state, "duality", id("C", room));
        references(state, "connects", id("S", room));
        coordinates(
                identified(id("SG", room), child(state, "geometry", "gml:Point")),
                "gml:pos",
                Stream.of(position(middle(room), elevation(room.level()))));
    }

    private void writeTransition(Element parent, String id, Transition transition) {
        RoomFloor from = transition.from;
        RoomFloor to = transition.to;
        List<Point> via = transition.through.points();
        List<Point> line = Stream.of(List.of(middle(from)), via, List.of(middle(to)))
                .flatMap(List::stream)
                .toList();
        Element edge = identified(id, child(parent, "transitionMember", "Transition"));
        if (transition.through instanceof Stairs stairs) {
            describe(edge, StairDescription.write(stairs, from.level(), to.level()), stairs.name());
        }
        text(
                edge,
                "weight",
                Numbers.format(
                        Polylines.length(line) + (via.size() > 1 ? 0 : Stairs.STOREY * (to.level() - from.level())),
                        2));
        reference(edge, "connects", id("S", from));
        reference(edge, "connects", id("S", to));
        if (transition.through instanceof Door door) {
            reference(edge, "duality", id("B", door));
        }
        coordinates(
                identified(id + "G", child(edge, "geometry", "gml:LineString")),
                "gml:posList",
                IntStream.range(0, line.size())
                        .mapToObj(i -> position(
                                line.get(i),
                                elevation(from.level())
                                        + shareClimbed(line, i) * (elevation(to.level()) - elevation(from.level())))));
    }

    /** How much of a transition's rise lies behind one of its corners. The first and the last are the middles of its rooms. */
    private static double shareClimbed(List<Point> line, int corner) {
        if (line.size() == 3) {
            return corner / 2.0;
        }
        List<Point> flight = line.subList(1, line.size() - 1);
        return Polylines.length(flight.subList(0, Math.min(corner, flight.size()))) / Polylines.length(flight);
    }
}
