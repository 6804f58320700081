package dev.enfilade.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.enfilade.Plans;
import dev.enfilade.formats.enfilade.PlanFile;
import dev.enfilade.formats.geojson.GeoJsonWriter;
import dev.enfilade.formats.imdf.ImdfWriter;
import dev.enfilade.formats.importing.ImportChoices;
import dev.enfilade.formats.importing.ImportResult;
import dev.enfilade.formats.importing.LayerRole;
import dev.enfilade.formats.importing.LevelNumbers;
import dev.enfilade.formats.importing.NoRoomsException;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.spi.Export;
import dev.enfilade.formats.spi.ExportFormat;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Level;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.settings.Georeference;
import dev.enfilade.plan.settings.ImportProvenance;
import dev.enfilade.space.repair.FloorNetwork;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class FormatsTest {
    @TempDir
    Path folder;

    private static List<String> rooms(Plan plan) {
        return plan.all(Room.class)
                .map(room -> room.name() + " " + room.level())
                .toList();
    }

    private static Room room(Plan plan, String name) {
        return plan.all(Room.class)
                .filter(room -> room.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        house.osm     | Hall 0, Hall 1, Stairwell 0, Stairwell 1, Lobby 0, Küche 0 | 4 | 1
        house.gml     | Hall 0, Küche 0, Loft 1                                    | 1 | 1
        Home.xml      | Hall 0, Küche 0, Loft 1                                    | 1 | 1
        house.dxf     | Hall 0, Küche 0                                            | 1 | 0
        imdf          | Hall 0, Stairs 2 0, Landing 1                              | 1 | 1
        house.geojson | Hall 0, Küche 0, Study 0                                   | 2 | 0
        """)
    void eachFormatBecomesOneBuildingThatCanBeWalked(String name, String rooms, int doors, int stairs) {
        Plan plan = Plans.read(Specimens.file(name));

        assertThat(rooms(plan)).containsExactlyInAnyOrder(rooms.split(", "));
        assertThat(plan.all(Door.class)).hasSize(doors);
        assertThat(plan.all(Stairs.class)).hasSize(stairs);
        assertThat(Specimens.parts(plan)).hasSize(1);
        assertThat(room(plan, "Hall").box().height()).isBetween(3.95, 4.5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"house.osm", "house.gml", "Home.xml", "house.dxf", "house.geojson"})
    void encodingsLineEndsAndFileNamesChangeNothing(String name) throws IOException {
        Plan clean = Plans.read(Specimens.file(name));
        for (String encoding : List.of("UTF-8", "UTF-16LE", "UTF-16BE")) {
            Path file = Files.writeString(
                    folder.resolve("a plan.txt"),
                    "\uFEFF" + Files.readString(Specimens.file(name)).replace("\n", "\r\n"),
                    Charset.forName(encoding));
            assertThat(Plans.read(file).withTitle(clean.title())).as(encoding).isEqualTo(clean);
        }
    }

    @Test
    void aZipMayHaveAFolderAndAMacsLitter() throws IOException {
        Map<String, byte[]> entries = new HashMap<>();
        for (String name : List.of("manifest.json", "level.geojson", "unit.geojson", "opening.geojson")) {
            entries.put("館/" + name, Files.readAllBytes(Specimens.file("imdf").resolve(name)));
            entries.put("__MACOSX/館/._" + name, new byte[] {0, 5, 22, 7});
        }
        assertThat(Plans.read(Specimens.zip(folder.resolve("imdf.zip"), entries)))
                .isEqualTo(Plans.read(Specimens.file("imdf")));
    }

    @Test
    void aSweetHomeFileIsReadByItsXmlAlone() throws IOException {
        byte[] serialised = {(byte) 0xAC, (byte) 0xED, 0, 5};
        Path recent = Specimens.zip(
                folder.resolve("new.sh3d"),
                Map.of("Home", serialised, "Home.xml", Files.readAllBytes(Specimens.file("Home.xml"))));
        Path old = Specimens.zip(folder.resolve("old.sh3d"), Map.of("Home", serialised));

        assertThat(room(Plans.read(recent), "Hall").box()).isEqualTo(new Box(0, -4, 5, 0));
        assertThatThrownBy(() -> PlanReader.read(old)).hasMessageContainingAll("old.sh3d", "Sweet Home 3D", "save");
    }

    @Test
    void aBulgeIsFollowedAndLayersAndUnitsCanBeOverridden() throws Exception {
        Path file = Specimens.file("house.dxf");
        assertThat(room(Plans.read(file), "Küche").box().maxX()).isCloseTo(9.6, within(0.04));

        assertThat(Specimens.read(file, ImportChoices.USUAL.withRole("a-furn", LayerRole.WALL))
                        .plan()
                        .all(Room.class))
                .hasSize(3);
        assertThat(room(
                                Specimens.read(file, ImportChoices.USUAL.withUnit(0.0012))
                                        .plan(),
                                "Hall")
                        .box()
                        .width())
                .isCloseTo(6, within(0.04));
        assertThatThrownBy(() -> Specimens.read(file, ImportChoices.USUAL.withRole("A-WALL", LayerRole.SKIP)))
                .isInstanceOfSatisfying(
                        NoRoomsException.class,
                        e -> assertThat(e.layers())
                                .extracting(ImportResult.Layer::name)
                                .contains("A-WALL"));
    }

    @Test
    void inferredDoorsAreMarkedAndCanBeDeclined() throws Exception {
        Path file = Specimens.file("house.geojson");
        PlanReader.Opened opened = PlanReader.read(file);

        assertThat(opened.plan().provenance().inferred()).containsExactlyInAnyOrder("d1", "d2");
        assertThat(opened.problems())
                .extracting(Problem::message)
                .anyMatch(text -> text.matches("Doors inferred.*: 2\\."));
        assertThat(Specimens.read(file, ImportChoices.USUAL.withDoors(ImportChoices.Inference.OFF))
                        .plan()
                        .all(Door.class))
                .isEmpty();
        assertThat(Plans.read(Files.writeString(folder.resolve("a.enfilade"), PlanFile.write(opened.plan()))))
                .isEqualTo(opened.plan());
    }

    @ParameterizedTest
    @ValueSource(strings = {"geojson", "imdf", "indoorgml", "three-files"})
    void whatIsWrittenReadsBackWithinACentimetre(String keyword) throws Exception {
        ExportFormat format = Readings.format(keyword);
        Plan awkward = Plans.curiosityShop()
                .with(Plans.room("r1", "<b>&\"Shop\" ]]> =1", 0, 0, 6, 6))
                .placedAt(new Georeference.Origin(151.2, -33.9, 31));
        for (Plan plan : List.of(
                awkward,
                Plans.read(Plans.PUZZLE).placedAt(new Georeference.Origin(-3, 56, 0)),
                Plans.read(Specimens.file("house.osm")))) {
            assertReadsBack(plan, format, folder);
        }
    }

    static void assertReadsBack(Plan plan, ExportFormat format, Path folder) throws FileException {
        Path file = folder.resolve("out" + format.extension());
        PlanExporter.write(format, file, Export.of(plan));
        Plan back = Plans.read(file);

        assertThat(rooms(back)).containsExactlyInAnyOrderElementsOf(rooms(plan));
        assertThat(back.levels())
                .extracting(Level::number)
                .isEqualTo(plan.levels().stream().map(Level::number).toList());
        Function<Point, Point> home = point -> back.georeference() instanceof Georeference.Origin there
                        && plan.georeference() instanceof Georeference.Origin here
                ? here.toMetres(there.toDegrees(point))
                : point;
        // The formats whose rooms may not overlap hold them as repaired.
        FloorNetwork repaired =
                Narration.of(plan).analysis().locations().building().floorNetwork();
        boolean asDrawn = !format.needsRooms();
        for (Room drawn : plan.all(Room.class).toList()) {
            Room room = asDrawn
                    ? drawn
                    : drawn.withOutline(repaired.floorsOf(drawn.id()).get(0).outline());
            assertThat(back.on(room.level(), Room.class)
                            .filter(twin -> twin.name().equals(room.name()))
                            .map(twin -> new IndexedOutline(twin.outline().map(home::apply))))
                    .as(room.name())
                    .anyMatch(twin -> room.outline().shell().stream()
                            .allMatch(corner -> Math.abs(twin.clearance(corner)) < 0.01));
        }
        assertThat(back.all(Door.class)).hasSize((int) plan.all(Door.class).count());
        for (Door door : plan.all(Door.class).toList()) {
            assertThat(back.on(door.level(), Door.class))
                    .as(door.id())
                    .anyMatch(twin -> twin.name().equals(door.name())
                            && home.apply(twin.at()).distance(door.at()) < 0.01);
        }
        if (!Omissions.of(format, plan).contains("stairs")) {
            assertThat(Specimens.parts(back)).isEqualTo(Specimens.parts(plan));
        }
    }

    @Test
    void geoJsonGoesBackWhereItCameFromWithWhatWasNotUnderstood() {
        JsonNode features = JsonMapper.shared()
                .readTree(GeoJsonWriter.write(Plans.read(Specimens.file("house.osm"))))
                .path("features");
        JsonNode kitchen = features.valueStream()
                .filter(feature -> feature.at("/properties/name").asString("").equals("Küche"))
                .findFirst()
                .orElseThrow();

        assertThat(kitchen.at("/properties/capacity").asString()).isEqualTo("6");
        assertThat(kitchen.at("/geometry/coordinates/0"))
                .anyMatch(corner -> Math.hypot(
                                corner.get(0).asDouble() - 8.0001, corner.get(1).asDouble() - 50.00008)
                        < 1e-7);
    }

    @Test
    void aCorridorDrawnRoundItsRoomsLosesTheSlitsBetweenThem() throws IOException {
        String features = Stream.of("0 0 12.5 7", "0.2 0.2 4 5", "4.2 0.2 8 5", "8.2 0.2 12.3 5")
                .map(
                        box -> box.replaceAll(
                                "(.+) (.+) (.+) (.+)",
                                "{'type':'Feature','geometry':{'type':'Polygon','coordinates':[[[$1,$2],[$3,$2],[$3,$4],[$1,$4]]]}}"))
                .collect(Collectors.joining(","));
        Plan plan = Plans.read(Files.writeString(
                folder.resolve("a.geojson"),
                ("{'type':'FeatureCollection','features':[" + features + "]}").replace('\'', '"')));

        assertThat(room(plan, "Corridor 1").outline().area()).isCloseTo(25, within(0.3));
        assertThat(plan.all(Door.class))
                .hasSize(3)
                .allMatch(door -> Math.abs(door.at().y() - 5) < 0.05);
    }

    private Path altered(String name, String from, String to) throws IOException {
        return Files.writeString(
                folder.resolve(name), Files.readString(Specimens.file(name)).replaceAll(from, to));
    }

    @ParameterizedTest
    @CsvSource({"floor0, floor1", "ground_floor, first_floor", "rooms_L0, rooms_L1", "залы_0, вход_1"})
    void eachFloorMayHaveAFileOfItsOwn(String lower, String upper) throws IOException {
        byte[] storey = Files.readString(Specimens.file("house.geojson"))
                .replace("\"Floor\"", "\"note\"")
                .getBytes(StandardCharsets.UTF_8);
        Path zip =
                Specimens.zip(folder.resolve("a.zip"), Map.of(lower + ".geojson", storey, upper + ".geojson", storey));
        assertThat(rooms(Plans.read(zip))).hasSize(6).contains("Hall 0", "Hall 1");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"Lower Ground|-0.5", "Third floor|3", "0,5|0.5", "B2|-2", "2. OG|2"})
    void levelsAreReadAsPeopleWriteThem(String text, double level) {
        assertThat(LevelNumbers.parse(text)).containsExactly(level);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Murs_Etage1", "Residential Walls", "Murs porteurs", "Exterior wall system"})
    void aWordInsideAnotherDoesNotDecideALayer(String layer) throws IOException {
        assertThat(rooms(Plans.read(altered("house.dxf", "A-WALL", layer))))
                .containsExactlyInAnyOrder("Hall 0", "Küche 0");
    }

    @Test
    void aSystemThatPutsNorthFirstIsNotMirrored() throws IOException {
        Path file = altered("house.gml", "<gml:Solid>", "<gml:Solid srsName='urn:ogc:def:crs:EPSG::3006'>");
        assertThat(room(Plans.read(file), "Küche").box().minY()).isEqualTo(5.2);
    }

    @Test
    void unitsAndASystemMayBothBeGivenAndAWrongUnitIsRefused() throws Exception {
        Path file = altered("house.geojson", "\\[(\\d[.\\d]*),(\\d[.\\d]*)]", "[50000$1,550000$2]");
        assertThat(Specimens.read(file, ImportChoices.USUAL.withUnit(1).withCrs("EPSG:25832"))
                        .plan()
                        .georeference())
                .isEqualTo(new Georeference.Projected("EPSG:25832"));
        assertThatThrownBy(() -> Specimens.read(Specimens.file("house.osm"), ImportChoices.USUAL.withUnit(0.3048)))
                .hasMessageContainingAll("has no rooms", "units");
    }

    @Test
    void imdfGetsBackItsOwnPropertiesAndNoOthers() throws IOException {
        assertThat(ImdfWriter.write(
                                Narration.of(Plans.read(Specimens.file("imdf"))).analysis())
                        .get("unit.geojson"))
                .contains("Diele", "\"stairs\"");
        Plan odd = Plans.twoRooms()
                .withProvenance(ImportProvenance.of(Map.of("r1", "{\"category\":\"glass\"}"), List.of()));
        assertThat(ImdfWriter.write(Narration.of(odd).analysis()).get("unit.geojson"))
                .doesNotContain("glass");
    }
}
