package dev.enfilade.game.narration;

import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.language.Wording;
import java.util.List;
import java.util.regex.Pattern;

/** Puts the name of a room or a location into a sentence. A story says "the Kitchen", but "Agatha's Bedroom" and "Room 12". */
record PlaceNames(boolean story, Wording wording, Grammar grammar) {
    private static final Pattern ALIAS = Pattern.compile("\\s*\\([^()]*\\)");
    private static final Pattern ARTICLE = Pattern.compile("(The|An?) .*");

    /** A number or a letter that labels a room, as in "Room 12", "Hall B" and "E023", but not "2nd floor landing". */
    private static final Pattern LABEL = Pattern.compile("(?!\\d+(st|nd|rd|th)$).*\\d.*|[b-z]|i{2,3}|iv|vi{1,3}|ix");

    String inProse(String name) {
        if (!story) {
            return name;
        } else if (ARTICLE.matcher(name).matches()) {
            return Character.toLowerCase(name.charAt(0)) + name.substring(1);
        }
        return takesArticle(ALIAS.matcher(name).replaceAll("")) ? wording.definite(name) : name;
    }

    private boolean takesArticle(String name) {
        List<String> words = Grammar.words(name);
        if (words.isEmpty()) {
            return false;
        }
        String first = words.get(0);
        boolean owned = words.stream().anyMatch(word -> word.endsWith("'s") && !isARole(word));
        boolean adverb = words.size() == 1
                ? WordList.OTHERS.has(first) || WordList.PREPOSITIONS.has(first)
                : WordList.PREPOSITIONS.has(first) && WordList.DETERMINERS.has(words.get(1));
        return !(owned
                || adverb
                || WordList.DETERMINERS.has(first)
                || grammar.is(Grammar.Particle.TITLES, first)
                || words.get(words.size() - 1).equals("a")
                || words.stream().anyMatch(word -> LABEL.matcher(word).matches()));
    }

    /** It is "the Butler's Pantry", since a butler is no one's name. */
    private static boolean isARole(String possessive) {
        return WordList.ROLES.has(possessive.substring(0, possessive.length() - 2));
    }
}
