package dev.enfilade.formats.inform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InformInstallationTest {
    @TempDir
    Path root;

    private Path program(Path folder, String name) throws IOException {
        Path file = Files.createFile(Files.createDirectories(folder).resolve(name));
        assertThat(file.toFile().setExecutable(true)).isTrue();
        return file;
    }

    private Optional<Path> usualFolder() {
        return InformInstallation.usualFolder(
                root,
                root.resolve("home"),
                Map.of("ProgramFiles", root.resolve("Program Files").toString()));
    }

    @ParameterizedTest
    @CsvSource({
        "usr, libexec/inform7-ide, share/inform7-ide, inform7 inform6 inblorb",
        "usr, lib/x86_64-linux-gnu/inform7-ide, share/inform7-ide, inform7 inform6 inblorb",
        "usr/local, lib/inform7-ide, share/inform7-ide, inform7 inform6 inblorb",
        "var/lib/flatpak/app/com.inform7.IDE/current/active/files, libexec/inform7-ide, share/inform7-ide, inform7 inform6 inblorb",
        "home/.local/share/flatpak/app/com.inform7.IDE/current/active/files, libexec/inform7-ide, share/inform7-ide, inform7 inform6 inblorb",
        "Applications/Inform.app, Contents/MacOS, Contents/Resources/Internal, ni inform6 cBlorb",
        "Program Files/Inform, Compilers, Internal, inform7.exe inform6.exe inblorb.exe"
    })
    void anAppIsFoundByItselfAndFromEitherOfItsFolders(String app, String programs, String internal, String names)
            throws Exception {
        Path bin = root.resolve(app).resolve(programs);
        String[] each = names.split(" ", -1);
        program(bin.resolve("retrospective/6M62"), "ni");
        InformInstallation expected = new InformInstallation(
                program(bin, each[0]),
                program(bin, each[1]),
                Optional.of(program(bin, each[2])),
                root.resolve(app).resolve(internal));
        assertThat(usualFolder()).as("an older Inform has no kits").isEmpty();
        Files.createDirectories(expected.internal().resolve("Inter/BasicInformKit"));

        assertThat(usualFolder()).contains(root.resolve(app));
        for (Path chosen : List.of(root.resolve(app), bin, expected.internal())) {
            assertThat(InformInstallation.in(chosen)).isEqualTo(expected);
        }
        Path beside = Files.createDirectory(root.resolve(app).resolve("other"));
        assertThatThrownBy(() -> InformInstallation.in(beside))
                .hasMessageContaining("does not hold the inform7 compiler");
    }
}
