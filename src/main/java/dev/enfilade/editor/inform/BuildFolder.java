package dev.enfilade.editor.inform;

import dev.enfilade.formats.io.FileException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A temporary folder for one build. */
record BuildFolder(Path folder) {
    static BuildFolder make() throws FileException {
        try {
            return new BuildFolder(Files.createTempDirectory("enfilade-build"));
        } catch (IOException e) {
            throw FileException.of(Path.of(System.getProperty("java.io.tmpdir", "")), "written", e);
        }
    }

    /** Whether all of it could be deleted. What is left is the system's to clear. */
    boolean delete() {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.sorted(Comparator.reverseOrder())
                    .filter(path -> !path.toFile().delete())
                    .toList()
                    .isEmpty();
        } catch (IOException | UncheckedIOException e) {
            return false;
        }
    }
}
