package dev.enfilade.formats.sweethome;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.enfilade.Plans;
import dev.enfilade.checks.Checks;
import dev.enfilade.formats.Readings;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Dimension;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Level;
import dev.enfilade.plan.Note;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.Wall;
import dev.enfilade.plan.Window;
import dev.enfilade.plan.parts.DoorSwing;
import dev.enfilade.plan.parts.Footprint;
import dev.enfilade.plan.settings.WallSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SweetHomeBuildingTest {
    private static final String TWO_LEVELS =
            "<level id='g' name='Ground' elevation='0' height='260' floorThickness='15'/><level id='u' name='Upper' elevation='275' height='240' floorThickness='15'/>";

    @TempDir
    Path folder;

    private Path file(String content) throws IOException {
        return Files.writeString(folder.resolve("Home.xml"), "<home wallHeight='250'>" + content + "</home>");
    }

    private Plan home(String content) throws IOException {
        return Plans.read(file(content));
    }

    private static String room(String level, String name, int... corners) {
        return "<room level='%s' name='%s'>%s</room>"
                .formatted(
                        level,
                        name,
                        IntStream.range(0, corners.length / 2)
                                .mapToObj(i -> "<point x='%d' y='%d'/>".formatted(corners[2 * i], corners[2 * i + 1]))
                                .collect(Collectors.joining()));
    }

    private static String box(String level, String name, int x0, int y0, int x1, int y1) {
        return room(level, name, x0, y0, x1, y0, x1, y1, x0, y1);
    }

    private static String wall(String level, int x0, int y0, int x1, int y1, int thickness, int height) {
        return "<wall level='%s' xStart='%d' yStart='%d' xEnd='%d' yEnd='%d' thickness='%d' height='%d'/>"
                .formatted(level, x0, y0, x1, y1, thickness, height);
    }

    /** Walls of 20 cm round a clear floor of 6 by 4 m. */
    private static String shell(String level) {
        return wall(level, -10, -10, 610, -10, 20, 250)
                + wall(level, 610, -10, 610, 410, 20, 250)
                + wall(level, 610, 410, -10, 410, 20, 250)
                + wall(level, -10, 410, -10, -10, 20, 250);
    }

    private Plan twoStoreys(String more) throws IOException {
        return home(TWO_LEVELS
                + box("g", "Hall", 0, 0, 600, 400)
                + box("u", "Loft", 0, 0, 600, 400)
                + shell("g")
                + shell("u")
                + more);
    }

    private static <T> T only(Plan plan, Class<T> type) {
        assertThat(plan.all(type)).hasSize(1);
        return plan.all(type).findFirst().orElseThrow();
    }

    @Test
    void aWindowKeepsItsSizeAndOneInNoWallIsReported() throws IOException, FileException {
        String window =
                "<doorOrWindow level='g' name='Window' x='200' y='%d' elevation='85' width='140' depth='20' height='125'/>";
        Plan plan = twoStoreys(window.formatted(-10) + window.formatted(200));
        Window found = only(plan, Window.class);
        assertThat(List.of(found.width(), found.sill(), found.height())).containsExactly(1.4, 0.85, 1.25);
        assertThat(found.at()).isEqualTo(new Point(2, 0.1));
        assertThat(plan.levels()).extracting(Level::height).containsExactly(2.75, 2.55);
        assertThat(Readings.report(folder.resolve("Home.xml")))
                .contains("Windows: 1.", "windows that are in no room's wall: 1.");
    }

    @Test
    void theCommonestWallsAreTheUsualOnesAndOthersAreStretches() throws IOException {
        Plan plan = home(box("", "West", 0, 0, 296, 400)
                + box("", "East", 304, 0, 600, 400)
                + wall("", 300, -10, 300, 410, 8, 250)
                + wall("", -25, -10, 610, -10, 20, 250)
                + wall("", 610, -10, 610, 410, 20, 250)
                + wall("", 610, 410, -25, 410, 20, 250)
                + wall("", -25, 410, -25, -10, 50, 250));
        assertThat(plan.walls()).isEqualTo(new WallSettings(0.08, 0.2));
        Wall thick = only(plan, Wall.class);
        assertThat(thick.thickness()).isEqualTo(0.5);
        assertThat(thick.points()).containsExactlyInAnyOrder(new Point(0, 0), new Point(0, -4));
    }

    @Test
    void aLowWallIsARailingAndAnEdgeWithNoWallIsAWay() throws IOException {
        Plan plan = home(box("", "Hall", 0, 0, 600, 400)
                + shell("")
                + box("", "Terrace", 620, 0, 900, 400)
                + box("", "Lawn", 620, 400, 900, 700)
                + wall("", 620, -5, 905, -5, 10, 90)
                + wall("", 905, -5, 905, 400, 10, 90));
        assertThat(plan.all(Wall.class)
                        .filter(wall -> wall.form() == Wall.Form.RAILING)
                        .mapToDouble(wall -> Polylines.length(wall.points()))
                        .sum())
                .isCloseTo(6.8, within(0.01));
        assertThat(plan.all(Door.class)).isEmpty();
        assertThat(Readings.route(plan, "Terrace", "Lawn")).isEqualTo("Terrace Lawn");
        assertThat(Readings.route(plan, "Terrace", "Hall")).isEmpty();
    }

    @Test
    void aRoomThatRunsUnderWallsIsCutToItsClearFloor() throws IOException {
        Plan plan = home(box("", "Flat", -10, -10, 610, 410) + shell("") + wall("", 200, -10, 200, 410, 10, 250));
        assertThat(plan.all(Room.class)
                        .map(room -> Math.round(100 * room.outline().area())))
                .containsExactly(1580L, 780L);
    }

    @ParameterizedTest
    @CsvSource({"0, 3, -3.5, 3, -0.5", "3.1415927, 3, -0.5, 3, -3.5", "1.5707964, 1.5, -2, 4.5, -2"})
    void stairsRiseFromTheirFrontToTheirBack(String angle, double footX, double footY, double headX, double headY)
            throws IOException {
        Stairs stairs = only(
                twoStoreys("<pieceOfFurniture level='g' name='Staircase' x='300' y='200' angle='" + angle
                        + "' width='80' depth='300' height='370'/>"),
                Stairs.class);
        assertThat(stairs.at().distance(new Point(footX, footY))).isLessThan(0.001);
        assertThat(stairs.head().distance(new Point(headX, headY))).isLessThan(0.001);
        assertThat(stairs.width()).isEqualTo(0.8);
    }

    @ParameterizedTest
    @CsvSource({"false, 1", "true, -1"})
    void aSpiralRunsRoundItsHoleAndAMirrorTurnsItTheOtherWay(boolean mirrored, int hand) throws IOException {
        Stairs stairs = only(
                twoStoreys(
                        "<pieceOfFurniture level='g' name='Schody' x='300' y='200' width='200' depth='200' height='370' modelMirrored='"
                                + mirrored + "' staircaseCutOutShape='M0.5,1 V0.5 h0.5 A0.5,0.5 0 1,0 0.5,1'/>"),
                Stairs.class);
        assertThat(stairs.flight().spiral()).isTrue();
        assertThat(stairs.at()).isEqualTo(new Point(3 + hand * 0.55, -2));
        assertThat(stairs.head()).isEqualTo(new Point(3, -2.55));
        assertThat(Polylines.length(stairs.line())).isCloseTo(1.5 * Math.PI * 0.55, within(0.02));
    }

    @Test
    void anLShapedHoleMakesAnL() throws IOException {
        Stairs stairs = only(
                twoStoreys(
                        "<pieceOfFurniture level='g' name='Stairs' x='300' y='200' width='200' depth='200' height='370' staircaseCutOutShape='M0,0 h1 v0.4 h-0.6 v0.6 h-0.4 z'/>"),
                Stairs.class);
        assertThat(stairs.line()).containsExactly(new Point(2.4, -3), new Point(2.4, -1.4), new Point(4, -1.4));
        assertThat(stairs.width()).isEqualTo(0.8);
    }

    @Test
    void stairsEndOnTheLandingThatTheyPointAtAndNotBehindAWall() throws IOException {
        Plan plan = home(TWO_LEVELS + box("g", "Hall", 0, 0, 600, 400) + box("u", "Landing", 0, 0, 100, 80)
                + box("u", "Study", 110, 0, 600, 400) + wall("u", 105, 0, 105, 400, 10, 250)
                + "<pieceOfFurniture level='g' name='Staircase' x='50' y='250' width='100' depth='280' height='370'/>");
        assertThat(Narration.of(plan).analysis().stairLinks())
                .extracting(link -> link.head().floorId())
                .containsExactly(Readings.room(plan, "Landing").id());
        assertThat(Readings.route(plan, "Hall", "Landing")).isEqualTo("Hall Landing");
    }

    @Test
    void aStairwellThatIsLeftOutOfTheFloorKeepsItsWalls() throws IOException {
        Plan plan = home(TWO_LEVELS + box("g", "Hall", 0, 0, 600, 400)
                + room("u", "Loft", 0, 0, 600, 0, 600, 400, 100, 400, 100, 120, 0, 120) + shell("g") + shell("u")
                + "<pieceOfFurniture level='g' name='Staircase' x='50' y='260' width='100' depth='280' height='370'/>");
        assertThat(Readings.room(plan, "Loft").outline().area()).isCloseTo(24, within(0.01));
        assertThat(plan.all(Wall.class)).isEmpty();
    }

    @Test
    void nearlyLevelFloorsAreOneLevelWithStepsAtTheirDoor() throws IOException {
        Plan plan = twoStoreys(
                "<level id='s' name='Sunken' elevation='-54' height='250'/>" + box("s", "Den", 620, 0, 900, 400)
                        + box("g", "Shed", 0, 900, 200, 1100)
                        + "<doorOrWindow level='g' name='Door' x='610' y='200' angle='1.5707964' width='90' depth='20' height='205'/>");
        Stairs steps = only(plan, Stairs.class);
        assertThat(plan.levels()).extracting(Level::name).containsExactly("Ground", "Upper");
        assertThat(steps.withinLevel()).isTrue();
        assertThat(steps.at().x()).as("three treads out into the lower room").isCloseTo(6.2 + 3 * 0.28, within(0.001));
        assertThat(Readings.route(plan, "Den", "Hall")).isEqualTo("Den Hall");
        assertThat(Readings.codes(plan)).noneMatch(code -> code.startsWith("stairs"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
        name='Door'                      | <sash xAxis='0.05' startAngle='0' endAngle='-1.57'/>   | LEFT    | true
        name='Door' modelMirrored='true' | <sash xAxis='0.05' startAngle='0' endAngle='-1.57'/>   | RIGHT   | true
        name='Door'                      | <sash xAxis='0.95' startAngle='3.14' endAngle='1.57'/> | LEFT    | false
        name='Door'                      | <sash xAxis='0'/><sash xAxis='1'/>                     | DOUBLE  | true
        name='Garage door'               | ~~                                                     | GARAGE  | true
        name='Sliding door'              | ~~                                                     | SLIDING | false
        """)
    void aDoorIsHungAsItsSashesOrItsNameSay(String attributes, String sashes, DoorSwing.Hinge hinge, boolean inwards)
            throws IOException {
        DoorSwing swing = only(
                        twoStoreys(
                                "<doorOrWindow level='g' %s x='300' y='-10' width='90' depth='20' height='205'>%s</doorOrWindow>"
                                        .formatted(attributes, sashes)),
                        Door.class)
                .swing();
        assertThat(swing.hinge()).isEqualTo(hinge);
        assertThat(swing.opensTo(new Point(0, -1))).isEqualTo(inwards);
    }

    @ParameterizedTest
    @CsvSource({
        "Oak wardrobe, 120, 60, 200, wardrobe",
        "Toilet unit, 40, 70, 80, toilet",
        "Bed, 160, 205, 70, double-bed",
        "Bed, 90, 200, 70, single-bed",
        "Bedside table pine, 45, 40, 50, bedside-table",
        "Refrigerator -3-, 60, 65, 180, fridge",
        "Toy piano, 30, 20, 20, other-furniture",
        "Aquarium, 120, 40, 130, other-furniture",
        "Grey corner sofa, 270, 180, 80, corner-sofa",
        "Sofa, 220, 95, 80, sofa"
    })
    void furnitureKeepsItsFootprintAndGetsTheClassThatFits(String name, int width, int depth, int height, String type)
            throws IOException {
        Landmark piece = only(
                twoStoreys(
                        "<pieceOfFurniture level='g' name='%s' x='300' y='200' angle='1.5707964' width='%d' depth='%d' height='%d'/>"
                                .formatted(name, width, depth, height)),
                Landmark.class);
        assertThat(piece.footprint()).as("it faces west").isEqualTo(new Footprint(width / 100.0, depth / 100.0, 90));
        assertThat(piece.furniture() == null ? null : piece.furniture().className())
                .isEqualTo(type);
    }

    @Test
    void aMirroredCornerSofaTurnsTheOtherWay() throws IOException {
        Plan plan = twoStoreys(
                "<pieceOfFurniture level='g' name='Sectional' x='300' y='200' width='260' depth='170' height='80' modelMirrored='true'/>");
        assertThat(only(plan, Landmark.class).furniture().className()).isEqualTo("mirrored-corner-sofa");
    }

    @Test
    void furnitureThatCameOverlappingEarnsNoWarning() throws IOException {
        Plan plan = twoStoreys(
                "<pieceOfFurniture level='g' name='Wardrobe' x='200' y='200' width='113' depth='57' height='200'/>"
                        + "<pieceOfFurniture level='g' name='Aquarium' x='290' y='200' width='120' depth='40' height='130'/>");
        assertThat(Checks.of(Narration.of(plan), List.of()))
                .filteredOn(problem -> problem.code().equals("furniture-in-the-way"))
                .extracting(Problem::severity)
                .containsOnly(Problem.Severity.NOTE);
    }

    @ParameterizedTest
    @CsvSource({"40, Duct", "120, Duct", "250, Room 2"})
    void aWalledCornerWithNoFloorKeepsTheOuterWalls(int side, String name) throws IOException {
        int west = 600 - side;
        Plan plan = home(shell("")
                + room("", "Hall", 0, 0, west - 10, 0, west - 10, side + 10, 600, side + 10, 600, 400, 0, 400)
                + wall("", west - 5, -10, west - 5, side + 5, 10, 250)
                + wall("", west - 5, side + 5, 610, side + 5, 10, 250));
        assertThat(Readings.room(plan, name).outline().area()).isCloseTo(side * side / 1e4, within(0.001));
        assertThat(plan.walls()).isEqualTo(new WallSettings(0.1, 0.2));
        assertThat(plan.all(Wall.class)).isEmpty();
        assertThat(Checks.of(Narration.of(plan), List.of()))
                .noneMatch(
                        problem -> problem.message().startsWith("Duct") && problem.severity() != Problem.Severity.NOTE);
    }

    @Test
    void aCourtyardStaysOutside() throws IOException {
        Plan plan = home(shell("")
                + box("", "North", 0, -300, 600, -20)
                + box("", "South", 0, 420, 600, 700)
                + box("", "West", -300, 0, -20, 400)
                + box("", "East", 620, 0, 900, 400));
        assertThat(plan.all(Room.class)).hasSize(4);
    }

    @Test
    void aGroupIsReadAsItsPiecesAndAVaseStandsOnItsTable() throws IOException {
        Plan plan = twoStoreys(
                "<furnitureGroup level='g' name='Set' x='300' y='200' width='160' depth='90' height='105'><pieceOfFurniture name='Dining table' x='300' y='200' width='160' depth='90' height='75'/><pieceOfFurniture name='Vase' x='310' y='200' elevation='75' width='18' depth='18' height='30'/></furnitureGroup>");
        List<Landmark> things = plan.all(Landmark.class).toList();
        assertThat(things).extracting(Landmark::name).containsExactly("dining table", "vase");
        assertThat(things.get(1).traits().within()).isEqualTo(things.get(0).id());
    }

    @Test
    void dimensionsLieOnTheSideThatTheyWereDrawnAndSpareLabelsAreNotes() throws IOException {
        Plan plan = twoStoreys(
                "<dimensionLine level='g' xStart='0' yStart='0' xEnd='600' yEnd='0' offset='-70'/><label level='g' x='100' y='100'><text>Oak floor</text></label>");
        assertThat(only(plan, Dimension.class).line()).isEqualTo(new Segment(new Point(0, 0.7), new Point(6, 0.7)));
        assertThat(only(plan, Note.class).name()).isEqualTo("Oak floor");
    }
}
