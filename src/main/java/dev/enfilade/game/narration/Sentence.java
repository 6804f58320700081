package dev.enfilade.game.narration;

import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.language.Noun;
import dev.enfilade.plan.Direction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One sentence of a description, with the part that each word plays. There is no dictionary of nouns: a word is one unless
 * a {@link WordList}, its ending or its neighbours say otherwise.
 */
final class Sentence {
    static final String COMMA = ",";
    private static final Set<String> ARTICLES = Set.of("a", "an", "the");
    private static final Pattern END = Pattern.compile("[.;:!?\\n]+");
    private static final Pattern PAUSE = Pattern.compile("[,()\\[\\]\"“”—–]|\\s-+\\s|--");
    private static final Pattern COMPASS =
            Pattern.compile("(north|south|east|west|(?:north|south)-?(?:east|west))(?:wards?)?");
    private static final Pattern TWO_POINTS = Pattern.compile("(?i)\\b(north|south) (east|west)\\b");
    private static final Pattern ADJECTIVE = Pattern.compile(".{3,}(ous|less)");
    private static final Pattern PARTICIPLE = Pattern.compile(".*[aeiouy].*(ing|(?<!e)ed)");
    private static final Pattern BED = Pattern.compile(".*[^bmr]bed|.*erbed");

    enum Part {
        DETERMINER,
        /** Any other little word, an adverb, or a comma. */
        FUNCTION,
        /** A point of the compass, other than in "the north wall", where it is a modifier. */
        DIRECTION,
        MODIFIER,
        NOUN,
        /** Probably a verb, but perhaps a noun. */
        DOUBTFUL,
        VERB
    }

    private final List<String> words;
    private final List<Part> parts = new ArrayList<>();

    private Sentence(List<String> words) {
        this.words = words;
        for (int at = 0; at < words.size(); at++) {
            parts.add(classify(at));
        }
        for (int at = 0; at < words.size(); at++) {
            if (part(at) == Part.DIRECTION && isInAPhrase(at + 1)) {
                parts.set(at, Part.MODIFIER);
            }
        }
    }

    /** The sentences of a text. */
    static List<Sentence> in(String text) {
        return END.splitAsStream(TWO_POINTS.matcher(text).replaceAll("$1-$2"))
                .filter(sentence -> !sentence.isBlank())
                .map(sentence -> {
                    List<String> words = new ArrayList<>();
                    PAUSE.splitAsStream(sentence).forEach(stretch -> {
                        words.addAll(Grammar.words(stretch));
                        words.add(COMMA);
                    });
                    return new Sentence(words);
                })
                .toList();
    }

    /** The point of the compass that a word of prose names. */
    static Optional<Direction> compassPoint(String word) {
        Matcher matcher = COMPASS.matcher(word);
        return matcher.matches()
                ? Optional.of(
                        Direction.valueOf(matcher.group(1).replace("-", "").toUpperCase(Locale.ROOT)))
                : Optional.empty();
    }

    int length() {
        return words.size();
    }

    /** A word by its position. Beyond either end there are commas. */
    String word(int at) {
        return at >= 0 && at < words.size() ? words.get(at) : COMMA;
    }

    Part part(int at) {
        return at >= 0 && at < parts.size() ? parts.get(at) : Part.FUNCTION;
    }

    boolean isInAPhrase(int at) {
        return part(at) == Part.NOUN || part(at) == Part.MODIFIER;
    }

    /** Every word that could be part of a noun phrase, in each form in which a player might type it. */
    Stream<String> nounWords() {
        return IntStream.range(0, length())
                .filter(at -> isInAPhrase(at) || part(at) == Part.DOUBTFUL)
                .mapToObj(this::word)
                .flatMap(word -> Stream.concat(
                        Stream.of(word), Arrays.stream(word.split("-", -1)).filter(piece -> !isLittle(piece))))
                .flatMap(word -> Stream.of(
                        word, word.endsWith("'s") ? word.substring(0, word.length() - 2) : WordList.singular(word)));
    }

