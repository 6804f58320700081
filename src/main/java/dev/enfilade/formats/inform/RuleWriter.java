package dev.enfilade.formats.inform;

import static java.util.Objects.requireNonNull;

import dev.enfilade.game.language.Action;
import dev.enfilade.game.language.Phrase;
import dev.enfilade.game.language.Verb;
import dev.enfilade.game.story.GoalTarget;
import dev.enfilade.game.story.Hint;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryCondition;
import dev.enfilade.game.story.StoryEffect;
import dev.enfilade.game.story.StoryRule;
import dev.enfilade.plan.rules.Argument;
import dev.enfilade.plan.rules.Condition;
import dev.enfilade.plan.rules.Trigger;
import dev.enfilade.text.Keyword;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Prints each of the story's rules as an ordinary Inform rule. */
final class RuleWriter {
    /** The start of one Inform rule: its rulebook, and what it asks besides the rule's own conditions. */
    private record Heading(String rulebook, String opening, List<String> conditions) {}

    private static final String ANYTHING = "a planned thing";

    private final Story story;
    private final SourceNames names;
    private final SourceText out;
    private final SourceText workings;
    private final RuleTerms terms;

    /** For each rule of the story, by id, the names and rulebooks of the Inform rules that it became. */
    private final Map<String, Map<String, String>> written = new HashMap<>();

    RuleWriter(Story story, SourceNames names, SourceText out, SourceText workings) {
        this.workings = workings;
        this.story = story;
        this.names = names;
        this.out = out;
        this.terms = new RuleTerms(story, names);
    }

    void write() {
        List<StoryRule> rules = story.rules().all();
        out.table(
                "Tools",
                List.of("tool-held (an object)", "tool-target (an object)"),
                story.rules().tools().stream()
                        .map(tool -> List.of(names.ofObject(tool.held()), names.ofObject(tool.target())))
                        .toList());
        if (rules.isEmpty()) {
            return;
        }
        out.paragraph("Book - The plan's rules");
        out.paragraph("The points from rules is " + story.rules().points() + ".");
        Stream.concat(
                        rules.stream()
                                .flatMap(rule -> rule.conditions().stream())
                                .filter(condition -> condition.kind() == Condition.Kind.FLAG)
                                .map(StoryCondition::subject),
                        story.rules()
                                .effects()
                                .filter(effect -> effect.kind().arguments().contains(Argument.FLAG))
                                .map(StoryEffect::subject))
                .distinct()
                .forEach(flag -> out.paragraph(terms.flag(flag) + " is a truth state that varies."));
        rules.forEach(this::writeRule);
        writeOrder();
    }

    private void writeRule(StoryRule rule) {
        String event = names.give("event", rule.id(), rule.name().isEmpty() ? subjectOf(rule.occasion()) : rule.name());
        List<String> conditions =
                new ArrayList<>(rule.conditions().stream().map(terms::condition).toList());
        if (rule.once()) {
            conditions.add(event + " is unfired");
        }
        List<String> body = new ArrayList<>();
        int turns =
                rule.occasion().kind() == Trigger.Kind.TURNS ? rule.occasion().turns() : 1;
        if (turns > 1) {
            String waited = "the turns-waited of " + event;
            body.add("increment " + waited);
            if (!conditions.isEmpty()) {
                body.add("unless " + String.join(" and ", conditions) + ", now " + waited + " is 0");
            }
            body.addAll(List.of(
                    "if " + waited + " is less than " + turns + ", make no decision", "now " + waited + " is 0"));
            conditions.clear();
        }
        if (rule.occasion().kind() != Trigger.Kind.DESCRIBE) {
            body.add("count " + event + " as fired");
        }
        rule.effects().forEach(effect -> body.addAll(terms.effect(effect, event)));
        if (rule.occasion().kind() != Trigger.Kind.DESCRIBE) {
            out.paragraph(event + " is a plan-event.");
        }
        List<Heading> headings = headings(rule);
        Map<String, String> own = new LinkedHashMap<>();
        for (Heading heading : headings) {
            String name = event + (own.isEmpty() ? "" : "-" + (own.size() + 1)) + " rule";
            own.put(name, heading.rulebook);
            List<String> all = Stream.concat(heading.conditions.stream(), conditions.stream())
                    .toList();
            out.phrase(
                    heading.opening + (all.isEmpty() ? "" : " when " + String.join(" and ", all)) + " (this is the "
                            + name + ")",
                    headings.size() == 1 ? body : List.of("play out " + event));
        }
        if (headings.size() > 1) {
            out.phrase("To play out " + event, body);
        }
        written.put(rule.id(), own);
    }

    /** What a rule without a name is called after. */
    private String subjectOf(StoryRule.Occasion occasion) {
        GoalTarget place = occasion.place();
        String verb = occasion.verbs().isEmpty()
                ? Keyword.of(occasion.kind())
                : occasion.verbs().get(0).keyword();
        return verb + " "
                + (place != null
                        ? place.name()
                        : occasion.things().stream()
                                .limit(1)
                                .flatMap(id -> story.object(id).stream())
                                .map(object -> object.noun().name())
                                .findFirst()
                                .orElse(""));
    }

