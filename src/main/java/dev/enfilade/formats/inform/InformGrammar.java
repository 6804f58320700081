package dev.enfilade.formats.inform;

import static java.util.Objects.requireNonNull;

import dev.enfilade.game.language.Action;
import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.language.Phrase;
import dev.enfilade.game.language.RelativeDirection;
import dev.enfilade.game.language.Verb;
import dev.enfilade.game.language.Wording;
import dev.enfilade.plan.Direction;
import dev.enfilade.text.Keyword;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The story's vocabulary: tables for the reader in {@code reading.ni}, and {@code Understand} lines for Inform's parser. */
record InformGrammar(Grammar grammar, Wording wording, SourceText out) {
    /** The phrases with things that the Standard Rules already have. */
    private static final Set<String> STANDARD = Set.of(
            "examine {thing}",
            "x {thing}",
            "look at {thing}",
            "l at {thing}",
            "look {thing}",
            "l {thing}",
            "search {thing}",
            "look in {thing}",
            "look inside {thing}",
            "look into {thing}",
            "look under {thing}",
            "look through {thing}",
            "l through {thing}",
            "l in {thing}",
            "l under {thing}",
            "move {thing}",
            "open {thing}",
            "close {thing}",
            "shut {thing}",
            "unlock {thing} with {other}",
            "open {thing} with {other}",
            "lock {thing} with {other}",
            "take {things}",
            "get {things}",
            "carry {things}",
            "pick up {things}",
            "pick {things} up",
            "take {things} from {other}",
            "take {things} off {other}",
            "get {things} from {other}",
            "remove {things} from {other}",
            "put {things} in {other}",
            "put {things} into {other}",
            "put {things} inside {other}",
            "insert {things} in {other}",
            "insert {things} into {other}",
            "drop {things} in {other}",
            "drop {things} into {other}",
            "put {things} on {other}",
            "put {things} onto {other}",
            "drop {things} on {other}",
            "drop {things} onto {other}",
            "drop {things}",
            "put down {things}",
            "put {things} down",
            "wear {thing}",
            "put on {thing}",
            "put {thing} on",
            "don {thing}",
            "take off {thing}",
            "take {thing} off",
            "remove {thing}",
            "doff {thing}",
            "sit on {thing}",
            "enter {thing}",
            "cross {thing}",
            "go through {thing}",
            "walk through {thing}",
            "sit in {thing}",
            "ask {thing} about {place}");

    void write() {
        out.paragraph("Chapter - Vocabulary");
        out.paragraph("A deed is a kind of value. The deeds are "
                + Arrays.stream(Action.values()).map(InformGrammar::deed).collect(Collectors.joining(", ")) + ".");
        writeWords();
        writeSides();
        writePhrases();
        writeForInform();
    }

    private void writeWords() {
        for (Grammar.Particle particle : List.of(
                Grammar.Particle.ALL,
                Grammar.Particle.BUT,
                Grammar.Particle.AND,
                Grammar.Particle.THEN,
                Grammar.Particle.IT,
                Grammar.Particle.THEM,
                Grammar.Particle.HIM,
                Grammar.Particle.TITLES)) {
            writeToken(Keyword.of(particle), grammar.wordsFor(particle).stream());
        }
        writeToken(
                "noise",
                Stream.of(Grammar.Particle.ARTICLES, Grammar.Particle.RESERVED)
                        .flatMap(each -> grammar.wordsFor(each).stream()));
        writeToken(
                "verb",
                Stream.concat(
                        grammar.phrases().stream()
                                .flatMap(phrase -> phrase.opening().stream().limit(1)),
                        Arrays.stream(Direction.values()).flatMap(direction -> grammar.doorWords(direction).stream())));
        writeList("ordinal", Grammar.Particle.ORDINALS);
        writeList("outdoors", Grammar.Particle.OUTDOORS);
        out.table(
                "Direction Words",
                List.of("topic", "heading (an object)"),
                Arrays.stream(Direction.values())
                        .map(direction -> List.of(either(grammar.wordsFor(direction)), direction.word()))
                        .toList());
        for (Direction direction : Direction.values()) {
            out.line(understand(
                    grammar.doorWords(direction),
                    "a door when the way through the item described is " + direction.word()));
            if (direction.isCompass()) {
                out.line(understand(
                        grammar.doorWords(direction),
                        "a wall-aperture when " + direction.word()
                                + " is listed in the outlook-ways of the item described"));
            }
        }
    }

    private void writeList(String name, Grammar.Particle particle) {
        out.paragraph("The " + name + " words is always {"
                + grammar.wordsFor(particle).stream().map(InformText::quoted).collect(Collectors.joining(", ")) + "}.");
    }

    private void writeToken(String name, Stream<String> words) {
        out.line(understand(words.distinct().toList(), "\"[" + name + "-word]\""));
    }

