package dev.enfilade.bench;

import java.io.IOException;
import java.nio.file.Path;

/** The files that the benchmarks write for themselves to read. */
final class Inputs {
    static final Path WORK = Path.of("target", "bench", "work");

    private Inputs() {}

    /** Writes an {@link OfficeBuilding} of about so many rooms, and gives its folder. */
    static Path building(int rooms) throws IOException {
        Path folder = WORK.resolve("plan-" + rooms);
        new OfficeBuilding(rooms).write(folder);
        return folder;
    }
}
