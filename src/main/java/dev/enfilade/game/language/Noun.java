package dev.enfilade.game.language;

import dev.enfilade.text.Counting;
import dev.enfilade.text.Streams;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The name of a door or a thing in the game, with its articles and the words that the player may call it by.
 *
 * @param name without its article
 * @param article the indefinite one; empty for a proper name
 * @param is the verb that agrees with it
 * @param spoken its name as every player can type it
 * @param words those that the player can call it by
 */
public record Noun(
        String name, String definite, String article, boolean plural, String is, String spoken, List<String> words) {
    private static final Pattern ARTICLE = Pattern.compile("(?is)(the|an?|some)\\s+(\\S.*)");
    private static final Pattern PLURAL = Pattern.compile(".*[a-z][^siu']s");
    private static final Pattern TAKES_AN =
            Pattern.compile("(?!uni|us[aeu]|uten|uri|eu|one\\b)[aeiouàáâäèéêìíòóôöùúü].*|hour.*|honest.*|heir.*|8.*");

    /** The noun for a name as a designer wrote it, with or without an article. */
    public static Noun of(String written, List<String> moreWords, Wording wording, Grammar grammar) {
        Matcher withArticle = ARTICLE.matcher(written.strip());
        String name = withArticle.matches() ? withArticle.group(2) : written.strip();
        List<String> words = new ArrayList<>(Grammar.words(name));
        int head = words.contains("of") ? words.indexOf("of") - 1 : words.size() - 1;
        boolean plural = head >= 0 && looksPlural(words.get(head));
        String guessed = plural
                ? "some"
                : !words.isEmpty() && TAKES_AN.matcher(words.get(0)).matches() ? "an" : "a";
        String article = withArticle.matches() ? withArticle.group(1).toLowerCase(Locale.ROOT) : guessed;
        if (words.stream().noneMatch(grammar::canName)) {
            words.add(wording.say("name.alias"));
            name = wording.say("name.aliased", Map.of("name", name, "alias", wording.say("name.alias")));
        }
        String spoken = words.stream().filter(grammar::canName).collect(Collectors.joining(" "));
        words.addAll(moreWords);
        return new Noun(
                name,
                wording.definite(name),
                article,
                plural,
                wording.say(plural ? "verb.are" : "verb.is"),
                spoken,
                words.stream().filter(Streams.unseen()).toList());
    }

    public static boolean looksPlural(String word) {
        return PLURAL.matcher(word).matches();
    }

    /** The noun for several alike: "six chairs", which are "the chairs" and answer to "chair" too. */
    public static Noun several(String written, int count, List<String> moreWords, Wording wording, Grammar grammar) {
        Matcher withArticle = ARTICLE.matcher(written.strip());
        String one = withArticle.matches() ? withArticle.group(2) : written.strip();
        List<String> words = new ArrayList<>(Grammar.words(one));
        moreWords.forEach(word -> words.addAll(List.of(word, Counting.plural(word))));
        if (count <= Counting.NUMBERS.size()) {
            words.add(Counting.number(count));
        }
        Noun all = of(Counting.plural(one), words, wording, grammar);
        return new Noun(
                all.name, all.definite, Counting.number(count), true, wording.say("verb.are"), all.spoken, all.words);
    }

    /** A name as a designer wrote it, with the definite article in place of any other. */
    public static String definite(String written, Wording wording) {
        Matcher withArticle = ARTICLE.matcher(written.strip());
        return wording.definite(withArticle.matches() ? withArticle.group(2) : written.strip());
    }

    /** The noun for something without a name of its own, called by the first of its words. */
    public static Noun plain(List<String> words, Wording wording) {
        return new Noun(
                words.get(0),
                wording.definite(words.get(0)),
                "a",
                false,
                wording.say("verb.is"),
                words.get(0),
                List.copyOf(new LinkedHashSet<>(words)));
    }

    /** This noun as a person's own name, which takes no article. */
    public Noun proper(Wording wording) {
        return new Noun(name, name, "", false, wording.say("verb.is"), spoken, words);
    }

    /** The name for several of it. */
    public String pluralName() {
        return Counting.plural(name);
    }

    /** This noun, which the player can also call by its plural. A description may well speak of "the bookcases". */
    public Noun answeringToItsPlural() {
        return new Noun(
                name,
                definite,
                article,
                plural,
                is,
                spoken,
                Stream.concat(words.stream(), Grammar.words(pluralName()).stream())
                        .filter(Streams.unseen())
                        .toList());
    }

    public boolean isProper() {
        return article.isEmpty();
    }

    public String indefinite() {
        return isProper() ? name : article + " " + name;
    }
}
