package dev.enfilade.people.knowledge;

import dev.enfilade.incremental.Lazy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.sf.extjwnl.JWNLException;
import net.sf.extjwnl.data.IndexWord;
import net.sf.extjwnl.data.POS;
import net.sf.extjwnl.data.Pointer;
import net.sf.extjwnl.data.PointerType;
import net.sf.extjwnl.data.Synset;
import net.sf.extjwnl.dictionary.Dictionary;

/** WordNet: lemmas, spelling, and the senses of a term with what they are kinds of. Thread-safe. */
public final class WordNetLexicon {
    private static final Lazy<WordNetLexicon> WORDNET =
            new Lazy<>(() -> new WordNetLexicon(ask(Dictionary::getDefaultResourceInstance)));

    /** The weights of a sense, its hypernym, and so on up. */
    private static final List<Double> ANCESTRY = List.of(1.0, 0.8, 0.4, 0.2);

    private static final Set<String> PARTICLES = Set.of(
            "of", "the", "a", "an", "to", "and", "with", "for", "from", "your", "you", "yourself", "something", "into");

    /** A sense that is used so, or that is a kind of one of these, is crude. */
    private static final Set<String> CRUDE = Set.of(
            "obscenity",
            "ethnic slur",
            "disparagement",
            "sexual activity",
            "copulate",
            "prostitute",
            "contraceptive",
            "pornography",
            "excrete",
            "body waste");

    /** What a term is taken for. */
    enum Reading {
        /** Something made, such as a piece of furniture or a room. */
        THING,
        DEED
    }

    /**
     * One meaning.
     *
     * @param vector itself and its hypernyms, by their ids
     */
    record Sense(long id, Map<Long, Double> vector) {}

    private interface Query<T> {
        T ask() throws JWNLException;
    }

    private final Dictionary dictionary;
    private final Map<String, Boolean> fit = new HashMap<>();

    private WordNetLexicon(Dictionary dictionary) {
        this.dictionary = dictionary;
    }

    /** Takes about a second the first time. */
    public static WordNetLexicon wordNet() {
        return WORDNET.get();
    }

    private static <T> T ask(Query<T> query) {
        try {
            return query.ask();
        } catch (JWNLException e) {
            throw new IllegalStateException("the built-in WordNet cannot be read", e);
        }
    }

    private List<String> bases(POS part, String word) {
        return word.matches("[a-z]{2,30}")
                ? ask(() -> dictionary.getMorphologicalProcessor().lookupAllBaseForms(part, word))
                : List.of();
    }

    /** A trimmed noun phrase in the singular: the word before any "of", or else the last. */
    public synchronized String singular(String term) {
        List<String> words = new ArrayList<>(List.of(term.split(" ")));
        int head = words.indexOf("of") > 0 ? words.indexOf("of") - 1 : words.size() - 1;
        String word = words.get(head);
        if (!word.matches(".*(ss|us)")
                && (word.endsWith("s") || senses(POS.NOUN, word).isEmpty())) {
            bases(POS.NOUN, word).stream()
                    .filter(base ->
                            !base.equals(word) && !senses(POS.NOUN, base).isEmpty())
                    .max(Comparator.comparingInt(base -> senses(POS.NOUN, base).size()))
                    .ifPresent(base -> words.set(head, base));
        }
        return String.join(" ", words);
    }

    /** A trimmed verb phrase with its first word in the infinitive. */
    public synchronized String infinitive(String term) {
        List<String> words = new ArrayList<>(List.of(term.split(" ")));
        String word = words.get(0);
        if (senses(POS.VERB, word).isEmpty()) {
            bases(POS.VERB, word).stream()
                    .max(Comparator.comparingInt(base -> senses(POS.VERB, base).size()))
                    .ifPresent(base -> words.set(0, base));
        }
        return String.join(" ", words);
    }

    /** Whether every word of a term is rightly spelt, and none is crude. */
    synchronized boolean isFit(String term) {
        return !isCrude(term)
                && Arrays.stream(term.split(" ")).allMatch(word -> fit.computeIfAbsent(word, this::isFitWord));
    }

