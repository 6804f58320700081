package dev.enfilade.drawing.overlays;

import static dev.enfilade.drawing.overlays.Facade.SHORTEST;
import static dev.enfilade.drawing.overlays.Facade.STEP;

import dev.enfilade.drawing.DimensionChain.Station;
import dev.enfilade.drawing.PlanPicture;
import dev.enfilade.drawing.elements.ElementSheet;
import dev.enfilade.drawing.overlays.Facade.Row;
import dev.enfilade.drawing.overlays.Facade.Subject;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.BoxIndex;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.Wall;
import dev.enfilade.plan.Window;
import dev.enfilade.plan.settings.WallSettings;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.repair.Aperture;
import dev.enfilade.space.repair.BuildingWalls;
import dev.enfilade.space.repair.Doorway;
import dev.enfilade.space.repair.FloorNetwork;
import dev.enfilade.space.repair.RepairedBuilding;
import dev.enfilade.space.repair.RoomFloor;
import dev.enfilade.space.repair.WallFace;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds what to dimension round one building. Its four sides are square to most of its outer walls, however it is turned, and each
 * measures what can be seen from that side. An outer wall that is oblique to them is measured along itself.
 */
final class FacadeFinder {

    /** An edge that turns by less than this many degrees at both ends is part of a curve. */
    private static final double CURVE = 25;

    /** A direction with this share of the commonest one's length of wall has as good a claim. */
    private static final double RIVAL = 0.9;

    /** An oblique wall's dimensions never need more than this many metres. */
    private static final double AMPLE = 30;

    /** A door or a window in a wall that faces outside or on to a porch, along its inner face. */
    private record Opening(String floorId, Segment span) {}

    private final List<RoomFloor> floors = new ArrayList<>();

    /** Those of the floors that are not open to the air. */
    private final List<RoomFloor> enclosed = new ArrayList<>();

    private final List<WallFace> outer = new ArrayList<>();
    /** The faces that hide the doors and windows behind them, as a railing does not. */
    private final List<Segment> screens = new ArrayList<>();

    private final List<Segment> solid = new ArrayList<>();
    private final List<Opening> openings = new ArrayList<>();

    /** The points of what stands outside the walls, such as open doors. */
    private final List<Point> projections = new ArrayList<>();

    private final BuildingWalls walls;

    private FacadeFinder(List<RoomFloor> all, Analysis analysis, Work work) {
        RepairedBuilding building = analysis.locations().building();
        walls = building.walls();
        Set<String> ids = all.stream().map(RoomFloor::id).collect(Collectors.toSet());
        ElementSheet sheet = new ElementSheet(
                analysis.plan(), analysis, all.get(0).level(), Box.EVERYWHERE, PlanPicture.DETAIL, false);
        Set<String> hidden = analysis.plan().drawingSettings().hidden();
        for (RoomFloor floor : all) {
            work.checkpoint();
            List<WallFace> faces = walls.of(floor.id()).faces().stream()
                    .filter(face -> face.across() == null
                            ? face.facing() == WallFace.Facing.OUTSIDE
                            : !ids.contains(face.across()))
                    .toList();
            if (faces.isEmpty()) {
                continue;
            }
            floors.add(floor);
            if (faces.stream().anyMatch(FacadeFinder::isClosed)) {
                enclosed.add(floor);
            }
            outer.addAll(faces);
            faces.stream().filter(FacadeFinder::isClosed).map(WallFace::line).forEach(screens::add);
            if (!faces.stream().allMatch(FacadeFinder::isClosed)) {
                lookThrough(floor, building.floorNetwork(), hidden);
            }
            solid.addAll(floor.outline().edges());
            walls.of(floor.id()).pieces().stream()
                    .filter(piece -> piece.form() != Wall.Form.OPEN)
                    .forEach(piece -> solid.addAll(piece.outline().edges()));
            for (Doorway doorway : building.floorNetwork().doorwaysOf(floor)) {
                if (doorway.far() == null && !walls.isOpenEdge(doorway.door()) && !hidden.contains(doorway.id())) {
                    openings.add(new Opening(
                            floor.id(), doorway.near().span(doorway.door().width())));
                    projections.addAll(sheet.pointsDrawn(doorway.door()));
                }
            }
            for (Aperture aperture : walls.aperturesOf(floor)) {
                if (aperture.far() == null && aperture.element() instanceof Window && !hidden.contains(aperture.id())) {
                    openings.add(new Opening(floor.id(), aperture.near().span(aperture.width())));
                }
            }
        }
        Box near =
                all.stream().map(RoomFloor::box).reduce(Box.EMPTY, Box::union).grown(WallSettings.THICKEST);
        analysis.plan()
                .on(all.get(0).level(), Stairs.class)
                .filter(stairs -> !hidden.contains(stairs.id()) && stairs.box().meets(near))
                .forEach(stairs -> projections.addAll(stairs.footprint().shell()));
    }

