package dev.enfilade.furnishing.layout;

import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.parts.FlightForm;
import dev.enfilade.plan.parts.FlightShape;
import dev.enfilade.space.analysis.Analysis;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Gives a flight to the stairs of a new house that are only marked by a point. It lies near the mark, along a wall if it can.
 * On every level it is clear of doors and furniture, and leaves a way to each door. Where no form fits, the mark stays.
 */
final class HouseStairs {
    /** The flight comes within this many metres of the mark. */
    private static final double NEAR = 1;

    /** A plainer form is preferred unless it stands this many metres further from the walls. */
    private static final double PLAINER = 0.25;

    /** The room that the stairs are in on one level. */
    private record Storey(int level, RoomLayout layout, WalkableGrid grid) {}

    private final Stairs marked;
    private final String name;
    private final double sloping;
    private final List<Storey> storeys = new ArrayList<>();

    private HouseStairs(Analysis analysis, Stairs marked) {
        this.marked = marked;
        this.name = "the " + marked.label();
        this.sloping = (FlightShape.risersFor(marked.rise(analysis.plan())) - 1) * FlightShape.GOING;
        marked.levels(analysis.plan())
                .forEach(level -> RoomContents.floorAt(analysis, level, marked.at())
                        .map(floor -> new RoomContents(analysis, floor))
                        .flatMap(contents -> contents.layout(contents.furniture()))
                        .ifPresent(layout -> storeys.add(new Storey(
                                level,
                                layout,
                                WalkableGrid.of(layout.emptyRoom()).without(layout.features())))));
    }

    /** The stairs within a house's outline that could be given a flight, with that flight. */
    static List<Stairs> shaped(Analysis analysis, Room shell) {
        return marks(analysis.plan(), shell)
                .flatMap(stairs -> new HouseStairs(analysis, stairs).best().stream())
                .toList();
    }

    /** The stairs within a house's outline that are only a point, and may be changed. */
    static Stream<Stairs> marks(Plan plan, Room shell) {
        return plan.on(shell.level(), Stairs.class)
                .filter(stairs -> stairs.flight() == null
                        && stairs.type() == Stairs.Type.STAIRS
                        && shell.outline().contains(stairs.at())
                        && !plan.drawingSettings().locked().contains(stairs.id()));
    }

    private Optional<Stairs> best() {
        if (storeys.isEmpty()) {
            return Optional.empty();
        }
        return Stream.of(FlightForm.values())
                .flatMap(form -> candidates(form)
                        .filter(stairs -> stairs.footprint().distance(marked.at()) <= NEAR)
                        .sorted(Comparator.comparingDouble(this::intrusion))
                        .filter(stairs -> storeys.stream().allMatch(storey -> fits(stairs, storey)))
                        .limit(1))
                .min(Comparator.comparingDouble(stairs -> intrusion(stairs) + PLAINER * turns(stairs)));
    }

    /** A spiral counts as one turn more than a U. */
    private static int turns(Stairs stairs) {
        return Math.min(3, stairs.line().size() - 2);
    }

    /** A flight along a wall takes least from its room. */
    private double intrusion(Stairs stairs) {
        IndexedOutline walls = storeys.get(0).layout.emptyRoom().walls();
        return stairs.line().stream().mapToDouble(walls::clearance).average().orElseThrow();
    }

    private Stream<Stairs> candidates(FlightForm form) {
        List<Stairs> all = new ArrayList<>();
        for (double bearing : storeys.get(0).layout.emptyRoom().bearings()) {
            for (boolean left : form == FlightForm.STRAIGHT ? List.of(true) : List.of(true, false)) {
                Point heading = Point.towards(bearing);
                Stairs stairs = marked.along(
                        form.line(marked.at(), heading, left, marked.width(), sloping), form == FlightForm.SPIRAL);
                for (Point along : slides(stairs, heading)) {
                    slides(stairs, heading.left())
                            .forEach(aside -> all.add(stairs.moved(
                                    at -> at.plus(along).plus(aside).rounded())));
                }
            }
        }
        return all.stream();
    }

    /** No move, and the moves along an axis that bring the stairs and their landings up to either end of a room. */
    private List<Point> slides(Stairs stairs, Point axis) {
        List<Point> slides = new ArrayList<>(List.of(Point.ORIGIN));
        for (Storey storey : storeys) {
            DoubleSummaryStatistics room = extent(storey.layout.emptyRoom().walls().outline().shell().stream(), axis);
            DoubleSummaryStatistics own = extent(
                    storeys.stream()
                            .flatMap(each -> StairSpace.of(stairs, each.level).all().stream())
                            .flatMap(part -> part.corners().stream()),
                    axis);
            slides.add(axis.times(room.getMin() - own.getMin() + CandidateZones.HAIR));
            slides.add(axis.times(room.getMax() - own.getMax() - CandidateZones.HAIR));
        }
        return slides;
    }

    private static DoubleSummaryStatistics extent(Stream<Point> points, Point axis) {
        return points.mapToDouble(axis::dot).summaryStatistics();
    }

    private boolean fits(Stairs stairs, Storey storey) {
        EmptyRoom room = storey.layout.emptyRoom();
        StairSpace space = StairSpace.of(stairs, storey.level);
        boolean clear = space.all().stream()
                .allMatch(part -> room.walls().contains(part.centre())
                        && room.edges().stream().allMatch(edge -> part.gap(OrientedRectangle.along(edge, 0)) >= 0)
                        && storey.layout.features().stream().noneMatch(other -> isInTheWay(other, part, space)));
        if (!clear) {
            return false;
        }
        WalkableGrid.Reach reach = storey.grid
                .without(space.obstacles(name))
                .from(StairSpace.threshold(space.landings().get(0)));
        return Stream.concat(
                        space.landings().stream().map(StairSpace::threshold),
                        room.entrances().stream()
                                .filter(entrance -> !isTheMark(entrance.threshold()))
                                .map(EmptyRoom.Entrance::threshold))
                .allMatch(reach::meets);
    }

    /** A landing may share a clearance, and the flight may not. */
    private boolean isInTheWay(PlacedFeature other, OrientedRectangle part, StairSpace space) {
        return (other.kind() == PlacedFeature.Kind.OFF_LIMIT
                        || (other.kind() == PlacedFeature.Kind.CLEARANCE
                                && !space.landings().contains(part)))
                && !isTheMark(other.shape())
                && part.gap(other.shape()) < 0;
    }

    private boolean isTheMark(OrientedRectangle landing) {
        return landing.centre().equals(marked.at());
    }
}
