package dev.enfilade.formats.inform;

import dev.enfilade.formats.io.AtomicFile;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.incremental.Work;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * Builds a source for Glulx as the Inform apps do, but in a project of its own, so that the author's is never written to.
 *
 * @param export the author's own source or project, whose materials are used; absent if there is none
 */
public record InformCompiler(
        InformInstallation inform, String ifid, @Nullable Path export) {
    /** What a build is for. */
    public enum Product {
        /** A story file with the debugging commands. */
        TRIAL,
        /** A story file without them. */
        RELEASE,
        /** That in a Blorb, with its cover, its figures and sounds, and the record by which players' libraries know it. */
        BLORB
    }

    private static final Pattern LINE = Pattern.compile("\\(source text, line (\\d+)\\)");

    /**
     * What the compiler objects to.
     *
     * @param line of the story, from 1; 0 if it names none. Of two that clash it is the later, since the author's part comes last.
     */
    public record Fault(String message, int line) {}

    /** The story file of a build that worked, or else its faults. */
    public record Build(Optional<Path> story, List<Fault> faults) {}

    /**
     * Compiles a source in a folder that may be thrown away afterwards.
     *
     * @throws CancellationException if the work is called off
     */
    public Build build(InformSource source, Product product, Path folder, Work work) throws FileException {
        ProjectFolder project = lay(source, folder);
        boolean trial = product == Product.TRIAL;
        List<Object> translate = new ArrayList<>(List.of(
                inform.inform7(),
                "-internal",
                inform.internal(),
                "-external",
                folder,
                "-transient",
                folder,
                "-no-progress",
                "-no-census-update",
                "-no-index",
                "-project",
                project.folder()));
        translate.addAll(trial ? List.of("-format=Inform6/32d") : List.of("-format=Inform6/32", "-release"));
        usersNests().forEach(nest -> translate.addAll(List.of("-nest", nest)));
        Path story = project.build().resolve("output.ulx");
        List<List<Object>> steps = new ArrayList<>(List.of(
                translate,
                List.of(
                        inform.inform6(),
                        trial ? "-wSDG" : "-w~S~DG",
                        project.build().resolve("auto.inf"),
                        story)));
        if (product == Product.BLORB) {
            story = project.build().resolve("output.gblorb");
            Path inblorb = inform.inblorb()
                    .orElseThrow(() -> new FileException(
                            inform.inform7(),
                            "has no inblorb with it to make a Blorb. Give the release a name that ends in .ulx"));
            steps.add(List.of(inblorb, "Release.blurb", story));
        }
        for (List<Object> step : steps) {
            Optional<String> failure = run(step, project.folder(), work);
            if (failure.isPresent()) {
                return new Build(Optional.empty(), faults(failure.get()));
            }
        }
        return new Build(Optional.of(story), List.of());
    }

    /** Makes the project, with a copy of the author's materials but for their earlier releases. */
    private ProjectFolder lay(InformSource source, Path folder) throws FileException {
        ProjectFolder project =
                new ProjectFolder(folder.toAbsolutePath().resolve("Story" + InformFiles.PROJECT_EXTENSION));
        if (export != null && InformFiles.isProject(export)) {
            File materials = new ProjectFolder(export).materials().toFile();
            try {
                if (materials.isDirectory()) {
                    FileUtils.copyDirectory(
                            materials,
                            project.materials().toFile(),
                            file -> !file.equals(new File(materials, "Release")));
                }
            } catch (IOException e) {
                throw FileException.of(materials.toPath(), "read", e);
            }
        }
        project.prepare(ifid);
        AtomicFile.replace(project.story(), source.story());
        if (source.isProject()) {
            for (InformExtension extension : InformExtension.values()) {
                AtomicFile.replace(project.file(extension), source.extension(extension));
            }
        }
        return project;
    }

    /** The folders in which the apps keep the extensions that the user has installed. */
    private static Stream<Path> usersNests() {
        return Stream.of("Inform", "Library/Inform", "Documents/Inform")
                .map(Path.of(System.getProperty("user.home", "")).toAbsolutePath()::resolve)
                .filter(nest -> Files.isDirectory(nest.resolve("Extensions")));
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
                                .mapToInt(line -> Integer.parseInt(line.group(1)))
                                .max()
                                .orElse(0)))
                .toList();
        return faults.isEmpty()
                ? List.of(new Fault(report.isBlank() ? "The compiler stopped without a word." : report.strip(), 0))
                : faults;
    }
}