    private static boolean isClosed(WallFace face) {
        return face.form() == Wall.Form.SOLID || face.form() == Wall.Form.GLASS;
    }

    /** Adds the walls, doors and windows at the back of a floor that is partly open to the air, such as a porch or a balcony. */
    private void lookThrough(RoomFloor porch, FloorNetwork network, Set<String> hidden) {
        walls.of(porch.id()).faces().stream()
                .filter(face -> face.across() != null && isClosed(face))
                .forEach(face ->
                        screens.add(new Segment(face.back().to(), face.back().from())));
        BiConsumer<List<Doorway.Side>, Double> add = (sides, width) -> sides.stream()
                .filter(side -> !side.floorId().equals(porch.id()))
                .forEach(side -> openings.add(new Opening(side.floorId(), side.span(width))));
        network.doorwaysOf(porch).stream()
                .filter(doorway -> !walls.isOpenEdge(doorway.door()) && !hidden.contains(doorway.id()))
                .forEach(doorway -> add.accept(doorway.sides(), doorway.door().width()));
        walls.aperturesOf(porch).stream()
                .filter(aperture -> aperture.element() instanceof Window && !hidden.contains(aperture.id()))
                .forEach(aperture -> add.accept(aperture.sides(), aperture.width()));
    }

    /** The facades of every building on a level. */
    static List<Facade> of(Analysis analysis, int level, Work work) {
        Set<String> hidden = analysis.plan().drawingSettings().hidden();
        List<RoomFloor> floors =
                analysis.locations().building().floorNetwork().floorsNear(level, Box.EVERYWHERE).stream()
                        .filter(floor -> !hidden.contains(floor.room().id()))
                        .sorted(Comparator.comparing(RoomFloor::id))
                        .toList();
        return buildings(floors).stream()
                .flatMap(building -> new FacadeFinder(building, analysis, work).facades().stream())
                .toList();
    }

    /** Floors are dimensioned together unless there is room for two sets of chains between them on a sheet. So there are few groups. */
    private static Collection<List<RoomFloor>> buildings(List<RoomFloor> floors) {
        double apart = Math.max(
                6,
                floors.stream()
                                .map(RoomFloor::box)
                                .reduce(Box.EMPTY, Box::union)
                                .diagonal()
                        / 4);
        List<Box> sites = new ArrayList<>();
        for (RoomFloor floor : floors) {
            Box site = floor.box();
            for (int i = 0; i < sites.size(); i++) {
                if (sites.get(i).grown(apart).meets(site)) {
                    site = site.union(sites.remove(i));
                    i = -1;
                }
            }
            sites.add(site);
        }
        return sites.stream()
                .map(site -> floors.stream()
                        .filter(floor -> site.contains(floor.box()))
                        .toList())
                .toList();
    }

    private List<Facade> facades() {
        if (outer.isEmpty()) {
            return List.of();
        }
        Point axis = mainAxis();
        List<Facade> facades = new ArrayList<>();
        Stream.iterate(axis, Point::left).limit(4).map(this::side).forEach(facades::add);
        BoxIndex<Segment> backs =
                new BoxIndex<>(outer.stream().map(WallFace::back).toList(), Segment::box);
        Map<String, List<Opening>> byFloor = openings.stream().collect(Collectors.groupingBy(Opening::floorId));
        for (RoomFloor floor : floors) {
            List<Segment> edges = Segment.round(floor.outline().shell());
            for (int i = 0; i < edges.size(); i++) {
                Segment edge = edges.get(i);
                boolean square = Facade.isEndOn(edge, axis) || Facade.isEndOn(edge, axis.left());
                boolean curved = Stream.of(i + 1, i + edges.size() - 1)
                        .allMatch(next ->
                                edges.get(next % edges.size()).direction().dot(edge.direction())
                                        > Math.cos(Math.toRadians(CURVE)));
                if (!square && !curved && edge.length() >= SHORTEST) {
                    oblique(floor, edge, byFloor.getOrDefault(floor.id(), List.of()), backs)
                            .ifPresent(facades::add);
                }
            }
        }
        return facades;
    }

