package dev.enfilade.formats.geo;

import static dev.enfilade.formats.Readings.box;
import static dev.enfilade.formats.Readings.collection;
import static dev.enfilade.formats.Readings.feature;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.enfilade.Plans;
import dev.enfilade.formats.Formats;
import dev.enfilade.formats.PlanReader;
import dev.enfilade.formats.Readings;
import dev.enfilade.formats.Specimens;
import dev.enfilade.formats.geojson.GeoJsonWriter;
import dev.enfilade.formats.importing.ImportChoices;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Json;
import dev.enfilade.formats.spi.ExportFormat;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.parts.DelimiterType;
import dev.enfilade.plan.settings.Georeference;
import dev.enfilade.text.Numbers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The longitudes, latitudes and areas here are PROJ's. */
class CoordinatesTest {
    @TempDir
    Path folder;

    private Path hall(String crs, double x, double y) throws IOException {
        return Readings.write(
                folder.resolve("hall.geojson"),
                collection(feature("", box(x, y, x + 20, y + 10)))
                        .replaceFirst("\\{", "{`crs`:{`type`:`name`,`properties`:{`name`:`" + crs + "`}},"));
    }

    private static Room only(Plan plan) {
        assertThat(plan.all(Room.class)).hasSize(1);
        return plan.all(Room.class).findFirst().orElseThrow();
    }

    private static void assertLiesAt(Plan plan, double longitude, double latitude) {
        Point corner = EarthTransform.of(plan)
                .orElseThrow()
                .toDegrees()
                .apply(only(plan).outline().shell().get(0));
        assertThat(new Georeference.Origin(longitude, latitude, 0)
                        .toMetres(corner)
                        .length())
                .isLessThan(15);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        urn:ogc:def:crs,crs:EPSG::2227,crs:EPSG::6360 | 6050301 | 2118596 | -122.27 | 37.8 | 18.6
        EPSG:2227+5703 | 6050301 | 2118596 | -122.27 | 37.8 | 18.6
        EPSG:102100 | 2011543 | 8252057 | 18.07 | 59.33 | 52.2
        ESRI:102718 | 998118 | 187023 | -73.95 | 40.68 | 18.6
        http://www.opengis.net/def/crs/EPSG/0/25833 | 391391 | 5817855 | 13.4 | 52.5 | 200.1
        EPSG:29101 | 6680730 | 8514613 | -38.5 | -12.97 | 193.2
        EPSG:29873 | 583168 | 542430 | 114.94 | 4.9 | 200.0
        EPSG:5514 | -743012 | -1043823 | 14.42 | 50.08 | 200.0
        EPSG:2053 | 80265 | 2849382 | 28.2 | -25.75 | 200.0
        EPSG:3031 | 305467 | -1289202 | 166.67 | -77.85 | 206.6
        EPSG:9473 | 600955 | -3829858 | 138.6 | -34.93 | 200.0
        """)
    void aHallLiesWhereItsSystemSaysAndHasItsTrueSize(
            String crs, double x, double y, double longitude, double latitude, double area) throws IOException {
        Plan plan = Plans.read(hall(crs, x, y));

        assertLiesAt(plan, longitude, latitude);
        assertThat(only(plan).outline().area()).isCloseTo(area, within(area / 100));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        urn:ogc:def:crs:EPSG::2039 | 179384 | 665268 | 34.78 | 32.08
        urn:ogc:def:crs:EPSG::3763 | -87579 | -105904 | -9.14 | 38.71
        urn:ogc:def:crs:EPSG::3879 | 6673015 | 25496669 | 24.94 | 60.17
        urn:ogc:def:crs:EPSG::4647 | 32565591 | 5933912 | 9.99 | 53.55
        urn:ogc:def:crs:EPSG::5348 | 6969616 | 6598904 | -56.0 | -27.4
        urn:ogc:def:crs:EPSG::3116 | 1000420 | 999723 | -74.08 | 4.6
        urn:ogc:def:crs:EPSG::6677 | -35501 | -5733 | 139.77 | 35.68
        urn:ogc:def:crs:EPSG::3405 | 588128 | 2325811 | 105.85 | 21.03
        urn:ogc:def:crs:EPSG::2206 | 4254314 | 9512267 | 27.14 | 38.42
        """)
    void gmlHasItsAxesInTheRegistersOrder(String crs, double first, double second, double longitude, double latitude)
            throws IOException {
        String ring = Stream.of(new Point(0, 0), new Point(9, 0), new Point(9, 6), new Point(0, 6), new Point(0, 0))
                .map(corner -> Numbers.format(first + corner.x(), 3) + " " + Numbers.format(second + corner.y(), 3))
                .collect(Collectors.joining(" "));
        Path file = Files.writeString(
                folder.resolve("hall.gml"),
                "<IndoorFeatures><cellSpaceMember><CellSpace><Polygon srsName='" + crs
                        + "'><exterior><posList srsDimension='2'>" + ring
                        + "</posList></exterior></Polygon></CellSpace></cellSpaceMember></IndoorFeatures>");

        assertLiesAt(Plans.read(file), longitude, latitude);
    }

