package dev.enfilade.formats.sweethome;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.formats.Specimens;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Level;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Stairs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SweetHomePiecesTest {
    @TempDir
    Path folder;

    /** One room of 6 by 4 m on each of two levels, and whatever else is given. */
    private Plan home(String more) throws IOException {
        String room =
                "<room level='%s'><point x='0' y='0'/><point x='600' y='0'/><point x='600' y='400'/><point x='0' y='400'/></room>";
        String xml =
                "<home><level id='g' name='G' elevation='0' height='250' visible='false'/><level id='u' name='U' elevation='262' height='250'/>"
                        + room.formatted("g") + room.formatted("u") + more + "</home>";
        return Plans.read(Specimens.zip(folder.resolve("home.sh3d"), Map.of("Home.xml", xml.getBytes(UTF_8))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
        doorOrWindow     | name='Larch door'                                         | CLOSED
        doorOrWindow     | name='Steel frame door'                                   | CLOSED
        doorOrWindow     | name='Door frame'                                         | OPENING
        doorOrWindow     | name='Cadre' catalogId='maker#roundDoorFrame'             | OPENING
        doorOrWindow     | name='Stone arch'                                         | OPENING
        doorOrWindow     | name='Haustür' elevation='18'                             | CLOSED
        doorOrWindow     | name='French window' elevation='12'                       | CLOSED
        doorOrWindow     | name='Drzwi'                                              | CLOSED
        doorOrWindow     | name='Okno' elevation='15'                                | none
        doorOrWindow     | name='Tall window' elevation='20'                         | none
        doorOrWindow     | name='Picture window'                                     | none
        doorOrWindow     | name='Baie' catalogId='maker#fixedWindow'                 | none
        doorOrWindow     | name='Door' visible='false'                               | none
        pieceOfFurniture | name='Door' doorOrWindow='true'                           | CLOSED
        pieceOfFurniture | name='Window' doorOrWindow='true' elevation='25'          | none
        """)
    void aPieceInAWallIsAWayOnlyIfPeopleWalkThroughIt(String element, String attributes, String state)
            throws IOException {
        Plan plan = home(
                "<%s %s level='g' x='300' y='0' width='90' depth='10' height='205'/>".formatted(element, attributes));

        assertThat(plan.all(Door.class)
                        .map(door -> door.state().name())
                        .findFirst()
                        .orElse("none"))
                .isEqualTo(state);
        assertThat(plan.all(Landmark.class)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
        name='Spiral staircase' height='280'                      | 1
        name='Schody' height='280' staircaseCutOutShape='M0,0 z'  | 1
        name='Staircase' height='280' visible='false'             | 0
        name='Stair gate' height='80'                             | 0
        name='Cupboard under the stairs' height='200'             | 0
        """)
    void stairsAreFoundInGroupsTooAndNotByAWordAlone(String attributes, int count) throws IOException {
        String piece = "<pieceOfFurniture " + attributes + " level='g' x='300' y='200' width='90' depth='200'/>";

        assertThat(home(piece).all(Stairs.class)).hasSize(count);
        assertThat(home("<furnitureGroup name='Set' level='g'>" + piece + "</furnitureGroup>")
                        .all(Stairs.class))
                .hasSize(count);
    }

    @Test
    void whatIsInAHiddenGroupOrOnAHiddenLevelIsLeftOut() throws IOException {
        Plan plan = home(
                "<furnitureGroup name='Set' level='g' visible='false'><doorOrWindow name='Door' x='300' y='0' width='90' depth='10'/></furnitureGroup>"
                        + "<level id='x' name='Draft' elevation='600' height='250' viewable='false'/>"
                        + "<room level='x'><point x='0' y='0'/><point x='300' y='0'/><point x='300' y='300'/></room>");

        assertThat(plan.all(Door.class)).isEmpty();
        assertThat(plan.levels()).extracting(Level::name).containsExactly("G", "U");
    }
}
