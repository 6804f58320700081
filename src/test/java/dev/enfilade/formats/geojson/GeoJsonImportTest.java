package dev.enfilade.formats.geojson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.enfilade.Plans;
import dev.enfilade.formats.PlanReader;
import dev.enfilade.formats.Specimens;
import dev.enfilade.formats.importing.ImportChoices;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Room;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GeoJsonImportTest {
    private static final String WEST = "[[[0,0],[5,0],[5,4],[0,4],[0,0]]]";
    private static final String EAST = "[[[5,0],[9,0],[9,4],[5,4],[5,0]]]";

    @TempDir
    Path folder;

    private static String feature(String properties, String type, String coordinates) {
        return "{\"type\":\"Feature\",\"properties\":" + properties.replace('`', '"') + ",\"geometry\":{\"type\":\""
                + type + "\",\"coordinates\":" + coordinates + "}}";
    }

    private Path write(String name, String... features) throws IOException {
        return Files.writeString(
                folder.resolve(name),
                "{\"type\":\"FeatureCollection\",\"features\":[" + String.join(",", features) + "]}");
    }

    @Test
    void theThreeFilesOpenAsAFolderOrASelection() throws Exception {
        Path env = write("env.geojson", feature("{`id`:7}", "Polygon", WEST), feature("null", "Polygon", EAST));
        Path doors = write("doors.geojson", feature("{}", "LineString", "[[5,1],[5,2.2]]"));
        Path landmarks = write("landmarks.geojson", feature("{`description`:`lamp`}", "Point", "[1,1]"));
        write("analysis.geojson", feature("{}", "Polygon", WEST));
        Files.writeString(folder.resolve("notes.json"), "not JSON");

        Plan plan = Plans.read(folder);

        assertThat(plan.all(Room.class).map(Room::name)).containsExactly("Room 7", "Room 2");
        assertThat(plan.all(Door.class))
                .containsExactly(new Door("d1", 0, "", new Point(5, 1.6), 1.2, Door.State.CLOSED));
        assertThat(PlanReader.read(List.of(landmarks, doors, env), ImportChoices.USUAL, Work.TO_THE_END)
                        .plan())
                .isEqualTo(plan);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Pear                                   | PORTABLE
        St. John's staff                       | PORTABLE
        big red fire extinguisher              | PORTABLE
        Stop!                                  | SIGN
        Keep to the left.                      | SIGN
        The exit is at the end of the corridor | SIGN
        """)
    void aSentenceIsASignAndANameIsAThing(String description, Landmark.Type type) throws IOException {
        write("env.geojson", feature("{}", "Polygon", WEST));
        write("landmarks.geojson", feature("{`description`:`" + description + "`}", "Point", "[1,1]"));

        Landmark landmark = Plans.read(folder).all(Landmark.class).findFirst().orElseThrow();

        assertThat(landmark.type()).isEqualTo(type);
        assertThat(type == Landmark.Type.SIGN ? landmark.text() : landmark.name())
                .isEqualTo(description);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkAndNumbersAsTextChangeNothing(String encoding) throws IOException {
        Path file = write("plan.geojson", feature("{`Name`:`Küche`}", "Polygon", WEST));
        Plan clean = Plans.read(file);

        Files.writeString(
                file,
                "\uFEFF" + Files.readString(file).replace("[5,4]", "[\"5\",\r\n\"4.0\"]"),
                Charset.forName(encoding));

        assertThat(Plans.read(file)).isEqualTo(clean);
        assertThat(clean.all(Room.class).map(Room::name)).containsExactly("Küche");
    }

    @Test
    void degreesBecomeMetresUnlessOverridden() throws Exception {
        Path file = write(
                "plan.geojson",
                feature("{}", "Polygon", "[[[10,60],[10.0002,60],[10.0002,60.0001],[10,60.0001],[10,60]]]"));

        Box box = Plans.read(file).all(Room.class).findFirst().orElseThrow().box();

        // At 60 degrees north a degree of longitude is 55,800 m and one of latitude 111,412 m.
        assertThat(box.width()).isCloseTo(11.160, within(0.001));
        assertThat(box.height()).isCloseTo(11.141, within(0.001));
        assertThatThrownBy(() -> Specimens.read(file, ImportChoices.USUAL.withCrs("metres")))
                .hasMessageContaining("slivers");
    }

    @Test
    void inOneFileGeometryAndNamesTellTheKinds() throws IOException {
        Plan plan = Plans.read(write(
                "rooms-and-doors.geojson",
                feature("{`id`:12345678901234567}", "Polygon", WEST),
                feature("{`name`:`Front door`}", "Point", "[0,2]"),
                feature("{`name`:`door key`,`description`:`brass`}", "Point", "[1,1]"),
                feature("{`name`:`Notice`,`description`:`Go east!`}", "Point", "[2,2]")));

        assertThat(plan.all(Element.class).map(Element::name))
                .containsExactly("Room 12345678901234567", "Front door", "door key", "Notice");
        assertThat(plan.all(Door.class)).hasSize(1);
        assertThat(plan.all(Landmark.class).map(landmark -> landmark.type() + " " + landmark.text()))
                .containsExactly("PORTABLE brass", "SIGN Go east!");
    }

    @Test
    void whatIsLeftOutIsReported() throws Exception {
        Path file = write(
                "env.geojson",
                feature("{}", "Polygon", WEST),
                feature("{`kind`:`room`}", "Point", "[1,1]"),
                feature("{`level`:`0;1`}", "Polygon", EAST),
                "{\"type\":\"Feature\",\"geometry\":null}");

        assertThat(PlanReader.read(file).problems())
                .extracting(Problem::message)
                .containsExactly(
                        "Rooms with no level, put on level 0: 1.",
                        "Left out, features of “room points” that enclose nothing: 1.",
                        "Rooms added as copies of those that span several levels: 1.",
                        "Left out, features without a geometry: 1.",
                        "Doors inferred for rooms that had no way in, and marked as such: 1.",
                        "Left out, the levels of a tall room on which it has no door: 1 (Room 2 on level 1).");
    }

    @Test
    void unreadableInputIsNamedWithItsCause() throws IOException {
        assertThatThrownBy(() -> PlanReader.read(folder))
                .hasMessage(folder + ": holds no floorplan that Enfilade reads");
        Path doors = write("doors.geojson", feature("{}", "Point", "[5,1]"));
        assertThatThrownBy(() -> PlanReader.read(doors)).hasMessageStartingWith(doors + ": has no rooms");
        Path env = write("env.geojson", feature("{}", "Polygon", "[[[0,0],[5,\"x\"],[5,4]]]"));
        assertThatThrownBy(() -> PlanReader.read(folder))
                .hasMessage(env + ": features[0].geometry.coordinates[0][1][1] should be a number, not \"x\"");
    }

    @Test
    void aCorridorMayBeKilometresLong() throws IOException {
        Path file = write(
                "env.geojson",
                feature("{}", "Polygon", WEST),
                feature("{}", "Polygon", EAST),
                feature("{}", "Polygon", "[[[0,4],[9,4],[9,6000],[0,6000]]]"));
        assertThat(Plans.read(file).all(Room.class)).hasSize(3);
    }
}
