package dev.enfilade.drawing.overlays;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Emphasis;
import dev.enfilade.drawing.LevelPicture;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.OverlayState;
import dev.enfilade.drawing.Viewport;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.locations.Crossings;
import dev.enfilade.locations.Location;
import dev.enfilade.locations.LocationGraph;
import dev.enfilade.locations.LocationPiece;
import dev.enfilade.locations.Locations;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Relation;
import dev.enfilade.plan.Room;
import dev.enfilade.space.analysis.Analysis;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.alg.connectivity.ConnectivityInspector;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.Pseudograph;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LocationGraphOverlayTest {
    private static final Viewport VIEW = new Viewport(new Point(12, 6), 25, 1000, 700);

    /** An L-shaped corridor, with five offices along one arm and a store at the end of the other. */
    private static Plan wing() {
        Plan plan = Plans.of(
                Plans.room(
                        "r0",
                        "Corridor",
                        Outline.of(List.of(
                                new Point(0, 0),
                                new Point(22, 0),
                                new Point(22, 12),
                                new Point(20, 12),
                                new Point(20, 2),
                                new Point(0, 2)))),
                Plans.room("r9", "Store", 20, 12, 24, 15),
                Plans.door("d9", 21, 12));
        for (int i = 1; i <= 5; i++) {
            plan = plan.with(Plans.room("r" + i, "Office " + i, 4 * i - 4, -4, 4 * i, 0))
                    .with(Plans.door("d" + i, 4 * i - 3, 0));
        }
        return plan;
    }

    private static List<Mark> marks(Plan plan, Emphasis emphasis, Viewport view, String... selected) {
        OverlayState state =
                new OverlayState(List.of(Overlays.LOCATION_GRAPH), 0, List.of(), List.of(), emphasis, true);
        LevelPicture picture = LevelPicture.of(Analysis.of(plan), 0, state);
        return new LevelPicture(plan, picture.elements(), picture.analysis(), 0, state, Set.of(selected)).marks(view);
    }

    private static List<Segment> legs(List<Mark> marks, DrawingStyle style) {
        return marks.stream()
                .flatMap(mark -> mark instanceof Mark.Line line && line.drawingStyle() == style
                        ? Segment.along(line.points()).stream()
                        : Stream.empty())
                .toList();
    }

    private static List<Outline> fills(List<Mark> marks, DrawingStyle style) {
        return marks.stream()
                .flatMap(mark -> mark instanceof Mark.Fill fill && fill.drawingStyle() == style
                        ? Stream.of(fill.outline())
                        : Stream.empty())
                .toList();
    }

    @Test
    void edgesCrossWallsOnlyAtDoorsAndJoinEveryRoom() {
        Plan plan = wing();
        List<Segment> legs = legs(marks(plan, Emphasis.FULL, VIEW), DrawingStyle.TRAVERSABLE);

        Set<Point> pierced = plan.all(Room.class)
                .flatMap(room -> room.edges().stream())
                .flatMap(wall -> legs.stream()
                        .filter(wall::meets)
                        .map(leg -> leg.at(leg.crossing(wall)).rounded()))
                .collect(Collectors.toSet());
        assertThat(pierced)
                .containsExactlyInAnyOrderElementsOf(
                        plan.all(Door.class).map(Door::at).toList());

        Graph<Point, DefaultEdge> drawn = new Pseudograph<>(DefaultEdge.class);
        legs.forEach(leg ->
                Graphs.addEdgeWithVertices(drawn, leg.from().rounded(), leg.to().rounded()));
        assertThat(new ConnectivityInspector<>(drawn).isConnected()).isTrue();
        assertThat(drawn.vertexSet())
                .containsAll(LocationGraph.of(plan).locations().stream()
                        .map(location -> location.at().rounded())
                        .toList());
    }

    @Test
    void aCorridorsEdgesShareOneTrunk() {
        Box arm = new Box(2, 0, 18, 2);
        double length = legs(marks(wing(), Emphasis.FULL, VIEW), DrawingStyle.TRAVERSABLE).stream()
                .flatMap(leg -> leg.within(arm).stream())
                .mapToDouble(Segment::length)
                .sum();

        // Sixteen metres of trunk, and four twigs of less than the corridor's width.
        assertThat(length).isBetween(16.0, 16.0 + 4 * 2);
    }

    @Test
    void aSharedWallHasATickOnlyFromCloseUpAndNotWhileDrawing() {
        assertThat(legs(marks(wing(), Emphasis.FULL, VIEW), DrawingStyle.NEIGHBOUR))
                .extracting(tick -> tick.at(0.5).x())
                .usingElementComparator(Comparator.comparingLong(Math::round))
                .containsExactlyInAnyOrder(4.0, 8.0, 12.0, 16.0);
        assertThat(legs(marks(wing(), Emphasis.FULL, VIEW.zoomed(0.4, 500, 350)), DrawingStyle.NEIGHBOUR))
                .isEmpty();
        assertThat(legs(marks(wing(), Emphasis.QUIET, VIEW), DrawingStyle.QUIET_NEIGHBOUR))
                .isEmpty();
    }

    @Test
    void selectingARoomLightsItsNeighboursAndVeilsTheRest() {
        List<Mark> marks = marks(wing(), Emphasis.PLAN_DIMMED, VIEW, "r2");

        assertThat(fills(marks, DrawingStyle.LIT_LOCATION))
                .extracting(Outline::box)
                .containsExactlyInAnyOrder(new Box(0, 0, 22, 12), new Box(0, -4, 4, 0), new Box(8, -4, 12, 0));
        Outline veil = fills(marks, DrawingStyle.VEIL).get(1);
        assertThat(veil.contains(new Point(14, -2))).isTrue();
        assertThat(veil.contains(new Point(6, -2))).isFalse();
        assertThat(veil.contains(new Point(10, -2))).isFalse();
        assertThat(legs(marks, DrawingStyle.LIT_EDGE))
                .anyMatch(leg -> leg.distance(new Point(5, 0)) < 0.01)
                .noneMatch(leg -> leg.distance(new Point(9, 0)) < 0.01);
    }

    @Test
    void whileDrawingASelectionFadesOnlyTheOtherEdges() {
        List<Mark> marks = marks(wing(), Emphasis.QUIET, VIEW, "r9");

        assertThat(fills(marks, DrawingStyle.VEIL)).isEmpty();
        assertThat(legs(marks, DrawingStyle.TRAVERSABLE))
                .anyMatch(leg -> leg.distance(new Point(21, 12)) < 0.01)
                .noneMatch(leg -> leg.distance(new Point(9, 0)) < 0.01);
        assertThat(legs(marks, DrawingStyle.FADED_EDGE)).anyMatch(leg -> leg.distance(new Point(9, 0)) < 0.01);
    }

    @Test
    void selectingAnAnchorLightsTheLocationsThatItBorders() {
        Plan plan = Plans.of(
                Plans.anchor("n1", "Green", 0, 0, 5),
                Plans.anchor("n2", "Pond", 8, 0, 5),
                Plans.anchor("n3", "Copse", 16, 0, 5));

        assertThat(fills(marks(plan, Emphasis.PLAN_DIMMED, VIEW, "n1"), DrawingStyle.LIT_LOCATION))
                .singleElement()
                .matches(lit -> lit.contains(new Point(8, 0)));
    }

    static List<Path> samples() {
        return Plans.SAMPLES;
    }

    /** The overlay finds its edges by itself, so they are held to the graph's. */
    @ParameterizedTest
    @MethodSource("samples")
    void theCrossingsAreTheEdgesOfTheGraph(Path sample) {
        Locations locations = Analysis.of(Plans.read(sample)).locations();
        Crossings finder = new Crossings(locations, 0);
        List<LocationPiece> pieces = finder.piecesNear(Box.EVERYWHERE, 0);
        Set<String> found = new TreeSet<>();
        for (LocationPiece piece : pieces) {
            Stream.concat(finder.doorsAndBorders(piece).stream(), finder.walls(piece, Box.EVERYWHERE).stream())
                    .forEach(crossing -> finder.pieceAt(crossing.beyond()).ifPresent(other -> {
                        found.add(piece.location().id() + " neighbour "
                                + other.location().id());
                        if (crossing.kind().isTraversable()) {
                            found.add(piece.location().id() + " traversable "
                                    + other.location().id());
                        }
                    }));
        }

        List<Location> shown = pieces.stream().map(LocationPiece::location).toList();
        assertThat(found)
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(locations.graph().edges().stream()
                        .filter(edge -> shown.contains(edge.from())
                                && shown.contains(edge.to())
                                && List.of(Relation.NEIGHBOUR, Relation.TRAVERSABLE)
                                        .contains(edge.relation()))
                        .map(edge -> edge.from().id() + " " + edge.relation() + " "
                                + edge.to().id())
                        .collect(Collectors.toSet()));
    }
}
