package dev.enfilade.formats.inform;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * An author's assertion that a thing of the plan is nowhere. It compiles, but leaves no trace by which the game could tell
 * not to put the thing in its place.
 *
 * @param line of the story, from 1
 */
public record IdleAssertion(String name, int line) {
    /** What goes before the first word of a sentence, but for an article. */
    private static final Pattern SENTENCE_OPENING = Pattern.compile("(?is)(?:.*[.\"\\]]\\s+)?(?:the )?");

    /** Those in the author's part of a source. */
    public static List<IdleAssertion> in(InformSource source) {
        String above = source.aboveMark();
        String own = InformSource.withLineFeeds(source.fromMark());
        List<IdleAssertion> idle = new ArrayList<>();
        for (Statement statement : Statement.split(own)) {
            String text = statement.text();
            for (MatchResult use : InformSyntax.names(text)) {
                if (text.startsWith(" is nowhere", use.end())
                        && SENTENCE_OPENING
                                .matcher(text.substring(0, use.start()))
                                .matches()
                        && above.contains("The starting-place of " + use.group() + " is ")) {
                    long lines = above.lines().count()
                            + own.substring(0, statement.start() + use.end())
                                    .lines()
                                    .count();
                    idle.add(new IdleAssertion(use.group(), (int) lines));
                }
            }
        }
        return idle;
    }

    public String message() {
        return "Line " + line + ": saying that " + name + " is nowhere has no effect. Write “When play begins: now "
                + name + " is nowhere.”";
    }
}
