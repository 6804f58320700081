package dev.enfilade.formats.inform;

import dev.enfilade.formats.io.AtomicFile;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.UnicodeText;
import dev.enfilade.formats.spi.Export;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.incremental.Work;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Writes an export over an earlier one, and loses nothing that the author has written in it. */
public final class InformFiles {
    public static final String PROJECT_EXTENSION = ".inform";

    private static final int MOST_TRIES = 3;

    /**
     * What came of an export.
     *
     * @param ifid the story's own if it has one; else, for a project, the one that the project had or a new one
     * @param copies where each earlier file was put whose successor may lack some of the author's changes
     * @param warnings what the author should know, a sentence or two each
     * @param toldOnce those that tell of a copy or of a divided place, which the next export will not tell again
     */
    public record Written(String ifid, List<Path> copies, List<String> warnings, List<String> toldOnce) {}

    private InformFiles() {}

    /** Whether a path names a project folder, and not a single source file. */
    public static boolean isProject(Path target) {
        return String.valueOf(target.getFileName()).toLowerCase(Locale.ROOT).endsWith(PROJECT_EXTENSION);
    }

    /** Writes one source file, or a project folder that the Inform apps open. */
    public static Written write(Path target, Export export) throws FileException {
        // Narrating is the slow part, and needs nothing from the files.
        Narration narration = export.narration();
        Export narrated = export.withNarrator(() -> narration);
        return write(target, export.plan().metadata().ifid(), earlier -> rewrite(narrated, earlier));
    }

    /** Begins again if another program saves one of the files while their successors are being made. */
    static Written write(Path target, String ifid, Function<InformSource, Rewrite> rewriter) throws FileException {
        InformSource earlier = earlier(target);
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            Rewrite rewrite = rewriter.apply(earlier);
            InformSource now = earlier(target);
            if (now.hasSameText(earlier)) {
                return write(target, ifid, earlier, rewrite);
            }
            earlier = now;
        }
        throw new FileException(target, "was not written, since another program keeps changing it. Export again");
    }

    private static Written write(Path target, String plansIfid, InformSource earlier, Rewrite rewrite)
            throws FileException {
        String ifid = plansIfid;
        List<Path> copies = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        List<String> toldOnce = new ArrayList<>();
        if (isProject(target)) {
            ProjectFolder project = new ProjectFolder(target);
            ifid = ifid.isEmpty() ? ifidFor(target, "") : ifid;
            project.prepare(ifid);
            Optional<String> projects = project.ifid();
            if (!projects.equals(Optional.of(ifid))) {
                warnings.add(projects.map(own -> "The project keeps its IFID, " + own + ", which is not the plan's.")
                                .orElse("The project keeps its uuid.txt, which holds no valid IFID.")
                        + " To give it the plan's, delete " + project.identity() + " and export again.");
            }
            for (InformExtension extension : InformExtension.values()) {
                replace(
                                project.file(extension),
                                earlier.extension(extension),
                                rewrite.source().extension(extension),
                                rewrite.keeps(extension))
                        .ifPresent(copy -> {
                            copies.add(copy);
                            toldOnce.add("The earlier extension is kept as " + copy
                                    + ", since it has changes of yours that the new one lacks.");
                        });
            }
        }
        replace(
                        sourceOf(target),
                        earlier.story(),
                        rewrite.source().story(),
                        rewrite.keepsStory() && rewrite.keepsPart())
                .ifPresent(copy -> {
                    copies.add(copy);
                    toldOnce.add("The earlier source is kept as " + copy
                            + (rewrite.keepsStory()
                                    ? ", since it has text of yours that the new one lacks."
                                    : ", since it may have changes of yours above Volume 5 that the new one lacks."));
                });
        warnings.addAll(toldOnce);
        if (rewrite.newer() == AuthorsPart.Newer.BOTH) {
            warnings.add(
                    "Your part has changed both in the plan and in the source, so each keeps its own. Choose between them in the"
                            + " editor's Inform 7 tab.");
        }
        IdleAssertion.in(rewrite.source()).forEach(idle -> warnings.add(idle.message()));
        warnings.addAll(listed(target, rewrite.staleNames()));
        toldOnce.addAll(listed(
                target,
                rewrite.staleNames().stream().filter(stale -> !stale.gone()).toList()));
        return new Written(ifid, copies, warnings, toldOnce);
    }

    private static List<String> listed(Path target, List<StaleName> names) {
        String heading = "Your code in " + sourceOf(target).getFileName() + " names what the plan has changed:";
        return names.isEmpty()
                ? List.of()
                : Stream.concat(Stream.of(heading), names.stream().map(StaleName::message))
                        .toList();
    }

    static Rewrite rewrite(Export export, InformSource earlier) {
        Narration narration = export.narration();
        StoryQuest quest = narration.story().requireQuest(export.questId());
        return new Rewrite(
                InformWriter.generate(narration, quest, earlier, Work.TO_THE_END),
                earlier,
                export.plan().informCode());
    }

    /** The IFID that a story is built with: that of its project, else the plan's, else a new one. */
    public static String ifidFor(@Nullable Path target, String plans) throws FileException {
        Optional<String> projects =
                target != null && isProject(target) ? new ProjectFolder(target).ifid() : Optional.empty();
        return projects.orElseGet(
                () -> plans.isEmpty() ? UUID.randomUUID().toString().toUpperCase(Locale.ROOT) : plans);
    }

    /**
     * Leaves a file alone if it would not change, so that an app that has it open does not ask to load it again.
     *
     * @param keepsAll whether the new text has all of the author's that the earlier one has
     * @return the copy that was kept, if it has not, or if the file has been saved while the others were being written
     */
    private static Optional<Path> replace(Path file, String earlier, String text, boolean keepsAll)
            throws FileException {
        if (text.equals(earlier)) {
            return Optional.empty();
        }
        String now = existing(file);
        Optional<Path> copy =
                now.isBlank() || (keepsAll && now.equals(earlier)) ? Optional.empty() : Optional.of(keepCopy(file));
        AtomicFile.replace(file, text);
        return copy;
    }

    /** Copies a source to the first free name beside it, such as {@code story.edited-1.ni}. Inform takes no such name for an extension. */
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
        return isProject(target) ? new ProjectFolder(target).story() : target;
    }

    /** The source that an export would replace; empty if none. One that has no marked line may be anyone's work, and is refused. */
    public static InformSource earlier(Path target) throws FileException {
        Path file = sourceOf(target);
        String old = existing(file);
        if (!old.isBlank() && InformWriter.markIn(old) < 0) {
            throw new FileException(
                    file,
                    "has no line “" + InformWriter.MARK
                            + "”, so what is yours in it cannot be told apart. Put that line back above your own text, or export to another name");
        }
        Map<InformExtension, String> extensions = new EnumMap<>(InformExtension.class);
        if (isProject(target)) {
            for (InformExtension extension : InformExtension.values()) {
                extensions.put(extension, existing(new ProjectFolder(target).file(extension)));
            }
        }
        return new InformSource(isProject(target), old, extensions);
    }

    static String existing(Path file) throws FileException {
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
}
