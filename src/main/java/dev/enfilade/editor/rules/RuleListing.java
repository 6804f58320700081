package dev.enfilade.editor.rules;

import dev.enfilade.game.narration.RuleSentence;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Rule;
import dev.enfilade.plan.Spot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A rule as a list shows it.
 *
 * @param name the designer's; empty if it has none
 * @param named what the sentence calls the elements that it names
 * @param trouble what is wrong with it; empty if nothing
 */
public record RuleListing(
        String id, String name, String sentence, List<String> named, String trouble, Problem.Severity severity) {
    /** How a stretch of the sentence is set, so that a list of them can be skimmed. */
    public enum Voice {
        PLAIN,
        NAME,
        QUOTATION
    }

    public record Piece(Voice voice, String text) {}

    /** The sentence, cut where its voice changes. */
    public List<Piece> pieces() {
        String stressed = Stream.concat(
                        Stream.of("“[^”]*”"),
                        named.stream()
                                .sorted(Comparator.comparing(String::length).reversed())
                                .map(Pattern::quote))
                .collect(Collectors.joining("|"));
        Matcher matcher = Pattern.compile(stressed).matcher(sentence);
        List<Piece> pieces = new ArrayList<>();
        int end = 0;
        while (matcher.find()) {
            pieces.add(new Piece(Voice.PLAIN, sentence.substring(end, matcher.start())));
            pieces.add(new Piece(matcher.group().startsWith("“") ? Voice.QUOTATION : Voice.NAME, matcher.group()));
            end = matcher.end();
        }
        pieces.add(new Piece(Voice.PLAIN, sentence.substring(end)));
        return pieces;
    }
    /** The rules that name an element, or all of them for none, in the plan's order. */
    public static List<RuleListing> of(RuleSentence sentence, List<Problem> problems, @Nullable String about) {
        Map<String, Problem> worst = new HashMap<>();
        for (Problem problem : problems) {
            sentence.plan()
                    .find(Rule.class, problem.element())
                    .ifPresent(rule -> worst.merge(
                            rule.id(), problem, BinaryOperator.minBy(Comparator.comparing(Problem::severity))));
        }
        return sentence.plan()
                .all(Rule.class)
                .filter(rule -> about == null || rule.references().contains(about))
                .map(rule -> of(rule, sentence, worst.get(rule.id())))
                .toList();
    }

    private static RuleListing of(Rule rule, RuleSentence sentence, @Nullable Problem problem) {
        String flaw = sentence.story().rules().flaws().get(rule.id());
        String trouble = flaw != null ? "Not in the game: " + flaw + "." : problem == null ? "" : problem.message();
        return new RuleListing(
                rule.id(),
                rule.name().strip(),
                sentence.of(rule),
                rule.references().stream()
                        .map(id -> sentence.place(new Spot.In(id)))
                        .toList(),
                trouble,
                flaw != null || problem == null ? Problem.Severity.WARNING : problem.severity());
    }
}
