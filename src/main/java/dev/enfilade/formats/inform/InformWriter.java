package dev.enfilade.formats.inform;

import dev.enfilade.incremental.Work;
import dev.enfilade.story.Mission;
import dev.enfilade.story.Place;
import dev.enfilade.story.Story;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Prints a story as one {@code story.ni}: the concepts, the building, the quest, and the rules of play. */
public final class InformWriter {
    /** Exporting again keeps all from this line on. */
    public static final String MARK = "Volume 5 - Your own story";

    private InformWriter() {}

    public static String write(Story story, Mission mission) {
        return write(story, mission, "", Work.TO_THE_END);
    }

    /**
     * The source that takes the place of an earlier one, with its source names and all that is below its marked line.
     *
     * @param earlier empty if there is none
     */
    public static String write(Story story, Mission mission, String earlier, Work work) {
        int mark = markIn(earlier);
        SourceNames names = new SourceNames(story, mark < 0 ? "" : earlier.substring(0, mark));
        InformMessages messages = new InformMessages(story.wording());
        Source out = new Source();
        String author = story.imprint().author();
        out.paragraph(InformText.title(story.title()) + (author.isBlank() ? "" : " by " + InformText.title(author)));
        out.paragraph(messages.fill("concepts"));
        new BuildingWriter(story, mission, names, out).write();
        new QuestWriter(story, mission, names, out).write(work);
        Stream.of("telling", "acting", "wayfinding", "judging", "words")
                .map(messages::fill)
                .forEach(out::paragraph);
        new InformGrammar(story.grammar(), story.wording(), out).write();
        Stream.of("nouns", "reading").map(messages::fill).forEach(out::paragraph);
        out.paragraph(messages.capitals());
        String written = LongTexts.cut(out.text());
        if (mark >= 0) {
            return written + earlier.substring(mark);
        }
        Place start = story.place(mission.start());
        return written + MARK
                + "\n\n[Write on from here: exporting again keeps all from the heading above. Each room is a region, so a rule can begin \"After going to "
                + (start.isOutside() ? "Kitchen-room" : names.of("room", start.roomId())) + "\".]\n";
    }

    /** Where the marked line begins in a source; -1 if it has none. */
    static int markIn(String text) {
        Matcher line =
                Pattern.compile("^" + Pattern.quote(MARK), Pattern.MULTILINE).matcher(text);
        return line.find() ? line.start() : -1;
    }
}