    /** The direction that the greatest length of outer wall is square to. A round or many-sided building has none, and gets the plan's. */
    private Point mainAxis() {
        Map<Long, List<Segment>> byDegree = outer.stream()
                .map(WallFace::line)
                .collect(Collectors.groupingBy(
                        line -> Math.floorMod(Math.round(line.direction().bearing()), 90L),
                        TreeMap::new,
                        Collectors.toList()));
        ToDoubleFunction<List<Segment>> length =
                lines -> lines.stream().mapToDouble(Segment::length).sum();
        List<Segment> commonest = Collections.max(byDegree.values(), Comparator.comparingDouble(length));
        long rivals = byDegree.values().stream()
                .filter(lines -> length.applyAsDouble(lines) > RIVAL * length.applyAsDouble(commonest))
                .count();
        return rivals > 1
                ? new Point(0, 1)
                : Collections.max(commonest, Comparator.comparingDouble(Segment::length))
                        .direction();
    }

    private Facade side(Point outward) {
        Silhouette floorsSeen = new Silhouette(
                enclosed.stream().flatMap(floor -> Segment.round(floor.outline().shell()).stream()), outward);
        Silhouette wallsSeen = new Silhouette(solid.stream(), outward);
        Silhouette screensSeen = new Silhouette(screens.stream(), outward);
        DoubleSummaryStatistics reach =
                solid.stream().mapToDouble(edge -> outward.cross(edge.from())).summaryStatistics();
        Stream<Double> jambs = openings.stream()
                .map(Opening::span)
                .filter(span -> Facade.faces(span, outward) && screensSeen.shows(span.at(0.5)))
                .flatMap(span -> Stream.of(span.from(), span.to()))
                .map(outward::cross);
        Stream<Double> steps = outer.stream()
                .flatMap(face -> step(face, wallsSeen, outward).stream())
                .filter(position -> position > reach.getMin() + SHORTEST && position < reach.getMax() - SHORTEST);
        BiFunction<Subject, Stream<Double>, Row> row = (subject, positions) -> Row.of(
                subject,
                Stream.concat(Stream.of(reach.getMin(), reach.getMax()), positions)
                        .map(position -> new Station(position, wallsSeen.depthAt(position, STEP)))
                        .toList());
        List<Row> rows = Stream.of(
                        row.apply(Subject.OPENINGS, Stream.concat(jambs, steps)),
                        row.apply(Subject.ROOMS, RoomSection.faces(floors, walls, floorsSeen, outward).stream()),
                        row.apply(Subject.OVERALL, Stream.empty()))
                .filter(found ->
                        found.subject() == Subject.OVERALL || found.stations().size() > 2)
                .toList();
        double depth = Stream.concat(solid.stream().map(Segment::from), projections.stream())
                .mapToDouble(outward::dot)
                .max()
                .orElseThrow();
        return new Facade(outward, depth, Double.POSITIVE_INFINITY, rows);
    }

    /** The position of an outer wall's outer face, if it is seen end on as a step in the facade. */
    private static Optional<Double> step(WallFace face, Silhouette wallsSeen, Point outward) {
        if (!Facade.isEndOn(face.line(), outward)) {
            return Optional.empty();
        }
        Point corner = Facade.front(face.form() == Wall.Form.OPEN ? face.line() : face.back(), outward);
        double position = outward.cross(corner);
        double depth = wallsSeen.depthAt(position, STEP / 2);
        double beside = wallsSeen.depthAt(
                outward.cross(corner.plus(face.line().outward().times(STEP))), 0);
        return beside < depth - Silhouette.IN_VIEW && depth <= outward.dot(corner) + WallSettings.THICKEST
                ? Optional.of(position)
                : Optional.empty();
    }

    /** One chain for the clear length of an edge and its openings, if it faces outside. */
    private Optional<Facade> oblique(RoomFloor floor, Segment edge, List<Opening> ofFloor, BoxIndex<Segment> backs) {
        WallFace face = walls.faceAt(floor.id(), edge.at(0.5));
        if (face.facing() != WallFace.Facing.OUTSIDE) {
            return Optional.empty();
        }
        Point outward = edge.outward();
        double depth = outward.dot(edge.from()) + face.thickness();
        List<Station> stations = Stream.concat(
                        Stream.of(edge),
                        ofFloor.stream().map(Opening::span).filter(span -> edge.distance(span.at(0.5)) < STEP))
                .flatMap(line -> Stream.of(line.from(), line.to()))
                .map(point -> new Station(outward.cross(point), depth))
                .toList();
        double clearance = AMPLE;
        for (double share : new double[] {0.1, 0.5, 0.9}) {
            Point start = edge.at(share).plus(outward.times(face.thickness() + STEP));
            Segment ray = new Segment(start, start.plus(outward.times(AMPLE)));
            for (Segment back : backs.near(ray.box())) {
                if (ray.meets(back)) {
                    clearance = Math.min(clearance, back.distance(start));
                }
            }
        }
        return Optional.of(new Facade(outward, depth, clearance, List.of(Row.of(Subject.OPENINGS, stations))));
    }
}
