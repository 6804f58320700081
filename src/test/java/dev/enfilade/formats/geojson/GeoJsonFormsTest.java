package dev.enfilade.formats.geojson;

import static dev.enfilade.formats.Readings.box;
import static dev.enfilade.formats.Readings.collection;
import static dev.enfilade.formats.Readings.feature;
import static dev.enfilade.formats.Readings.point;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.enfilade.Plans;
import dev.enfilade.formats.PlanReader;
import dev.enfilade.formats.Readings;
import dev.enfilade.formats.Specimens;
import dev.enfilade.formats.importing.ImportChoices;
import dev.enfilade.formats.io.Limits;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class GeoJsonFormsTest {
    @TempDir
    Path folder;

    private Path write(String json) throws IOException {
        return Readings.write(folder.resolve("plan.geojson"), json);
    }

    private Path withDoor(String properties) throws IOException {
        return write(collection(
                feature("", box(0, 0, 5, 4)),
                feature("", box(5, 0, 9, 4)),
                feature("`kind`:`door`," + properties, point(5, 2))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
        `width`:0.7                        | 0.7
        `width`:`0,7`                      | 0.7
        `Width`:`70 cm`                    | 0.7
        `width`:70                         | 0.7
        `width`:`700`                      | 0.7
        `width`:`1,200 mm`                 | 1.2
        `width`:`2 ft 6 in`                | 0.762
        `width`:32                         | 0.813
        `width`:0.3                        | 0.3
        `width_in`:48                      | 1.219
        `id`:`d7`,`level`:0,`width_mm`:600 | 0.6
        `id`:`d7`,`level`:0,`width`:700    | 0.7
        `id`:`d7`,`level`:0,`width`:`0,7`  | 0.7
        """)
    void aDoorsWidthIsReadHoweverItIsWritten(String properties, double metres) throws IOException {
        assertThat(Plans.read(withDoor(properties)).all(Door.class))
                .extracting(Door::width)
                .containsExactly(metres);
    }

    @Test
    void aWidthThatIsGuessedOrUnreadableIsReported() throws Exception {
        assertThat(Readings.report(withDoor("`width`:700"))).contains("widths without a unit were read as millimetres");
        assertThat(Readings.report(withDoor("`width`:`narrow`"))).contains("widths that are not a door's", "narrow");
    }

    @Test
    void aBareWidthIsInTheFilesOwnUnitWhereThatMakesADoor() throws Exception {
        assertThat(Specimens.read(withDoor("`width`:2.5"), ImportChoices.USUAL.withUnit(0.3048))
                        .plan()
                        .all(Door.class))
                .extracting(Door::width)
                .containsExactly(0.762);
    }

    @ParameterizedTest
    @ValueSource(strings = {"`state`:`locked`", "`locked`:true", "`access`:`no`", "`id`:`d7`,`level`:0,`foot`:`no`"})
    void aLockedDoorStaysLocked(String properties) throws IOException {
        assertThat(Plans.read(withDoor(properties)).all(Door.class))
                .extracting(Door::state)
                .containsExactly(Door.State.LOCKED);
    }

    static Stream<String> bareGeometries() {
        return Stream.of(
                box(0, 0, 5, 4),
                "{`type`:`GeometryCollection`,`geometries`:[" + box(0, 0, 5, 4) + "," + point(0, 2) + "]}",
                "[" + feature("", box(0, 0, 5, 4)) + "]",
                collection(box(0, 0, 5, 4)));
    }

    @ParameterizedTest
    @MethodSource("bareGeometries")
    void aGeometryNeedsNoFeatureRoundIt(String json) throws IOException {
        assertThat(Plans.read(write(json)).all(Room.class))
                .extracting(room -> room.outline().area())
                .containsExactly(20.0);
    }

    @Test
    void aFeaturesIdNamesItIsKeptAndCanBeALevels() throws IOException {
        Plan plan = Plans.read(write(collection(
                feature("`category`:`level`,`ordinal`:4", box(0, 0, 9, 4)).replaceFirst("\\{", "{`id`:`top`,"),
                feature("`level_id`:`top`", box(0, 0, 5, 4)).replaceFirst("\\{", "{`id`:412,"),
                feature("`level_id`:`top`", box(5, 0, 9, 4)).replaceFirst("\\{", "{`id`:`Pantry`,"))));

        assertThat(plan.all(Room.class))
                .extracting(Room::name, Room::level)
                .containsExactly(tuple("Room 412", 4), tuple("Pantry", 4));
        assertThat(GeoJsonWriter.write(plan)).contains("\"source_id\":412");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        `category`:`brick`                   | none
        `category`:`Open To Below`           | none
        `kind`:`unit`,`category`:`drywall`   | none
        `kind`:`room`,`id`:`a`,`level`:0,`category`:`concrete` | none
        `category`:`wood workshop`           | workshop
        `category`:`roof terrace`            | terrace
        `category`:`lift lobby`              | lobby
        `category`:`restroom.female`         | toilet
        `room_type`:`MeetingRoom`            | meeting room
        `use`:`darkroom`                     | darkroom
        `type`:`elevator`                    | lift
        `type`:`Solid B`                     | ''
        `category`:`unspecified`             | ''
        """)
    void aCategorySaysWhetherAPolygonIsARoomAndWhatFor(String properties, String use) throws IOException {
        Plan plan = Plans.read(write(collection(feature("", box(0, 0, 5, 4)), feature(properties, box(5, 0, 9, 4)))));

        assertThat(plan.all(Room.class).skip(1).map(Room::use).findFirst().orElse("none"))
                .isEqualTo(use);
    }

    @Test
    void aWordInsideAnotherMakesNoDoor() throws IOException {
        Plan plan = Plans.read(write(collection(
                feature("", box(0, 0, 5, 4)),
                feature("`category`:`aggregate`", point(0, 2)),
                feature("`category`:`side gate`", point(5, 2)))));

        assertThat(plan.all(Door.class)).extracting(Door::at).containsExactly(new Point(5, 2));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{`type`:`FeatureCollection`,`features`:[@ this is never read",
                "{`format`:`enfilade`,`version`:1,`rooms`:[{}],`doors`:[@ this is never read"
            })
    void tooManyFeaturesAreRefusedAsTheyAreCounted(String json) throws IOException {
        Path file = write(json.replace("@", "{},".repeat(Limits.FEATURES.most() + 1)));

        assertThatThrownBy(() -> PlanReader.read(file)).hasMessageEndingWith(Limits.FEATURES.complaint());
    }

    @Test
    void tooManyFeaturesOfXmlAreRefusedAsTheyAreCounted() throws IOException {
        Path file = write("<osm>" + "<way/>".repeat(Limits.FEATURES.most() + 1) + "<<this is never read");

        assertThatThrownBy(() -> PlanReader.read(file)).hasMessageEndingWith(Limits.FEATURES.complaint());
    }

    @Test
    void aPlanFileHasTheSameLimitsOnCornersAndLevels() throws IOException {
        String plan = "{`format`:`enfilade`,`version`:1,`rooms`:[%s]}";
        Path corners =
                write(plan.formatted("{`id`:`r1`,`outline`:[[" + "[0,0],".repeat(Limits.CORNERS.most()) + "[1,1]]]}"));
        assertThatThrownBy(() -> PlanReader.read(corners)).hasMessageEndingWith(Limits.CORNERS.complaint());

        Path levels = write(plan.formatted(IntStream.rangeClosed(0, Limits.LEVELS.most())
                .mapToObj(level -> "{`id`:`r%d`,`level`:%d,`outline`:[[[0,0],[1,0],[1,1]]]}".formatted(level, level))
                .collect(Collectors.joining(","))));
        assertThatThrownBy(() -> PlanReader.read(levels)).hasMessageEndingWith(Limits.LEVELS.complaint());
    }

    @Test
    void aTrailingCommaAndPythonsNanChangeNothing() throws IOException {
        Plan plan = Plans.read(write(collection(feature("`name`:NaN,`level`:2,", box(0, 0, 5, 4)) + ",")));

        assertThat(plan.all(Room.class)).extracting(Room::name, Room::level).containsExactly(tuple("Room 1", 2));
    }
}
