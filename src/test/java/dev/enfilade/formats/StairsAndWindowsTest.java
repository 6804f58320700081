package dev.enfilade.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.enfilade.Plans;
import dev.enfilade.checks.Checks;
import dev.enfilade.formats.geojson.AnalysisWriter;
import dev.enfilade.formats.geojson.GeoJsonWriter;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.spi.ExportFormat;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Level;
import dev.enfilade.plan.Note;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.Wall;
import dev.enfilade.plan.Window;
import dev.enfilade.plan.parts.DoorSwing;
import dev.enfilade.plan.parts.DoorText;
import dev.enfilade.plan.parts.Flight;
import dev.enfilade.plan.parts.StairAccess;
import dev.enfilade.plan.settings.Georeference;
import dev.enfilade.plan.settings.WallSettings;
import dev.enfilade.space.repair.RepairedBuilding;
import dev.enfilade.space.repair.WallSolid;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Stairs, windows and the forms of walls and doors, in other people's tagged features and in what we write. */
class StairsAndWindowsTest {
    private static final String HALLS = feature("`indoor`:`area`,`level`:`0`,`name`:`Lower`", box(0, 0, 20, 10)) + ","
            + feature("`indoor`:`area`,`level`:`1`,`name`:`Upper`", box(0, 0, 20, 10));

    @TempDir
    Path folder;

    private static String feature(String properties, String geometry) {
        return Readings.feature(properties, geometry);
    }

    private static String box(double x0, double y0, double x1, double y1) {
        return Readings.box(x0, y0, x1, y1);
    }

    private static String line(double x0, double y0, double x1, double y1) {
        return "{`type`:`LineString`,`coordinates`:[[%s,%s],[%s,%s]]}".formatted(x0, y0, x1, y1);
    }

    private Path file(String... features) throws IOException {
        return Readings.write(folder.resolve("in.geojson"), Readings.collection(features));
    }

    private Plan read(String... features) throws IOException {
        return Plans.read(file(features));
    }

