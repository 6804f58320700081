package dev.enfilade.game.language;

import static java.util.Objects.requireNonNull;

import dev.enfilade.plan.Direction;
import dev.enfilade.plan.settings.NarrationSettings;
import dev.enfilade.text.Keyword;
import dev.enfilade.text.RefusalException;
import dev.enfilade.text.Resources;
import dev.enfilade.text.Streams;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All that the player can type, apart from the names of things. */
public final class Grammar {

    private static final Map<String, String> SOURCE = Resources.properties("text/grammar.properties");
    private static final String ACTION = "action.";

    public static final Grammar STANDARD = new Grammar(Map.of(), List.of());

    /** The little words that mean something of their own in a command. */
    public enum Particle {
        ARTICLES,
        ALL,
        BUT,
        AND,
        THEN,
        WITH,
        GREETINGS,
        IT,
        THEM,
        HIM,
        ORDINALS,
        TITLES,
        OUTDOORS,
        FURNITURE,
        RESERVED
    }

    private final Map<String, List<String>> entries = new HashMap<>();
    private final Map<Particle, List<String>> particles = new EnumMap<>(Particle.class);
    private final Set<String> noise = new HashSet<>();
    private final Map<String, Verb> verbs = new LinkedHashMap<>();
    private final Map<String, Phrase> usual = new HashMap<>();
    private final List<Phrase> phrases = new ArrayList<>();
    private final Map<String, List<Phrase>> byFirstWord = new HashMap<>();
    private final Map<List<String>, Verb> whole = new HashMap<>();
    private final List<Phrase> verbless;
    private final Map<String, Direction> directions = new HashMap<>();

    private Grammar(Map<String, String> added, List<VerbRow> custom) {
        SOURCE.forEach((key, value) -> entries.put(key, split(value)));
        for (Particle particle : Particle.values()) {
            particles.put(particle, entry("words." + Keyword.of(particle)));
        }
        noise.addAll(wordsFor(Particle.ARTICLES));
        noise.addAll(wordsFor(Particle.RESERVED));
        noise.add(",");
        for (VerbRow row : custom) {
            Phrase first = Phrase.of(row, split(row.phrases()).get(0));
            add(
                    row,
                    split(row.phrases()).stream()
                            .map(text -> Phrase.like(first, text))
                            .toList());
        }
        for (Verb verb : standardVerbs()) {
            String own = added.getOrDefault(key(verb), "");
            if (!own.isEmpty() && fault(key(verb), own).isEmpty()) {
                split(own)
                        .forEach(text -> phrases.add(Phrase.like(standard(verb).get(0), text)));
            }
        }
        standardVerbs().forEach(verb -> add(verb, standard(verb)));
        for (Phrase phrase : phrases) {
            if (phrase.first() == Phrase.Slot.NONE) {
                whole.putIfAbsent(phrase.opening(), phrase.verb());
            } else if (!phrase.opening().isEmpty()) {
                byFirstWord
                        .computeIfAbsent(phrase.opening().get(0), word -> new ArrayList<>())
                        .add(phrase);
            }
        }
        verbless = phrases.stream().filter(phrase -> phrase.opening().isEmpty()).toList();
        byFirstWord.values().forEach(list -> list.addAll(verbless));
        for (Direction direction : Direction.values()) {
            wordsFor(direction).forEach(word -> directions.put(word, direction));
        }
    }

    private void add(Verb verb, List<Phrase> ways) {
        verbs.put(verb.keyword(), verb);
        usual.put(verb.keyword(), ways.get(0));
        phrases.addAll(ways);
    }

    /** The grammar with a plan's own verbs and phrases, which are tried first. Those that have a {@link #fault} are passed over. */
    public static Grammar of(NarrationSettings settings) {
        return new Grammar(settings.wording(), VerbRow.of(settings.verbs()));
    }

    /** The verbs that every game has. */
    public static List<Verb> standardVerbs() {
        return Stream.<Verb>concat(Arrays.stream(Action.values()), VerbRow.STANDARD.stream())
                .toList();
    }

    /** All of this game's verbs, the designer's first. */
    public List<Verb> verbs() {
        return List.copyOf(verbs.values());
    }

    public Optional<Verb> verb(String keyword) {
        return Optional.ofNullable(verbs.get(keyword));
    }

    static List<String> split(String alternatives) {
        return Arrays.stream(alternatives.split("\\|"))
                .map(String::strip)
                .filter(text -> !text.isEmpty())
                .toList();
    }

    /** The key under which a verb's phrases are kept. */
    public static String key(Verb verb) {
        return ACTION + verb.keyword();
    }

    public static boolean isKey(String key) {
        return key.startsWith(ACTION);
    }

    public static List<Phrase> standard(Verb verb) {
        return split(verb instanceof VerbRow row ? row.phrases() : requireNonNull(SOURCE.get(key(verb)))).stream()
                .map(text -> Phrase.of(verb, text))
                .toList();
    }

