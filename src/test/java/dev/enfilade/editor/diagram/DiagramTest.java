package dev.enfilade.editor.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.drawing.Viewport;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Level;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Stairs;
import dev.enfilade.space.analysis.GraphKind;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DiagramTest {
    /** The hall opens to the kitchen, the larder only adjoins the kitchen, and stairs go from the hall to the attic. */
    private static final Plan HOUSE = Plans.twoRooms()
            .withLevel(Level.numbered(1))
            .withAll(List.of(
                    Plans.room("r3", "Larder", 11, 0, 14, 4),
                    Plans.room("r4", "Attic", 0, 0, 6, 4).placed("r4", 1),
                    new Stairs("s1", 0, "", new Point(2, 2), 1, false, 1)));

    private static Diagram of(Plan plan, GraphKind kind, Integer level, boolean forces, Diagram last) {
        return DiagramLayout.of(Narration.of(plan), new Diagram.View(kind, level, forces, 0), last, Work.TO_THE_END);
    }

    private static Diagram of(Plan plan, GraphKind kind, Integer level) {
        return of(plan, kind, level, true, Diagram.EMPTY);
    }

    private static List<String> edges(Diagram diagram) {
        return diagram.edges().stream()
                .map(edge -> (diagram.nodes().get(edge.from()).label() + " " + edge.bond() + " "
                                + diagram.nodes().get(edge.to()).label() + " " + edge.label())
                        .strip())
                .toList();
    }

    private static List<String> labels(Diagram diagram, Set<Integer> nodes) {
        return nodes.stream()
                .map(node -> diagram.nodes().get(node).label())
                .sorted()
                .toList();
    }

    private static Plan grid(int columns, int rows) {
        return Plan.EMPTY.withAll(IntStream.range(0, columns * rows)
                .mapToObj(i -> {
                    int row = i / columns;
                    int column = i % columns;
                    return Plans.room("r" + i, "Office " + i, column * 4, row * 4, column * 4 + 4, row * 4 + 4);
                })
                .toList());
    }

    @Test
    void eachGraphHasItsOwnEdges() {
        assertThat(edges(of(HOUSE, GraphKind.LOCATIONS, 0)))
                .containsExactlyInAnyOrder("Hall WAY Kitchen", "Kitchen NEIGHBOUR Larder", "Hall STAIRS ↑ Attic");
        assertThat(edges(of(HOUSE, GraphKind.LOCATIONS, 1))).containsExactly("Attic STAIRS ↓ Hall");
        assertThat(edges(of(HOUSE, GraphKind.DUAL, 0)))
                .containsExactlyInAnyOrder("Hall NEIGHBOUR Kitchen", "Kitchen NEIGHBOUR Larder");
        assertThat(edges(of(HOUSE, GraphKind.AREAS, null)))
                .containsExactlyInAnyOrder("Hall WAY Kitchen", "Hall STAIRS Attic");
        assertThat(edges(of(HOUSE, GraphKind.NAVIGATION, 0))).containsExactlyInAnyOrder("Hall WAY", "Kitchen WAY");
        assertThat(edges(of(HOUSE.with(Plans.door("d2", 6, 0.7)), GraphKind.ACCESSIBILITY, 0)))
                .containsExactly("Hall WAY Kitchen ×2");
    }

    @Test
    void aRelationIsANamedEdgeFromItsFirstEnd() {
        Diagram diagram = of(Plans.read(Plans.ADVENTURE), GraphKind.LOCATIONS, null);
        assertThat(edges(diagram))
                .filteredOn(edge -> edge.contains("RELATION"))
                .containsExactly("Heron Hill RELATION Withy End heron flight");
    }

    @Test
    void theSelectionLightsItsNodeAndItsNeighbours() {
        Diagram diagram = of(HOUSE, GraphKind.LOCATIONS, null);
        Diagram.Lit kitchen = diagram.lit(Set.of("r2"), "");
        assertThat(labels(diagram, kitchen.selected())).containsExactly("Kitchen");
        assertThat(labels(diagram, kitchen.neighbours())).containsExactly("Hall", "Larder");
        Diagram.Lit door = diagram.lit(Set.of("d1"), "");
        assertThat(door.edges()).hasSize(1);
        assertThat(labels(diagram, door.neighbours())).containsExactly("Hall", "Kitchen");
        assertThat(diagram.lit(Set.of(), "r1")).isEqualTo(Diagram.Lit.NOTHING);
    }

    @Test
    void aClickedNodeSelectsItsAnchorAndItsRoomLightsAllThatItHolds() {
        Plan plan = HOUSE.withAll(List.of(Plans.anchor("a1", "range", 7, 2, 9), Plans.anchor("a2", "sink", 10, 2, 9)));
        Diagram diagram = of(plan, GraphKind.LOCATIONS, 0);
        assertThat(diagram.nodes())
                .filteredOn(node -> node.label().equals("sink"))
                .map(Diagram::selects)
                .containsExactly(List.of("a2"));
        assertThat(labels(diagram, diagram.lit(Set.of("r2"), "").selected())).containsExactly("range", "sink");
    }

    @Test
    void everyGraphOfTheSamplesIsLaidOutWithItsNodesApartAndTheSameEachTime() {
        for (Path sample : List.of(Plans.ADVENTURE, Plans.LAB)) {
            Narration narration = Narration.of(Plans.read(sample));
            for (GraphKind kind : GraphKind.values()) {
                Diagram.View view = new Diagram.View(kind, null, true, 0);
                Diagram diagram = DiagramLayout.of(narration, view, Diagram.EMPTY, Work.TO_THE_END);
                assertThat(diagram.nodes()).hasSameSizeAs(narration.graph(kind).vertexSet());
                List<Point> points = diagram.points();
                IntStream.range(0, points.size())
                        .forEach(i -> assertThat(points.subList(0, i))
                                .as("%s of %s", kind, sample)
                                .allMatch(other -> other.distance(points.get(i)) > 1));
                assertThat(DiagramLayout.of(narration, view, Diagram.EMPTY, Work.TO_THE_END))
                        .isEqualTo(diagram);
            }
        }
    }

    @Test
    void anEditMovesNoNodeAndANewOneSettlesBesideItsNeighbour() {
        Diagram before = of(HOUSE, GraphKind.LOCATIONS, 1);
        Diagram after = of(
                HOUSE.with(Plans.room("r5", "Loft", 6, 0, 9, 4).placed("r5", 1)), GraphKind.LOCATIONS, 1, true, before);
        assertThat(after.nodes()).extracting(Diagram.Node::key).containsExactly("r4", "r5", "r1");
        assertThat(List.of(after.points().get(0), after.points().get(2))).isEqualTo(before.points());
        assertThat(after.points().get(1).distance(after.points().get(0)))
                .isBetween(ForceLayout.SPACING / 2, ForceLayout.SPACING * 2);
    }

    @Test
    void theForcesBringRoomsThatAreFarApartIntoOneView() {
        Diagram diagram = of(Plans.twoRooms().with(Plans.room("r3", "Lodge", 900, 0, 904, 4)), GraphKind.LOCATIONS, 0);
        assertThat(diagram.box().diagonal()).isLessThan(6 * diagram.spacing());
    }

    @Test
    void byPositionNodesAreWhereTheyAreOnThePlanAndLevelsLieApart() {
        Diagram ground = of(HOUSE, GraphKind.DUAL, 0, false, Diagram.EMPTY);
        assertThat(ground.points()).containsExactly(new Point(3, 2), new Point(8.5, 2), new Point(12.5, 2));
        Diagram all = of(HOUSE, GraphKind.DUAL, null, false, Diagram.EMPTY);
        assertThat(all.points())
                .startsWith(ground.points().toArray(Point[]::new))
                .endsWith(new Point(3, 6));
        assertThat(all.captions())
                .extracting(Diagram.Caption::text)
                .containsExactlyElementsOf(
                        HOUSE.levels().stream().map(Level::name).toList());
    }

    @Test
    void aGraphThatIsTooLargeForTheForcesIsLaidOutByPosition() {
        Diagram diagram = of(grid(DiagramLayout.MOST_FOR_FORCES / 40 + 1, 40), GraphKind.ACCESSIBILITY, 0);
        assertThat(diagram.byForces()).isFalse();
        assertThat(diagram.points()).startsWith(new Point(2, 2), new Point(6, 2));
    }

    @Test
    void labelsNeverCollideAndTheSelectionKeepsItsOwn() {
        Diagram diagram = of(grid(12, 12), GraphKind.DUAL, 0, false, Diagram.EMPTY);
        Viewport far = new Viewport(Point.ORIGIN, 1, 400, 400).fitted(diagram.box());
        List<DiagramLabels.Placed> labels =
                DiagramLabels.of(diagram, diagram.lit(Set.of("r77"), ""), far, 4, text -> 6.0 * text.length());
        assertThat(labels)
                .hasSizeBetween(10, 100)
                .filteredOn(label -> label.role() == DiagramLabels.Role.SELECTED)
                .extracting(DiagramLabels.Placed::text)
                .containsExactly("Office 77");
        IntStream.range(0, labels.size())
                .forEach(i -> assertThat(labels.subList(0, i))
                        .noneMatch(other -> other.box().meets(labels.get(i).box())));
        Viewport near = new Viewport(Point.ORIGIN, 1, 1600, 1600).fitted(diagram.box());
        assertThat(DiagramLabels.of(diagram, Diagram.Lit.NOTHING, near, 4, text -> 6.0 * text.length()))
                .hasSize(144);
    }
}
