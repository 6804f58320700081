package dev.enfilade.bench;

import dev.enfilade.Run;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Finds and runs the other programs that some benchmarks need. */
final class Programs {
    static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");

    private Programs() {}

    static boolean isInstalled(String name) {
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, name)));
    }

    static Run run(String input, Object... command) throws IOException, InterruptedException {
        return Run.process(Files.createDirectories(Inputs.WORK), input, command);
    }

    /** What a program prints; an error if it fails. */
    static String output(String input, Object... command) throws IOException, InterruptedException {
        Run run = run(input, command);
        if (run.status() != 0) {
            throw new IOException(command[0] + " failed: " + run.err());
        }
        return run.out().strip();
    }
}
