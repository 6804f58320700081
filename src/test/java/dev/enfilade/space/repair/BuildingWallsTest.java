package dev.enfilade.space.repair;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.enfilade.Plans;
import dev.enfilade.Shapes;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.geometry.Arcs;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Work;
import dev.enfilade.locations.Location;
import dev.enfilade.locations.LocationGraph;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Relation;
import dev.enfilade.plan.Wall;
import dev.enfilade.plan.Window;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.analysis.GraphKind;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BuildingWallsTest {
    private static double wallArea(Plan plan) {
        RepairedBuilding building = RepairedBuilding.of(plan);
        WallInspector.inspect(plan, building, 0);
        return WallSolid.unbroken(building, 0).stream()
                .mapToDouble(Outline::area)
                .sum();
    }

    private static Wall stretch(Wall.Form form, double... xy) {
        return new Wall("a1", 0, Shapes.outline(xy).shell(), form);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.1, 0.6, 1.2})
    void fourRoomsMakeOneSolidBlockWhateverTheirGap(double gap) {
        for (double degrees : new double[] {0, 17, 45}) {
            Plan plan = Plan.EMPTY.withAll(Stream.of(
                            Plans.room("r1", "A", 0, 0, 4, 3), Plans.room("r2", "B", 4 + gap, 0, 10, 3),
                            Plans.room("r3", "C", 0, 3 + gap, 4, 8), Plans.room("r4", "D", 4 + gap, 3 + gap, 10, 8))
                    .map(room -> room.moved(point -> point.turned(degrees).rounded()))
                    .toList());

            assertThat(wallArea(plan)).isCloseTo(10.6 * 8.6 - (10 - gap) * (8 - gap), within(2e-3));
        }
    }

    @Test
    void aFacadeRunsStraightPastASlantingPartition() {
        Plan plan = Plans.of(
                Plans.room("r1", "A", Shapes.outline(0, 0, 3, 0, 6, 3, 0, 3)),
                Plans.room("r2", "B", Shapes.outline(3.3, 0, 10, 0, 10, 3, 6.3, 3)));

        assertThat(wallArea(plan)).isCloseTo(10.6 * 3.6 - 30 + 0.9, within(2e-3));
    }

    @Test
    void aRoundTowerHasARingOfWallAndAPillarIsSolid() {
        Outline circle = Arcs.circle(Point.ORIGIN, 3);
        Plan plan = Plans.of(Plans.room(
                "r1",
                "Tower",
                new Outline(
                        circle.shell(), List.of(Outline.rectangle(0, 0, 1, 1).shell()))));

        assertThat(wallArea(plan)).isCloseTo(Math.PI * (3.3 * 3.3 - 9) + 1, within(0.05));
    }

    @Test
    void aStretchSetsTheThicknessOfJustItsOwnPart() {
        Plan plan = Plans.of(
                Plans.room("r1", "A", 0, 0, 6, 4),
                stretch(Wall.Form.SOLID, 1, 0, 3, 0).withThickness(0.8));

        assertThat(wallArea(plan)).isCloseTo(6.6 * 4.6 - 24 + 2 * 0.5, within(2e-3));
    }

    @Test
    void anOpenEdgeIsAWayToEachRoomThatItFaces() {
        Plan plan = Plans.of(
                Plans.room("r1", "Living", 0, 0, 4, 6),
                Plans.room("r2", "Kitchen", 4.1, 0, 8, 3),
                Plans.room("r3", "Hall", 4.1, 3.1, 8, 6),
                stretch(Wall.Form.OPEN, 4, 0, 4, 6));
        Analysis analysis = Analysis.of(plan);

        assertThat(analysis.doorLinksInOrder())
                .extracting(
                        link -> link.doorway().joined(),
                        link -> link.doorway().door().width())
                .containsExactly(tuple(List.of("r1", "r2"), 3.0), tuple(List.of("r1", "r3"), 2.9));
        assertThat(analysis.problems()).isEmpty();
        assertThat(analysis.update(plan.without(List.of("a1")), Work.TO_THE_END)
                        .floorNetwork()
                        .doorways()
                        .all())
                .isEmpty();
    }

    @Test
    void anOpenEdgeLeadsOutsideOnlyOnTheGround() {
        Plan porch = Plans.of(Plans.room("r1", "Porch", 0, 0, 3, 2), stretch(Wall.Form.OPEN, 0, 0, 3, 0));
        Plan ledge = Plan.EMPTY.withAll(porch.all(PlacedElement.class)
                .map(element -> element.placed(element.id(), 1))
                .toList());

        assertThat(RepairedBuilding.of(porch).floorNetwork().doorways().all())
                .singleElement()
                .matches(doorway -> doorway.far() == null);
        assertThat(RepairedBuilding.of(ledge).floorNetwork().doorways().all()).isEmpty();
        assertThat(RepairedBuilding.of(ledge).walls().apertures().all()).hasSize(1);
    }

    @Test
    void thePartOfALongCorridorsWallsThatIsInViewIsAsInTheWhole() {
        Plan plan = Plans.of(Plans.room("c", "Corridor", 0, 0, 400, 2))
                .withAll(IntStream.range(0, 80)
                        .mapToObj(i -> Plans.room("r" + i, "Office", 5 * i, 2.1 + 0.1 * (i % 3), 5 * i + 4.8, 6))
                        .toList());
        BuildingWalls walls = RepairedBuilding.of(plan).walls();
        Box view = new Box(123, -5, 151, 9);

        assertThat(walls.near("c", view).faces())
                .hasSizeLessThan(walls.of("c").faces().size() / 4);
        for (double x = view.minX() + 0.05; x < view.maxX(); x += 0.1) {
            Point at = new Point(x, 2);
            WallFace whole = Collections.min(
                    walls.of("c").faces(),
                    Comparator.comparingDouble(face -> face.line().distance(at)));
            assertThat(walls.faceAt("c", at).across()).isEqualTo(whole.across());
            assertThat(walls.faceAt("c", at).thickness()).isCloseTo(whole.thickness(), within(1e-9));
        }
    }

    @Test
    void anOpenEdgeIsAWayEvenWithALockedDoorInItsMiddle() {
        RepairedBuilding building = RepairedBuilding.of(Plans.twoRooms()
                .with(Plans.door("d1", 6, 2).withState(Door.State.LOCKED))
                .with(stretch(Wall.Form.OPEN, 6, 0, 6, 4)));

        assertThat(building.floorNetwork().doorways().all())
                .extracting(Doorway::id)
                .containsExactly("a1");
    }

    @Test
    void aRailingThatSlantsTowardsTheHouseLeavesItsWallSolid() {
        RepairedBuilding building = RepairedBuilding.of(Plans.of(
                Plans.room("r1", "Hall", 0, 0, 4, 4),
                Plans.room("r2", "Porch", Shapes.outline(4.5, 0, 8, 0, 8, 4, 5.1, 4)),
                stretch(Wall.Form.RAILING, 5.1, 4, 4.5, 0)));

        assertThat(building.walls().faceAt("r1", new Point(4, 2)))
                .extracting(WallFace::form, WallFace::thickness)
                .containsExactly(Wall.Form.SOLID, 0.3);
        assertThat(building.walls().faceAt("r2", new Point(4.8, 2)).form()).isEqualTo(Wall.Form.RAILING);
    }

    @Test
    void roomsAreNeighboursAcrossAThickWallButNotAcrossANarrowRoom() {
        Narration narration = Narration.of(Plans.of(
                Plans.room("r1", "A", 0, 0, 4, 4),
                Plans.room("r2", "B", 4.8, 0, 8, 4),
                Plans.room("r3", "C", 8.1, 0, 9, 4),
                Plans.room("r4", "D", 9.1, 0, 12, 4)));
        LocationGraph graph = narration.analysis().locations().graph();

        assertThat(graph.related(graph.find("B").orElseThrow(), Relation.NEIGHBOUR))
                .extracting(Location::name)
                .containsExactlyInAnyOrder("A", "C");
        assertThat(narration.graph(GraphKind.DUAL).edgeSet()).hasSize(3);
    }

    @Test
    void aWindowKnowsItsRoomsAndIsNoWay() {
        RepairedBuilding building = RepairedBuilding.of(Plans.of(
                Plans.room("r1", "A", 0, 0, 4, 4),
                Plans.room("r2", "B", 4.2, 0, 8, 4),
                new Window("w1", 0, new Point(4.1, 2), 1),
                new Window("w2", 0, new Point(2, -0.15), 1)));

        assertThat(building.walls().apertures().get("w1").sides())
                .extracting(Doorway.Side::floorId)
                .containsExactlyInAnyOrder("r1", "r2");
        assertThat(building.walls().apertures().get("w2").far()).isNull();
        assertThat(building.floorNetwork().doorways().all()).isEmpty();
    }
}
