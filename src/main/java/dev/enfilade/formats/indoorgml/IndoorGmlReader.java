package dev.enfilade.formats.indoorgml;

import static java.util.Objects.requireNonNull;

import dev.enfilade.formats.importing.AccessTags;
import dev.enfilade.formats.importing.DoorWidths;
import dev.enfilade.formats.importing.LayerRole;
import dev.enfilade.formats.importing.RawImport;
import dev.enfilade.formats.importing.Shaft;
import dev.enfilade.formats.importing.StairTags;
import dev.enfilade.formats.importing.WindowTags;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Json;
import dev.enfilade.formats.io.Limits;
import dev.enfilade.formats.io.XmlElement;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.Wall;
import dev.enfilade.text.Keyword;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Reads IndoorGML 1.0: flat or solid cells, doors as boundaries or as cells, and the connections of the dual graph. */
public final class IndoorGmlReader {
    private static final String REVERSE = "-REVERSE";

    private final RawImport rawImport;
    private final XmlElement root;
    private final SpaceLayers layers;
    private final Map<String, String> rooms = new HashMap<>();
    private UnaryOperator<Point> toMetres = UnaryOperator.identity();
    private double unit = 1;

    private IndoorGmlReader(RawImport rawImport, XmlElement root) {
        this.rawImport = rawImport;
        this.root = root;
        this.layers = new SpaceLayers(root);
    }

    static void read(RawImport rawImport, XmlElement root) throws FileException {
        IndoorGmlReader reader = new IndoorGmlReader(rawImport, root);
        List<CellSpace> cells = reader.readCells();
        if (cells.isEmpty()) {
            throw new FileException(
                    rawImport.file(), "has no rooms: none of its cells has a shape, so it is only a network");
        }
        Storeys storeys =
                new Storeys(rawImport, cells.stream().filter(reader::isRoom).toList());
        for (CellSpace cell : cells) {
            reader.add(cell, storeys);
        }
        reader.readBoundaries(storeys);
        reader.readTransitions();
    }

    private List<XmlElement> members(String name) {
        return root.descendants(name).stream()
                .flatMap(member -> member.children().stream())
                .toList();
    }

    /** Those cells or boundaries that are in the building's own layer, or in one that the designer has asked for. */
    private List<XmlElement> ofTheBuilding(List<XmlElement> elements) {
        List<XmlElement> kept = new ArrayList<>();
        for (XmlElement element : elements) {
            String layer = layers.otherClassOf(element)
                    .map(name -> name.toLowerCase(Locale.ROOT) + " layers")
                    .orElse("");
            if (layer.isEmpty() || rawImport.role(layer, LayerRole.SKIP) != LayerRole.SKIP) {
                kept.add(element);
            } else {
                rawImport.report().passedOver("cells and boundaries of " + layer, element.textOf("name"));
            }
        }
        return kept;
    }

    private List<CellSpace> readCells() throws FileException {
        Map<XmlElement, List<List<List<GmlGeometry.Position>>>> shapes = new LinkedHashMap<>();
        for (XmlElement cell : ofTheBuilding(members("cellSpaceMember"))) {
            shapes.put(cell, GmlGeometry.polygons(cell));
            Limits.CORNERS.check(
                    requireNonNull(shapes.get(cell)).stream()
                                    .flatMap(List::stream)
                                    .mapToLong(List::size)
                                    .sum()
                            / 10,
                    rawImport.file());
        }
        toMetres = GmlFrame.of(rawImport, root, shapes.values());
        unit = rawImport.unit();
        List<CellSpace> cells = new ArrayList<>();
        shapes.forEach((element, polygons) -> {
            rawImport.work().checkpoint();
            CellSpace cell = CellSpace.of(element, polygons, toMetres, unit);
            if (cell.footprint().isEmpty()) {
                rawImport.report().skipped("cells without a shape", cell.name());
            } else {
                cells.add(cell);
            }
        });
        return cells;
    }

    private boolean isRoom(CellSpace cell) {
        return rawImport.isOwn()
                || cell.statedRole().map(LayerRole::isSpace).orElse(!cell.isThin() && !cell.isSlabOpening());
    }

    private void add(CellSpace cell, Storeys storeys) throws FileException {
        int level = storeys.level(cell.storey(), cell.floor());
        LayerRole stated =
                rawImport.isOwn() ? LayerRole.ROOM : cell.statedRole().orElse(null);
        String layer;
        LayerRole guess;
        if (stated != null || isRoom(cell)) {
            guess = stated == null ? LayerRole.ROOM : stated;
            layer = (guess == LayerRole.SKIP ? "non-navigable" : Keyword.words(guess)) + " cells";
        } else if (cell.isSlabOpening()) {
            guess = LayerRole.STAIRS;
            layer = "openings in a floor";
        } else {
            double foot = storeys.floorUnder(cell).map(Map.Entry::getKey).orElse(cell.floor());
            level = storeys.levelAt(foot);
            guess = cell.floor() - foot > Storeys.SILL ? LayerRole.WINDOW : LayerRole.DOOR;
            layer = guess == LayerRole.DOOR ? "thin cells on the floor" : "thin cells above the floor";
            level = cell.height() > 0 ? level : storeys.level(cell.storey(), cell.floor());
        }
        add(cell, level, layer, rawImport.role(layer, guess), storeys);
    }

