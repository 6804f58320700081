package dev.enfilade.formats.enfilade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.enfilade.Plans;
import dev.enfilade.formats.Formats;
import dev.enfilade.formats.PlanReader;
import dev.enfilade.formats.geojson.AnalysisWriter;
import dev.enfilade.formats.geojson.GeoJsonWriter;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.furnishing.catalogue.Catalogue;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.PropertyMap;
import dev.enfilade.plan.Region;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.parts.DoorAccess;
import dev.enfilade.plan.parts.DoorSwing;
import dev.enfilade.plan.parts.DoorText;
import dev.enfilade.plan.settings.Georeference;
import dev.enfilade.plan.usage.UsageSettings;
import dev.enfilade.text.Keyword;
import dev.enfilade.text.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

class PlanFileTest {
    private static final Path VERSION_ONE = Path.of("src/test/resources/fixtures/version-1.enfilade");
    private static final Path FIXTURE = Path.of("src/test/resources/fixtures/version-2.enfilade");

    @TempDir
    Path folder;

    @Test
    void theNewestVersionIsWrittenBackByteForByte() throws IOException {
        Plan plan = Plans.read(FIXTURE);

        assertThat(plan.find(Door.class, "d1").orElseThrow().access().isPrivate())
                .isTrue();
        assertThat(plan.find(Stairs.class, "s1").orElseThrow().isPrivate()).isTrue();
        assertThat(PlanFile.write(plan)).isEqualTo(Files.readString(FIXTURE));
    }

    @Test
    void versionOneOpensWholeAndIsWrittenBackAsTheNewest() throws IOException {
        Plan plan = Plans.read(VERSION_ONE);

        assertThat(plan.all(Element.class)
                        .map(element -> Keyword.of(element.kind()))
                        .distinct())
                .containsExactly(
                        "room",
                        "door",
                        "landmark",
                        "delimiter",
                        "anchor",
                        "stairs",
                        "pin",
                        "region",
                        "relation",
                        "quest");
        assertThat(plan.find("d1"))
                .contains(new Door(
                        "d1",
                        0,
                        "gate",
                        new Point(8, 3),
                        1.2,
                        Door.State.LOCKED,
                        new DoorSwing(90, DoorSwing.Hinge.RIGHT),
                        new DoorAccess("l2", -90.0),
                        new DoorText("Oak.", List.of("portal"))));
        assertThat(Catalogue.of(plan).find("throne").orElseThrow().isA("chair")).isTrue();
        assertThat(plan.usage().bookings())
                .extracting(UsageSettings.Booking::people)
                .containsExactly(12);
        assertThat(PlanFile.write(plan)
                        .lines()
                        .filter(line -> !line.matches(
                                "  \"(windows|walls|dimensions|notes|rules)\": \\[],?|  \"wallThickness\".*")))
                .containsExactlyElementsOf(Files.readString(VERSION_ONE)
                        .replace("\"version\": 1", "\"version\": 2")
                        .replace("  ]\n}", "  ],\n}")
                        .replace("\"top\":0,\"lift\":true", "\"type\":\"lift\",\"top\":0")
                        .lines()
                        .toList());
    }

    @Test
    void whatIsWrittenFitsThePublishedSchema() {
        Schema schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(Resources.text("schemas/enfilade-2.schema.json"), InputFormat.JSON);

        Stream.of(
                        Plan.EMPTY,
                        Plans.read(FIXTURE),
                        Plans.read(Plans.SAMPLE),
                        Plans.read(Plans.PUZZLE),
                        Plans.read(Plans.EVACUATION))
                .forEach(plan -> assertThat(schema.validate(PlanFile.write(plan), InputFormat.JSON))
                        .isEmpty());
        assertThat(schema.validate(PlanFile.write(Plans.twoRooms()).replace("closed", "ajar"), InputFormat.JSON))
                .isNotEmpty();
    }

    @Test
    void anEditChangesOneLineOfTheFile() {
        Plan plan = Plans.read(Plans.SAMPLE);
        List<String> before = PlanFile.write(plan).lines().toList();

        List<String> after = PlanFile.write(
                        plan.with(plan.find(Room.class, "r3").orElseThrow().withName("Garden")))
                .lines()
                .toList();

        assertThat(IntStream.range(0, before.size())
                        .filter(line -> !before.get(line).equals(after.get(line))))
                .hasSize(1);
    }

