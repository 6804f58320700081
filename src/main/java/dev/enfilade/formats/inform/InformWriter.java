package dev.enfilade.formats.inform;

import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.settings.InformCode;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Prints a story as Inform 7: the concepts, the building, the quest, and the rules of play. */
public final class InformWriter {
    /** Exporting again keeps all from this line on. */
    public static final String MARK = "Volume 5 - Your own story";

    private static final String NOTE =
            "[Your part of this file is Volume 5, at the end. Enfilade writes the rest anew at each"
                    + " export, and keeps the lines that you add to it, such as an Include. If you change its own lines, it saves"
                    + " your file beside the new one.]";

    private InformWriter() {}

    /** A lone source with nothing of the author's, and no note of the plan's shapes. */
    public static String write(Story story, StoryQuest quest) {
        InformSource none = InformSource.lone("");
        GeneratedSource generated =
                generate(story, quest, new SourceNames(story, ""), plan -> PlanNames.NONE, Work.TO_THE_END);
        return new Rewrite(generated, none, InformCode.NONE).source().story();
    }

    /** What takes the place of the generated parts of an earlier source, whose source names it keeps. */
    public static GeneratedSource generate(Narration narration, StoryQuest quest, InformSource earlier, Work work) {
        SourceNames names = new SourceNames(narration.story(), earlier.aboveMark());
        return generate(narration.story(), quest, names, plan -> PlanNames.of(plan, narration, names), work);
    }

    /** What the source that replaces an earlier one calls an element of the plan; empty if nothing. */
    public static Optional<String> sourceName(String id, Story story, StoryQuest quest, InformSource earlier) {
        SourceNames names = new SourceNames(story, earlier.aboveMark());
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

    private static GeneratedSource generate(
            Story story, StoryQuest quest, SourceNames names, Function<String, PlanNames> declared, Work work) {
        InformMessages messages = new InformMessages(story.wording());
        SourceText out = new SourceText();
        String author = story.metadata().author();
        out.paragraph(InformText.title(story.title()) + (author.isBlank() ? "" : " by " + InformText.title(author)));
        out.paragraph(NOTE);
        LongTexts texts = new LongTexts();
        String head = out.take();
        out.paragraph(messages.fill("concepts"));
        StockVerbWriter verbs = new StockVerbWriter(story.grammar(), messages, out);
        verbs.declare();
        String concepts = texts.cut(out.take());
        new BuildingWriter(story, quest, names, out).write();
        SourceText workings = new SourceText();
        new QuestWriter(story, quest, names, out, workings).write(work);
        String plan = texts.cut(out.take());
        Stream.of(
                        "bearings",
                        "placing",
                        "sight",
                        "telling",
                        "looking",
                        "zones",
                        "exits",
                        "acting",
                        "going",
                        "locks",
                        "handling",
                        "headings",
                        "examining",
                        "helping",
                        "ruling",
                        "wayfinding",
                        "talking",
                        "judging",
                        "words",
                        "verbs")
                .map(messages::fill)
                .forEach(out::paragraph);
        new InformGrammar(story.grammar(), story.wording(), out).write();
        verbs.write();
        Stream.of("replies", "nouns", "reading", "lines", "yielding", "handing", "obeying")
                .map(messages::fill)
                .forEach(out::paragraph);
        out.paragraph(messages.capitals());
        writeBanner(story.title(), author, messages, out);
        StringBuilder play = new StringBuilder(out.take());
        // Just under the volume's heading, the plan's rules are put in order before any of those that follow.
        play.insert(play.indexOf("\n\n") + 2, workings.take());
        String room = story.place(quest.start()).roomId();
        return new GeneratedSource(
                head,
                concepts,
                plan,
                texts.cut(play.toString()),
                declared.apply(plan),
                room == null ? "Kitchen-room" : names.of("room", room));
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
        int at = text.indexOf(MARK);
        while (at > 0 && text.charAt(at - 1) != '\n' && text.charAt(at - 1) != '\r') {
            at = text.indexOf(MARK, at + 1);
        }
        return at;
    }
}