    private static String describe(Stairs stairs) {
        return "%s %s %d>%d"
                .formatted(
                        stairs.type(),
                        stairs.access().travel(),
                        Math.round(stairs.at().x()),
                        Math.round(stairs.head().x()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        `highway`:`steps`,`incline`:`up`                            | STAIRS BOTH 4>10
        `highway`:`steps`,`incline`:`down`                          | STAIRS BOTH 10>4
        `highway`:`steps`,`incline`:`up`,`ramp`:`yes`               | STAIRS BOTH 4>10
        `highway`:`steps`,`incline`:`up`,`oneway`:`-1`              | STAIRS DOWN 4>10
        `highway`:`steps`,`incline`:`up`,`conveying`:`forward`      | ESCALATOR UP 4>10
        `highway`:`steps`,`incline`:`down`,`conveying`:`forward`    | ESCALATOR DOWN 10>4
        `highway`:`steps`,`incline`:`down`,`conveying`:`backward`   | ESCALATOR UP 10>4
        `highway`:`steps`,`incline`:`up`,`conveying`:`reversible`   | ESCALATOR BOTH 4>10
        `highway`:`steps`,`conveying`:`forward`                     | ESCALATOR BOTH 4>10
        `highway`:`footway`,`incline`:`-6%`                         | RAMP BOTH 10>4
        """)
    void aWayBetweenLevelsIsAFlightThatRunsAsItsTagsSay(String tags, String wanted) throws IOException {
        assertThat(read(HALLS, feature("`level`:`0;1`," + tags, line(4, 5, 10, 5)))
                        .all(Stairs.class)
                        .map(StairsAndWindowsTest::describe))
                .containsExactly(wanted);
    }

    @Test
    void theLevelsOfWhatAWayJoinsTellItsFoot() throws IOException {
        Plan plan = read(
                HALLS,
                feature("`level`:`0;1`,`highway`:`steps`,`conveying`:`forward`", line(4, 5, 10, 5)),
                feature("`level`:`1`,`highway`:`footway`", line(1, 5, 4, 5)),
                feature("`level`:`0`,`highway`:`footway`", line(10, 5, 15, 5)));
        assertThat(plan.all(Stairs.class).map(StairsAndWindowsTest::describe)).containsExactly("ESCALATOR DOWN 10>4");
    }

    @Test
    void escalatorsSideBySideAreBothKept() throws IOException {
        String tags = "`level`:`0;1`,`highway`:`steps`,`incline`:`up`,`conveying`:";
        Plan plan = read(
                HALLS,
                feature(tags + "`forward`", line(4, 5, 10, 5)),
                feature(tags + "`backward`", line(4, 6.5, 10, 6.5)));
        assertThat(plan.all(Stairs.class).map(stairs -> stairs.access().travel()))
                .containsExactly(StairAccess.Travel.UP, StairAccess.Travel.DOWN);
        assertThat(Readings.route(plan, "Upper", "Lower")).isEqualTo("Upper Lower");
    }

    @Test
    void stepsOnOneLevelStayOnIt() throws IOException {
        assertThat(read(
                                HALLS,
                                feature(
                                        "`level`:`1`,`highway`:`steps`,`incline`:`up`,`width`:`250 cm`",
                                        line(4, 5, 5, 5)))
                        .all(Stairs.class)
                        .map(stairs -> stairs.level() + " " + stairs.top() + " " + stairs.width()))
                .containsExactly("1 1 2.5");
    }

    @ParameterizedTest
    @ValueSource(strings = {"`level`:`1-3`", "`level`:`1-2`,`repeat_on`:`2`"})
    void aRangeOfLevelsTakesInItsMezzanines(String levels) throws IOException {
        Plan plan = read(
                feature("`indoor`:`room`,`stairs`:`yes`," + levels, box(0, 0, 4, 6)),
                feature("`indoor`:`room`,`level`:`1;2;2.5;3`", box(4, 0, 9, 6)),
                feature("`door`:`yes`,`level`:`1;2;2.5;3`", Readings.point(4, 3)));
        assertThat(plan.levels()).hasSize(4);
        assertThat(Specimens.parts(plan)).hasSize(1);
    }

    @Test
    void aMapsWindowsRailingsAndGlassAreRead() throws IOException {
        Plan plan = read(
                HALLS,
                feature(
                        "`window`:`yes`,`level`:`0`,`width`:`2`,`min_height`:`0,5`,`height`:`150 cm`",
                        Readings.point(6, 0)),
                feature("`barrier`:`handrail`,`level`:`1`", line(0, 10, 8, 10)),
                feature("`indoor`:`wall`,`material`:`glass`,`level`:`0`", line(20, 0, 20, 10)),
                feature("`door`:`overhead`,`level`:`0`,`width`:`3`", Readings.point(0, 5)));
        assertThat(plan.all(Window.class).map(window -> List.of(window.width(), window.sill(), window.height())))
                .containsExactly(List.of(2.0, 0.5, 1.5));
        assertThat(walls(plan)).containsExactlyInAnyOrder("0 GLASS 10", "1 RAILING 8");
        assertThat(plan.all(Door.class).map(Door::swing)).containsExactly(new DoorSwing(-90, DoorSwing.Hinge.GARAGE));
    }

    private static List<String> walls(Plan plan) {
        return plan.all(Wall.class)
                .map(wall -> wall.level() + " " + wall.form() + " " + Math.round(Polylines.length(wall.points())))
                .toList();
    }

    @Test
    void anyonesWindowFeaturesAreWindowsAsWideAsTheyAreDrawn() throws IOException, FileException {
        Path file = file(
                feature("`name`:`Studio`", box(0, 0, 6, 4)),
                feature("`type`:`Window`,`Sill`:600", box(1, -0.2, 2.5, 0)),
                feature("`category`:`railing`", line(6, 0, 6, 4)));
        assertThat(Plans.read(file)
                        .all(Window.class)
                        .map(window -> List.of(window.at().x(), window.width(), window.sill())))
                .containsExactly(List.of(1.75, 1.5, 0.6));
        assertThat(walls(Plans.read(file))).containsExactly("0 RAILING 4");
        assertThat(Readings.report(file)).contains("Windows: 1.", "Railings: 1.", "millimetres");
    }

    private static String imdf(String type, String id, String properties, String geometry) {
        return "{`type`:`Feature`,`id`:`%s`,`feature_type`:`%s`,`properties`:{%s},`geometry`:%s}"
                .formatted(id, type, properties, geometry);
    }

    private static String unit(String name, String category, int level, double x0, double x1) {
        return imdf(
                "unit",
                name,
                "`category`:`%s`,`level_id`:`l%d`,`name`:{`en`:`%s`}".formatted(category, level, name),
                box(x0, 0, x1, 6));
    }

    private static String relationship(String category, String direction, String from, String through, String to) {
        return imdf(
                "relationship",
                from + to,
                "`category`:`%s`,`direction`:`%s`,`origin`:{`id`:`%s`},`intermediary`:[{`id`:`%s`}],`destination`:{`id`:`%s`}"
                        .formatted(category, direction, from, through, to),
                "null");
    }

    private Plan archive(String... features) throws IOException {
        return read(
                imdf("level", "l0", "`ordinal`:0", "null"),
                imdf("level", "l1", "`ordinal`:1", "null"),
                String.join(",", features));
    }

    @ParameterizedTest
    @CsvSource({
        "escalator, directed, Foot, Head, ESCALATOR UP 2>12",
        "escalator, directed, Head, Foot, ESCALATOR DOWN 2>12",
        "ramp, undirected, Head, Foot, RAMP BOTH 2>12"
    })
    void aRelationshipJoinsUnitsThatDoNotLieOverEachOther(
            String category, String direction, String from, String to, String wanted) throws IOException {
        Plan plan = archive(
                unit("Foot", "escalator", 0, 0, 4),
                unit("Head", "escalator", 1, 10, 14),
                relationship(category, direction, from, "", to));
        assertThat(plan.all(Stairs.class).map(StairsAndWindowsTest::describe)).containsExactly(wanted);
    }

    @Test
    void roomsTakeInTheGroundOfAFlightThatIsOnlyImplied() throws IOException {
        Plan plan = archive(
                unit("Foot", "escalator", 0, 0, 4),
                unit("Head", "escalator", 1, 10, 14),
                relationship("escalator", "undirected", "Foot", "", "Head"));
        assertThat(Checks.of(Narration.of(plan), List.of()))
                .extracting(Problem::code)
                .noneMatch(code -> code.startsWith("stairs-"));
        assertThat(plan.all(Room.class)
                        .map(room -> room.box().minX() + " " + room.box().maxX()))
                .containsExactly("0.0 12.0", "2.0 14.0");
    }

    @Test
    void anImpliedFlightTakesNoGroundFromAnotherRoom() throws IOException {
        Plan plan = archive(
                unit("Foot", "escalator", 0, 0, 4),
                unit("Shop", "room", 0, 4, 14),
                unit("Head", "escalator", 1, 10, 14),
                relationship("escalator", "undirected", "Foot", "", "Head"));
        assertThat(plan.on(0, Room.class).map(room -> room.box().maxX())).containsExactly(4.0, 14.0);
    }

    @Test
    void aDirectedRelationshipThroughAnOpeningMakesItOneWay() throws IOException {
        Plan plan = archive(
                unit("Check-in", "room", 0, 0, 4),
                unit("Gates", "room", 0, 4, 9),
                imdf("opening", "o", "`level_id`:`l0`", line(4, 2, 4, 3)),
                relationship("traversal", "directed", "Check-in", "o", "Gates"));
        assertThat(Readings.route(plan, "Check-in", "Gates")).isNotEmpty();
        assertThat(Readings.route(plan, "Gates", "Check-in")).isEmpty();
    }

    @Test
    void aWalkwayHasARailingAtADropButARoomKeepsItsWall() throws IOException {
        Plan plan = archive(
                unit("Shop", "room", 1, 0, 4),
                unit("Atrium", "opentobelow", 1, 4, 9),
                unit("Gallery", "walkway", 1, 9, 12),
                unit("Front", "glass", 1, 12, 12.1));
        assertThat(plan.all(Wall.class)
                        .map(wall -> wall.form() + " " + wall.box().minX()))
                .containsExactlyInAnyOrder("RAILING 9.0", "GLASS 12.0");
    }

    /** Two rooms that are open to each other under a loft, with an escalator down, a window, glass and a garage door. */
    private static Plan house() {
        Stairs escalator = new Stairs(
                "s1",
                0,
                "Chute",
                new Point(1, 1),
                1,
                Stairs.Type.ESCALATOR,
                0.9,
                Flight.along(List.of(new Point(1, 1), new Point(1, 4), new Point(7, 4)), false),
                StairAccess.ANY.withTravel(StairAccess.Travel.DOWN),
                DoorText.NONE);
        return Plan.EMPTY
                .withLevel(Level.numbered(0).withHeight(3.4))
                .withWalls(new WallSettings(0.12, 0.4))
                .withAll(List.of(
                        Plans.room("r1", "Hall", 0, 0, 5, 6),
                        Plans.room("r2", "Den", 5.2, 0, 9, 6),
                        Plans.room("r3", "Loft", 0, 0, 9, 6).placed("r3", 1),
                        escalator,
                        new Wall("a1", 0, List.of(new Point(5.1, 0), new Point(5.1, 6)), Wall.Form.OPEN),
                        new Wall("a2", 1, List.of(new Point(0, 6), new Point(9, 6)), Wall.Form.GLASS),
                        new Window("w1", 0, new Point(7, 0), 1.5).withSill(0.4),
                        new Door(
                                "d1",
                                0,
                                "",
                                new Point(9, 3),
                                2.4,
                                Door.State.CLOSED,
                                new DoorSwing(90, DoorSwing.Hinge.GARAGE)),
                        new Note("n1", 0, "Damp", new Point(3, 8), new Point(1, -2))));
    }

    private Plan back(Plan plan, String keyword) throws FileException {
        ExportFormat format = Readings.format(keyword);
        return Plans.read(Readings.export(plan, format, folder.resolve("out" + format.extension())));
    }

    @ParameterizedTest
    @ValueSource(strings = {"geojson", "imdf", "indoorgml", "three-files"})
    void anOpenEdgeStaysAWayAndAGarageDoorStaysOne(String keyword) throws FileException {
        Plan back = back(house(), keyword);
        assertThat(Readings.route(back, "Hall", "Den")).isEqualTo("Hall Den");
        assertThat(back.provenance().inferred()).isEmpty();
        assertThat(back.all(Door.class).filter(Door::hasLeaf).map(Door::swing))
                .containsExactly(new DoorSwing(90, DoorSwing.Hinge.GARAGE));
    }

    @ParameterizedTest
    @ValueSource(strings = {"geojson", "imdf", "indoorgml"})
    void aFlightGlassAndHeightsComeBack(String keyword) throws FileException {
        Plan back = back(house().placedAt(new Georeference.Origin(24, 60, 40)), keyword);
        Stairs stairs = back.all(Stairs.class).findFirst().orElseThrow();
        assertThat(describe(stairs) + " " + stairs.name()).isEqualTo("ESCALATOR DOWN 1>7 Chute");
        assertThat(Polylines.length(stairs.line())).isCloseTo(9, within(0.01));
        assertThat(walls(back)).contains("1 GLASS 9");
        assertThat(back.rise(0, 1)).isEqualTo(3.4);
        assertThat(back.walls()).isEqualTo(new WallSettings(0.12, 0.4));
        assertThat(back.all(Window.class).map(Window::sill).toList())
                .isEqualTo(keyword.equals("imdf") ? List.of() : List.of(0.4));
    }

    @Test
    void aFlightAndALeaderSurviveAGisThatTurnsThePlanNorthUp() throws IOException {
        Plan placed = house().placedAt(new Georeference.Origin(24, 60, 90));
        ObjectNode written = (ObjectNode) JsonMapper.shared().readTree(GeoJsonWriter.write(placed));
        written.remove("enfilade");
        Plan back = Plans.read(Files.writeString(folder.resolve("saved.geojson"), written.toString()));
        Stairs stairs = back.all(Stairs.class).findFirst().orElseThrow();
        assertThat(stairs.head().minus(stairs.at()).distance(new Point(3, -6))).isLessThan(0.01);
        assertThat(back.all(Note.class).findFirst().orElseThrow().leader().distance(new Point(-2, -1)))
                .isLessThan(0.01);
    }

    @ParameterizedTest
    @ValueSource(strings = {"imdf", "indoorgml", "three-files"})
    void whatIsLeftOutIsToldInWords(String keyword) throws FileException {
        assertThat(Omissions.of(Readings.format(keyword), house()))
                .contains("notes")
                .noneMatch(words -> words.contains("“"));
    }

    @Test
    void theGraphSaysWhichWayAnEscalatorRuns() throws IOException, FileException {
        Path file = Readings.export(house(), Readings.format("graphml"), folder.resolve("out.graphml"));
        assertThat(Files.readString(file)).contains(">s1<", ">escalator<", ">down<");
    }

    private static List<JsonNode> analysed(Plan plan, String kind) {
        return JsonMapper.shared()
                .readTree(AnalysisWriter.write(Narration.of(plan)))
                .path("features")
                .valueStream()
                .filter(feature -> feature.at("/properties/kind").asString().equals(kind))
                .toList();
    }

    @Test
    void theAnalysisHasWallsWindowsAndStairs() {
        JsonNode window = analysed(house(), "window").get(0);
        JsonNode stairs = analysed(house(), "stairs").get(0);
        assertThat(window.at("/properties/rooms")).hasToString("[\"r2\",null]");
        assertThat(window.at("/geometry/coordinates")).hasToString("[[6.25,-0.2],[7.75,-0.2]]");
        assertThat(Stream.of("foot", "head", "top", "level")
                        .map(key -> stairs.path("properties").path(key).toString()))
                .containsExactly("[1,1]", "[7,4]", "1", "0");
        assertThat(stairs.at("/geometry/type").asString()).isEqualTo("Polygon");
        assertThat(analysed(house(), "wall"))
                .extracting(wall -> wall.at("/properties/level").asInt())
                .containsExactly(0, 1);
    }

    @Test
    void theWallsOfALargeLevelComeInTilesThatMakeUpTheWhole() {
        List<Element> grid = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            double x = 4.2 * (i % 20);
            double y = 5.2 * Math.floorDiv(i, 20);
            grid.add(Plans.room("r" + (i + 1), "Cell", x, y, x + 4, y + 5));
            grid.add(new Door("d" + (i + 1), 0, "", new Point(x + 4, y + 2), 1, Door.State.CLOSED));
        }
        RepairedBuilding building = RepairedBuilding.of(Plan.EMPTY.withAll(grid));
        List<List<Outline>> tiles = WallSolid.inTiles(building, 0);
        double solid = (83.8 + 0.6) * (51.8 + 0.6) - 200 * 20 - 190 * 0.2 - 10 * 0.3;
        assertThat(tiles).hasSizeGreaterThan(1);
        assertThat(tiles.stream()
                        .flatMap(List::stream)
                        .mapToDouble(Outline::area)
                        .sum())
                .isCloseTo(solid, within(0.01));
    }
}