    private List<Heading> headings(StoryRule rule) {
        StoryRule.Occasion occasion = rule.occasion();
        GoalTarget target = occasion.place();
        String place = target == null ? "" : names.of(target);
        return switch (occasion.kind()) {
            case ACTION ->
                occasion.verbs().stream().flatMap(verb -> onAction(verb, rule)).toList();
            case ENTER ->
                List.of(
                        rule.instead()
                                ? onGoing(rule, "the move enters " + place)
                                : in("walking-in", "the move enters " + place));
            case LEAVE ->
                List.of(
                        rule.instead()
                                ? onGoing(rule, "the move leaves " + place)
                                : in("walking-out", "the move leaves " + place));
            case DESCRIBE ->
                List.of(in(rule.instead() ? "room-text" : "added-text", "the location lies within " + place));
            case TURNS -> List.of(in("time-passing"));
        };
    }

    private static Heading in(String rulebook, String... conditions) {
        return new Heading(
                rulebook, (rulebook.startsWith("a") ? "An " : "A ") + rulebook + " rule", List.of(conditions));
    }

    private static Heading on(StoryRule rule, String action, List<String> conditions) {
        return new Heading(
                rule.instead() ? "instead" : "afterwards",
                (rule.instead() ? "Instead of " : "Afterwards ") + action,
                conditions);
    }

    private static Heading onGoing(StoryRule rule, String condition) {
        return on(rule, "going", List.of(condition));
    }

    private Stream<Heading> onAction(Verb verb, StoryRule rule) {
        StoryRule.Occasion occasion = rule.occasion();
        Phrase phrase = story.grammar().usual(verb);
        List<String> about =
                phrase.second() != Phrase.Slot.PLACE || occasion.topics().isEmpty()
                        ? List.of()
                        : List.of(topics(occasion.topics()));
        List<String> others =
                phrase.second() == Phrase.Slot.OTHER && !occasion.others().isEmpty()
                        ? occasion.others().stream().map(names::ofObject).toList()
                        : List.of("something");
        if (!phrase.takesAThing() || occasion.things().isEmpty()) {
            return others.stream().map(other -> on(rule, InformActions.of(verb, ANYTHING, other, "something"), about));
        }
        return occasion.things().stream()
                .flatMap(id -> verb == Action.GO_THROUGH && story.doors().containsKey(id)
                        ? Stream.of(onGoing(rule, "the move passes " + names.ofObject(id)))
                        : others.stream()
                                .map(other -> on(
                                        rule, InformActions.of(verb, names.ofObject(id), other, "something"), about)));
    }

    private static String topics(List<List<String>> topics) {
        String any = topics.stream()
                .map(words -> words.stream()
                        .map(InformText::quoted)
                        .collect(Collectors.joining(", ", "the topic has {", "}")))
                .collect(Collectors.joining(" or "));
        return topics.size() == 1 ? any : "(" + any + ")";
    }

    /** Inform would sort the rules in its own way, which is not quite the story's. */
    private void writeOrder() {
        workings.paragraph("[Your own rules come first. The plan's follow in this order.]");
        Stream.concat(story.rules().rivals().stream(), story.rules().all().stream())
                .map(StoryRule::id)
                .distinct()
                .forEach(id -> requireNonNull(written.get(id))
                        .forEach((name, rulebook) ->
                                workings.line("The " + name + " is listed last in the " + rulebook + " rules.")));
        workings.line("");
    }

    /** The hints, and the phrase that finds the first whose step is not done. */
    void writeHints(List<Hint> hints) {
        workings.table(
                "Hint Texts",
                List.of("hint-nudge (a text)", "hint-answer (a text)"),
                hints.stream()
                        .map(hint -> List.of(InformText.quoted(hint.nudge()), InformText.quoted(hint.answer())))
                        .toList());
        workings.table(
                "Hint Needs",
                List.of("hint-step (a number)", "hint-need (a thing)"),
                IntStream.range(0, hints.size())
                        .boxed()
                        .flatMap(i -> hints.get(i).needs().stream()
                                .map(thing -> List.of(String.valueOf(i + 1), names.ofObject(thing))))
                        .toList());
        List<String> steps = new ArrayList<>();
        for (Hint hint : hints) {
            String done = "hinted-step-" + (steps.size() + 1) + " is behind us";
            workings.decision(
                    done,
                    Stream.of(
                                    hint.conditions().stream().map(terms::condition),
                                    hint.rules().stream().map(id -> names.of("event", id) + " is not unfired"),
                                    hint.goals().stream()
                                            .map(goal ->
                                                    "the met in row " + (goal + 1) + " of the Table of Goals is true"))
                            .flatMap(each -> each)
                            .toList());
            steps.add("unless " + done + ", decide on " + (steps.size() + 1));
        }
        steps.add("decide on 0");
        workings.phrase("To decide which number is the first step undone", steps);
    }
}
