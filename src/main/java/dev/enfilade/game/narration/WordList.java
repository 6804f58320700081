package dev.enfilade.game.narration;

import static java.util.Objects.requireNonNull;

import dev.enfilade.game.language.Noun;
import dev.enfilade.text.Keyword;
import dev.enfilade.text.Resources;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The lists of ordinary English words in {@code english.properties}. */
enum WordList {
    DETERMINERS,
    SUBJECTS,
    AUXILIARIES,
    CONJUNCTIONS,
    PREPOSITIONS,
    OTHERS,
    SOMETIMES,
    NEGATIONS,
    VERBS,
    IRREGULAR_VERBS,
    NOUNS_OR_VERBS,
    NOUNS,
    IRREGULAR_PLURALS,
    ADJECTIVES,
    ABSTRACT,
    WAYS,
    FLIGHTS,
    SIGHTS,
    ROLES;

    private static final Map<WordList, Set<String>> WORDS = read();
    private static final Map<String, String> SINGULARS = IRREGULAR_PLURALS.words().stream()
            .collect(Collectors.toMap(
                    pair -> pair.substring(0, pair.indexOf(':')), pair -> pair.substring(pair.indexOf(':') + 1)));
    private static final Pattern TAKES_ES = Pattern.compile(".*(ch|sh|ss|x|zz|o)es");

    private static Map<WordList, Set<String>> read() {
        Map<String, String> source = Resources.properties("text/english.properties");
        Map<WordList, Set<String>> words = new EnumMap<>(WordList.class);
        for (WordList list : values()) {
            words.put(
                    list,
                    Set.copyOf(
                            List.of(requireNonNull(source.get(Keyword.of(list))).split("\\s+", -1))));
        }
        return words;
    }

    private Set<String> words() {
        return requireNonNull(WORDS.get(this));
    }

    boolean has(String word) {
        return words().contains(word);
    }

    /** Whether it has a word or, for a plural, its singular. */
    boolean hasNoun(String word) {
        return has(word) || has(singular(word));
    }

    /** Whether a word is the -ing or -ed form of one of these verbs. */
    boolean hasParticiple(String word) {
        int ending = word.endsWith("ing") ? 3 : word.endsWith("ed") ? 2 : 0;
        if (ending == 0 || word.length() < ending + 2) {
            return false;
        }
        String stem = word.substring(0, word.length() - ending);
        String shorter = stem.substring(0, stem.length() - 1);
        boolean doubled = shorter.endsWith(stem.substring(shorter.length()));
        return has(stem) || has(stem + "e") || (doubled && has(shorter)) || (stem.endsWith("y") && has(shorter + "ie"));
    }

    static boolean isPlural(String word) {
        return SINGULARS.containsKey(word) || (Noun.looksPlural(word) && !NOUNS.has(word));
    }

    /** The singular of a noun, which is also the plain form of a verb that ends in -s. */
    static String singular(String word) {
        int length = word.length();
        if (SINGULARS.containsKey(word) || !isPlural(word)) {
            return SINGULARS.getOrDefault(word, word);
        } else if (word.endsWith("ies") && length > 4) {
            return word.substring(0, length - 3) + "y";
        } else if (word.endsWith("lves")) {
            return word.substring(0, length - 3) + "f";
        }
        return word.substring(0, length - (TAKES_ES.matcher(word).matches() ? 2 : 1));
    }
}