    private void add(CellSpace cell, int level, String layer, LayerRole role, Storeys storeys) throws FileException {
        if (role == LayerRole.STAIRS && cell.isSlabOpening()) {
            int above = storeys.levelAt(cell.floor() + cell.height());
            rawImport.addShaft(Shaft.of(
                    List.of(Polygons.interiorPoint(cell.footprint().get(0))),
                    Shaft.Shape.PLACES,
                    List.of(above - 1, above)));
            rawImport.report().repaired("Openings in a floor, taken for stairs", cell.name());
        } else if (role.isSpace()) {
            for (Outline piece : cell.footprint()) {
                // The graph says what is open to what.
                rawImport
                        .addRoom(level, cell.name(), piece, new RawImport.Use(role, true, null))
                        .ifPresent(id -> {
                            rooms.putIfAbsent(cell.id(), id);
                            if (role == LayerRole.STAIRS
                                    && StairTags.typeOf(cell.name() + " "
                                                    + String.join(
                                                            " ", cell.tags().values()))
                                            == Stairs.Type.ESCALATOR) {
                                rawImport.setStairType(id, Stairs.Type.ESCALATOR);
                            }
                            rawImport.setUse(
                                    id, rawImport.isOwn() ? cell.tags().getOrDefault("usage", "") : cell.use());
                            rawImport.restrict(id, access(cell.tags()).restriction());
                            if (!rawImport.isOwn() && !cell.id().isEmpty()) {
                                rawImport.keep(id, Json.object().put("id", cell.id()));
                            }
                        });
            }
            cell.footprint().stream()
                    .skip(1)
                    .forEach(part -> rawImport
                            .report()
                            .repaired("Rooms added for the further parts of those that have several", cell.name()));
        } else if (role == LayerRole.DOOR) {
            addDoor(level, "", cell.corners(), cell.tags());
            rawImport.report().repaired("Cells in a wall, taken for doors", cell.name());
        } else if (role == LayerRole.WINDOW && cell.height() > 0) {
            Map.Entry<Double, Integer> floor = storeys.floorUnder(cell).orElse(Map.entry(cell.floor(), level));
            rawImport
                    .openings()
                    .addWindow(floor.getValue(), "", cell.corners(), 0, cell.floor() - floor.getKey(), cell.height());
        } else if (role == LayerRole.WINDOW) {
            new WindowTags(access(cell.tags()).tags()).addTo(rawImport, level, "", cell.corners());
        } else {
            rawImport.report().passedOver(layer, cell.name());
        }
    }

    private static AccessTags access(Map<String, String> tags) {
        return new AccessTags(key -> tags.getOrDefault(key, ""));
    }

    private String addDoor(int level, String name, List<Point> drawn, Map<String, String> tags) throws FileException {
        String id = rawImport
                .openings()
                .addDoor(
                        level,
                        name,
                        drawn,
                        DoorWidths.read(tags.getOrDefault("width", ""), rawImport),
                        Keyword.parse(Door.State.class, tags.getOrDefault("state", ""))
                                .orElse(Door.State.CLOSED));
        rawImport.doubt(id);
        rawImport.restrict(id, access(tags).restriction());
        rawImport.openings().noteDoorFacts(id, access(tags).doorFacts());
        return id;
    }

    static String target(XmlElement element, String link) {
        return element.children(link).stream()
                .map(IndoorGmlReader::reference)
                .findFirst()
                .orElse("");
    }

    private static String reference(XmlElement link) {
        return link.attribute("href").strip().replaceFirst("^#", "");
    }

