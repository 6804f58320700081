package dev.enfilade.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.enfilade.Plans;
import dev.enfilade.Run;
import dev.enfilade.formats.enfilade.PlanFile;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.InputFile;
import dev.enfilade.formats.io.Json;
import dev.enfilade.formats.io.XmlElement;
import dev.enfilade.formats.spi.Export;
import dev.enfilade.formats.spi.ExportFormat;
import dev.enfilade.formats.spi.Format;
import dev.enfilade.formats.spi.ImportFormat;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Plan;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FormatListTest {
    @TempDir
    Path folder;

    @Test
    void eachFormatHasANameOfItsOwn() {
        assertThat(Formats.exportKeywords()).doesNotHaveDuplicates().allMatch(word -> word.matches("[a-z0-9-]+"));
        assertThat(Formats.all(Format.class)).extracting(Format::title).doesNotHaveDuplicates();
    }

    @Test
    void theHelpAndTheMessagesNameEveryFormat() throws IOException {
        String help = Run.enfilade("", "export", "--help").out().replaceAll("\\s+", "");
        assertThat(help).contains(String.join(",", Formats.exportKeywords()));

        assertThatThrownBy(() -> PlanReader.read(Files.writeString(folder.resolve("notes.txt"), "Dear Sir")))
                .hasMessageContainingAll(titles(ImportFormat.class));
        assertThatThrownBy(() -> PlanReader.read(Files.writeString(folder.resolve("feed.xml"), "<feed/>")))
                .hasMessageContainingAll(titles(ImportFormat.OfXml.class))
                .hasMessageNotContaining("DXF");
    }

    private static String[] titles(Class<? extends Format> type) {
        return Formats.all(type).stream().map(Format::title).toArray(String[]::new);
    }

    @Test
    void theDialogsShowEveryFileThatCanBeRead() {
        assertThat(Formats.readableExtensions())
                .doesNotHaveDuplicates()
                .contains(
                        ".enfilade",
                        ".geojson",
                        ".json",
                        ".zip",
                        ".imdf",
                        ".osm",
                        ".gml",
                        ".igml",
                        ".xml",
                        ".sh3d",
                        ".dxf",
                        ".pdf",
                        ".svg",
                        ".png",
                        ".jpg",
                        ".jpeg");
    }

    @Test
    void everyExportReplacesItselfButNotAPlan() throws Exception {
        for (ExportFormat format : Formats.all(ExportFormat.class)) {
            Path file = folder.resolve(format.keyword() + format.extension());
            Readings.export(Plans.twoRooms(), format, file);
            byte[] first = Files.readAllBytes(file);
            Readings.export(Plans.keyPuzzle(), format, file);
            assertThat(Files.readAllBytes(file)).as(format.title()).isNotEqualTo(first);

            if (!format.equals(Formats.ENFILADE)) {
                Files.writeString(file, PlanFile.write(Plans.twoRooms()));
                assertThatThrownBy(() -> Readings.export(Plans.keyPuzzle(), format, file))
                        .hasMessageContaining("is an Enfilade plan");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"house.osm", "house.gml", "Home.xml", "house.dxf"})
    void aBuildingIsFoundInAFolderAndInAZipAmongOtherFiles(String name) throws IOException {
        Map<String, byte[]> files = Map.of(
                name,
                Files.readAllBytes(Specimens.file(name)),
                "settings.xml",
                "<settings/>".getBytes(UTF_8),
                "photo.jpg",
                new byte[] {-1, -40, -1, 0},
                "readme.txt",
                "Our house".getBytes(UTF_8));
        Path unpacked = Files.createDirectory(folder.resolve("unpacked"));
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Files.write(unpacked.resolve(file.getKey()), file.getValue());
        }
        Plan alone = Plans.read(Specimens.file(name));

        for (Path container : List.of(unpacked, Specimens.zip(folder.resolve("packed.zip"), files))) {
            assertThat(Plans.read(container).withTitle(alone.title())).isEqualTo(alone);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"house.osm", "house.geojson"})
    void utf16NeedsNoMarkAndUtf32IsReadWithOne(String name) throws IOException {
        Plan clean = Plans.read(Specimens.file(name));
        for (String encoding : List.of("UTF-16LE", "UTF-16BE", "X-UTF-32LE-BOM", "X-UTF-32BE-BOM")) {
            Path file = Files.writeString(
                    folder.resolve(name), "\r\n" + Files.readString(Specimens.file(name)), Charset.forName(encoding));
            assertThat(Plans.read(file)).as(encoding).isEqualTo(clean);
        }
    }

    @Test
    void jsonMayHaveNanAndALastCommaButNothingAfterItsEnd() throws FileException {
        Path name = Path.of("a.json");

        assertThat(Json.line(Json.parse("{\"a\": NaN, \"b\": [1.5, NaN, 12345678901234567890,],}".getBytes(UTF_8), name)
                        .node()))
                .isEqualTo("{\"a\":null,\"b\":[1.5,null,12345678901234567890]}");
        assertThatThrownBy(() -> Json.parse("{} {}".getBytes(UTF_8), name))
                .hasMessageContaining("More follows the end");
        assertThatThrownBy(() -> Json.parse(" ".getBytes(UTF_8), name)).hasMessage("a.json: is empty");
    }

    @ParameterizedTest
    @ValueSource(strings = {"indoorgml", "graphml", "svg"})
    void aNameStaysTextInXml(String keyword) throws FileException {
        String name = "<b>&amp;\"é😀]]>";
        Plan plan = Plans.twoRooms()
                .with(Plans.room("r1", name + "\u0001", 0, 0, 6, 4))
                .withTitle(name + "\uFFFF");

        XmlElement root = XmlElement.read(
                new InputFile(Path.of("out.xml"), Readings.format(keyword).bytes(Export.of(plan))),
                element -> false,
                Work.TO_THE_END);

        assertThat(root.descendants("b")).isEmpty();
        assertThat(texts(root)).anyMatch(text -> text.contains(name));
    }

    private static Stream<String> texts(XmlElement element) {
        return Stream.concat(
                Stream.of(element.text()), element.children().stream().flatMap(FormatListTest::texts));
    }
}
