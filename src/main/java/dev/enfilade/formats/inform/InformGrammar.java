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
import java.util.stream.IntStream;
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

    private static final int LETTERS = 26;

    void write() {
        out.paragraph("Chapter - Vocabulary");
        out.paragraph("A deed is a kind of value. The deeds are "
                + grammar.verbs().stream().map(InformGrammar::deed).collect(Collectors.joining(", ")) + ".");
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
                Grammar.Particle.WITH,
                Grammar.Particle.GREETINGS,
                Grammar.Particle.FURNITURE,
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
        writeToken("verb", grammar.firstWords().stream());
        out.line("To say the first words: say " + InformText.quoted(String.join(" ", grammar.firstWords())) + ".");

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
        List<Phrase> whole = requireNonNull(slotted.get(false));
        List<Phrase> open = requireNonNull(slotted.get(true)).stream()
                .sorted(Comparator.comparing(phrase -> phrase.opening().isEmpty()))
                .toList();
        out.table(
                "Initials",
                List.of("command-rows (a list of numbers)", "phrase-rows (a list of numbers)"),
                IntStream.rangeClosed(0, LETTERS)
                        .mapToObj(letter -> List.of(rowsUnder(letter, whole), rowsUnder(letter, open)))
                        .toList());
        out.table(
                "Whole Commands",
                List.of("topic", "deed-name"),
                whole.stream()
                        .map(phrase -> List.of(either(List.of(phrase.text())), deed(phrase.verb())))
                        .toList());
        out.table(
                "Phrases",
                List.of("topic", "opening-length", "first-slot", "joint", "joint-length", "second-slot", "deed-name"),
                open.stream()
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
                grammar.verbs().stream()
                        .filter(action -> grammar.usual(action).first() != Phrase.Slot.NONE)
                        .map(action -> List.of(
                                deed(action),
                                InformText.quoted(
                                        String.join(" ", grammar.usual(action).opening()))))
                        .toList());
    }

    /** The numbers of the phrases that a command may fit if it begins with a letter, counted from 0; after z comes anything else. */
    private static String rowsUnder(int letter, List<Phrase> phrases) {
        return IntStream.range(0, phrases.size())
                .filter(i -> phrases.get(i).opening().isEmpty()
                        || initial(phrases.get(i).opening().get(0)) == letter)
                .mapToObj(i -> String.valueOf(i + 1))
                .collect(Collectors.joining(", ", "{", "}"));
    }

    private static int initial(String word) {
        return word.charAt(0) >= 'a' && word.charAt(0) <= 'z' ? word.charAt(0) - 'a' : LETTERS;
    }

    /** So that the story's verbs work in orders, and with the nouns that only Inform's parser can read. */
    private void writeForInform() {
        List<Phrase> taught = grammar.phrases().stream()
                .filter(phrase -> isTaught(phrase) && !STANDARD.contains(phrase.text()))
                .toList();
        taught.forEach(phrase -> out.line(understand(phrase)));
        out.line("");
        out.table(
                "Usual Grammar (continued)",
                List.of("verb-name", "verb-action", "verb-particles"),
                taught.stream()
                        .map(phrase -> List.of(
                                InformText.quoted(phrase.opening().get(0)),
                                InformActions.value(phrase.verb()),
                                InformText.quoted(
                                        Stream.concat(phrase.opening().stream().skip(1), phrase.joint().stream())
                                                .collect(Collectors.joining(" ")))))
                        .toList());
        out.phrase(
                "To decide which action name is the action behind (act - a deed)",
                Stream.concat(
                                grammar.verbs().stream()
                                        .filter(verb -> grammar.usual(verb).takesAThing())
                                        .map(verb -> "if the act is " + deed(verb) + ", decide on "
                                                + InformActions.value(verb)),
                                Stream.of("decide on the waiting action"))
                        .toList());
    }

    /** Whether Inform's parser is to know a phrase too. */
    static boolean isTaught(Phrase phrase) {
        return phrase.takesAThing() && !phrase.opening().isEmpty() && !InformActions.hasNoGrammar(phrase.verb());
    }

    static String understand(Phrase phrase) {
        String line = phrase.text()
                .replace("{things}", "[things]")
                .replace("{place}", "[text]")
                .replaceAll("\\{\\w+}", "[something]");
        return understand(List.of(line), InformActions.name(phrase.verb()));
    }

    private static String either(List<String> phrases) {
        return phrases.stream().map(phrase -> '"' + phrase + '"').collect(Collectors.joining(" or "));
    }

    static String understand(List<String> phrases, String meaning) {
        return "Understand " + either(phrases) + " as " + meaning + ".";
    }

    static String deed(Verb verb) {
        return verb.keyword() + "-deed";
    }
}
