package dev.enfilade.formats.dxf;

import static java.util.Objects.requireNonNull;

import dev.enfilade.formats.importing.LayerRole;
import dev.enfilade.formats.importing.NoRoomsException;
import dev.enfilade.formats.importing.RawImport;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Limits;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.BoxIndex;
import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Wall;
import dev.enfilade.space.repair.RoomFloor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds rooms and doors in a drawing, which has only lines. The walls' lines are thickened into solids, the gaps
 * and the doors' swings are shut, and what is then enclosed are the rooms.
 */
final class RoomFinder {
    /** Lines closer together than this many metres are the faces of one wall. */
    private static final double WALL = 0.42;

    /** Half the thickness of a wall that is a single line. */
    private static final double LINE = 0.01;

    private static final Pattern PORCH =
            Pattern.compile("(?i)\\b(porch|stoop|portico|verandah?|patio|deck|terrace)\\b");

    private final RawImport rawImport;
    private final SortedDrawing drawing;

    RoomFinder(RawImport rawImport, SortedDrawing drawing) {
        this.rawImport = rawImport;
        this.drawing = drawing;
    }

    private static List<Segment> lines(Stream<Stroke> some) {
        return some.filter(stroke -> !SwingArcs.isSwing(stroke))
                .flatMap(stroke -> Segment.along(stroke.points()).stream())
                .filter(line -> line.length() > 1e-4)
                .toList();
    }

    /** A short line that neither ends on another nor ends one is a tick or half a cross, and no wall. */
    private List<Segment> withoutMarks(List<Segment> lines) {
        BoxIndex<Segment> index = new BoxIndex<>(lines, Segment::box);
        Map<Boolean, List<Segment>> marks = lines.stream()
                .collect(Collectors.partitioningBy(line -> line.length() < WALL / 2
                        && index.near(line.box().grown(LINE)).stream()
                                .noneMatch(
                                        other -> !other.equals(line) && (endsOn(line, other) || endsOn(other, line)))));
        requireNonNull(marks.get(true))
                .forEach(mark -> rawImport.report().passedOver("ticks and other small marks among the walls", ""));
        return requireNonNull(marks.get(false));
    }

    private static boolean endsOn(Segment line, Segment other) {
        return Math.min(other.distance(line.from()), other.distance(line.to())) < 2 * LINE;
    }

    /** Says so if much of the walls stands free, as in a pavilion, or where a gap was too wide to shut. */
    private void tellOfFreeWalls(List<Segment> walls, List<Outline> enclosures) {
        BoxIndex<IndexedOutline> rooms = new BoxIndex<>(
                enclosures.stream().map(IndexedOutline::new).toList(),
                room -> room.box().grown(2 * WALL));
        double free = walls.stream()
                .filter(wall -> rooms.near(Box.around(wall.at(0.5), 0)).stream()
                        .allMatch(room -> room.clearance(wall.at(0.5)) < -2 * WALL))
                .mapToDouble(Segment::length)
                .sum();
        double share = free / walls.stream().mapToDouble(Segment::length).sum();
        if (share > 0.2) {
            rawImport
                    .report()
                    .warn(
                            "walls-unused",
                            Math.round(100 * share)
                                    + "% of its wall lines enclose nothing, and were left out. Take another layer for walls too, or draw the missing rooms.");
        } else if (share >= 0.005) {
            rawImport
                    .report()
                    .guessed(Math.round(100 * share) + "% of its wall lines enclose nothing, and were left out.");
        }
    }

    /** Thickening takes time with each crossing, and walls have few. Hatching or a grid of tiles has very many. */
    private void refuseMesh(List<Segment> walls, BoxIndex<Segment> index) throws FileException {
        long crossings = 0;
        for (Segment wall : walls) {
            rawImport.work().checkpoint();
            crossings += index.near(wall.box()).stream()
                    .filter(other -> wall.meets(other) && !endsOn(wall, other) && !endsOn(other, wall))
                    .count();
            if (crossings / 2 > Limits.WALL_CROSSINGS.most()) {
                throw new NoRoomsException(
                        rawImport,
                        ": it " + Limits.WALL_CROSSINGS.complaint() + ". Skip the layer that holds hatching or a grid");
            }
        }
    }