    private boolean isFitWord(String word) {
        List<String> bases = POS.getAllPOS().stream()
                .flatMap(part -> bases(part, word).stream())
                .distinct()
                .toList();
        return PARTICLES.contains(word) || (!bases.isEmpty() && bases.stream().noneMatch(this::isCrude));
    }

    /** Only its commonest sense counts: nearly any word is crude in some other. */
    private boolean isCrude(String term) {
        List<Synset> senses = senses(POS.NOUN, term).isEmpty() ? senses(POS.VERB, term) : senses(POS.NOUN, term);
        return senses.stream()
                .limit(1)
                .flatMap(sense -> Stream.concat(ancestry(sense).stream(), related(sense, PointerType.USAGE).stream()))
                .anyMatch(sense -> sense.getWords().stream().anyMatch(word -> CRUDE.contains(word.getLemma())));
    }

    /** Whether a term is, in one of its commoner senses, a room or another place to be in. */
    public synchronized boolean isPlace(String term) {
        return senses(POS.NOUN, term).stream()
                .limit(4)
                .anyMatch(sense -> Stream.iterate(
                                List.of(sense),
                                above -> !above.isEmpty(),
                                above -> related(above.get(0), PointerType.HYPERNYM))
                        .anyMatch(above -> List.of(
                                        "room",
                                        "area",
                                        "building",
                                        "workplace",
                                        "establishment",
                                        "passageway",
                                        "facility",
                                        "housing")
                                .contains(above.get(0).getWords().get(0).getLemma())));
    }

    public synchronized boolean isAdjective(String word) {
        return !senses(POS.ADJECTIVE, word).isEmpty();
    }

    /** A term's commonest senses in a reading. */
    synchronized List<Sense> senses(String term, Reading reading) {
        Stream<Synset> senses = reading == Reading.THING
                ? senses(POS.NOUN, term).stream()
                        .limit(4)
                        .filter(sense -> sense.getLexFileName().matches("noun\\.(artifact|plant)"))
                        .limit(1)
                : Stream.concat(
                        senses(POS.VERB, term).stream().limit(1),
                        senses(POS.NOUN, term).stream()
                                .limit(1)
                                .filter(sense ->
                                        sense.getLexFileName().matches("noun\\.(act|food|communication|group)")));
        return senses.map(sense -> {
                    Map<Long, Double> vector = new TreeMap<>();
                    List<Synset> line = ancestry(sense);
                    IntStream.range(0, line.size()).forEach(step -> vector.put(id(line.get(step)), ANCESTRY.get(step)));
                    return new Sense(id(sense), vector);
                })
                .toList();
    }

    synchronized boolean knows(String term) {
        return POS.getAllPOS().stream().anyMatch(part -> !senses(part, term).isEmpty());
    }

    private static long id(Synset sense) {
        return 10 * sense.getOffset() + sense.getPOS().getId();
    }

    private List<Synset> senses(POS part, String term) {
        IndexWord word = term.matches("[a-z ]{1,60}") ? ask(() -> dictionary.getIndexWord(part, term)) : null;
        return word == null ? List.of() : word.getSenses();
    }

    private static List<Synset> ancestry(Synset sense) {
        return Stream.iterate(
                        List.of(sense), above -> !above.isEmpty(), above -> related(above.get(0), PointerType.HYPERNYM))
                .limit(ANCESTRY.size())
                .map(above -> above.get(0))
                .toList();
    }

    private static List<Synset> related(Synset sense, PointerType type) {
        List<Synset> related = new ArrayList<>();
        for (Pointer pointer : sense.getPointers(type)) {
            related.add(ask(pointer::getTargetSynset));
        }
        return related;
    }

    /** Whether a noun most often means someone. */
    public synchronized boolean isPerson(String noun) {
        return senses(POS.NOUN, noun).stream()
                .limit(1)
                .anyMatch(sense -> sense.getLexFileName().equals("noun.person"));
    }
}