    @ParameterizedTest
    @CsvSource({
        "urn:ogc:def:crs:EPSG::99999, EPSG:99999, which Enfilade does not know",
        "EPSG:9488, EPSG:9488, which Enfilade does not know",
        "Site grid B, Site grid B, which Enfilade does not know",
        "EPSG:25832, EPSG:25832, lie outside that system",
        "EPSG:3035, EPSG:3035, lie outside that system"
    })
    void aSystemThatCannotBeUsedIsRefusedByNameUnlessTheNumbersAreExplained(String crs, String name, String why)
            throws Exception {
        Path file = hall(crs, 90_000_000, 0);

        assertThatThrownBy(() -> PlanReader.read(file)).hasMessageContainingAll(name, why, "--crs", "--units");
        assertThat(only(Specimens.read(file, ImportChoices.USUAL.withCrs("metres"))
                                .plan())
                        .outline()
                        .area())
                .isEqualTo(200);
    }

    @Test
    void aProjectionThatDoesNotReachTheDrawingGivesOnlyTheUnitThatItSpellsOut() throws Exception {
        Path file = hall("+proj=tmerc +lon_0=9 +x_0=4500000 +ellps=GRS80 +units=ft", 100, 100);

        assertThat(only(Plans.read(file)).outline().area()).isCloseTo(200 * 0.3048 * 0.3048, within(0.01));
        assertThat(Plans.read(file).georeference()).isNull();
        assertThat(Readings.report(file)).contains("outside the projection");
    }

    @Test
    void aRoomAcrossThe180thMeridianIsAsWideAsOnTheGround() throws IOException {
        Plan plan = Plans.read(Readings.write(
                folder.resolve("fiji.geojson"), collection(feature("", box(179.99995, -16.8, -179.99995, -16.7999)))));

        assertThat(only(plan).box().width()).isCloseTo(0.0001 * 111_320 * Math.cos(Math.toRadians(16.8)), within(0.01));
    }

    @ParameterizedTest
    @ValueSource(strings = {"geojson", "imdf", "three-files"})
    void whatCrossesThe180thMeridianIsCutThereAndJoinedAgain(String keyword) throws Exception {
        ExportFormat format = Readings.format(keyword);
        Plan plan = Plans.twoRooms()
                .with(Plans.door("d2", 3, 0))
                .with(Plans.delimiter("e1", DelimiterType.FENCE, 1, 3, 5, 3))
                .placedAt(new Georeference.Origin(179.999973, -16.8, 0));
        Path file =
                Readings.export(plan, format, folder.resolve(format.equals(Formats.GEOJSON) ? "out.geojson" : "out"));

        try (Stream<Path> files = Files.walk(file)) {
            List<List<Point>> lines = new ArrayList<>();
            for (Path each :
                    files.filter(path -> path.toString().endsWith(".geojson")).toList()) {
                GeoJsonFeature.allIn(Json.read(each))
                        .forEach(feature -> feature.parts().forEach(lines::addAll));
            }
            assertThat(lines)
                    .isNotEmpty()
                    .allMatch(line -> Box.of(line).width() < 0.001
                            && Box.around(Point.ORIGIN, 180).contains(Box.of(line)));
        }
        Plan back = Plans.read(file);
        assertThat(back.all(Room.class)
                        .map(room -> room.outline().shell().size() + " corners, "
                                + Math.round(room.outline().area())))
                .containsExactlyElementsOf(plan.all(Room.class)
                        .map(room -> "4 corners, " + Math.round(room.outline().area()))
                        .toList());
        assertThat(back.all(Door.class)).extracting(Door::width).containsExactly(0.9, 0.9);
        assertThat(back.all(Delimiter.class))
                .allMatch(fence -> fence.points().size() == 2)
                .hasSize(format.equals(Formats.GEOJSON) ? 1 : 0);
    }

    @Test
    void aPointOfOurOwnExportThatIsOffTheEarthIsRefused() throws IOException {
        String written = GeoJsonWriter.write(Plans.twoRooms().placedAt(new Georeference.Origin(5, 52, 0)));
        Path file = Files.writeString(
                folder.resolve("own.geojson"), written.replaceFirst("\\[\\[\\[5,52]", "[[[5,520000]"));

        assertThatThrownBy(() -> PlanReader.read(file))
                .isInstanceOf(FileException.class)
                .hasMessageContaining("is not a longitude and a latitude");
    }
}
