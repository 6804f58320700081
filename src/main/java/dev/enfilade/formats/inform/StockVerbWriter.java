package dev.enfilade.formats.inform;

import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.language.Phrase;
import dev.enfilade.game.language.VerbRow;
import dev.enfilade.game.language.Wording;
import dev.enfilade.text.Keyword;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Prints the verbs that are only data: an action for each that Inform lacks, and a rule that gives its usual reply. */
record StockVerbWriter(Grammar grammar, InformMessages messages, SourceText out) {
    private List<VerbRow> rows() {
        return grammar.verbs().stream()
                .filter(VerbRow.class::isInstance)
                .map(VerbRow.class::cast)
                .toList();
    }

    /** These come before any rule that names them. */
    void declare() {
        rows().stream()
                .filter(VerbRow::newToInform)
                .forEach(row -> out.line(
                        Wording.capitalised(InformActions.name(row)) + " is an action " + application(row) + "."));
        out.line("");
    }

    private String application(VerbRow row) {
        Phrase phrase = grammar.usual(row);
        if (!phrase.takesAThing()) {
            return row.takesRules() ? "applying to nothing" : "out of world";
        }
        return switch (phrase.second()) {
            case OTHER -> "applying to two things";
            case PLACE -> "applying to one thing and one topic";
            default -> "applying to one thing";
        };
    }

    void write() {
        List<VerbRow> rows = rows();
        out.paragraph("Section - Stock verbs");
        out.paragraph("A stock-sort is a kind of value. The stock-sorts are no-sort, "
                + Arrays.stream(VerbRow.Suits.values())
                        .map(StockVerbWriter::sort)
                        .collect(Collectors.joining(", ")) + ".");
        out.table(
                "Stock Verbs",
                List.of("deed-name", "sort-suited"),
                rows.stream()
                        .map(row -> List.of(InformGrammar.deed(row), sort(row.suits())))
                        .toList());
        out.phrase(
                "To try the stock verb (act - a deed) on (item - an object)",
                rows.stream()
                        .map(row -> "if the act is " + InformGrammar.deed(row) + ", try "
                                + InformActions.of(row, "the item", "the other meant", "the topic understood")
                                + " instead")
                        .toList());
        out.decision(
                "(act - an action name) is that of a stock verb",
                rows.stream()
                        .filter(row -> !row.newToInform())
                        .map(row -> "the act is the " + InformActions.name(row) + " action")
                        .distinct()
                        .toList());
        out.decision(
                "the action needs the thing in hand",
                rows.stream()
                        .filter(VerbRow::needsHolding)
                        .map(row -> InformActions.of(row, "something", "something", ""))
                        .toList());
        rows.forEach(this::writeUsualResult);
        out.paragraph("The usual-eat rule does nothing when the noun is edible.");
    }

    private static String sort(VerbRow.Suits suits) {
        return Keyword.of(suits) + "-sort";
    }

    private void writeUsualResult(VerbRow row) {
        String action =
                InformActions.of(row, row.newToInform() ? "something" : "a planned thing", "something", "something");
        String name = " (this is the usual-" + row.keyword() + " rule)";
        if (!row.takesRules()) {
            out.phrase(
                    "Carry out " + action + name,
                    List.of("say \"" + messages.text(row.replyKey(false)) + "[line break]\""));
            return;
        }
        String last = grammar.usual(row).second() == Phrase.Slot.OTHER ? "the second noun" : "the noun";
        String reply = row.personReply().isEmpty()
                ? messages.text(row.replyKey(false))
                : "[if " + last + " is a person]" + messages.text(row.replyKey(true)) + "[no line break][otherwise]"
                        + messages.text(row.replyKey(false)) + "[no line break][end if]";
        List<String> body = new ArrayList<>();
        if (!row.becomes().isEmpty()) {
            String other =
                    InformActions.of(grammar.verb(row.becomes()).orElseThrow(), "the noun", "", "the topic understood");
            String suited = row.suits() == VerbRow.Suits.ANYTHING
                    ? "the noun is a thing"
                    : "the noun is of the sort for " + InformGrammar.deed(row);
            body.add("if " + suited + ":\n\t\tlet N be the firings so far;\n\t\ttry " + other
                    + ";\n\t\tfollow on from firing N instead");
        }
        body.add("give the usual reply \"" + reply + "\" instead");
        // Without an object to make it the more particular, it would come after Inform's own refusal.
        out.phrase((grammar.usual(row).takesAThing() ? "Check " : "First check ") + action + name, body);
    }
}
