package dev.enfilade.formats.inform;

import static java.util.Objects.requireNonNull;

import dev.enfilade.formats.io.AtomicFile;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.incremental.Work;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An installed Inform 7 v10.1, which builds source for Glulx as its own app would for testing.
 *
 * @param internal the folder of its built-in kits and extensions
 */
public record InformCompiler(Path inform7, Path inform6, Path internal) {
    private static final int DEEPEST = 6;
    private static final int MOST_FILES = 200_000;
    private static final Pattern LINE = Pattern.compile("\\(source text, line (\\d+)\\)");

    /**
     * What the compiler objects to.
     *
     * @param line of the source, from 1; 0 if it names none
     */
    public record Fault(String message, int line) {}

    /** The story file of a build that worked, or else its faults. */
    public record Build(Optional<Path> story, List<Fault> faults) {}

    /** Finds the compiler's parts under a folder: the Inform app's, or a built source tree. */
    public static InformCompiler in(Path folder) throws FileException {
        if (!Files.isDirectory(folder)) {
            throw new FileException(folder, "is not a folder");
        }
        List<Path> parts = find(folder, Set.of("inform7", "ni", "inform6", "BasicInformKit"));
        return new InformCompiler(
                program(parts, "inform7")
                        .or(() -> program(parts, "ni"))
                        .orElseThrow(() -> lacks(folder, "the inform7 compiler")),
                program(parts, "inform6").orElseThrow(() -> lacks(folder, "the inform6 compiler")),
                parts.stream()
                        .filter(path -> path.endsWith(Path.of("Inter", "BasicInformKit")))
                        .map(kit ->
                                requireNonNull(requireNonNull(kit.getParent()).getParent()))
                        .findFirst()
                        .orElseThrow(() -> lacks(folder, "the built-in kits of version 10.1")));
    }

    /** The command for the plain interpreter that Inform's source tree has, if that is under a folder. */
    public static Optional<List<String>> interpreterIn(Path folder) {
        return Optional.of(folder.resolve("inform6/Tests/Assistants/dumb-glulx/glulxe/glulxe"))
                .filter(Files::isExecutable)
                .map(path -> List.of(path.toAbsolutePath().toString(), "-u", "-q"));
    }

    private static FileException lacks(Path folder, String part) {
        return new FileException(folder, "does not hold " + part + ". Choose the folder that Inform 7 is installed in");
    }

    private static List<Path> find(Path folder, Set<String> names) throws FileException {
        try (Stream<Path> paths = Files.walk(folder.toRealPath(), DEEPEST)) {
            return paths.limit(MOST_FILES)
                    .filter(path -> names.contains(bareName(path)))
                    .sorted(Comparator.comparingInt(Path::getNameCount))
                    .toList();
        } catch (IOException e) {
            throw FileException.of(folder, "read", e);
        } catch (UncheckedIOException e) {
            throw FileException.of(folder, "read", requireNonNull(e.getCause()));
        }
    }

    private static String bareName(Path path) {
        return String.valueOf(path.getFileName()).replaceFirst("\\.exe$", "");
    }

    private static Optional<Path> program(List<Path> parts, String name) {
        return parts.stream()
                .filter(path -> bareName(path).equals(name) && Files.isRegularFile(path) && Files.isExecutable(path))
                .findFirst();
    }

    /**
     * Compiles a source in a folder of its own.
     *
     * @param nests folders that hold the author's extensions
     * @throws CancellationException if the work is called off
     */
    public Build build(String source, Path folder, List<Path> nests, Work work) throws FileException {
        Path text = folder.resolve("story.ni");
        Path inter = folder.resolve("story.inf");
        Path story = folder.resolve("story.ulx");
        AtomicFile.replace(text, source);
        List<Object> first = new ArrayList<>(List.of(
                inform7,
                "-internal",
                internal,
                "-external",
                folder,
                "-transient",
                folder,
                "-no-progress",
                "-no-census-update",
                "-no-index",
                "-format=Inform6/32d",
                "-source",
                text,
                "-o",
                inter));
        nests.forEach(nest -> first.addAll(List.of("-nest", nest)));
        Optional<String> failure = run(first, folder, work);
        if (failure.isEmpty()) {
            failure = run(List.of(inform6, "-wG", inter, story), folder, work);
        }
        return failure.map(report -> new Build(Optional.empty(), faults(report)))
                .orElseGet(() -> new Build(Optional.of(story), List.of()));
    }

    /** What a program printed, if it failed. */
    private static Optional<String> run(List<Object> command, Path folder, Work work) throws FileException {
        Path log = folder.resolve("log.txt");
        try {
            Process process = new ProcessBuilder(
                            command.stream().map(String::valueOf).toList())
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start();
            try {
                while (!process.waitFor(50, TimeUnit.MILLISECONDS)) {
                    work.checkpoint();
                }
            } finally {
                process.destroy();
            }
            return process.exitValue() == 0
                    ? Optional.empty()
                    : Optional.of(new String(Files.readAllBytes(log), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw FileException.of((Path) command.get(0), "run", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    /** The problems of a report, each of which begins with an arrow; or all of it, if it has none. */
    static List<Fault> faults(String report) {
        List<Fault> faults = Pattern.compile(">-->(.*(?:\\R {4}.*)*)")
                .matcher(report)
                .results()
                .map(problem -> problem.group(1).replaceAll("\\s+", " ").strip())
                .map(message -> new Fault(
                        message,
                        LINE.matcher(message)
                                .results()
                                .findFirst()
                                .map(line -> Integer.parseInt(line.group(1)))
                                .orElse(0)))
                .toList();
        return faults.isEmpty()
                ? List.of(new Fault(report.isBlank() ? "The compiler stopped without a word." : report.strip(), 0))
                : faults;
    }
}