    /** A boundary is a door if its type or description says so, or the graph passes through it. Any other is a wall. */
    private void readBoundaries(Storeys storeys) throws FileException {
        Set<String> crossed = members("transitionMember").stream()
                .map(transition -> target(transition, "duality"))
                .collect(Collectors.toSet());
        Set<List<Object>> seen = new HashSet<>();
        Set<String> ids = members("cellSpaceBoundaryMember").stream()
                .map(boundary -> boundary.attribute("id"))
                .collect(Collectors.toSet());
        for (XmlElement boundary : ofTheBuilding(members("cellSpaceBoundaryMember"))) {
            // Editors write each boundary twice, once for each of its cells.
            String own = boundary.attribute("id");
            if (own.endsWith(REVERSE) && ids.contains(own.substring(0, own.length() - REVERSE.length()))) {
                rawImport.report().passedOver("boundaries that are another's reverse side", "");
                continue;
            }
            Map<String, String> tags = CellSpace.tagsOf(boundary);
            List<GmlGeometry.Position> positions = GmlGeometry.positions(boundary);
            List<Point> points = positions.stream()
                    .map(position -> toMetres.apply(position.at()))
                    .toList();
            boolean passed = boundary.name().matches("(Connection|Anchor|Navigable)Boundary")
                    || !target(boundary, "duality").isEmpty()
                    || crossed.contains(own)
                    || crossed.contains(own + REVERSE)
                    || LayerRole.spokenOf(boundary.textOf("name") + " " + boundary.textOf("description"))
                            .contains(LayerRole.DOOR);
            int level = storeys.level(
                    tags.getOrDefault("storey", ""),
                    unit
                            * positions.stream()
                                    .mapToDouble(GmlGeometry.Position::z)
                                    .min()
                                    .orElse(0));
            boolean lying = Segment.round(Polygons.smallestRectangle(points)).stream()
                            .mapToDouble(Segment::length)
                            .min()
                            .orElse(0)
                    > 1;
            if (!lying && !points.isEmpty() && addSeenThrough(boundary, tags, level, points)) {
                continue;
            }
            if (rawImport.role(
                                    passed ? "boundaries that are passed" : "other boundaries",
                                    passed ? LayerRole.DOOR : LayerRole.SKIP)
                            != LayerRole.DOOR
                    || points.isEmpty()) {
                rawImport.report().passedOver("boundaries that are walls, or have no shape", "");
            } else if (lying) {
                rawImport.report().passedOver("boundaries that lie between two levels, for which there are stairs", "");
            } else if (!seen.add(List.of(level, Set.copyOf(points))) && !rawImport.isOwn()) {
                rawImport.report().passedOver("boundaries that are another's reverse side", "");
            } else {
                String id = addDoor(level, rawImport.isOwn() ? boundary.textOf("name") : "", points, tags);
                // Such a name is a code, and would read badly in the game.
                if (!rawImport.isOwn() && !boundary.textOf("name").isEmpty()) {
                    rawImport.keep(id, Json.object().put("name", boundary.textOf("name")));
                }
            }
        }
    }

    /** Adds a boundary that is said to be a window, a railing or glass. Whether it was one. */
    private boolean addSeenThrough(XmlElement boundary, Map<String, String> tags, int level, List<Point> points)
            throws FileException {
        String words = tags.getOrDefault("indoor", boundary.textOf("name") + " " + boundary.textOf("description"));
        Wall.Form form = LayerRole.speaksOfRailing(words)
                ? Wall.Form.RAILING
                : Keyword.parse(Wall.Form.class, tags.getOrDefault("form", "")).orElse(Wall.Form.SOLID);
        if (form != Wall.Form.SOLID) {
            Segment axis = Polygons.longAxis(points);
            rawImport.addWall(level, List.of(axis.from(), axis.to()), 0, form);
            return true;
        }
        if (LayerRole.spokenOf(words).stream().findFirst().equals(Optional.of(LayerRole.WINDOW))
                && rawImport.role("boundaries that are windows", LayerRole.WINDOW) == LayerRole.WINDOW) {
            new WindowTags(access(tags).tags())
                    .addTo(rawImport, level, rawImport.isOwn() ? boundary.textOf("name") : "", points);
            return true;
        }
        return false;
    }

    private void readTransitions() throws FileException {
        Map<String, String> cellOf = new HashMap<>();
        members("cellSpaceMember").forEach(cell -> cellOf.put(target(cell, "duality"), cell.attribute("id")));
        members("stateMember").stream()
                .filter(state -> !target(state, "duality").isEmpty())
                .forEach(state -> cellOf.put(state.attribute("id"), target(state, "duality")));
        Set<Set<String>> seen = new HashSet<>();
        for (XmlElement transition : members("transitionMember")) {
            List<String> ends = transition.children("connects").stream()
                    .map(IndoorGmlReader::reference)
                    .map(end -> rooms.get(cellOf.getOrDefault(end, end)))
                    .filter(Objects::nonNull)
                    .distinct()
                    .toList();
            Map<String, String> tags = CellSpace.tagsOf(transition);
            List<GmlGeometry.Position> line = GmlGeometry.positions(transition);
            if (rawImport.isOwn() && tags.containsKey("indoor") && line.size() >= 3) {
                StairDescription.read(
                                tags,
                                line.subList(1, line.size() - 1).stream()
                                        .map(GmlGeometry.Position::at)
                                        .toList())
                        .ifPresent(shaft -> rawImport.addShaft(shaft.withName(transition.textOf("name"))));
            } else if (!rawImport.isOwn() && ends.size() == 2 && seen.add(Set.copyOf(ends))) {
                rawImport.addJoin(new RawImport.Join(ends.get(0), ends.get(1), null, false));
            }
        }
    }
}
