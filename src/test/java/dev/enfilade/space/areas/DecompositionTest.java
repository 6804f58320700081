package dev.enfilade.space.areas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.Shapes;
import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.settings.AreaSettings;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.areas.Area.Reason;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DecompositionTest {
    private static final Outline TEE = Shapes.outline(0, 10, 9, 10, 9, 0, 11, 0, 11, 10, 20, 10, 20, 12, 0, 12);

    private static List<Area> areas(Plan plan) {
        return Analysis.of(plan).floors().get("r1").layout().areas();
    }

    private static Plan plan(Outline outline) {
        return Plans.of(Plans.room("r1", "Room", outline));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        rectangle | POLYGON((0 0, 9 0, 9 4, 0 4, 0 0))                                          | 1
        pillars   | POLYGON((0 0, 12 0, 12 8, 0 8, 0 0), (5.6 3.6, 6.4 3.6, 6.4 4.4, 5.6 4.4, 5.6 3.6), (2 2, 2.5 2, 2.5 2.5, 2 2)) | 1
        alcove    | POLYGON((0 0, 7 0, 7 5, 5 5, 5 6, 3 6, 3 5, 0 5, 0 0))                      | 1
        wobbly    | POLYGON((0 0, 3 0.03, 6 -0.02, 9 0, 9 4, 6 3.96, 3 4.03, 0 4, 0 0))         | 1
        small L   | POLYGON((0 0, 4 0, 4 5, 1.5 5, 1.5 2.5, 0 2.5, 0 0))                        | 1
        elbow     | POLYGON((0 0, 12 0, 12 2, 2 2, 2 12, 0 12, 0 0))                            | 3
        dumbbell  | POLYGON((0 0, 6 0, 6 2.4, 9 2.4, 9 0, 15 0, 15 6, 9 6, 9 3.6, 6 3.6, 6 6, 0 6, 0 0)) | 2
        courtyard | POLYGON((0 0, 14 0, 14 14, 0 14, 0 0), (2 2, 12 2, 12 12, 2 12, 2 2))       | 4
        """)
    void bothSkeletonsFindThePlacesThatAPersonWouldName(String name, String wkt, int count) {
        for (AreaSettings.Method method : List.of(AreaSettings.Method.SKELETON, AreaSettings.Method.MEDIAL_AXIS)) {
            for (double degrees : new double[] {0, 22.5, 61}) {
                assertThat(areas(plan(Shapes.outline(wkt).map(Shapes.turn(degrees)))
                                .withAreas(AreaSettings.USUAL.withMethod(method))))
                        .as("%s by %s at %s", name, method, degrees)
                        .hasSize(count);
            }
        }
    }

    @Test
    void eachAreaKnowsWhyItExists() {
        assertThat(areas(plan(TEE).with(Plans.door("d1", 9, 5.9))))
                .extracting(Area::reason)
                .containsExactlyInAnyOrder(
                        Reason.JUNCTION, Reason.DEAD_END, Reason.DEAD_END, Reason.DEAD_END, Reason.DOOR);
    }

    @Test
    void aDoorNearAJunctionDoesNotTakeACorridorsDirection() {
        Plan plan = plan(Shapes.outline(0, 9, 10, 9, 10, 0, 14, 0, 14, 9, 24, 9, 24, 11, 0, 11))
                .with(Plans.door("d1", 10, 6));

        Stream<Link> along = Analysis.of(plan).links().filter(link -> link.doorId() == null);

        assertThat(along).allSatisfy(link -> assertThat(link.direction()).isEqualTo(Direction.nearest(link.bearing())));
    }

    @Test
    void oneAreaARoomIsSplitOnlyWhereExitsCollide() {
        Plan plan = plan(TEE)
                .withAreas(AreaSettings.USUAL.withMethod(AreaSettings.Method.ROOMS))
                .with(Plans.door("d1", 0, 11))
                .with(Plans.door("d2", 3, 12));

        assertThat(areas(plan)).hasSize(1);
        Plan twoNorthDoors = plan.with(Plans.door("d3", 17, 12));
        assertThat(areas(twoNorthDoors))
                .as("split, but into no more areas than doors")
                .hasSizeBetween(2, 3);
        assertThat(Analysis.of(twoNorthDoors).floors().get("r1").layout().shortfalls())
                .isEmpty();
    }

    @Test
    void coarsenessDecidesWhetherAWingIsAnArea() {
        Plan plan = plan(Shapes.outline(0, 0, 12, 0, 12, 2, 7, 2, 7, 4, 5, 4, 5, 2, 0, 2));

        DoubleFunction<List<Area>> at =
                coarseness -> areas(plan.withAreas(AreaSettings.USUAL.withCoarseness(coarseness)));

        assertThat(at.apply(0.5))
                .as("the wing, both ends, and where they meet")
                .extracting(Area::reason)
                .containsExactlyInAnyOrder(Reason.DEAD_END, Reason.DEAD_END, Reason.DEAD_END, Reason.JUNCTION);
        assertThat(at.apply(1)).hasSize(1);
        assertThat(at.apply(4)).hasSize(1);
    }

    @Test
    void noAreaIsLongerThanTheGreatestLength() {
        Plan market = plan(Outline.rectangle(0, 0, 50, 24));

        assertThat(areas(market.withAreas(AreaSettings.USUAL.withGreatestLength(0))))
                .hasSize(1);
        for (Plan plan : List.of(market, plan(TEE))) {
            assertThat(areas(plan.withAreas(AreaSettings.USUAL.withGreatestLength(5))))
                    .flatExtracting(Area::shape)
                    .extracting(Outline::box)
                    .allMatch(box -> box.width() <= 5.001 && box.height() <= 5.001);
        }
    }

    @Test
    void directionsCountFromThePlansNorth() {
        assertThat(Analysis.of(Plans.twoRooms().withNorth(-90)).links())
                .extracting(Link::direction)
                .containsExactly(Direction.NORTH);
    }

    @Test
    void aSkeletonThatDoesNotVerifyFallsBackAndSaysSo() {
        AreaLayout layout = new Decomposition(
                        new DecompositionInput(
                                "r1",
                                new IndexedOutline(TEE),
                                List.of(),
                                List.of(),
                                List.of(),
                                AreaSettings.USUAL,
                                0,
                                Wholeness.NONE),
                        outline -> Optional.empty(),
                        Work.TO_THE_END)
                .layout();

        assertThat(layout.shortfalls())
                .extracting(AreaLayout.Shortfall::kind)
                .containsExactly(AreaLayout.Shortfall.Kind.SKELETON_FALLBACK);
        assertThat(layout.areas())
                .as("the same places as the skeleton finds")
                .extracting(Area::reason)
                .containsExactlyInAnyOrder(Reason.DEAD_END, Reason.DEAD_END, Reason.DEAD_END, Reason.JUNCTION);
    }

    @Test
    void aFaultInOneFloorLeavesItWholeAndSaysSo() {
        DecompositionInput input = Analysis.of(
                        plan(TEE).with(Plans.door("d1", 3, 12)).with(Plans.door("d2", 17, 12)))
                .floors()
                .get("r1")
                .input();

        AreaLayout layout = new Decomposition(
                        input,
                        outline -> {
                            throw new IllegalStateException();
                        },
                        Work.TO_THE_END)
                .layout();

        assertThat(layout.areas()).hasSize(1);
        assertThat(layout.fromNear()).hasSize(1);
        assertThat(layout.shortfalls())
                .extracting(AreaLayout.Shortfall::kind)
                .containsExactly(AreaLayout.Shortfall.Kind.DIVISION_FAILED, AreaLayout.Shortfall.Kind.EXIT_LOST);
    }

    @Test
    void anEditLeavesOtherRoomsVeryLayoutsAlone() {
        Analysis before = Analysis.of(Plans.read(Plans.SAMPLE));
        Room tearoom = before.plan().find(Room.class, "r9").orElseThrow();

        Analysis after = before.update(
                before.plan().with(tearoom.moved(corner -> corner.x() == 32 ? corner.plus(new Point(1, 0)) : corner)),
                Work.TO_THE_END);

        assertThat(after.revised().floors()).containsExactly("r9");
        assertThat(after.floors().get("r2")).isSameAs(before.floors().get("r2"));
    }
}
