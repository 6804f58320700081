package dev.enfilade.formats.inform;

import dev.enfilade.formats.AtomicFile;
import dev.enfilade.formats.FileException;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Imprint;
import dev.enfilade.story.Mission;
import dev.enfilade.story.Story;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes an export over an earlier one, keeping what the author has written below the marked line. */
public final class InformFiles {
    public static final String PROJECT_EXTENSION = ".inform";

    private InformFiles() {}

    /** Whether a path names a project folder, and not a single source file. */
    public static boolean isProject(Path target) {
        return String.valueOf(target.getFileName()).toLowerCase(Locale.ROOT).endsWith(PROJECT_EXTENSION);
    }

    /**
     * Writes one source file, or a project folder that the Inform app opens.
     *
     * @return the project's IFID, which is the story's own if it has one, else the one that the project had or a new one
     */
    public static String write(Path target, Story story, Mission mission) throws FileException {
        String source = InformWriter.write(story, mission, earlier(target), Work.TO_THE_END);
        String ifid = story.imprint().ifid();
        if (!isProject(target)) {
            AtomicFile.write(target, source);
            return ifid;
        }
        Path identity = target.resolve("uuid.txt");
        String known = ifid.isEmpty() ? existing(identity).strip().toUpperCase(Locale.ROOT) : ifid;
        String used =
                Imprint.isIfid(known) ? known : UUID.randomUUID().toString().toUpperCase(Locale.ROOT);
        try {
            Files.createDirectories(target.resolve("Source"));
            Files.createDirectories(target.resolve("Build"));
        } catch (IOException e) {
            throw FileException.of(target, "written", e);
        }
        AtomicFile.write(sourceOf(target), source);
        AtomicFile.write(identity, used);
        return used;
    }

    public static Path sourceOf(Path target) {
        return isProject(target) ? target.resolve("Source").resolve("story.ni") : target;
    }

    /** The source that an export would replace; empty if none. One that has no marked line may be anyone's work, and is refused. */
    public static String earlier(Path target) throws FileException {
        Path file = sourceOf(target);
        String old = existing(file);
        if (!old.isBlank() && InformWriter.markIn(old) < 0) {
            throw new FileException(
                    file,
                    "has no line “" + InformWriter.MARK
                            + "”, so what is yours in it cannot be told apart. Put that line back above your own text, or export to another name");
        }
        return old;
    }

    private static String existing(Path file) throws FileException {
        try {
            return Files.isRegularFile(file) ? Files.readString(file) : "";
        } catch (CharacterCodingException e) {
            throw new FileException(file, "is not UTF-8 text, so what is yours in it cannot be kept", e);
        } catch (IOException e) {
            throw FileException.of(file, "read", e);
        }
    }

    /** The folders in which Inform looks for the author's extensions: a project's materials, and the user's own. */
    public static List<Path> nests(@Nullable Path target) {
        Path home = Path.of(System.getProperty("user.home", ""));
        Stream<Path> materials = Stream.ofNullable(target)
                .filter(InformFiles::isProject)
                .map(project -> project.resolveSibling(
                        String.valueOf(project.getFileName()).replaceFirst("\\.\\w+$", ".materials")));
        return Stream.concat(
                        materials,
                        Stream.of("Inform", "Library/Inform", "Documents/Inform")
                                .map(home::resolve))
                .filter(nest -> Files.isDirectory(nest.resolve("Extensions")))
                .map(Path::toAbsolutePath)
                .toList();
    }
}
