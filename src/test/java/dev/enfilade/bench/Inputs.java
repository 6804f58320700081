package dev.enfilade.bench;

import dev.enfilade.Reference;
import dev.enfilade.Run;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.ReferenceShapes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The buildings and shapes that are measured, which come from the reference folder. */
final class Inputs {
    static final Path WORK = Path.of("target", "bench");

    private Inputs() {}

    static Path building(int rooms) throws IOException, InterruptedException {
        Path folder = WORK.resolve("plan-" + rooms);
        if (!Files.isDirectory(folder)) {
            run("", "python3", Reference.file("tools/make_plan.py"), rooms, folder);
        }
        return folder;
    }

    static Outline shape(String name) throws IOException {
        return ReferenceShapes.cgal(Reference.file("skeletons/cgal-5.5.1.jsonl")).stream()
                .filter(shape -> shape.name().equals(name))
                .findFirst()
                .orElseThrow()
                .outline();
    }

    /** What a program prints; an error if it fails. */
    static String run(String input, Object... command) throws IOException, InterruptedException {
        Run run = Run.process(Files.createDirectories(WORK), input, command);
        if (run.status() != 0) {
            throw new IOException(command[0] + " failed: " + run.err());
        }
        return run.out();
    }
}
