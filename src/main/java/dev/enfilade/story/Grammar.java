package dev.enfilade.story;

import static java.util.Objects.requireNonNull;

import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Keyword;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** All that the player can type, apart from the names of things. */
public final class Grammar {
    public static final String THING = "{thing}";
    public static final String OTHER = "{other}";
    public static final String PLACE = "{place}";
    public static final String DIRECTION = "{direction}";

    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}]+(?:['-][\\p{L}\\p{M}\\p{N}]+)*");

    public static final Grammar STANDARD = new Grammar(Resource.properties("text/grammar.properties"));

    /** A way to ask for an action: words and at most one slot, or {@link #THING} and then {@link #OTHER} last. */
    public record Phrase(Action action, List<String> words) {
        public String text() {
            return String.join(" ", words);
        }
    }

    private final Map<String, List<String>> entries = new HashMap<>();
    private final Map<Action, String> commands = new EnumMap<>(Action.class);
    private final List<Phrase> phrases = new ArrayList<>();
    private final Map<String, List<Phrase>> byFirstWord;
    private final Map<String, Direction> directions = new HashMap<>();

    private Grammar(Map<String, String> source) {
        source.forEach((key, value) -> entries.put(
                key, Arrays.stream(value.split("\\|")).map(String::strip).toList()));
        for (Action action : Action.values()) {
            commands.put(action, entry("action." + Keyword.of(action)).get(0));
            entry("action." + Keyword.of(action))
                    .forEach(phrase -> phrases.add(new Phrase(action, List.of(phrase.split(" ")))));
        }
        byFirstWord = phrases.stream().collect(Collectors.groupingBy(phrase -> phrase.words.get(0)));
        for (Direction direction : Direction.values()) {
            wordsFor(direction).forEach(word -> directions.put(word, direction));
        }
    }

    /** The words of a command or a name, in lower case and without punctuation. */
    public static List<String> words(String text) {
        if (isPlain(text)) {
            return List.of(text.split(" ", -1));
        }
        List<String> words = new ArrayList<>();
        Matcher matcher = WORD.matcher(Normalizer.normalize(text, Normalizer.Form.NFC)
                .toLowerCase(Locale.ROOT)
                .replace('’', '\''));
        while (matcher.find()) {
            words.add(matcher.group());
        }
        return words;
    }

    /** Whether a text is already words of small letters with one space between, as most commands are. */
    private static boolean isPlain(String text) {
        char last = ' ';
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            if (letter == ' ' ? last == ' ' : letter < 'a' || letter > 'z') {
                return false;
            }
            last = letter;
        }
        return last != ' ';
    }

    public List<Phrase> phrases() {
        return Collections.unmodifiableList(phrases);
    }

    /** The first phrase for an action, as far as its first slot, and with that filled. */
    public String command(Action action, String filling) {
        String usual = requireNonNull(commands.get(action));
        int slot = usual.indexOf('{');
        return slot < 0 ? usual : usual.substring(0, slot) + filling;
    }

    /** A room's name as it is typed: its words, without a "the" in front. */
    public String spoken(String name) {
        return String.join(" ", words(name)).replaceFirst("^the ", "");
    }

    public List<Phrase> phrasesBeginning(String word) {
        return byFirstWord.getOrDefault(word, List.of());
    }

    /** The direction that some text names, however it is spaced or hyphenated. */
    public Optional<Direction> direction(String text) {
        return Optional.ofNullable(
                directions.get(text.toLowerCase(Locale.ROOT).replace(" ", "").replace("-", "")));
    }

    public List<String> wordsFor(Direction direction) {
        return entry("direction." + direction.word());
    }

    /** The words that pick out a door on a side of the player. */
    public List<String> wordsFor(Side side) {
        return entry("side." + side.keyword());
    }

    public List<String> doorWords(boolean leaf) {
        return entry(leaf ? "words.door" : "words.opening");
    }

    /**
     * What a door is called for the rooms that it joins. "The west door" is the one to the west, so the West room gives
     * only the pair "to west"; and "with" would swallow the key that follows it.
     */
    public List<String> wordsForDoorTo(String rooms) {
        return words(rooms).stream()
                .filter(word -> !word.equals("with"))
                .map(word -> directions.containsKey(word)
                                || Side.AS_TOLD.stream()
                                        .anyMatch(side -> wordsFor(side).contains(word))
                        ? "to " + word
                        : word)
                .toList();
    }

    public List<String> signWords() {
        return entry("words.sign");
    }

    public boolean isArticle(String word) {
        return entry("words.articles").contains(word);
    }

    /** Whether every player can call a thing by this word: Inform reads only Latin-1, and keeps some words for itself. */
    public boolean canName(String word) {
        return !isArticle(word) && !entry("words.reserved").contains(word) && isLatin(word);
    }

    private static boolean isLatin(String word) {
        for (int i = 0; i < word.length(); i++) {
            if (word.charAt(i) > 0xFF) {
                return false;
            }
        }
        return true;
    }

    private List<String> entry(String key) {
        return entries.getOrDefault(key, List.of());
    }
}
