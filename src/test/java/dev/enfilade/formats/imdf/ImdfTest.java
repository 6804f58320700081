package dev.enfilade.formats.imdf;

import static dev.enfilade.formats.Readings.collection;
import static dev.enfilade.formats.Readings.route;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.enfilade.Plans;
import dev.enfilade.checks.Checks;
import dev.enfilade.formats.Readings;
import dev.enfilade.formats.Specimens;
import dev.enfilade.formats.geo.GeoJsonFeature;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Json;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Room;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImdfTest {
    private static final double DEGREE = 111_000;

    @TempDir
    Path folder;

    private final Map<String, List<String>> features = new TreeMap<>();

    private static String id(String name) {
        return UUID.nameUUIDFromBytes(name.getBytes(UTF_8)).toString();
    }

    private void add(String type, String name, String properties, String geometry) {
        features.computeIfAbsent(type, fresh -> new ArrayList<>())
                .add(Readings.feature(properties, geometry)
                        .replaceFirst("\\{", "{`id`:`" + id(name) + "`,`feature_type`:`" + type + "`,"));
    }

    private void unit(String name, String properties, double x0, double y0, double x1, double y1) {
        add(
                "unit",
                name,
                "`level_id`:`" + id("0") + "`,`name`:{`de`:`" + name + "`}," + properties,
                Readings.box(x0 / DEGREE, y0 / DEGREE, x1 / DEGREE, y1 / DEGREE));
    }

    private void opening(String properties, double x0, double y0, double x1, double y1) {
        add(
                "opening",
                x0 + " " + y0,
                "`level_id`:`" + id("0") + "`," + properties,
                "{`type`:`LineString`,`coordinates`:[[%s,%s],[%s,%s]]}"
                        .formatted(x0 / DEGREE, y0 / DEGREE, x1 / DEGREE, y1 / DEGREE));
    }

    /** Two rooms with a door between them and a long way round, and whatever was added. */
    private Path archive(String door, String second) throws IOException {
        add("level", "0", "`ordinal`:0,`name`:{`de`:`EG`}", "null");
        unit("Amt", "`category`:`office`", 0, 0, 4, 30);
        unit("Bad", second, 4, 0, 8, 30);
        unit("Gang", "`category`:`walkway`", 0, 30, 8, 33);
        opening(door, 4, 14, 4, 15);
        opening("`category`:`pedestrian`,`door`:null", 1, 30, 2, 30);
        opening(
                "`category`:`pedestrian.principal`,`door`:{`type`:`sliding`,`automatic`:true,`material`:`glass`}",
                5,
                30,
                6,
                30);
        Path archive = Files.createDirectories(folder.resolve("in"));
        Readings.write(archive.resolve("manifest.json"), "{`version`:`1.0.0`,`language`:`de`}");
        for (Map.Entry<String, List<String>> type : features.entrySet()) {
            Readings.write(
                    archive.resolve(type.getKey() + ".geojson"),
                    collection(type.getValue().toArray(String[]::new)));
        }
        return archive;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        `access_control`:null             | CLOSED | Amt Bad
        `access_control`:[`badgereader`]  | CLOSED | Amt Gang Bad
        `access_control`:[`keyaccess`]    | LOCKED | Amt Gang Bad
        `access_control`:[`outofservice`] | LOCKED | Amt Gang Bad
        `category`:`emergencyexit`        | CLOSED | Amt Gang Bad
        """)
    void aRouteGoesRoundAControlledDoor(String door, Door.State state, String way) throws IOException {
        Plan plan = Plans.read(archive(door, "`category`:`restroom.unisex`"));

        assertThat(plan.find(Door.class, "d1").orElseThrow().state()).isEqualTo(state);
        assertThat(route(plan, "Amt", "toilets")).isEqualTo(way);
    }

    @ParameterizedTest
    @ValueSource(strings = {"`category`:`nonpublic`", "`category`:`room`,`restriction`:`employeesonly`"})
    void theDoorsOfARestrictedUnitArePrivate(String unit) throws IOException {
        Plan plan = Plans.read(archive("`category`:`pedestrian`", unit));

        assertThat(plan.all(Door.class))
                .extracting(door -> door.access().isPrivate())
                .containsExactly(true, false, true);
        assertThat(route(plan, "Amt", "Bad")).isEqualTo("Amt Bad");
    }

    @Test
    void aBuildingWithoutAWayOutIsWarnedOfAndTheFixGivesItOne() throws IOException {
        Plan plan = Plans.read(archive("`category`:`pedestrian`", "`category`:`room`"));
        Problem problem = Checks.of(Narration.of(plan), List.of()).get(0);

        assertThat(problem)
                .extracting(Problem::code, Problem::severity)
                .containsExactly("no-way-out", Problem.Severity.WARNING);
        assertThat(Readings.codes(problem.fix().applyTo(plan))).isEmpty();
    }

    @Test
    void anEntranceThatIsOnlyMarkedBecomesADoorIfItIsAtAnOuterWall() throws Exception {
        add(
                "amenity",
                "front",
                "`category`:`entry`,`name`:{`de`:`Pforte`},`unit_ids`:[`" + id("Gang") + "`]",
                Readings.point(3 / DEGREE, 32.5 / DEGREE));
        add("site", "gate", "`category`:`entrance`,`name`:{`de`:`Tor`}", Readings.point(300 / DEGREE, 0));
        add("path", "out", "`next`:[`" + id("in") + "`]", Readings.point(-1 / DEGREE, 5 / DEGREE));
        add("path", "in", "`level_id`:`" + id("0") + "`", Readings.point(1 / DEGREE, 5 / DEGREE));
        Path archive = archive("`category`:`pedestrian`", "`category`:`room`");
        Plan plan = Plans.read(archive);

        assertThat(plan.provenance().inferred().stream()
                        .map(id -> plan.find(Door.class, id).orElseThrow().at())
                        .map(at -> Math.round(at.x()) + "," + Math.round(at.y())))
                .containsExactlyInAnyOrder("3,33", "0,5");
        assertThat(Readings.report(archive)).contains("entrances that are not at the outer wall of any room: 1 (Tor)");
    }

    @Test
    void twoRoundTripsChangeNoIdCategoryDoorOrLanguage() throws Exception {
        add(
                "amenity",
                "atm",
                "`category`:`atm`,`name`:{`de`:`Geldautomat`},`unit_ids`:[`" + id("Gang") + "`]",
                Readings.point(3 / DEGREE, 31 / DEGREE));
        Path first = archive(
                "`category`:`service`,`door`:{`type`:`revolving`},`access_control`:[`guard`]",
                "`category`:`restroom.female`");
        Path second = Readings.export(Plans.read(first), Readings.format("imdf"), folder.resolve("second"));
        Path third = Readings.export(Plans.read(second), Readings.format("imdf"), folder.resolve("third"));

        assertThat(Json.read(third.resolve("manifest.json")).get("language").text())
                .isEqualTo("de");
        for (String type : List.of("unit", "opening", "amenity")) {
            assertThat(essentials(third, type)).isEqualTo(essentials(first, type));
        }
    }

    private static List<String> essentials(Path archive, String type) throws FileException {
        return GeoJsonFeature.allIn(Json.read(archive.resolve(type + ".geojson"))).stream()
                .map(feature -> feature.id()
                        + Stream.of("category", "name", "door", "access_control")
                                .map(key -> feature.properties().get(key))
                                .map(value -> value.isAbsent() ? "" : Json.line(value.node()))
                                .toList())
                .toList();
    }

    @Test
    void aRoomsUseIsItsCategoryAndAnEditWinsOverWhatCame() throws Exception {
        Plan plan = Plans.read(archive("`door`:{`type`:`revolving`}", "`category`:`restroom.female`"));
        plan = plan.with(Readings.room(plan, "Bad").withUse("meeting room"))
                .with(plan.find(Door.class, "d1").orElseThrow().withState(Door.State.OPENING));
        Path out = Readings.export(plan, Readings.format("imdf"), folder.resolve("out"));

        assertThat(essentials(out, "unit").get(1)).contains("conferenceroom");
        assertThat(essentials(out, "opening").get(0)).contains("\"open\"");
    }

    @Test
    void anExportReplacesItsOwnArchiveButNeverSomeoneElsesOrAnotherFormat() throws Exception {
        Path theirs = archive("`category`:`pedestrian`", "`category`:`room`");
        Path zipped = Specimens.zip(
                folder.resolve("theirs.zip"),
                Map.of("manifest.json", "{}".getBytes(UTF_8), "unit.geojson", new byte[1]));
        Plan plan = Plans.twoRooms();
        Path ours = Readings.export(plan, Readings.format("imdf"), folder.resolve("ours"));
        Path three = Readings.export(plan, Readings.format("three-files"), folder.resolve("three"));

        assertThat(Plans.read(Readings.export(plan.withTitle("Again"), Readings.format("imdf"), ours))
                        .title())
                .isEqualTo("Again");
        for (Path taken : List.of(theirs, zipped, three)) {
            assertThatThrownBy(() -> Readings.export(plan, Readings.format("imdf"), taken))
                    .hasMessageContaining("Choose another name");
        }
        assertThatThrownBy(() -> Readings.export(plan, Readings.format("three-files"), ours))
                .hasMessageContaining("IMDF archive");
        assertThat(Plans.read(theirs).all(Room.class)).hasSize(3);
    }
}
