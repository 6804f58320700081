package dev.enfilade.formats.inform;

import dev.enfilade.plan.settings.InformCode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** The source that takes the place of an earlier export: what is generated now, joined to all that the author has written. */
public final class Rewrite {
    private final GeneratedSource generated;
    private final InformSource source;
    private final AuthorsPart.Newer newer;
    private final boolean storyKept;
    private final boolean partKept;
    private final int firstOwnLine;
    private final Set<InformExtension> extensionsChanged = EnumSet.noneOf(InformExtension.class);
    private final List<StaleName> staleNames = new ArrayList<>();

    /** Keeps the earlier source's form, its line ends, what was added to its generated parts, and the newer of the author's two texts. */
    public Rewrite(GeneratedSource generated, InformSource earlier, InformCode code) {
        this.generated = generated;
        PlanNames earlierNames = PlanNames.of(earlier, code);
        AuthorsPart part = new AuthorsPart(earlier);
        newer = part.compare(code);
        partKept = !part.isLostTo(code);
        String lineEnd = lineEndOf(earlier.story());
        String ending = part.next(code, lineEnd, generated.firstRoom());
        String fresh = earlier.isProject() ? generated.withInclusions() : generated.whole();
        AuthorsChanges.Merged story =
                AuthorsChanges.carry(PlanNames.withoutNote(AuthorsPart.unstamped(earlier.aboveMark())), fresh);
        storyKept = story.complete();

        // The note lists the names that are gone, and it moves the lines of a lone source, so those are found after it.
        Function<String, List<StaleName>> staleUnder = above ->
                StaleName.in("", above + InformSource.withLineFeeds(ending), fresh, earlierNames, generated.names());
        String note = generated
                .names()
                .note(staleUnder.apply(story.text()).stream()
                        .filter(StaleName::gone)
                        .map(StaleName::name)
                        .toList());
        String above = story.text() + (earlier.isProject() ? "" : note);
        staleNames.addAll(staleUnder.apply(above));
        Map<InformExtension, String> extensions = new EnumMap<>(InformExtension.class);
        for (InformExtension extension :
                earlier.isProject() ? List.of(InformExtension.values()) : List.<InformExtension>of()) {
            String old = earlier.extension(extension);
            String text = rewrite(extension, old, extension == InformExtension.RULES_OF_PLAY ? note : "");
            staleNames.addAll(StaleName.in(
                    String.valueOf(extension.file().getFileName()),
                    text,
                    generated.textOf(extension),
                    earlierNames,
                    generated.names()));
            extensions.put(extension, text.replace("\n", lineEndOf(old)));
        }
        source = new InformSource(earlier.isProject(), above.replace("\n", lineEnd) + ending, extensions);
        firstOwnLine = (int) (source.aboveMark().lines().count()
                + source.fromMark().lines().skip(1).takeWhile(String::isEmpty).count()
                + 2);
    }

    private static String lineEndOf(String text) {
        return text.startsWith("\r\n", text.indexOf('\n') - 1) ? "\r\n" : "\n";
    }

    /** What follows an extension's last line is its documentation, and is kept. */
    private String rewrite(InformExtension extension, String earlier, String note) {
        String old = PlanNames.withoutNote(InformSource.withLineFeeds(earlier));
        int end = old.indexOf("\n" + extension.lastLine()) + 1;
        AuthorsChanges.Merged merged =
                AuthorsChanges.carryInExtension(end == 0 ? old : old.substring(0, end), generated.textOf(extension));
        if (!merged.complete()) {
            extensionsChanged.add(extension);
        }
        return merged.text() + note + (end == 0 ? extension.lastLine() + "\n" : old.substring(end));
    }

    public InformSource source() {
        return source;
    }

    public PlanNames names() {
        return generated.names();
    }

    /** Which of the author's two texts was the newer. If both had changed, the source has the file's. */
    public AuthorsPart.Newer newer() {
        return newer;
    }

    /** Whether it has all that the author wrote in the generated parts of the earlier source. */
    public boolean keepsAll() {
        return storyKept && extensionsChanged.isEmpty();
    }

    boolean keepsStory() {
        return storyKept;
    }

    /** Whether the author's part of the earlier source is still there, or is one that the plan has held. */
    boolean keepsPart() {
        return partKept;
    }

    boolean keeps(InformExtension extension) {
        return !extensionsChanged.contains(extension);
    }

    public List<StaleName> staleNames() {
        return Collections.unmodifiableList(staleNames);
    }

    /** The line of the story, from 1, on which the author's text begins. */
    public int firstOwnLine() {
        return firstOwnLine;
    }
}
