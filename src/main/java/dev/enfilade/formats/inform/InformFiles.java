package dev.enfilade.formats.inform;

import dev.enfilade.formats.AtomicFile;
import dev.enfilade.formats.FileException;
import dev.enfilade.plan.Imprint;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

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
     * @param ifid the story's; if it has none, a project keeps the one that it has or is given a new one
     * @return the project's IFID; for a single file, the one given
     */
    public static String write(Path target, String source, String ifid) throws FileException {
        if (!isProject(target)) {
            AtomicFile.write(target, merged(source, target));
            return ifid;
        }
        Path story = target.resolve("Source").resolve("story.ni");
        Path identity = target.resolve("uuid.txt");
        String text = merged(source, story);
        String known = ifid.isEmpty() ? existing(identity).strip().toUpperCase(Locale.ROOT) : ifid;
        String used =
                Imprint.isIfid(known) ? known : UUID.randomUUID().toString().toUpperCase(Locale.ROOT);
        try {
            Files.createDirectories(target.resolve("Source"));
            Files.createDirectories(target.resolve("Build"));
        } catch (IOException e) {
            throw FileException.of(target, "written", e);
        }
        AtomicFile.write(story, text);
        AtomicFile.write(identity, used);
        return used;
    }

    /** A source that has no marked line may be anyone's work, and is never written over. */
    private static String merged(String source, Path file) throws FileException {
        String old = existing(file);
        if (old.isBlank()) {
            return source;
        }
        int mark = markIn(old);
        if (mark < 0) {
            throw new FileException(
                    file,
                    "has no line “" + InformWriter.MARK
                            + "”, so what is yours in it cannot be told apart. Put that line back above your own text, or export to another name");
        }
        return source.substring(0, markIn(source)) + old.substring(mark);
    }

    private static int markIn(String text) {
        Matcher line = Pattern.compile("^" + Pattern.quote(InformWriter.MARK), Pattern.MULTILINE)
                .matcher(text);
        return line.find() ? line.start() : -1;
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
}