    /** The noun phrases, without their determiners: "black and white tiles". The last word of each is its noun. */
    List<List<String>> phrases() {
        List<List<String>> phrases = new ArrayList<>();
        int at = 0;
        while (at < length()) {
            int start = at;
            int noun = -1;
            while (part(at) == Part.NOUN
                    || (noun < 0 && (part(at) == Part.MODIFIER || (at > start && joinsModifiers(at))))
                    || (part(at) == Part.MODIFIER && isPossessive(word(at)))) {
                noun = part(at) == Part.NOUN ? at : -1;
                at++;
            }
            if (noun >= 0) {
                phrases.add(words.subList(start, noun + 1).stream()
                        .filter(word -> !word.equals(COMMA))
                        .toList());
            }
            at = Math.max(at, start + 1);
        }
        return phrases;
    }

    private boolean joinsModifiers(int at) {
        return (word(at).equals("and") || word(at).equals(COMMA))
                && part(at - 1) == Part.MODIFIER
                && part(at + 1) == Part.MODIFIER;
    }

    private static boolean isPossessive(String word) {
        return word.endsWith("'s");
    }

    private static boolean isLittle(String word) {
        return word.equals(COMMA)
                || WordList.DETERMINERS.has(word)
                || WordList.SUBJECTS.has(word)
                || WordList.AUXILIARIES.has(word)
                || WordList.CONJUNCTIONS.has(word)
                || WordList.PREPOSITIONS.has(word)
                || WordList.OTHERS.has(word);
    }

    private static boolean isVerb(String word) {
        return WordList.VERBS.hasNoun(word) && !WordList.NOUNS.has(word);
    }

    /** Whether a word that is not yet classified could carry on a noun phrase. */
    private boolean couldFollow(int at) {
        String word = word(at);
        return !isLittle(word)
                && !WordList.SOMETIMES.has(word)
                && !isVerb(word)
                && compassPoint(word).isEmpty()
                && !isAdverb(word);
    }

    private static boolean isAdverb(String word) {
        return word.length() > 4 && word.endsWith("ly") && !WordList.NOUNS.has(word) && !WordList.ADJECTIVES.has(word);
    }

    /** Whether the words before a position have begun a noun phrase that has no noun yet. */
    private boolean awaitsNoun(int at) {
        return part(at - 1) == Part.DETERMINER
                || (part(at - 1) == Part.MODIFIER && !word(at - 1).equals("one"));
    }

    private Part classify(int at) {
        String word = word(at);
        boolean awaited = awaitsNoun(at);
        if (WordList.DETERMINERS.has(word)) {
            return Part.DETERMINER;
        } else if (WordList.SOMETIMES.has(word)) {
            Part unawaited = part(at - 1) == Part.NOUN && !couldFollow(at + 1) && part(at - 2) != Part.FUNCTION
                    ? Part.DOUBTFUL
                    : Part.FUNCTION;
            return !awaited ? unawaited : couldFollow(at + 1) ? Part.MODIFIER : Part.NOUN;
        } else if (isLittle(word) || WordList.NEGATIONS.has(word)) {
            // As in "a down pillow" and "the being".
            boolean lent = ARTICLES.contains(word(at - 1))
                    && (WordList.PREPOSITIONS.has(word) || WordList.AUXILIARIES.has(word));
            return lent ? Part.DOUBTFUL : Part.FUNCTION;
        } else if (compassPoint(word).isPresent()) {
            return Part.DIRECTION;
        } else if (WordList.NOUNS.hasNoun(word) || BED.matcher(word).matches()) {
            return wouldBeAVerb(at) ? Part.DOUBTFUL : Part.NOUN;
        } else if (WordList.ADJECTIVES.has(word)
                || isPossessive(word)
                || ADJECTIVE.matcher(word).matches()) {
            return Part.MODIFIER;
        } else if (isAdverb(word)) {
            return !awaited ? Part.FUNCTION : couldFollow(at + 1) ? Part.MODIFIER : Part.NOUN;
        } else if (WordList.IRREGULAR_VERBS.has(word)
                || PARTICIPLE.matcher(word).matches()) {
            return participle(at);
        } else if (awaited) {
            return Part.NOUN;
        } else if (isVerb(word)) {
            return verb(at);
        }
        return WordList.NOUNS_OR_VERBS.hasNoun(word) ? nounOrVerb(at) : wouldBeAVerb(at) ? Part.DOUBTFUL : Part.NOUN;
    }

