package dev.enfilade.space.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.formats.graphml.GraphMlWriter;
import dev.enfilade.game.narration.Narration;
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

class BuildingGraphsTest {
    /** Four rooms round a crossing of walls, with two doors between the lower pair and one to the outside. */
    private static final Plan QUAD = Plans.of(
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
                .parse(new ByteArrayInputStream(
                        GraphMlWriter.write(graph, List.of()).getBytes(UTF_8)));

        NodeList nodes = xml.getElementsByTagName("node");
        assertThat(nodes.getLength()).isEqualTo(graph.vertexSet().size());
        assertThat(xml.getElementsByTagName("edge").getLength())
                .isEqualTo(graph.edgeSet().size());
        assertThat(nodes.item(0).getTextContent()).contains("A <b>&");
    }
}
