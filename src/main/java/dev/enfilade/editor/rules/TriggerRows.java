package dev.enfilade.editor.rules;

import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.language.Phrase;
import dev.enfilade.game.narration.RuleSentence;
import dev.enfilade.plan.Rule;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.rules.Trigger;
import dev.enfilade.text.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows of a rule's form that say when it fires. They ask only for what its kind and its verbs take. */
record TriggerRows(Trigger trigger, RuleSentence sentence) {
    List<FormRow<Rule>> rows() {
        List<Blank<Rule>> first = new ArrayList<>();
        first.add(Blank.Choice.of(
                "Occasion", List.of(Trigger.Kind.values()), TriggerRows::title, trigger.kind(), TriggerRows::as));
        if (trigger.kind() == Trigger.Kind.TURNS) {
            first.add(new Blank.Text<>(
                    "Turns",
                    Blank.Form.NUMBER,
                    String.valueOf(trigger.turns()),
                    "",
                    true,
                    (rule, text) -> rule.withTrigger(rule.trigger().withTurns(Numbers.parseWhole(text)))));
            first.add(new Blank.Words<>("in a row, with the conditions holding"));
        } else if (trigger.kind() != Trigger.Kind.ACTION) {
            first.add(RuleForm.pick(
                    "Place",
                    Wanted.PLACE,
                    trigger.place(),
                    "",
                    sentence,
                    (rule, spot) -> rule.withTrigger(rule.trigger().withPlace(spot.orElse(null)))));
        }
        List<FormRow<Rule>> rows = new ArrayList<>(List.of(new FormRow<>("When", first)));
        if (trigger.kind() == Trigger.Kind.ACTION) {
            Grammar grammar = RuleSentence.grammarOf(sentence.plan());
            rows.add(new FormRow<>(
                    "Verbs",
                    List.of(new Blank.Verbs<>(
                            "Verbs",
                            trigger.verbs(),
                            (rule, verbs) ->
                                    rule.withTrigger(trimmed(rule.trigger().withVerbs(verbs), grammar))))));
            objects(phrases(trigger, grammar)).ifPresent(rows::add);
        }
        return rows;
    }

    private static String title(Trigger.Kind kind) {
        return switch (kind) {
            case ACTION -> "the player does something";
            case ENTER -> "the player enters";
            case LEAVE -> "the player leaves";
            case DESCRIBE -> "a place is described";
            case TURNS -> "some turns pass";
        };
    }

    /** Most rules on an action take its place, and most others add to what happens. */
    private static Rule as(Rule rule, Trigger.Kind kind) {
        if (kind == rule.trigger().kind()) {
            return rule;
        }
        boolean placed = kind != Trigger.Kind.ACTION && kind != Trigger.Kind.TURNS;
        return rule.withTrigger(Trigger.at(kind, placed ? rule.trigger().place() : null))
                .withInstead(kind == Trigger.Kind.ACTION);
    }

    private static List<Phrase> phrases(Trigger trigger, Grammar grammar) {
        return trigger.verbs().stream()
                .flatMap(keyword -> grammar.verb(keyword).stream())
                .map(grammar::usual)
                .toList();
    }

    private static Optional<Phrase> taking(Phrase.Slot slot, List<Phrase> phrases) {
        return phrases.stream().filter(phrase -> phrase.second() == slot).findFirst();
    }

    /** A trigger without what none of its verbs takes, which would be named and never shown. */
    static Trigger trimmed(Trigger trigger, Grammar grammar) {
        List<Phrase> phrases = phrases(trigger, grammar);
        if (phrases.isEmpty() || phrases.size() < trigger.verbs().size()) {
            return trigger;
        }
        return trigger.withThing(phrases.stream().anyMatch(Phrase::takesAThing) ? trigger.thing() : null)
                .withOther(taking(Phrase.Slot.OTHER, phrases).isPresent() ? trigger.other() : null)
                .withTopics(taking(Phrase.Slot.PLACE, phrases).isPresent() ? trigger.topics() : List.of());
    }

    private Optional<FormRow<Rule>> objects(List<Phrase> phrases) {
        if (!phrases.isEmpty() && phrases.stream().noneMatch(Phrase::takesAThing)) {
            return Optional.empty();
        }
        List<Blank<Rule>> blanks = new ArrayList<>();
        blanks.add(object("Thing", trigger.thing(), Trigger::withThing));
        taking(Phrase.Slot.OTHER, phrases).ifPresent(phrase -> {
            blanks.add(new Blank.Words<>(String.join(" ", phrase.joint())));
            blanks.add(object("Other thing", trigger.other(), Trigger::withOther));
        });
        taking(Phrase.Slot.PLACE, phrases).ifPresent(phrase -> {
            blanks.add(new Blank.Words<>(String.join(" ", phrase.joint())));
            blanks.add(new Blank.Text<>(
                    "Topics",
                    Blank.Form.LINE,
                    String.join(", ", trigger.topics()),
                    "anything, or topics with commas",
                    false,
                    (rule, text) -> rule.withTrigger(rule.trigger().withTopics(topics(text)))));
        });
        return Optional.of(new FormRow<>(
                "Thing",
                blanks,
                Stream.concat(Stream.ofNullable(trigger.thing()), Stream.ofNullable(trigger.other()))
                        .flatMap(id -> naming(id).stream())
                        .toList()));
    }

    /** Stairs that are only an exit become something to act on once they have a name. */
    private Optional<FormRow.Help> naming(String id) {
        return sentence.plan()
                .find(Stairs.class, id)
                .filter(stairs ->
                        stairs.name().isBlank() && sentence.story().object(id).isEmpty())
                .map(stairs -> new FormRow.Help(
                        "Without a name, this is only an exit.",
                        new Adjustment("named", "Name it “" + stairs.label() + "”", stairs.withName(stairs.label()))));
    }

    private interface Naming {
        Trigger apply(Trigger trigger, @Nullable String id);
    }

    private Blank<Rule> object(String name, @Nullable String id, Naming naming) {
        return RuleForm.pick(
                name,
                Wanted.OBJECT,
                RuleForm.spotOf(id),
                "anything",
                sentence,
                (rule, spot) -> rule.withTrigger(naming.apply(rule.trigger(), RuleForm.idOf(spot))));
    }

    static List<String> topics(String typed) {
        return Arrays.stream(typed.split("[,|]"))
                .map(String::strip)
                .filter(topic -> !topic.isEmpty())
                .toList();
    }
}