    void findRooms() throws FileException {
        List<Segment> drawn = withoutMarks(lines(drawing.walls().stream()));
        List<Segment> doorLines = lines(drawing.all(LayerRole.DOOR).stream());
        List<Segment> glazing = lines(drawing.all(LayerRole.WINDOW).stream());
        BoxIndex<Segment> wallIndex = new BoxIndex<>(drawn, Segment::box);
        refuseMesh(drawn, wallIndex);
        BoxIndex<Segment> everything =
                new BoxIndex<>(Stream.concat(drawn.stream(), doorLines.stream()).toList(), Segment::box);
        List<SwingArcs.Leaf> leaves = Stream.concat(
                        drawing.all(LayerRole.DOOR).stream(), drawing.all(LayerRole.WALL).stream())
                .filter(SwingArcs::isSwing)
                .map(arc -> SwingArcs.of(arc, wallIndex, everything))
                .toList();
        Set<Segment> ofLeaves = leaves.stream()
                .flatMap(leaf -> everything
                        .near(Box.around(leaf.shut().from(), 2 * leaf.shut().length()))
                        .stream()
                        .filter(leaf::isDrawnBy))
                .collect(Collectors.toSet());
        // A window's lines shut its gap, and glass may be a wall of its own.
        List<Outline> solids = Polygons.solid(
                Stream.concat(
                                withoutMarks(drawn.stream()
                                                .filter(line -> !ofLeaves.contains(line))
                                                .toList())
                                        .stream(),
                                glazing.stream())
                        .toList(),
                LINE,
                WALL);
        rawImport.work().checkpoint();
        BoxIndex<Segment> fittings = new BoxIndex<>(
                doorLines.stream().filter(line -> !ofLeaves.contains(line)).toList(), Segment::box);
        DoorFinder doorways = new DoorFinder(solids, WallGaps.in(solids, fittings, rawImport.work()), leaves, fittings);
        List<Outline> shut = Polygons.union(
                Stream.concat(solids.stream(), doorways.plugs().stream()).toList());
        List<Outline> enclosures = Polygons.enclosedBy(shut).stream()
                .filter(enclosure -> enclosure.area() > RoomFloor.CRUMB)
                .map(enclosure -> Polygons.simplified(enclosure, 2 * LINE))
                .toList();
        tellOfFreeWalls(drawn, enclosures);
        addRooms(enclosures, doorways, shut);
        Glazing.addTo(rawImport, glazing);
    }

    private void addRooms(List<Outline> enclosures, DoorFinder doorways, List<Outline> shut) throws FileException {
        BoxIndex<Integer> index = new BoxIndex<>(
                IntStream.range(0, enclosures.size()).boxed().toList(),
                i -> enclosures.get(i).box());
        ToIntFunction<Point> roomAt = point -> index.near(Box.around(point, 0)).stream()
                .filter(i -> enclosures.get(i).contains(point))
                .findFirst()
                .orElse(-1);
        Map<Integer, List<RoomLabels.Label>> labels = RoomLabels.among(drawing.texts(), roomAt).stream()
                .collect(Collectors.groupingBy(RoomLabels.Label::room));
        labels.getOrDefault(-1, List.of())
                .forEach(label -> rawImport.report().passedOver("names that lie in no enclosed space", label.text()));
        Set<Integer> entered = doorways.addTo(rawImport, roomAt);
        OpenPlan plan = new OpenPlan(rawImport.work());
        Set<Integer> hollows = new HashSet<>();
        List<Outline> kept = new ArrayList<>();
        for (int i = 0; i < enclosures.size(); i++) {
            if (entered.contains(i)
                    || labels.containsKey(i)
                    || (entered.isEmpty()
                            && labels.isEmpty()
                            && enclosures.get(i).area() > 2 * RoomFloor.CRUMB)) {
                List<RoomLabels.Label> own = labels.getOrDefault(i, List.of());
                plan.divide(enclosures.get(i), own);
                kept.add(enclosures.get(i));
                own.stream()
                        .filter(label -> own.size() > 1)
                        .forEach(label -> rawImport
                                .report()
                                .repaired("Names that share an enclosure, each given a part of it", label.text()));
            } else {
                hollows.add(i);
                rawImport
                        .report()
                        .passedOver(
                                "enclosed spaces with neither a door nor a name, such as shafts and solid wall", "");
            }
        }
        WallMeasure measure = new WallMeasure(shut, LINE, point -> hollows.contains(roomAt.applyAsInt(point)));
        measure.addWalls(kept, point -> roomAt.applyAsInt(point) < 0, rawImport);
        for (OpenPlan.Part part : plan.parts()) {
            rawImport.addRoom(0, part.name(), part.outline().map(Point::rounded), RawImport.Use.of(LayerRole.ROOM));
            if (PORCH.matcher(part.name()).find()) {
                openToTheAir(part, roomAt, measure);
            }
        }
        for (Segment cut : plan.cuts()) {
            rawImport.addOpenBorder(cut);
            rawImport.report().repaired("Open borders drawn between names that share one enclosure", "");
        }
        int unused = drawing.texts().size()
                - labels.values().stream().mapToInt(List::size).sum();
        if (unused > 0) {
            rawImport
                    .report()
                    .guessed(unused + " of its " + drawing.texts().size()
                            + " texts were taken for notes and measures, or for second lines, rather than names.");
        }
    }

    /** A single line round a porch is the edge of its floor. If it has walls all round, its longest free side is the way out. */
    private void openToTheAir(OpenPlan.Part porch, ToIntFunction<Point> roomAt, WallMeasure measure) {
        List<Segment> free = porch.outline().oriented().edges().stream()
                .filter(edge ->
                        roomAt.applyAsInt(edge.at(0.5).plus(edge.outward().times(1.5 * WALL))) < 0)
                .toList();
        boolean unwalled =
                free.stream().anyMatch(edge -> edge.length() >= Door.USUAL_WIDTH && measure.isSingleLine(edge));
        // The short edges go round its posts.
        List<Segment> open = unwalled
                ? free.stream()
                        .filter(edge -> edge.length() < Door.USUAL_WIDTH || measure.isSingleLine(edge))
                        .toList()
                : free.stream()
                        .filter(edge -> edge.length() >= Door.USUAL_WIDTH)
                        .max(Comparator.comparingDouble(Segment::length))
                        .stream()
                        .toList();
        open.forEach(edge -> rawImport.addWall(0, List.of(edge.from(), edge.to()), 0, Wall.Form.OPEN));
        if (!open.isEmpty()) {
            rawImport.report().repaired("Porches opened to the air", porch.name());
        }
    }
}
