package dev.enfilade.formats.osm;

import static dev.enfilade.formats.Readings.room;
import static dev.enfilade.formats.Readings.route;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.enfilade.Plans;
import dev.enfilade.Run;
import dev.enfilade.formats.Readings;
import dev.enfilade.game.directions.RouteDirections;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.parts.DoorSwing;
import dev.enfilade.space.pathways.RouteOptions;
import dev.enfilade.space.pathways.RouteResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class OsmTagsTest {
    @TempDir
    Path folder;

    private final StringBuilder nodes = new StringBuilder();
    private final StringBuilder ways = new StringBuilder();
    private int serial;

    private static String tags(String tags) {
        return Arrays.stream(tags.split(" "))
                .filter(tag -> !tag.isEmpty())
                .map(tag -> tag.replaceFirst("(.*?)=(.*)", "<tag k='$1' v='$2'/>"))
                .collect(Collectors.joining());
    }

    /** A node some metres from where the equator meets the prime meridian. */
    private int node(double x, double y, String tags) {
        nodes.append(String.format(
                Locale.ROOT,
                "<node id='%d' lon='%.9f' lat='%.9f'>%s</node>",
                ++serial,
                x / 111_319.5,
                y / 110_574.3,
                tags(tags)));
        return serial;
    }

    private void way(String tags, int... refs) {
        ways.append("<way id='").append(++serial).append("'>");
        Arrays.stream(refs).forEach(ref -> ways.append("<nd ref='").append(ref).append("'/>"));
        ways.append(tags(tags)).append("</way>");
    }

    /** A rectangle, with any further nodes in its east wall. */
    private void box(double x0, double y0, double x1, double y1, String tags, int... eastWall) {
        int first = node(x0, y0, "");
        way(
                tags,
                Stream.of(new int[] {first, node(x1, y0, "")}, eastWall, new int[] {
                            node(x1, y1, ""), node(x0, y1, ""), first
                        })
                        .flatMapToInt(Arrays::stream)
                        .toArray());
    }

    private Plan plan() throws IOException {
        return Plans.read(
                Files.writeString(folder.resolve("map.osm"), "<osm version='0.6'>" + nodes + ways + "</osm>"));
    }

    /** A bar and a deli side by side, with a door between them and a long way round by the arcade. */
    private Plan shops(String door, String deli) throws IOException {
        box(0, 0, 4, 30, "indoor=room name=Bar");
        box(4, 0, 8, 30, "indoor=room name=Deli " + deli);
        box(8, 0, 12, 30, "indoor=room name=Gym");
        box(0, 30, 12, 33, "indoor=corridor name=Arcade");
        node(4, 15, "door=hinged " + door);
        node(8, 15, "door=hinged");
        IntStream.of(2, 6, 10).forEach(x -> node(x, 30, "door=hinged"));
        return plan();
    }

    @ParameterizedTest
    @CsvSource({
        "access=yes, Bar Deli", "access=customers, Bar Deli", "access=no foot=yes, Bar Deli", "locked=no, Bar Deli",
        "access=no, Bar Arcade Deli", "locked=yes, Bar Arcade Deli", "entrance=no, Bar Arcade Deli",
                "foot=no, Bar Arcade Deli",
        "access=private, Bar Arcade Deli", "entrance=service, Bar Arcade Deli",
                "access=private foot=designated, Bar Deli", "entrance=emergency, Bar Arcade Deli"
    })
    void aRouteGoesRoundADoorThatIsNotForEveryone(String tags, String way) throws IOException {
        assertThat(route(shops(tags, ""), "Bar", "Deli")).isEqualTo(way);
    }

    @ParameterizedTest
    @CsvSource({"access=private, Bar Deli", "access=no, ''"})
    void aRoomThatIsPrivateIsEnteredOnlyToGetThereAndOneThatIsBarredNever(String tags, String toDeli)
            throws IOException {
        Plan plan = shops("", tags);

        assertThat(route(plan, "Bar", "Gym")).isEqualTo("Bar Arcade Gym");
        assertThat(route(plan, "Bar", "Deli")).isEqualTo(toDeli);
    }

    @ParameterizedTest
    @CsvSource({"wheelchair=no", "width=0.7", "width=70", "door:width=700mm"})
    void aWheelchairGoesRoundADoorThatItCannotPass(String tags) throws IOException {
        Plan plan = shops(tags, "");

        assertThat(route(plan, "Bar", "Deli")).isEqualTo("Bar Deli");
        assertThat(route(plan, "Bar", "Deli", RouteOptions.WHEELCHAIR)).isEqualTo("Bar Arcade Deli");
    }

    @ParameterizedTest
    @CsvSource({
        "entrance=main, true, true",
        "entrance=exit, true, false",
        "entrance=entrance, false, true",
        "entrance=emergency access=no, true, false",
        "exit=emergency, true, false",
        "entrance=no exit=yes, true, false"
    })
    void anOuterDoorIsPassedOnlyItsWay(String tags, boolean out, boolean in) throws IOException {
        box(0, 0, 5, 4, "indoor=room name=Hall");
        node(5, 2, tags);
        Door door = plan().all(Door.class).findFirst().orElseThrow();

        assertThat(door.state()).isEqualTo(Door.State.CLOSED);
        assertThat(door.access().allows(new Point(1, 0))).isEqualTo(out);
        assertThat(door.access().allows(new Point(-1, 0))).isEqualTo(in);
    }

    @Test
    void aShopsExitLeadsToTheCorridorAndWhatIsNoEntranceIsNoDoor() throws IOException {
        box(0, 0, 5, 4, "indoor=corridor name=Mall");
        box(5, 0, 10, 4, "indoor=room name=Shop");
        node(5, 2, "entrance=exit");
        node(10, 2, "entrance=no");
        node(0, 2, "entrance=main");
        Plan plan = plan();

        assertThat(plan.all(Door.class)).hasSize(2);
        assertThat(route(plan, "Shop", "Mall")).isEqualTo("Shop Mall");
        assertThat(route(plan, "Mall", "Shop")).isEmpty();
    }

    @Test
    void anInnerEmergencyExitLeadsTowardsTheOpenAirAndALockedOneNowhere() throws IOException {
        box(0, 0, 5, 4, "indoor=corridor name=Mall");
        box(5, 0, 8, 4, "indoor=room name=Porch");
        node(5, 2, "exit=emergency");
        node(8, 2, "entrance=exit");
        node(6, 4, "entrance=emergency locked=yes");
        Plan plan = plan();

        assertThat(route(plan, "Mall", "Porch")).isEqualTo("Mall Porch");
        assertThat(route(plan, "Porch", "Mall")).isEmpty();
        assertThat(plan.find(Door.class, "d3").orElseThrow().state()).isEqualTo(Door.State.LOCKED);
    }

    @Test
    void anAreaIsOpenToTheRoomThatItIsInAndNotThroughThatRoomsWall() throws IOException {
        box(0, 0, 12, 8, "indoor=room name=Hall");
        box(8, 2, 12, 6, "indoor=area name=Stage");
        box(12, 0, 15, 8, "indoor=corridor name=Passage");
        node(12, 7, "door=yes");
        Plan plan = plan();

        assertThat(route(plan, "Stage", "Passage")).isEqualTo("Stage Hall Passage");
        assertThat(plan.all(Door.class).filter(door -> !door.hasLeaf())).hasSize(3);
    }

    @Test
    void aDoorWithoutALevelIsOnTheLevelThatItsRoomsShare() throws IOException {
        int door = node(4, 2, "door=yes");
        box(0, 0, 4, 4, "indoor=room stairs=yes level=0;1;2 name=Well", door);
        int first = node(8, 0, "");
        way("indoor=room level=2 name=Attic", first, node(8, 4, ""), node(4, 4, ""), door, node(4, 0, ""), first);
        box(4, 0, 8, 4, "indoor=room level=0 name=Cellar");
        Plan plan = plan();

        assertThat(plan.all(Door.class)
                        .filter(each -> !plan.provenance().inferred().contains(each.id())))
                .extracting(Door::level)
                .containsExactly(2);
    }

    @Test
    void inGeoJsonTooADoorTakesTheLevelOfTheOutlineThatItIsACornerOf() throws IOException {
        Plan plan = Plans.read(Readings.write(
                folder.resolve("map.geojson"),
                Readings.collection(
                        Readings.feature("`indoor`:`room`,`level`:`0`", Readings.box(0, 0, 4, 4)),
                        Readings.feature(
                                "`indoor`:`room`,`level`:`3`",
                                "{`type`:`Polygon`,`coordinates`:[[[0,0],[4,0],[4,2],[4,4],[0,4],[0,0]]]}"),
                        Readings.feature("`door`:`sliding`", Readings.point(4, 2)))));

        assertThat(plan.all(Door.class))
                .extracting(Door::level, door -> door.swing().hinge())
                .containsExactly(tuple(3, DoorSwing.Hinge.SLIDING));
    }

    @Test
    void aToiletIsFoundByItsPointAndANearerOneWinsOverOneOfThatName() throws IOException {
        box(0, 0, 4, 4, "indoor=room name=B1");
        box(4, 0, 8, 4, "indoor=room name=B2 elevator=yes");
        box(36, 0, 40, 4, "indoor=room name=Toilets");
        box(0, 4, 40, 7, "indoor=corridor name=Mall");
        IntStream.of(2, 6, 38).forEach(x -> node(x, 4, "door=yes"));
        node(2, 2, "amenity=toilets name=Herren");
        Plan plan = plan();

        assertThat(plan.all(Room.class)).extracting(Room::use).containsExactly("toilet", "lift", "", "corridor");
        assertThat(route(plan, "B2", "toilets")).isEqualTo("B2 Mall B1");
    }

    @Test
    void privateStairsAreTakenOnlyIfThereAreNoOthers() throws IOException {
        box(0, 0, 40, 4, "indoor=corridor level=0 name=Below");
        box(0, 0, 40, 4, "indoor=corridor level=1 name=Above");
        way("highway=steps level=0;1 access=private", node(20, 2, ""), node(22, 2, ""));
        way("highway=steps level=0;1", node(2, 2, ""), node(4, 2, ""));
        way("highway=steps level=0;1 access=no", node(30, 2, ""), node(32, 2, ""));
        Plan plan = plan();
        Function<Plan, RouteResult.Route> up = on -> Narration.of(on)
                .analysis()
                .pathways()
                .find(
                        new Spot.At(0, new Point(20, 1)),
                        new Spot.At(1, new Point(20, 1)),
                        RouteOptions.SHORTEST,
                        Work.TO_THE_END)
                .orElseThrow();

        assertThat(plan.all(Stairs.class)).extracting(Stairs::isPrivate).containsExactly(true, false);
        assertThat(up.apply(plan).metres())
                .as("round to the foot of the public stairs, and back")
                .isBetween(2.0 * (20 - 2), 2.0 * (20 - 2) + 1);
        Plan without = plan.without(List.of("s2"));
        assertThat(RouteDirections.of(up.apply(without), Narration.of(without)).instructions())
                .anyMatch(line -> line.startsWith("There is no public way"));
    }

    @Test
    void tagsSayWhatRoomsAreForAndOnlyTheOthersAreTakenForOffices() throws IOException {
        List<String> tagged = List.of(
                "amenity=toilets",
                "stairs=yes",
                "highway=elevator",
                "room=conference",
                "shop=books",
                "room=yes amenity=cafe",
                "room=restroom");
        for (int i = 0; i < 30; i++) {
            box(4 * i, 0, 4 * i + 4, 5, "indoor=room name=R" + i + " " + (i < tagged.size() ? tagged.get(i) : ""));
            node(4 * i + 2, 5, "door=yes");
        }
        box(0, 5, 120, 8, "indoor=corridor name=Spine");
        node(118, 7, "amenity=toilets");
        Plan plan = plan();
        JsonNode rooms = JsonMapper.shared()
                .readTree(Run.enfilade(
                                "", "simulate", folder.resolve("map.osm"), "--people", 20, "--hours", 0.2, "--json")
                        .out())
                .path("rooms");

        assertThat(plan.all(Room.class).limit(8))
                .extracting(Room::use)
                .containsExactly("toilet", "stairs", "lift", "meeting room", "shop", "cafe", "toilet", "");
        assertThat(room(plan, "Spine").use()).isEqualTo("corridor");
        assertThat(rooms.valueStream()
                        .filter(room -> room.path("label").asString().equals("office")))
                .hasSize(30 - tagged.size());
        assertThat(rooms.valueStream()
                        .filter(room -> room.path("label").asString().matches("toilet|stairs|lift")))
                .allMatch(room -> room.path("peak").asInt() == 0);
        assertThat(route(plan, "R9", "toilets")).isEqualTo("R9 Spine R6");
        assertThat(route(plan, "R28", "toilets")).isEqualTo("R28 Spine");
        assertThat(route(plan, "R1", "WC")).isEqualTo("R1 Spine R0");
        assertThat(route(plan, "R1", "elevator")).isEqualTo("R1 Spine R2");
    }
}
