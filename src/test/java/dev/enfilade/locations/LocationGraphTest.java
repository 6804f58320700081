package dev.enfilade.locations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.enfilade.Plans;
import dev.enfilade.Reference;
import dev.enfilade.Run;
import dev.enfilade.checks.Checks;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Relation;
import dev.enfilade.plan.Value;
import dev.enfilade.plan.parts.DelimiterType;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.xml.sax.InputSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class LocationGraphTest {
    private static final Set<String> ON_FOOT = Set.of(Relation.TRAVERSABLE);

    private final LocationGraph valley = LocationGraph.of(Plans.read(Plans.ADVENTURE));

    private Location named(String name) {
        return valley.find(name).orElseThrow();
    }

    @Test
    void everyPointOfTheReferenceFieldIsLocatedAsItSays() throws IOException {
        Path field = Reference.file("plans/locations/field.geojson");
        List<String> rows = Files.readAllLines(Reference.file("plans/locations/field.tsv"));
        assertThat(rows).hasSizeGreaterThan(5);
        for (String row : rows.subList(1, rows.size())) {
            String[] cells = row.split("\t", -1);
            String found = Run.enfilade("", "locate", field, "--at", cells[0] + "," + cells[1])
                    .out()
                    .strip();
            assertThat(found).as(cells[3]).isEqualTo(cells[2].equals("*") ? "Enclosure" : cells[2]);
        }
    }

    @Test
    void aLoneAnchorClaimsItsCircleAsOneCleanPolygon() {
        Location location = LocationGraph.of(Plans.of(Plans.anchor("n1", "Green", 3, 4, 30)))
                .locate(0, 3, 4);

        assertThat(location.shape()).singleElement().satisfies(outline -> {
            assertThat(outline.shell()).hasSizeLessThan(100);
            assertThat(outline.edges())
                    .allSatisfy(
                            edge -> assertThat(edge.distance(new Point(3, 4))).isBetween(29.975, 30.0));
        });
    }

    @Test
    void whatNoAnchorReachesOfARoomIsNamedAfterIt() {
        LocationGraph graph = LocationGraph.of(Plans.twoRooms().with(Plans.anchor("n1", "Hearth", 5.5, 2, 2)));

        assertThat(Stream.of(5.0, 1.0, 6.5, 20.0).map(x -> graph.locate(0, x, 2).name()))
                .containsExactly("Hearth", "Hall", "Kitchen", "void");
        assertThat(graph.lineage(graph.locate(0, 5, 2))).containsExactly("n1", "r1", "#level:0", "#building");
        assertThat(graph.related(graph.locate(0, 8, 2), Relation.TRAVERSABLE))
                .extracting(Location::name)
                .containsExactly("Hearth");
    }

    @Test
    void aDelimiterAcrossARoomMakesTwoLocationsThatItsKindRelates() {
        for (DelimiterType type : DelimiterType.STANDARD) {
            LocationGraph graph = LocationGraph.of(Plans.twoRooms().with(Plans.delimiter("e1", type, 2, 0, 2, 4)));
            Location west = graph.locate(0, 1, 2);
            Location east = graph.locate(0, 4, 2);

            assertThat(List.of(west.name(), east.name())).containsExactly("Hall, west side", "Hall");
            assertThat(graph.isNeighbour(west, east)).isTrue();
            assertThat(graph.hasRelation(west, east, Relation.TRAVERSABLE))
                    .as(type.name())
                    .isEqualTo(type.traversable());
        }
    }

    @Test
    void roomsEncloseAYardButAPillarOrAThickWallIsNoLocation() {
        Outline ring = new Outline(
                Box.around(Point.ORIGIN, 10).corners(),
                List.of(
                        Box.around(Point.ORIGIN, 4).corners(),
                        Box.around(new Point(7, 7), 0.5).corners()));
        LocationGraph graph = LocationGraph.of(Plans.of(
                Plans.room("r1", "Cloister", ring),
                Plans.room("r2", "Annexe", 10.4, -10, 15, 10),
                Plans.anchor("n1", "Lawn", 10.2, 12, 6)));

        assertThat(graph.locate(0, 0, 0).origin()).isEqualTo(Location.Origin.ENCLOSURE);
        assertThat(List.of(graph.locate(0, 7, 7), graph.locate(0, 10.2, 8))).containsOnly(Location.VOID);
        assertThat(graph.isNeighbour(graph.locate(0, 8, 0), graph.locate(0, 12, 0)))
                .isTrue();
    }

    @Test
    void ofTwoAnchorsOnOneSpotTheSecondGetsWhatTheFirstDoesNotReach() {
        Plan plan = Plans.of(
                Plans.anchor("n1", "Inner", 0, 0, 3),
                Plans.anchor("n2", "Outer", 0, 0, 6),
                Plans.anchor("n3", "Lost", 0, 0, 6));
        LocationGraph graph = LocationGraph.of(plan);

        assertThat(Stream.of(1.0, 5.0).map(x -> graph.locate(0, x, 0).name())).containsExactly("Inner", "Outer");
        assertThat(Checks.of(Narration.of(plan), List.of()))
                .extracting(Problem::code, Problem::element)
                .containsExactly(tuple("anchor-empty", "n3"));
    }

    @Test
    void aShortestPathKeepsToItsMaskAndToTheDirectionOfAnEdge() {
        Set<String> flying = Set.of(Relation.TRAVERSABLE, "heron flight");

        assertThat(valley.shortestPath(named("Withy End"), named("Roost"), ON_FOOT)
                        .orElseThrow())
                .extracting(Location::name)
                .containsExactly("Withy End", "The Old Oak", "Murmuring Wood", "Heron Hill", "Guardroom", "Roost");
        assertThat(valley.shortestPath(named("Heron Hill"), named("Withy End"), flying)
                        .orElseThrow())
                .extracting(Location::name)
                .containsExactly("Heron Hill", "Withy End");
        assertThat(valley.shortestPath(named("Withy End"), named("Heron Hill"), flying)
                        .orElseThrow())
                .as("the heron flies only one way, so the way back is on foot")
                .isEqualTo(valley.shortestPath(named("Withy End"), named("Heron Hill"), ON_FOOT)
                        .orElseThrow());
        assertThat(valley.shortestPath(named("Withy End"), named("Heron Hill"), Set.of("heron flight")))
                .isEmpty();
    }

    @Test
    void noPathLeadsThroughTheVoid() {
        LocationGraph graph =
                LocationGraph.of(Plans.of(Plans.anchor("n1", "A", 0, 0, 3), Plans.anchor("n2", "B", 20, 0, 3)));

        assertThat(graph.isNeighbour(graph.locate(0, 0, 0), Location.VOID)).isTrue();
        assertThat(graph.shortestPath(graph.locate(0, 0, 0), graph.locate(0, 20, 0), Set.of(Relation.NEIGHBOUR)))
                .isEmpty();
    }

    @Test
    void aLocationInheritsEachPropertyFromTheNearestGroupThatHasIt() {
        assertThat(valley.groups(named("Roost")))
                .extracting(Group::name)
                .containsExactly("Heron Tower", "The wild", "Tower top", "The Heron Tower");
        assertThat(valley.properties(named("Roost")).values())
                .isEqualTo(Map.of(
                        "danger",
                        new Value.Quantity(4),
                        "safe",
                        new Value.Flag(false),
                        "music",
                        new Value.Text("uneasy"),
                        "windy",
                        new Value.Flag(true)));
        assertThat(valley.properties(named("Heron Hill")).get("music")).contains(new Value.Text("storm"));
        assertThat(List.of(valley.isInside(1, -24, 4, "g2"), valley.isInside(0, 60, 0, "g2")))
                .containsExactly(true, false);
    }

    @Test
    void subscribersHearOfLeavingAndThenEnteringAtEveryTier() {
        Subscriptions<String> subscriptions = new Subscriptions<>();
        List<String> heard = new ArrayList<>();
        subscriptions.onLeave("g1", (agent, id) -> heard.add(agent + " left the hamlet"));
        Subscriptions.Subscription wild =
                subscriptions.onEnter("g2", (agent, id) -> heard.add(agent + " entered the wild"));
        subscriptions.onEnter("n4", (agent, id) -> heard.add(agent + " climbed the hill"));

        DoubleStream.of(60, 58, 12, -14, -15)
                .forEach(x -> subscriptions.move("Ada", valley.lineage(valley.locate(0, x, 0))));
        wild.cancel();
        subscriptions.move("Bo", valley.lineage(valley.locate(0, 12, 0)));

        assertThat(heard).containsExactly("Ada left the hamlet", "Ada entered the wild", "Ada climbed the hill");
    }

    @Test
    void theGraphIsExportedWithItsRelationsAndTypedProperties() throws Exception {
        JsonNode features = JsonMapper.shared()
                .readTree(Run.enfilade("", "export", Plans.ADVENTURE, "--to", "locations")
                        .out())
                .get("features");
        Map<String, JsonNode> byName = features.valueStream()
                .map(feature -> feature.get("properties"))
                .collect(Collectors.toMap(
                        json -> json.path("name").asString(json.path("via").asString("")),
                        json -> json,
                        (one, other) -> one));
        String graphMl = Run.enfilade("", "export", Plans.ADVENTURE, "--to", "graphml", "--graph", "locations")
                .out();

        assertThat(byName.get("Roost").get("properties").toString())
                .isEqualTo("{\"danger\":4,\"music\":\"uneasy\",\"safe\":false,\"windy\":true}");
        assertThat(byName.get("Paddock").get("traversable").toString()).isEqualTo("[\"n1\"]");
        assertThat(byName.get("e1").get("properties").get("depth").asDouble()).isEqualTo(0.9);
        assertThat(DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(new InputSource(new StringReader(graphMl)))
                        .getElementsByTagName("edge")
                        .getLength())
                .isEqualTo(valley.edges().size());
        assertThat(graphMl)
                .contains(
                        "edgedefault=\"directed\"",
                        "attr.name=\"property.danger\" attr.type=\"double\"",
                        ">heron flight<",
                        ">20.0<");
    }
}
