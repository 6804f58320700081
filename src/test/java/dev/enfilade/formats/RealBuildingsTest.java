package dev.enfilade.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.Reference;
import dev.enfilade.checks.Checks;
import dev.enfilade.formats.spi.ExportFormat;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Room;
import dev.enfilade.space.repair.FloorNetwork;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Other people's buildings, where the reference folder is at hand. */
class RealBuildingsTest {
    @TempDir
    Path folder;

    private static Plan read(String name) {
        return Plans.read(Reference.file("buildings/" + name));
    }

    @ParameterizedTest
    @CsvSource({
        "geojson/hcu-hamburg, 1, 149, 172",
        "imdf/spbstu-campus/IMDFData.zip, 6, 443, 472",
        "indoorgml/pnu-201/201.gml, 3, 80, 96",
        "indoorgml/fzk-haus/FZK-Haus_full.gml, 2, 7, 5",
        "indoorgml/pnu-313-4f-2d/313_4F_2D.gml, 1, 54, 29",
        "sh3d/salamek-myhome/myHome.sh3d, 2, 11, 8"
    })
    void theCountsAreTheFilesOwn(String name, int levels, int rooms, int doors) {
        Plan plan = read(name);

        assertThat(plan.levels()).hasSize(levels);
        assertThat(plan.all(Room.class)).hasSize(rooms);
        assertThat(plan.all(Door.class)
                        .filter(door -> door.hasLeaf() || name.startsWith("imdf"))
                        .filter(door -> !plan.provenance().inferred().contains(door.id())))
                .hasSize(doors);
    }

    @Test
    void nearlyAllOfALargeBuildingCanBeWalked() {
        assertThat(Specimens.parts(read("osm/tu-dresden-apb/APBorig.osm"))).containsExactly(475L, 1L);
        assertThat(Specimens.parts(read("imdf/spbstu-campus/IMDFData.zip"))).containsExactly(273L, 169L, 1L);
    }

    @Test
    void aUniversitysStairsLiftsAndToiletsAreKnownForWhatTheyAre() {
        Map<String, Long> uses = read("osm/tu-dresden-apb/APBorig.osm")
                .all(Room.class)
                .collect(Collectors.groupingBy(Room::use, Collectors.counting()));

        assertThat(uses.get("stairs") + uses.get("lift")).isEqualTo(40);
        assertThat(uses.get("toilet")).isEqualTo(30);
    }

    @Test
    void eachBuildingOfACampusHasItsEntrance() {
        assertThat(Checks.of(Narration.of(read("imdf/spbstu-campus/IMDFData.zip")), List.of()))
                .extracting(Problem::code)
                .contains("room-unreachable")
                .doesNotContain("no-way-out");
    }

    @Test
    void aDrawingsLabelsNameRoomsThatHaveDoors() {
        assertThat(entered(read("dxf/hal9k/floorplan.dxf")))
                .containsExactlyInAnyOrder(
                        "Fællesrum",
                        "Limbo",
                        "Lager",
                        "E-lab",
                        "Værksted",
                        "Metalværksted",
                        "Serverrum",
                        "Køkken",
                        "Kemilab",
                        "Gang",
                        "WC",
                        "WC");
        assertThat(entered(read("dxf/bjnortier-floorplan/floorplan.dxf")))
                .filteredOn(name -> !name.startsWith("Room "))
                .contains("MASTER BEDROOM", "2 CAR GARAGE", "KITCHEN")
                .hasSizeGreaterThanOrEqualTo(18);
    }

    private static List<String> entered(Plan plan) {
        FloorNetwork floorNetwork = Narration.of(plan).analysis().floorNetwork();
        return floorNetwork.doorways().all().stream()
                .flatMap(doorway -> doorway.sides().stream())
                .map(side -> floorNetwork.floors().get(side.floorId()).room())
                .distinct()
                .map(Room::name)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"geojson", "imdf", "indoorgml"})
    void aRealBuildingReadsBack(String keyword) throws Exception {
        ExportFormat format = Readings.format(keyword);
        FormatsTest.assertReadsBack(read("imdf/spbstu-campus/IMDFData.zip"), format, folder);
    }

    @Test
    void aDrawingLosesNoRoomAtASlantingCornerAndNoCloset() {
        assertThat(Narration.of(read("dxf/depthmapx-gallery/gallery.dxf"))
                        .analysis()
                        .floorNetwork()
                        .doorways()
                        .all())
                .allMatch(doorway -> doorway.far() != null);
        assertThat(Narration.of(read("dxf/bjnortier-floorplan/floorplan.dxf"))
                        .analysis()
                        .floorNetwork()
                        .doorways()
                        .all())
                .allMatch(doorway -> doorway.at().distance(doorway.near().foot()) < 0.2);
    }
}
