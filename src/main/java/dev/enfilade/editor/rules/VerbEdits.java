package dev.enfilade.editor.rules;

import dev.enfilade.editor.document.Document;
import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.language.Verb;
import dev.enfilade.game.language.VerbRow;
import dev.enfilade.game.narration.RuleSentence;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Rule;
import dev.enfilade.plan.settings.CustomVerb;
import dev.enfilade.text.RefusalException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Adds, changes and deletes the designer's own verbs. */
public final class VerbEdits {
    private static final int LONGEST_KEYWORD = 26;

    /** What a verb is done to. */
    public enum Shape {
        THING("a thing", " {thing}"),
        NOTHING("nothing", ""),
        TWO_THINGS("a thing, with another", " {thing} with {other}"),
        TOPIC("a person, about a topic", " {thing} about {topic}");

        private final String title;
        private final String slots;

        Shape(String title, String slots) {
            this.title = title;
            this.slots = slots;
        }

        public String title() {
            return title;
        }

        public static Shape of(CustomVerb verb) {
            String first = verb.phrases().split("\\|", -1)[0];
            if (first.contains("{other}")) {
                return TWO_THINGS;
            }
            return first.contains("{topic}") ? TOPIC : first.contains("{thing}") ? THING : NOTHING;
        }
    }

    /**
     * A verb that a rule can fire on.
     *
     * @param title its usual phrase: "give … to …"
     * @param others the other words that begin it
     */
    public record Choice(String keyword, String title, String others) {}

    private VerbEdits() {}

    /** The verbs that rules can fire on: the designer's, and then the standard ones in order. */
    public static List<Choice> choices(Plan plan) {
        Grammar grammar = RuleSentence.grammarOf(plan);
        Map<String, List<String>> openings = grammar.phrases().stream()
                .collect(Collectors.groupingBy(
                        phrase -> phrase.verb().keyword(),
                        Collectors.mapping(phrase -> String.join(" ", phrase.opening()), Collectors.toList())));
        return grammar.verbs().stream()
                .filter(Verb::takesRules)
                .map(verb -> new Choice(
                        verb.keyword(),
                        title(verb.keyword(), grammar),
                        openings.getOrDefault(verb.keyword(), List.of()).stream()
                                .distinct()
                                .filter(words -> !words.equals(
                                        String.join(" ", grammar.usual(verb).opening())))
                                .collect(Collectors.joining(", "))))
                .sorted(Comparator.comparing((Choice choice) ->
                                Grammar.STANDARD.verb(choice.keyword).isPresent())
                        .thenComparing(Choice::title))
                .toList();
    }

    /** What a verb is called in a list. */
    public static String title(String keyword, Grammar grammar) {
        return grammar.verb(keyword)
                .map(grammar::usual)
                .map(phrase -> phrase.takesAThing()
                        ? String.join(" ", phrase.opening())
                                + (phrase.joint().isEmpty() ? "" : " … " + String.join(" ", phrase.joint()))
                        : phrase.text() + " (alone)")
                .orElse(keyword);
    }

    /** The phrases for what was typed: "polish, shine" is {@code polish {thing} | shine {thing}}. */
    public static String phrases(String typed, Shape shape) {
        return TriggerRows.topics(typed.toLowerCase(Locale.ROOT)).stream()
                .map(words -> words.contains("{") ? words : words + shape.slots)
                .collect(Collectors.joining(" | "));
    }

    /** What to type to get a verb's phrases again. */
    public static String typed(CustomVerb verb) {
        String slots = Shape.of(verb).slots;
        return TriggerRows.topics(verb.phrases()).stream()
                .map(phrase -> phrase.endsWith(slots) ? phrase.substring(0, phrase.length() - slots.length()) : phrase)
                .collect(Collectors.joining(", "));
    }

    /** The reply that a verb has unless the designer gives one. */
    public static String usualReply(String phrases) {
        String first = phrases.split("\\|", -1)[0].strip().replace("{topic}", "it");
        return first.isEmpty() ? "" : "You " + first + ", and nothing comes of it.";
    }

