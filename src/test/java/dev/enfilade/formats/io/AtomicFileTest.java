package dev.enfilade.formats.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.enfilade.Plans;
import dev.enfilade.Run;
import dev.enfilade.formats.Formats;
import dev.enfilade.formats.enfilade.PlanFile;
import dev.enfilade.plan.Plan;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AtomicFileTest {
    private static final String PLAN = PlanFile.write(Plans.twoRooms());
    private static final Path BUILDINGS = Path.of("src", "test", "resources", "buildings");

    @TempDir
    Path folder;

    private Run run(Object... arguments) {
        return Run.enfilade("save\n", arguments);
    }

    @Test
    void noCommandWritesAnotherFormatOverAPlanOrASourceWhateverItIsCalled() throws Exception {
        Path plan = Files.writeString(folder.resolve("other.enfilade"), PlanFile.write(Plans.keyPuzzle()));
        Path mine = folder.resolve("mine.geojson");
        Path tables = Files.createDirectory(folder.resolve("tables"));
        Files.createSymbolicLink(tables.resolve("doors.csv"), mine);
        Files.createSymbolicLink(tables.resolve("doors.geojson"), mine);
        for (String work : List.of(PLAN, "\"Mine\" by Me\n\nThe Attic is above the Hall.\n")) {
            Files.writeString(mine, work);
            for (Run run : List.of(
                    run("export", plan, "--to", "svg", "-o", mine),
                    run("export", plan, "--to", "geojson", "-o", mine),
                    run("export", plan, "--to", "inform7", "-o", mine),
                    run("export", plan, "--to", "imdf", "-o", mine),
                    run("export", plan, "--to", "three-files", "-o", tables),
                    run("furnish", plan, "--room", "Kitchen", "-o", mine),
                    run("batch", plan, "-o", mine),
                    run("batch", plan, "--steps", mine),
                    run("simulate", plan, "--people", 1, "--hours", 0.1, "--csv", tables),
                    run("play", plan, "--log", mine))) {
                assertThat(run.status()).as(run.err()).isEqualTo(2);
                assertThat(run.err()).containsPattern("(mine.geojson|doors.csv|doors.geojson): (is|has) ");
            }
            assertThat(run("play", plan, "--saved", mine).out()).contains("not saved");
            assertThat(mine).content().isEqualTo(work);
            assertThat(tables.toFile().list()).hasSize(2);
        }
    }

    @Test
    void workIsKnownByItsContentInAnyEncodingAndEvenIfDamaged() throws Exception {
        Path file = folder.resolve("work");
        for (byte[] work : List.of(
                PLAN.getBytes(StandardCharsets.UTF_16),
                ("\uFEFF" + PLAN.substring(0, 90)).getBytes(StandardCharsets.UTF_8),
                ("{\"title\": \"" + "x".repeat(9000) + "\", \"format\" : \"enfilade\"}")
                        .getBytes(StandardCharsets.UTF_8),
                "# Mine\nclass harp\n  size 1 1 1\n".getBytes(StandardCharsets.UTF_8),
                "participant,quest,step,time,seconds\r\n".getBytes(StandardCharsets.UTF_8),
                Files.readAllBytes(BUILDINGS.resolve("house.dxf")),
                Files.readAllBytes(BUILDINGS.resolve("house.osm")),
                Files.readAllBytes(BUILDINGS.resolve("house.gml")),
                Files.readAllBytes(BUILDINGS.resolve("house.geojson")),
                Files.readAllBytes(BUILDINGS.resolve("Home.xml")))) {
            Files.write(file, work);
            assertThatThrownBy(() -> Formats.WRITER.write(file, "<svg/>")).hasMessageContaining("never written over");
            assertThat(file).hasBinaryContent(work);
        }
        Path source = Files.writeString(folder.resolve("story.ni"), "Notes towards a story.");
        assertThatThrownBy(() -> Formats.WRITER.write(source, PLAN)).hasMessageContaining("is Inform 7 source");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "enfilade",
                "geojson",
                "analysis",
                "locations",
                "inform7",
                "imdf",
                "indoorgml",
                "three-files",
                "graphml",
                "svg",
                "png",
                "pdf"
            })
    void aFormatReplacesItselfAndAPictureButOnlyGeoJsonReplacesAGeoJsonPlan(String format) throws Exception {
        Path plan = Files.writeString(folder.resolve("plan.enfilade"), PLAN);
        Path other = Files.writeString(folder.resolve("other.enfilade"), PlanFile.write(Plans.keyPuzzle()));
        Path out = Files.writeString(
                folder.resolve("out.zip"), format.equals("inform7") ? "" : "<?xml version=\"1.0\"?><svg/>");
        assertThat(run("export", plan, "--to", format, "-o", out).status()).isZero();
        assertThat(run("export", other, "--to", format, "-o", out).status()).isZero();
        Files.write(out, Files.readAllBytes(BUILDINGS.resolve("house.geojson")));
        assertThat(run("export", plan, "--to", format, "-o", out).status()).isEqualTo(format.equals("geojson") ? 0 : 2);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aSaveKeepsOwnerGroupAndPermissions() throws Exception {
        assumeTrue(System.getProperty("user.name").equals("root"), "only root may give a file away");
        Path file = Files.writeString(folder.resolve("plan.enfilade"), PLAN);
        Files.setAttribute(file, "unix:uid", 1234);
        Files.setAttribute(file, "unix:gid", 4321);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));

        Formats.WRITER.write(file, PlanFile.write(Plan.EMPTY));

        assertThat(Files.readAttributes(file, "unix:uid,gid")).isEqualTo(Map.of("uid", 1234, "gid", 4321));
        assertThat(Files.readAttributes(file, PosixFileAttributes.class).permissions())
                .isEqualTo(PosixFilePermissions.fromString("rw-r-----"));
    }

    @Test
    void aFileThatIsHeldIsTriedAgainAndOneThatIsGoneIsNot() throws Exception {
        AtomicInteger tries = new AtomicInteger();
        assertThat(AtomicFile.<Integer>patiently(() -> {
                    if (tries.incrementAndGet() < 4) {
                        throw new FileSystemException("plan", null, "it is being used by another process");
                    }
                    return tries.get();
                }))
                .isEqualTo(4);
        assertThatThrownBy(() -> AtomicFile.patiently(() -> {
                    throw new NoSuchFileException("try " + tries.incrementAndGet());
                }))
                .hasMessage("try 5");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"features\":[]", "\"north\":true,\"node\":7"})
    void aFloorplanIsProtectedWhateverItsRoomsPropertiesAreCalled(String properties) throws IOException {
        Path file = Files.writeString(
                folder.resolve("rooms.json"),
                "{\"type\":\"FeatureCollection\",\"features\":[{\"properties\":{" + properties + "}}]}");

        assertThatThrownBy(() -> Formats.WRITER.write(file, "<svg/>")).hasMessageContaining("a GeoJSON floorplan");
    }
}
