package dev.enfilade.formats.inform;

import java.util.List;
import java.util.stream.Stream;

/** Inform source text as it is being written. */
final class SourceText {
    private final StringBuilder text = new StringBuilder();

    void line(String line) {
        text.append(line).append('\n');
    }

    void paragraph(String paragraph) {
        line(paragraph + "\n");
    }

    /** A rule or a phrase, with the steps of its body. */
    void phrase(String heading, List<String> steps) {
        paragraph(heading + ":\n\t" + String.join(";\n\t", steps) + ".");
    }

    /** A phrase that decides whether any of some conditions holds. */
    void decision(String whether, List<String> conditions) {
        phrase(
                "To decide whether " + whether,
                Stream.concat(conditions.stream().map(condition -> "if " + condition + ", yes"), Stream.of("no"))
                        .toList());
    }

    /** A table. One without rows gets a blank one, and so must name the kinds of its columns. */
    void table(String name, List<String> columns, List<List<String>> rows) {
        line("Table of " + name);
        line(String.join("\t", columns));
        rows.forEach(row -> line(String.join("\t", row)));
        line(rows.isEmpty() ? "with 1 blank row\n" : "");
    }

    /** A sentence on a line of its own that gives a text property; nothing for an empty text. */
    static String property(String property, String owner, String text) {
        return text.isEmpty() ? "" : "\nThe " + property + " of " + owner + " is " + InformText.quoted(text) + ".";
    }

    /** Like {@link #property}, for one to which the author may give another text without contradiction. */
    static String usually(String property, String owner, String text) {
        return usuallyQuoted(property, owner, text.isEmpty() ? "" : InformText.quoted(text));
    }

    /** Like {@link #usually}, for a text that is in Inform's quotation marks already. */
    static String usuallyQuoted(String property, String owner, String quoted) {
        return quoted.isEmpty() ? "" : "\nThe " + property + " of " + owner + " is usually " + quoted + ".";
    }

    /** What has been written since this was last asked. */
    String take() {
        String written = text.toString();
        text.setLength(0);
        return written;
    }
}