    private void writeSides() {
        for (RelativeDirection side : RelativeDirection.values()) {
            out.line(understand(
                    grammar.wordsFor(side),
                    "a door when the side of the way through the item described is " + side.number()));
            out.line(understand(
                    grammar.wordsFor(side),
                    "a wall-aperture when the direction on side " + side.number()
                            + " is listed in the outlook-ways of the item described"));
        }
        out.line("");
        out.table(
                "Sides",
                List.of("side-number", "deed-name", "plain-text", "onward-text", "move-text", "hand-text"),
                RelativeDirection.AS_TOLD.stream()
                        .map(side -> List.of(
                                String.valueOf(side.number()),
                                deed(Action.towards(side)),
                                InformText.quoted(wording.side(side)),
                                InformText.quoted(wording.onward(side)),
                                InformText.quoted(wording.say("move." + side.keyword())),
                                InformText.quoted(grammar.wordsFor(side).get(0))))
                        .toList());
    }

    private void writePhrases() {
        Map<Boolean, List<Phrase>> slotted = grammar.phrases().stream()
                .collect(Collectors.partitioningBy(phrase -> phrase.first() != Phrase.Slot.NONE));
        out.table(
                "Whole Commands",
                List.of("topic", "deed-name"),
                requireNonNull(slotted.get(false)).stream()
                        .map(phrase -> List.of(either(List.of(phrase.text())), deed(phrase.verb())))
                        .toList());
        out.table(
                "Phrases",
                List.of("topic", "opening-length", "first-slot", "joint", "joint-length", "second-slot", "deed-name"),
                requireNonNull(slotted.get(true)).stream()
                        .sorted(Comparator.comparing(phrase -> phrase.opening().isEmpty()))
                        .map(phrase -> List.of(
                                phrase.opening().isEmpty() ? "--" : either(List.of(String.join(" ", phrase.opening()))),
                                String.valueOf(phrase.opening().size()),
                                Keyword.of(phrase.first()) + "-slot",
                                InformText.quoted(String.join(" ", phrase.joint())),
                                String.valueOf(phrase.joint().size()),
                                Keyword.of(phrase.second()) + "-slot",
                                deed(phrase.verb())))
                        .toList());
        out.table(
                "Deeds",
                List.of("deed-name", "usual-verb"),
                Arrays.stream(Action.values())
                        .filter(action -> grammar.usual(action).first() != Phrase.Slot.NONE)
                        .map(action -> List.of(
                                deed(action),
                                InformText.quoted(
                                        String.join(" ", grammar.usual(action).opening()))))
                        .toList());
    }

    /** So that the story's verbs work on the author's own things too. */
    private void writeForInform() {
        for (Phrase phrase : grammar.phrases()) {
            if (takesAThing(phrase) && !STANDARD.contains(phrase.text())) {
                out.line(understand(phrase));
            }
        }
        out.line("");
    }

    static boolean takesAThing(Phrase phrase) {
        return phrase.first() == Phrase.Slot.THING || phrase.first() == Phrase.Slot.THINGS;
    }

    static String understand(Phrase phrase) {
        String line = phrase.text()
                .replace("{things}", "[things]")
                .replace("{place}", "[text]")
                .replaceAll("\\{\\w+}", "[something]");
        return understand(List.of(line), phrase.verb() instanceof Action action ? name(action) : "");
    }

    private static String either(List<String> phrases) {
        return phrases.stream().map(phrase -> '"' + phrase + '"').collect(Collectors.joining(" or "));
    }

    static String understand(List<String> phrases, String meaning) {
        return "Understand " + either(phrases) + " as " + meaning + ".";
    }

    private static String deed(Verb verb) {
        return verb.keyword() + "-deed";
    }

    private static String name(Action action) {
        return switch (action) {
            case EXAMINE -> "examining";
            case SEARCH, LOOK_THROUGH -> "searching";
            case READ -> "reading";
            case OPEN -> "opening";
            case CLOSE -> "closing";
            case UNLOCK -> "unlocking-unaided";
            case LOCK -> "locking-unaided";
            case UNLOCK_WITH -> "unlocking it with";
            case LOCK_WITH -> "locking it with";
            case TAKE -> "taking";
            case TAKE_FROM -> "removing it from";
            case PUT_IN -> "inserting it into";
            case PUT_ON -> "putting it on";
            case DROP -> "dropping";
            case WEAR -> "wearing";
            case REMOVE -> "taking off";
            case GO_THROUGH -> "passing through";
            case SWITCH_ON, SWITCH_OFF, FLICK -> "";
            case SIT -> "resting on";
            case TALK -> "talking to";
            case ASK -> "asking it about";
            default -> throw new IllegalArgumentException(action + " takes no thing");
        };
    }
}
