package dev.enfilade;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** The reference material that may lie beside the project. Tests that need it skip without it. */
public final class Reference {
    private static final Path ROOT = Path.of("..", "shared");

    private Reference() {}

    public static Path file(String name) {
        assumeTrue(Files.isDirectory(ROOT), "the reference folder ../shared is not here");
        return ROOT.resolve(name);
    }
}
