package dev.enfilade.formats.indoorgml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.enfilade.Plans;
import dev.enfilade.formats.PlanReader;
import dev.enfilade.formats.Readings;
import dev.enfilade.formats.spi.ExportFormat;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IndoorGmlTest {
    @TempDir
    Path folder;

    private static String cell(String name, int x0, int x1, String more) {
        return ("<cellSpaceMember><GeneralSpace id='%s'><name>%1$s</name>%s<Polygon><exterior><posList srsDimension='2'>%d 0 %d 0 %4$d 4 %3$d 4 %3$d 0"
                        + "</posList></exterior></Polygon></GeneralSpace></cellSpaceMember>")
                .formatted(name, more, x0, x1);
    }

    private Plan read(String content) throws IOException {
        return Plans.read(
                Files.writeString(folder.resolve("a.gml"), "<IndoorFeatures>" + content + "</IndoorFeatures>"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"SENSOR", "LOGICAL", "TAGS"})
    void theCellsOfALayerThatIsNotTheBuildingAreNoRooms(String kind) throws IOException {
        String layer = "<SpaceLayer><class>" + kind
                + "</class><State id='s1'/><State id='s2'><duality href='#Beacon'/></State></SpaceLayer>";
        String others = cell("Range", 1, 3, "<duality href='#s1'/>") + cell("Beacon", 4, 6, "");

        assertThat(read(cell("Hall", 0, 8, "") + others + layer).all(Room.class))
                .extracting(Room::name)
                .containsExactly("Hall");
        assertThat(read(others + layer).all(Room.class)).hasSize(2);
    }

    @Test
    void aCellsFunctionIsItsUseAndASolidOneIsNoRoom() throws IOException {
        Plan plan = read(cell("A", 0, 4, "<class>1020</class><function>Restroom</function>")
                + cell("B", 4, 8, "<description>usage=\"lecture room\"</description>")
                + cell("C", 8, 10, "<usage>concrete</usage>")
                + "<cellSpaceBoundaryMember><ConnectionBoundary id='b'><description>width=\"70 cm\"</description>"
                + "<posList srsDimension='2'>4 1 4 3</posList></ConnectionBoundary></cellSpaceBoundaryMember>");

        assertThat(plan.all(Room.class)).extracting(Room::use).containsExactly("toilet", "lecture hall");
        assertThat(plan.all(Door.class)).extracting(Door::width).containsExactly(0.7);
    }

    @ParameterizedTest
    @ValueSource(strings = {"imdf", "indoorgml"})
    void aRoomInsideAnotherIsCutOutOfIt(String keyword) throws Exception {
        ExportFormat format = Readings.format(keyword);
        Plan plan = Plans.of(
                Plans.room("r1", "Hall", 0, 0, 10, 10), Plans.room("r2", "Booth", 2, 2, 4, 4), Plans.door("d1", 4, 3));
        Plan back = Plans.read(Readings.export(plan, format, folder.resolve("out" + format.extension())));

        assertThat(back.all(Room.class).map(room -> Math.round(room.outline().area())))
                .as("the hall less the booth, and the booth")
                .containsExactly(10L * 10 - 2 * 2, 2L * 2);
        assertThat(Readings.route(back, "Booth", "Hall")).isEqualTo("Booth Hall");
    }

    @Test
    void anExportWhoseDescriptionWasWrappedOrRewrittenStillOpens() throws Exception {
        Path file = Readings.export(
                Plans.twoRooms().withTitle("The long house"), Readings.format("indoorgml"), folder.resolve("out.gml"));
        String written = Files.readString(file);

        assertThat(Plans.read(Files.writeString(file, written.replace("long house", "long\r\n     house")))
                        .title())
                .isEqualTo("The long house");
        assertThat(Plans.read(Files.writeString(file, written.replace("\"title\":", "and edited")))
                        .all(Room.class))
                .hasSize(2);
        assertThat(Readings.report(file))
                .contains("description has been changed")
                .doesNotContain("JSON");
        assertThatThrownBy(() -> PlanReader.read(Files.writeString(file, "[draft]" + written)))
                .hasMessageContaining("is not valid XML");
    }
}
