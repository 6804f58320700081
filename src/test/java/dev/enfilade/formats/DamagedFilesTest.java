package dev.enfilade.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.enfilade.Plans;
import dev.enfilade.checks.Checks;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.plan.Room;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DamagedFilesTest {
    private static final List<String> ODD =
            List.of("-1", "1e308", "NaN", "0", "99999999999", "1e-9", "", "x", "-7.5", "3000");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "house.osm",
                "house.gml",
                "Home.xml",
                "house.dxf",
                "house.geojson",
                "imdf/unit.geojson",
                "imdf/level.geojson",
                "imdf/opening.geojson",
                "zip"
            })
    @Timeout(300)
    void aCutOrCorruptedFileGivesAPlanOrAMessage(String name) throws IOException {
        Path file = folder.resolve(Path.of(name).getFileName());
        byte[] whole = Files.readAllBytes(
                name.equals("zip")
                        ? Specimens.zip(file, Map.of("Home.xml", Files.readAllBytes(Specimens.file("Home.xml"))))
                        : Specimens.file(name));
        if (name.startsWith("imdf")) {
            for (String other : List.of("manifest.json", "level.geojson", "unit.geojson", "opening.geojson")) {
                Files.copy(Specimens.file("imdf").resolve(other), folder.resolve(other));
            }
        }
        Set<Boolean> outcomes = new HashSet<>();
        for (int seed = 0; seed < Integer.getInteger("damage.tries", 150); seed++) {
            Files.write(file, damaged(whole, new Random(seed * 7919L + name.length())));
            try {
                PlanReader.Opened opened = PlanReader.read(name.startsWith("imdf") ? folder : file);
                Checks.of(Narration.of(opened.plan()), opened.problems());
                outcomes.add(true);
            } catch (FileException e) {
                assertThat(e.getMessage())
                        .as("seed %d", seed)
                        .startsWith(folder.toString())
                        .doesNotContain("Exception", "java.", "\n");
                outcomes.add(false);
            }
        }
        assertThat(outcomes).hasSize(2);
    }

    private static byte[] damaged(byte[] whole, Random random) {
        String text = new String(whole, StandardCharsets.ISO_8859_1);
        int at = random.nextInt(text.length());
        String damaged = switch (random.nextInt(6)) {
            case 0 -> text.substring(0, at);
            case 1 -> text.substring(0, at) + (char) random.nextInt(256) + text.substring(at + 1);
            case 2 -> text.substring(0, at) + text.substring(Math.min(text.length(), at + random.nextInt(60)));
            default ->
                Pattern.compile("-?\\d+(\\.\\d+)?")
                        .matcher(text)
                        .replaceAll(number ->
                                random.nextInt(50) == 0 ? ODD.get(random.nextInt(ODD.size())) : number.group());
        };
        return damaged.getBytes(StandardCharsets.ISO_8859_1);
    }

    private void assertRefused(String name, String text, String why) throws IOException {
        Path file = Files.writeString(folder.resolve(name), text);
        assertThatThrownBy(() -> PlanReader.read(file))
                .isInstanceOf(FileException.class)
                .hasMessageContainingAll(name, why);
    }

    @Test
    void aFilePastALimitIsRefused() throws IOException {
        assertRefused("deep.osm", "<osm>" + "<a>".repeat(300) + "</a>".repeat(300) + "</osm>", "200 levels of nesting");
        assertRefused("deep.geojson", "[".repeat(3000) + "]".repeat(3000), "nest");
        String ring = IntStream.range(0, 20_100)
                .mapToObj(i -> "[" + 90 * Math.cos(i / 3200.0) + "," + 90 * Math.sin(i / 3200.0) + "]")
                .collect(Collectors.joining(","));
        assertRefused(
                "round.geojson",
                "{\"type\":\"Feature\",\"geometry\":{\"type\":\"Polygon\",\"coordinates\":[[" + ring + "]]}}",
                "20,000 corners");
        assertRefused("tall.osm", Files.readString(Specimens.file("house.osm")).replace("0;1", "0-9000"), "500 levels");
        String grid = IntStream.range(0, 400)
                .mapToObj(i -> "0\nLINE\n8\nWALL\n10\n" + i + "\n20\n0\n11\n" + i
                        + "\n21\n400\n0\nLINE\n8\nWALL\n10\n0\n20\n" + i + "\n11\n400\n21\n" + i + "\n")
                .collect(Collectors.joining());
        assertRefused("grid.dxf", "0\nSECTION\n2\nENTITIES\n" + grid + "0\nENDSEC\n0\nEOF\n", "20,000 crossings");
        StringBuilder blocks = new StringBuilder(
                "0\nSECTION\n2\nBLOCKS\n0\nBLOCK\n2\nB0\n0\nLINE\n10\n0\n20\n0\n11\n1\n21\n1\n0\nENDBLK\n");
        for (int i = 1; i < 12; i++) {
            blocks.append("0\nBLOCK\n2\nB" + i + "\n" + ("0\nINSERT\n2\nB" + (i - 1) + "\n10\n0\n20\n0\n").repeat(10)
                    + "0\nENDBLK\n");
        }
        assertRefused(
                "blocks.dxf",
                blocks + "0\nENDSEC\n0\nSECTION\n2\nENTITIES\n0\nINSERT\n2\nB11\n10\n0\n20\n0\n0\nENDSEC\n0\nEOF\n",
                "once its blocks are expanded");
    }

    @Test
    void xmlReadsNoOtherFileAndAZipWritesNone() throws IOException {
        Path other = Files.writeString(folder.resolve("other.txt"), "Private");
        String xml = Files.readString(Specimens.file("house.gml"))
                .replace("?>", "?><!DOCTYPE x [<!ENTITY other SYSTEM \"" + other.toUri() + "\">]>")
                .replace("Loft", "&other;");
        Path file = Files.writeString(folder.resolve("entity.gml"), xml);
        assertThatThrownBy(() -> PlanReader.read(file))
                .isInstanceOf(FileException.class)
                .hasMessageNotContaining("Private");

        Path inner = Files.createDirectory(folder.resolve("inner"));
        Path zip = Specimens.zip(
                inner.resolve("a.zip"), Map.of("../house.osm", Files.readAllBytes(Specimens.file("house.osm"))));
        assertThat(Plans.read(zip).all(Room.class)).hasSize(6);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("other.txt", "entity.gml", "inner");
        assertThat(inner.toFile().list()).containsExactly("a.zip");
    }
}
