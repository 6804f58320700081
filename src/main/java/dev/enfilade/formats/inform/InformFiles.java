package dev.enfilade.formats.inform;

import dev.enfilade.formats.io.AtomicFile;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.UnicodeText;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.settings.StoryMetadata;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Writes an export over an earlier one, and loses nothing that the author has written in it. */
public final class InformFiles {
    public static final String PROJECT_EXTENSION = ".inform";

    static final String IFID_FILE = "uuid.txt";

    /**
     * What came of an export.
     *
     * @param ifid the project's, which is the story's own if it has one, else the one that the project had or a new one
     * @param copy where the earlier source was put, if the new one may lack some of the author's changes
     */
    public record Written(String ifid, Optional<Path> copy) {}

    private InformFiles() {}

    /** Whether a path names a project folder, and not a single source file. */
    public static boolean isProject(Path target) {
        return String.valueOf(target.getFileName()).toLowerCase(Locale.ROOT).endsWith(PROJECT_EXTENSION);
    }

    /** Writes one source file, or a project folder that the Inform app opens. */
    public static Written write(Path target, Story story, StoryQuest quest) throws FileException {
        Path file = sourceOf(target);

        InformWriter.Rewritten source = InformWriter.write(story, quest, earlier(target), Work.TO_THE_END);
        String ifid = isProject(target)
                ? prepareProject(target, story.metadata().ifid())
                : story.metadata().ifid();
        Optional<Path> copy = source.keepsAll() ? Optional.empty() : Optional.of(keepCopy(file));
        AtomicFile.replace(file, source.text());
        return new Written(ifid, copy);
    }

    /** Makes a project's folders, and gives its IFID. */
    private static String prepareProject(Path project, String ifid) throws FileException {
        Path identity = project.resolve(IFID_FILE);
        String known = ifid.isEmpty() ? existing(identity).strip().toUpperCase(Locale.ROOT) : ifid;
        String used = StoryMetadata.isIfid(known)
                ? known
                : UUID.randomUUID().toString().toUpperCase(Locale.ROOT);
        for (Path folder : List.of(project, project.resolve("Source"), project.resolve("Build"))) {
            AtomicFile.makeFolder(folder);
        }
        AtomicFile.replace(identity, used);
        return used;
    }

    /** Copies a source to the first free name beside it, such as {@code story.edited-1.ni}. */
    private static Path keepCopy(Path file) throws FileException {
        String name = String.valueOf(file.getFileName());
        for (int number = 1; ; number++) {
            Path copy = file.resolveSibling(FilenameUtils.removeExtension(name) + ".edited-" + number + ".ni");
            try {
                if (!Files.exists(copy, LinkOption.NOFOLLOW_LINKS)) {
                    return Files.copy(file, copy, StandardCopyOption.COPY_ATTRIBUTES);
                }
            } catch (IOException e) {
                throw FileException.of(copy, "written", e);
            }
        }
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
        if (!Files.isRegularFile(file)) {
            return "";
        }
        try (Reader text = UnicodeText.reader(Files.newInputStream(file))) {
            return IOUtils.toString(text);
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