    /** Why some phrases, separated by bars, cannot be added under a key; empty if they can. */
    public static Optional<String> fault(String key, String alternatives) {
        Verb action = standardVerbs().stream()
                .filter(verb -> key(verb).equals(key))
                .findFirst()
                .orElse(null);
        if (action == null || (action == Action.UNDO && !alternatives.isBlank())) {
            return Optional.of(action == null ? "there is no such command" : "Inform knows undo by that word alone");
        }
        try {
            split(alternatives).forEach(text -> Phrase.like(standard(action).get(0), text));
            return Optional.empty();
        } catch (RefusalException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    /** The words of a command or a name, in lower case and without punctuation. */
    public static List<String> words(String text) {
        if (isPlain(text)) {
            return List.of(text.split(" ", -1));
        }
        List<String> words = new ArrayList<>();
        int[] letters = (Normalizer.normalize(text, Normalizer.Form.NFC)
                                .toLowerCase(Locale.ROOT)
                                .replace('’', '\'') + " ")
                .codePoints()
                .toArray();
        StringBuilder word = new StringBuilder();
        for (int i = 0; i < letters.length; i++) {
            boolean joins = (letters[i] == '\'' || letters[i] == '-') && word.length() > 0 && isLetter(letters[i + 1]);
            if (joins || isLetter(letters[i])) {
                word.appendCodePoint(letters[i]);
            } else if (word.length() > 0) {
                words.add(word.toString());
                word.setLength(0);
            }
        }
        return words;
    }

    /** A letter, a mark or a figure. Inform's grammar cannot hold the few among the signs of Latin-1, such as ª, ² and ½. */
    private static boolean isLetter(int codePoint) {
        int type = Character.getType(codePoint);
        return type >= Character.UPPERCASE_LETTER
                && type <= Character.OTHER_NUMBER
                && (codePoint < 0x80 || codePoint > 0xBF);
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

    /** The usual phrase for an action, as far as its first slot, and with that filled. */
    public String command(Verb verb, String filling) {
        Phrase phrase = usual(verb);
        String opening = String.join(" ", phrase.opening());
        if (phrase.first() == Phrase.Slot.NONE) {
            return opening;
        }
        boolean trailing =
                phrase.second() == Phrase.Slot.NONE && !phrase.joint().isEmpty();
        return opening + " " + filling + (trailing ? " " + String.join(" ", phrase.joint()) : "");
    }

    /** The usual phrase for a verb that has two slots. */
    public String command(Verb verb, String first, String second) {
        return command(verb, first) + " " + String.join(" ", usual(verb).joint()) + " " + second;
    }

    public Phrase usual(Verb verb) {
        return requireNonNull(usual.get(verb.keyword()));
    }

    /** The words that a command can begin with, in the order in which their phrases are tried, and then the directions. */
    public List<String> firstWords() {
        return Stream.concat(
                        phrases.stream()
                                .flatMap(phrase -> phrase.opening().stream().limit(1)),
                        Arrays.stream(Direction.values()).flatMap(direction -> doorWords(direction).stream()))
                .filter(Streams.unseen())
                .toList();
    }

    /** A name as every player can type it. */
    public String spoken(String name) {
        return words(name).stream().filter(this::canName).collect(Collectors.joining(" "));
    }

    /** Those of some typed words that could be part of a name. */
    public List<String> significant(List<String> typed) {
        return typed.stream().filter(word -> !noise.contains(word)).toList();
    }

    /** The action that some words ask for, with nothing more to be said. */
    public Optional<Verb> action(List<String> words) {
        return Optional.ofNullable(whole.get(words));
    }

    /** The phrases with slots that a command which begins with a word may fit, in the order in which they are tried. */
    public List<Phrase> phrasesBeginning(String word) {
        return byFirstWord.getOrDefault(word, verbless);
    }

    /** The direction that some words name. */
    public Optional<Direction> direction(List<String> words) {
        return Optional.ofNullable(directions.get(words.size() == 1 ? words.get(0) : String.join(" ", words)));
    }

    public List<String> wordsFor(Particle particle) {
        return requireNonNull(particles.get(particle));
    }

    public boolean is(Particle particle, String word) {
        return wordsFor(particle).contains(word);
    }

    /** The single words that pick out a door in a direction. */
    public List<String> doorWords(Direction direction) {
        return wordsFor(direction).stream().filter(word -> !word.contains(" ")).toList();
    }

    public List<String> wordsFor(Direction direction) {
        return entry("direction." + direction.word());
    }

    /** The words that pick out a door on a side of the player. */
    public List<String> wordsFor(RelativeDirection side) {
        return entry("side." + side.keyword());
    }

    public List<String> doorWords(boolean leaf) {
        return entry(leaf ? "words.door" : "words.opening");
    }

    /**
     * What a door is called for a room that it leads to. "The west door" is the one to the west, so the West room gives only the
     * pair "to west".
     *
     * @param strictly whether a word that only qualifies the name needs another beside it, so that "rose" is no door to the Rose Garden
     */
    public List<String> wordsForDoorTo(String room, boolean strictly) {
        List<String> words = words(room);
        List<String> calls = new ArrayList<>();
        for (int i = 0; i < words.size(); i++) {
            String word = words.get(i);
            if (directions.containsKey(word)
                    || RelativeDirection.AS_TOLD.stream()
                            .anyMatch(side -> wordsFor(side).contains(word))) {
                calls.add("to " + word);
            } else if (strictly && i + 1 < words.size() && canName(word) && canName(words.get(i + 1))) {
                calls.addAll(List.of(
                        "to " + word,
                        word + " " + words.get(i + 1),
                        word + " " + doorWords(true).get(0)));
            } else {
                calls.add(word);
            }
        }
        return calls;
    }

    /** What can be examined anywhere in a story, whether or not it is described. */
    public List<String> surroundings(boolean outdoors) {
        return entry(outdoors ? "words.open-air" : "words.room");
    }

    /** What any window, railing, ramp and so on can be called, by the keyword of its kind. */
    public List<String> wordsForKind(String keyword) {
        return entry("words." + keyword);
    }

    public List<String> signWords() {
        return entry("words.sign");
    }

    /** Whether every player can call a thing by this word: Inform reads only Latin-1, and keeps some words for itself. */
    public boolean canName(String word) {
        return !noise.contains(word) && isLatin(word);
    }

    static boolean isLatin(String word) {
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