    /** A verb may yet be a noun where it has no subject: "a smell of burns", "an ivy climb", "gleams are everywhere". */
    private Part verb(int at) {
        String before = word(at - 1);
        boolean compound =
                part(at - 1) == Part.NOUN && !agreesWithNoun(at) && !WordList.isPlural(word(at)) && isOneThing(at);
        boolean governed = WordList.PREPOSITIONS.has(before) && !before.equals("to");
        boolean subject = at == 0 || isVerb(word(at + 1)) || WordList.AUXILIARIES.has(word(at + 1));
        return compound || governed || subject ? Part.DOUBTFUL : Part.VERB;
    }

    private Part participle(int at) {
        String word = word(at);
        boolean afterNoun = part(at - 1) == Part.NOUN;
        boolean afterSubject = WordList.SUBJECTS.has(word(at - 1));
        if (couldFollow(at + 1) && !afterSubject) {
            return afterNoun ? Part.DOUBTFUL : Part.MODIFIER;
        } else if (awaitsNoun(at)) {
            return word.endsWith("ing") ? Part.NOUN : Part.MODIFIER;
        }
        boolean known = WordList.VERBS.hasParticiple(word) || WordList.NOUNS_OR_VERBS.hasParticiple(word);
        boolean afterPreposition = WordList.PREPOSITIONS.has(word(at - 1));
        boolean inAList = word(at + 1).equals(COMMA) || word(at + 1).equals("and");
        return (word.endsWith("ing") ? !known || afterPreposition : inAList && !afterNoun) ? Part.DOUBTFUL : Part.VERB;
    }

    private Part nounOrVerb(int at) {
        String before = word(at - 1);
        String after = word(at + 1);
        if (WordList.SUBJECTS.has(before) || before.equals("as")) {
            return Part.VERB;
        } else if (part(at - 1) != Part.NOUN) {
            // "At the north end" has a noun, and "to the north stands" a verb.
            boolean placed = part(at - 1) == Part.DIRECTION
                    && part(at - 2) == Part.DETERMINER
                    && !word(at - 3).equals("to");
            boolean governed = placed || (WordList.PREPOSITIONS.has(before) && !before.equals("to"));
            boolean verbal = WordList.DETERMINERS.has(after)
                    || WordList.AUXILIARIES.has(before)
                    || before.equals("to")
                    || before.equals("can");
            return governed || !verbal ? Part.NOUN : Part.DOUBTFUL;
        } else if (!agreesWithNoun(at) || isVerb(after) || WordList.AUXILIARIES.has(after)) {
            return Part.NOUN;
        }
        return isOneThing(at) || (WordList.isPlural(before) && !couldFollow(at + 1)) ? Part.VERB : Part.DOUBTFUL;
    }

    /** Whether a word stands where the verb would: "vaults sweat", "a fire smoulders", "ivy smothers the wall". */
    private boolean wouldBeAVerb(int at) {
        return part(at - 1) == Part.NOUN
                && agreesWithNoun(at)
                && (!WordList.isPlural(word(at)) || isOneThing(at) || WordList.DETERMINERS.has(word(at + 1)));
    }

    private boolean agreesWithNoun(int at) {
        return WordList.isPlural(word(at - 1)) != Noun.looksPlural(word(at));
    }

    /** Whether the noun phrase that ends before a position began with "a", and so cannot end in a plural. */
    private boolean isOneThing(int at) {
        int start = at - 1;
        while (isInAPhrase(start)
                && !word(start).equals("one")
                && !word(start).equals("dozen")
                && !word(start).equals("hundred")) {
            start--;
        }
        return List.of("a", "an", "one", "each", "every", "another", "this").contains(word(start));
    }
}
