package dev.enfilade.people.knowledge;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * The cosine similarity of two terms. A term's vector is its WordNet sense with that sense's hypernyms, its neighbours in
 * the corpus, and its word vector if there are any, each at unit length and then weighted. Thread-safe.
 */
final class TermSimilarity {
    /** Below this, nothing is mapped. It admits synonyms and direct hyponyms, and siblings that keep the same company. */
    static final double THRESHOLD = 0.5;

    private static final double CORPUS = 0.2;
    private static final double VECTORS = 0.25;

    /** What a phrase that WordNet lacks keeps of the similarity of one of its words. */
    private static final double PART = 0.85;

    /** What a word that WordNet lacks keeps of the similarity of its word vector, which is then all there is to go by. */
    private static final double VECTORS_ALONE = 0.7;

    private record Meaning(List<WordNetLexicon.Sense> senses, boolean known, Map<String, Double> context) {}

    private record Key(String term, WordNetLexicon.Reading reading) {}

    private final ConceptNetCorpus corpus;
    private final WordVectors vectors;
    private final Map<Key, Meaning> meanings = new ConcurrentHashMap<>();

    TermSimilarity(ConceptNetCorpus corpus, WordVectors vectors) {
        this.corpus = corpus;
        this.vectors = vectors;
    }

    private Meaning meaning(String term, WordNetLexicon.Reading reading) {
        WordNetLexicon lexicon = WordNetLexicon.wordNet();
        return meanings.computeIfAbsent(
                new Key(term, reading),
                key -> new Meaning(lexicon.senses(term, reading), lexicon.knows(term), corpus.context(term)));
    }

    /** How well a target stands for a term. A term that is more general than the target does not mean it: furniture is not a bed. */
    double of(String term, String target, WordNetLexicon.Reading reading) {
        if (term.replace(" ", "").equals(target.replace(" ", ""))) {
            return 1;
        }
        List<String> words = List.of(term.split(" "));
        if (words.size() > 1 && !meaning(term, reading).known) {
            // A thing is what its head noun is; a deed may be told by any of its words.
            Stream<String> parts = reading == WordNetLexicon.Reading.THING
                    ? Stream.of(
                            words.contains("of") && words.indexOf("of") > 0
                                    ? words.get(words.indexOf("of") - 1)
                                    : String.join(" ", words.subList(1, words.size())))
                    : words.stream();
            return parts.mapToDouble(part -> PART
                            * (part.equals(words.get(0)) || reading == WordNetLexicon.Reading.THING ? 1 : PART)
                            * of(part, target, reading))
                    .max()
                    .orElse(0);
        }
        Meaning one = meaning(term, reading);
        Meaning other = meaning(target, reading);
        OptionalDouble embedded = vectors.cosine(term, target);
        if (!one.known || !other.known) {
            return words.size() == 1 && !one.known ? VECTORS_ALONE * embedded.orElse(0) : 0;
        }
        double lexical = one.senses.stream()
                .flatMapToDouble(sense -> other.senses.stream()
                        .filter(narrower -> narrower.id() == sense.id()
                                || !narrower.vector().containsKey(sense.id()))
                        .mapToDouble(each -> cosine(sense.vector(), each.vector())))
                .max()
                .orElse(0);
        double unaided = (1 - CORPUS) * lexical + (lexical == 0 ? 0 : CORPUS * cosine(one.context, other.context));
        return embedded.isEmpty() ? unaided : (1 - VECTORS) * unaided + VECTORS * embedded.getAsDouble();
    }

    private static <K> double cosine(Map<K, Double> one, Map<K, Double> other) {
        double lengths = Math.sqrt(dot(one, one) * dot(other, other));
        return lengths == 0 ? 0 : dot(one, other) / lengths;
    }

    private static <K> double dot(Map<K, Double> one, Map<K, Double> other) {
        double sum = 0;
        for (Map.Entry<K, Double> entry : one.entrySet()) {
            sum += entry.getValue() * other.getOrDefault(entry.getKey(), 0.0);
        }
        return sum;
    }
}
