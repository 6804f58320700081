package dev.enfilade.formats.inform;

import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.incremental.Work;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Prints a story as one {@code story.ni}: the concepts, the building, the quest, and the rules of play. */
public final class InformWriter {
    /** Exporting again keeps all from this line on. */
    public static final String MARK = "Volume 5 - Your own story";

    private static final String NOTE =
            "[Your part of this file is Volume 5, at the end. Enfilade writes the rest anew at each"
                    + " export, and keeps the lines that you add to it, such as an Include. If you change its own lines, it saves"
                    + " your file beside the new one.]";

    /**
     * The source that takes the place of an earlier one.
     *
     * @param keepsAll whether it has all that the author wrote in that
     */
    public record Rewritten(String text, boolean keepsAll) {}

    private InformWriter() {}

    public static String write(Story story, StoryQuest quest) {
        return write(story, quest, "", Work.TO_THE_END).text();
    }

    /**
     * Writes over an earlier source, and keeps its source names, its line ends, what was added above its marked line and
     * all that is below that.
     *
     * @param earlier empty if there is none
     */
    public static Rewritten write(Story story, StoryQuest quest, String earlier, Work work) {
        int mark = markIn(earlier);
        String above = aboveMark(earlier);
        SourceNames names = new SourceNames(story, above);
        AuthorsChanges.Merged merged = AuthorsChanges.carry(above, generate(story, quest, names, work));
        if (mark >= 0) {
            String lineEnd = earlier.startsWith("\r\n", mark - 2) ? "\r\n" : "\n";
            return new Rewritten(merged.text().replace("\n", lineEnd) + earlier.substring(mark), merged.complete());
        }
        Place start = story.place(quest.start());
        return new Rewritten(
                merged.text() + MARK
                        + "\n\n[Write on from here: exporting again keeps all from the heading above. Each room is a region, so a rule can begin \"After going to "
                        + (start.roomId() == null ? "Kitchen-room" : names.of("room", start.roomId())) + "\".]\n",
                true);
    }

    /** What the source that replaces an earlier one calls an element of the plan; empty if nothing. */
    public static Optional<String> sourceName(String id, Story story, StoryQuest quest, String earlier) {
        SourceNames names = new SourceNames(story, aboveMark(earlier));
        return Stream.of("thing", "door", "room")
                .flatMap(kind -> names.find(kind, id).stream())
                .findFirst()
                .or(() -> {
                    if (story.places().values().stream()
                            .anyMatch(place -> place.location().id().equals(id))) {
                        // Zones are named as they are written.
                        new BuildingWriter(story, quest, names, new SourceText()).write();
                    }
                    return names.find("zone", id);
                });
    }

    private static String aboveMark(String source) {
        return source.substring(0, Math.max(0, markIn(source)))
                .replace("\r\n", "\n")
                .replace('\r', '\n');
    }

    private static String generate(Story story, StoryQuest quest, SourceNames names, Work work) {
        InformMessages messages = new InformMessages(story.wording());
        SourceText out = new SourceText();
        String author = story.metadata().author();
        out.paragraph(InformText.title(story.title()) + (author.isBlank() ? "" : " by " + InformText.title(author)));
        out.paragraph(NOTE);
        out.paragraph(messages.fill("concepts"));
        StockVerbWriter verbs = new StockVerbWriter(story.grammar(), messages, out);
        verbs.declare();
        new BuildingWriter(story, quest, names, out).write();
        new QuestWriter(story, quest, names, out).write(work);
        Stream.of("telling", "looking", "exits", "acting", "ruling", "wayfinding", "judging", "words")
                .map(messages::fill)
                .forEach(out::paragraph);
        new InformGrammar(story.grammar(), story.wording(), out).write();
        verbs.write();
        Stream.of("nouns", "reading", "lines", "obeying").map(messages::fill).forEach(out::paragraph);
        out.paragraph(messages.capitals());
        writeBanner(story.title(), author, messages, out);
        return LongTexts.cut(out.text());
    }

    /** The title line holds only Latin-1, so a title or an author beyond that is printed by a rule. */
    private static void writeBanner(String title, String author, InformMessages messages, SourceText out) {
        if ((title + author).chars().anyMatch(letter -> letter > 0xFF)) {
            out.paragraph(messages.fill("banner"));
            out.paragraph("Rule for printing the banner text when the story title is " + InformText.title(title)
                    + ":\n\tsay \"[bold type]"
                    + InformText.escaped(title) + "[roman type][line break][story headline]"
                    + (author.isBlank() ? "" : " by " + InformText.escaped(author))
                    + "[line break][the release line]\".");
        }
    }

    /** Where the marked line begins in a source; -1 if it has none. */
    static int markIn(String text) {
        Matcher line =
                Pattern.compile("^" + Pattern.quote(MARK), Pattern.MULTILINE).matcher(text);
        return line.find() ? line.start() : -1;
    }
}