    /**
     * Adds a verb, or changes one that keeps its keyword and so its rules.
     *
     * @param reply blank for the usual one
     * @return its keyword
     * @throws RefusalException saying why, if the game could not have it
     */
    public static String save(Document document, Optional<CustomVerb> old, String phrases, String reply) {
        if (phrases.isBlank()) {
            throw new RefusalException("type the verb as a player would, such as “polish”");
        }
        List<CustomVerb> verbs =
                new ArrayList<>(document.plan().narrationSettings().verbs());
        String keyword = old.map(CustomVerb::keyword).orElseGet(() -> freeKeyword(phrases, verbs));
        CustomVerb verb = new CustomVerb(keyword, phrases, reply.isBlank() ? usualReply(phrases) : reply.strip());
        int index = old.map(verbs::indexOf).orElse(-1);
        if (index < 0) {
            verbs.add(verb);
        } else {
            verbs.set(index, verb);
        }
        VerbRow.fault(verb, verbs).or(() -> clash(verb, document.plan())).ifPresent(why -> {
            throw new RefusalException(why);
        });
        document.edit(old.isPresent() ? "Change verb" : "Add verb", plan -> withVerbs(plan, verbs, keyword, true));
        return keyword;
    }

    /** A verb may take a word from another, but not the usual phrase, by which rules and walkthroughs know that. */
    private static Optional<String> clash(CustomVerb verb, Plan plan) {
        Grammar grammar = RuleSentence.grammarOf(plan);
        List<String> own = TriggerRows.topics(verb.phrases().replace("{topic}", "{place}"));
        return grammar.verbs().stream()
                .filter(other -> !other.keyword().equals(verb.keyword()))
                .map(grammar::usual)
                .filter(phrase -> own.contains(phrase.text().replace("{things}", "{thing}")))
                .findFirst()
                .map(phrase -> "the game has the verb “" + String.join(" ", phrase.opening()) + "” already");
    }

    private static String freeKeyword(String phrases, List<CustomVerb> verbs) {
        String words = Normalizer.normalize(phrases.split("[{|]", -1)[0], Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .replaceAll("[^a-z0-9]+", " ")
                .replaceFirst("^[^a-z]+", "");
        String cut =
                words.substring(0, Math.min(words.length(), LONGEST_KEYWORD)).strip();
        String stem = cut.isEmpty() ? "verb" : cut.replace(' ', '-');
        return IntStream.iterate(1, serial -> serial + 1)
                .mapToObj(serial -> serial == 1 ? stem : stem + "-" + serial)
                .filter(keyword -> Grammar.STANDARD.verb(keyword).isEmpty()
                        && verbs.stream().noneMatch(verb -> verb.keyword().equals(keyword)))
                .findFirst()
                .orElseThrow();
    }

    /** Deletes a verb and takes it out of the rules. One that has no other verb stays, as unfinished. */
    public static void delete(Document document, CustomVerb verb) {
        List<CustomVerb> verbs =
                new ArrayList<>(document.plan().narrationSettings().verbs());
        verbs.remove(verb);
        document.edit("Delete verb", plan -> withVerbs(plan, verbs, verb.keyword(), false));
    }

    /** The rules that fire on a verb. */
    public static List<Rule> rulesOn(String keyword, Plan plan) {
        return plan.all(Rule.class)
                .filter(rule -> rule.trigger().verbs().contains(keyword))
                .toList();
    }

    private static Plan withVerbs(Plan plan, List<CustomVerb> verbs, String changed, boolean stays) {
        Plan next = plan.withNarrationSettings(plan.narrationSettings().withVerbs(verbs));
        Grammar grammar = RuleSentence.grammarOf(next);
        return next.withAll(rulesOn(changed, plan).stream()
                .map(rule -> {
                    List<String> kept = rule.trigger().verbs().stream()
                            .filter(keyword -> stays || !keyword.equals(changed))
                            .toList();
                    return rule.withTrigger(TriggerRows.trimmed(rule.trigger().withVerbs(kept), grammar));
                })
                .toList());
    }
}
