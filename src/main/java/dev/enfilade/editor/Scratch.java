package dev.enfilade.editor;

import dev.enfilade.formats.FileException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A temporary folder for one build. */
record Scratch(Path folder) {
    static Scratch make() throws FileException {
        try {
            return new Scratch(Files.createTempDirectory("enfilade-build"));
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