    @Test
    void ourGeoJsonReadsBackWhole() throws IOException {
        for (Plan plan : List.of(
                Plan.EMPTY,
                Plans.read(FIXTURE),
                Plans.read(Plans.SAMPLE),
                Plans.twoRooms().withGeoreference(new Georeference.Projected("EPSG:32755")))) {
            assertThat(Plans.read(Files.writeString(folder.resolve("plan.geojson"), GeoJsonWriter.write(plan))))
                    .isEqualTo(plan.withoutSources());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        "version": 2,  | "version": 3, "lifts": [], | was saved by a newer Enfilade, in format version 3
        "width":1.2    | "width":0                  | doors[0]: a door's width must be more than 0
        "width":1.2    | "widht":1.2                | doors[0].widht is not part of the format
        "locked"       | "ajar"                     | doors[0].state should be one of opening, open, closed, locked, not "ajar"
        "at":[8,3]     | "at":[8]                   | doors[0].at should be a pair of numbers
        "at":[8,3]     | "at":[8,1e300]             | doors[0].at[1] should be a number no larger
        "id":"d1"      | "id":"r1"                  | has two elements with the id r1
        [4,0],[0,3.25] | [4,0]                      | rooms[1]: a room's outline and each of its holes need three corners
        "north": 12.5, | "north": 1, "north": 2,    | is not valid JSON at line 10
        "north": 12.5, | "north": 12.5              | is not valid JSON at line 11
        """)
    void aFaultyFileIsRefusedByNameAndCause(String good, String bad, String cause) throws IOException {
        Path file = Files.writeString(
                folder.resolve("faulty.enfilade"), Files.readString(FIXTURE).replace(good, bad));

        assertThatThrownBy(() -> PlanReader.read(file))
                .isInstanceOf(FileException.class)
                .hasMessageStartingWith(file + ": " + cause);
    }

    @Test
    void aFolderOpensItsPlanAndNotThatPlansExports() throws IOException {
        Plan plan = Plans.twoRooms();
        Files.writeString(folder.resolve("a.analysis.geojson"), AnalysisWriter.write(Narration.of(plan)));
        Files.writeString(folder.resolve("a.geojson"), GeoJsonWriter.write(plan));
        assertThat(Plans.read(folder)).isEqualTo(plan);

        Files.writeString(folder.resolve("a.enfilade"), PlanFile.write(plan.withTitle("Newer")));
        assertThat(Plans.read(folder).title()).isEqualTo("Newer");
    }

    @Test
    void aFileWithAnyPartCutOutIsAPlanOrAClearRefusal() throws IOException {
        Random random = new Random(1);
        int refused = 0;
        for (String whole : List.of(Files.readString(FIXTURE), GeoJsonWriter.write(Plans.read(FIXTURE)))) {
            for (int i = 0; i < 400; i++) {
                int from = random.nextInt(whole.length());
                Path file = Files.writeString(
                        folder.resolve("cut.json"),
                        whole.substring(0, from)
                                + whole.substring(Math.min(whole.length(), from + 1 + random.nextInt(12))));
                try {
                    Narration.of(PlanReader.read(file).plan());
                } catch (FileException e) {
                    refused++;
                    assertThat(e.getMessage())
                            .startsWith(file + ": ")
                            .doesNotContain("Exception", "jackson", "Feature.");
                }
            }
        }
        assertThat(refused).isGreaterThan(400);
    }

    @Test
    void aFailedSaveLeavesNothingBehindAndASaveFollowsALink() throws Exception {
        Path real = Files.writeString(folder.resolve("real.enfilade"), "old");
        Path link = Files.createSymbolicLink(folder.resolve("link.enfilade"), real);

        assertThatThrownBy(() -> Formats.WRITER.write(folder.resolve("missing/plan.enfilade"), "new"))
                .hasMessageEndingWith("cannot be written: there is no such file or folder");
        Formats.WRITER.write(link, PlanFile.write(Plan.EMPTY));

        assertThat(real).hasContent(PlanFile.write(Plan.EMPTY));
        assertThat(link).isSymbolicLink();
        assertThat(folder.toFile().list()).hasSize(2);
    }

    @Test
    void theFixtureUsesEveryMemberOfTheSchema() throws IOException {
        String fixture = Files.readString(FIXTURE);
        List<String> unused = members(new JsonMapper().readTree(Resources.text("schemas/enfilade-2.schema.json")))
                .filter(member -> !fixture.contains('"' + member + '"'))
                .distinct()
                .toList();

        // The first two are never written, and the last stands in place of the fixture's origin.
        assertThat(unused).containsExactlyInAnyOrder("$schema", "goal", "crs");
    }

    private static Stream<String> members(JsonNode schema) {
        return Stream.concat(
                schema.path("additionalProperties").isBoolean()
                        ? schema.path("properties").propertyNames().stream()
                        : Stream.empty(),
                schema.valueStream().flatMap(PlanFileTest::members));
    }

    @Test
    void anEmptyIdInAFileMeansNone() throws IOException {
        Plan plan = Plans.twoRooms()
                .with(Plans.thing("l9", "box", 1, 1))
                .with(new Region("g1", "Wing", null, PropertyMap.NONE));
        ObjectNode json = (ObjectNode) JsonMapper.shared().readTree(PlanFile.write(plan));
        Map.of(
                        "doors",
                        List.of("key"),
                        "landmarks",
                        List.of("key", "within"),
                        "rooms",
                        List.of("region"),
                        "regions",
                        List.of("parent"))
                .forEach((kind, fields) -> fields.forEach(
                        field -> ((ObjectNode) json.required(kind).required(0)).put(field, "")));

        Plan read = Plans.read(Files.writeString(folder.resolve("empty-ids.enfilade"), json.toString()));

        assertThat(read.all(Element.class))
                .containsExactlyElementsOf(plan.all(Element.class).toList());
        assertThat(PlanFile.write(read)).isEqualTo(PlanFile.write(plan));
    }
}
