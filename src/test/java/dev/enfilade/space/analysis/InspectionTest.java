package dev.enfilade.space.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.enfilade.Plans;
import dev.enfilade.Shapes;
import dev.enfilade.formats.graphml.GraphMlWriter;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Segment;
import dev.enfilade.geometry.Skeleton;
import dev.enfilade.geometry.StraightSkeleton;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Plan;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.jgrapht.Graph;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.w3c.dom.NodeList;

class InspectionTest {
    /** Four rooms round a crossing of walls, with two doors between the lower pair and one to the outside. */
    private static final Plan QUAD = Plan.of(
            Plans.room("r1", "A <b>&\u0007", 0, 0, 4, 4),
            Plans.room("r2", "B", 4, 0, 8, 4),
            Plans.room("r3", "C", 0, 4.2, 4, 8),
            Plans.room("r4", "D", 4, 4.2, 8, 8),
            Plans.door("d1", 4, 1),
            Plans.door("d2", 4, 3),
            Plans.door("d3", 6, 4.1),
            Plans.door("d4", 0, 6));

    private static Stream<String> edges(GraphKind kind) {
        return Narration.of(QUAD).graph(kind).edgeSet().stream()
                .map(edge ->
                        Stream.of(edge.from().id(), edge.to().id()).sorted().collect(Collectors.joining("-")));
    }

    @Test
    void theDualJoinsRoomsThatShareAWallButNotJustACorner() {
        assertThat(edges(GraphKind.DUAL)).containsExactlyInAnyOrder("r1-r2", "r1-r3", "r2-r4", "r3-r4");
    }

    @Test
    void accessibilityHasAnEdgeForEachInnerDoor() {
        assertThat(edges(GraphKind.ACCESSIBILITY)).containsExactly("r1-r2", "r1-r2", "r2-r4");
    }

    @Test
    void navigationPassesThroughDoors() {
        assertThat(edges(GraphKind.NAVIGATION))
                .containsExactlyInAnyOrder("d1-r1", "d1-r2", "d2-r1", "d2-r2", "d3-r2", "d3-r4", "d4-r3");
    }

    @ParameterizedTest
    @EnumSource(GraphKind.class)
    void graphMlHoldsTheWholeGraphAndKeepsNamesAsText(GraphKind kind) throws Exception {
        Graph<BuildingGraphs.Vertex, BuildingGraphs.Edge> graph =
                Narration.of(QUAD).graph(kind);

        var xml = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(GraphMlWriter.write(graph).getBytes(UTF_8)));

        NodeList nodes = xml.getElementsByTagName("node");
        assertThat(nodes.getLength()).isEqualTo(graph.vertexSet().size());
        assertThat(xml.getElementsByTagName("edge").getLength())
                .isEqualTo(graph.edgeSet().size());
        assertThat(nodes.item(0).getTextContent()).contains("A <b>&");
    }

    @Test
    void arabsheibanisRuleLosesExitsInACorridorAndOurMethodsDoNot() {
        int offices = 5;
        Plan plan = Plan.of(Plans.room("c", "Corridor", 0, 0, 4 * offices, 2));
        for (int i = 0; i < offices; i++) {
            plan = plan.with(Plans.room("r" + i, "Office", 4 * i, 2, 4 * i + 4, 6))
                    .with(Plans.door("d" + i, 4 * i + 2.1, 2));
        }

        List<MethodComparison> rows = MethodComparison.of(Analysis.of(plan), Work.TO_THE_END);

        assertThat(rows.subList(0, rows.size() - 1)).allSatisfy(row -> {
            assertThat(row.areas())
                    .as("each office, and the stretch of corridor at its door")
                    .isEqualTo(2 * offices);
            assertThat(row.links()).as("the links form a tree").isEqualTo(row.areas() - 1);
            assertThat(row.collisions()).isZero();
            assertThat(row.meanError()).isCloseTo(0, within(1e-6));
        });
        // The corridor has two nodes. From the eastern one, the third office and the other node both lie west.
        MethodComparison paper = rows.get(rows.size() - 1);
        assertThat(paper.areas())
                .as("each office, and the corridor's two nodes")
                .isEqualTo(offices + 2);
        assertThat(paper.links()).as("the links form a tree").isEqualTo(paper.areas() - 1);
        assertThat(paper.collisions())
                .as("one of the two exits to the west is lost")
                .isOne();
    }

    @Test
    void theWavefrontIsTheRoomShrunkWithSharpCornersAndSplitsAtANeck() {
        Outline outline = Shapes.outline(0, 0, 12, 0, 12, 4, 8, 4, 8, 1, 4, 1, 4, 4, 0, 4);
        Skeleton dumbbell = StraightSkeleton.of(outline).orElseThrow();

        assertThat(dumbbell.wavefront(0.25).stream()
                        .mapToDouble(Segment::length)
                        .sum())
                .as("a right-angled outline loses eight times the offset")
                .isCloseTo(outline.perimeter() - 8 * 0.25, within(1e-9));
        assertThat(dumbbell.wavefront(1))
                .as("two squares of 2 m")
                .hasSize(2 * 4)
                .allSatisfy(wall -> assertThat(wall.length()).isCloseTo(2, within(1e-9)));
        assertThat(dumbbell.wavefront(2.1)).isEmpty();
    }
}
