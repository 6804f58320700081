package dev.enfilade.people.knowledge;

import dev.enfilade.furnishing.catalogue.Catalogue;
import dev.enfilade.furnishing.catalogue.LayoutPlan;
import dev.enfilade.incremental.Lazy;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.usage.UseNames;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A source of common sense: a corpus, and a way to tell how alike its terms are. Thread-safe. */
public final class KnowledgeBase {
    private static final Lazy<KnowledgeBase> STARTER =
            new Lazy<>(() -> new KnowledgeBase(ConceptNetCorpus.starter(), WordVectors.NONE));

    /** A term is a space if so many things are found in it. */
    private static final int LEAST_CONTENTS = 3;

    private static final int MOST_BORROWED = 2;

    /** The ends of a label that say only that it is a place. */
    private static final Pattern GENERIC = Pattern.compile(" ?\\b(room|area|space|zone|place)$");

    private final ConceptNetCorpus corpus;
    private final TermSimilarity similarity;
    private final Lazy<List<String>> spaces;
    private final Map<Catalogue, TermMapping> mappings = Collections.synchronizedMap(new IdentityHashMap<>());
    private final Map<String, List<TermMapping.Match<String>>> nearest = new ConcurrentHashMap<>();

    public KnowledgeBase(ConceptNetCorpus corpus, WordVectors vectors) {
        this.corpus = corpus;
        this.similarity = new TermSimilarity(corpus, vectors);
        this.spaces = new Lazy<>(() -> corpus.spaces(LEAST_CONTENTS));
    }

    public static KnowledgeBase starter() {
        return STARTER.get();
    }

    ConceptNetCorpus corpus() {
        return corpus;
    }

    public TermMapping mapping(Catalogue catalogue) {
        return mappings.computeIfAbsent(catalogue, same -> new TermMapping(similarity, catalogue));
    }

    public boolean isSpace(String term) {
        return corpus.foundIn(term).size() >= LEAST_CONTENTS;
    }

    /** A room's use; else as much of the end of its name as is a known kind of room; else nothing. */
    public String labelOf(Room room, Catalogue catalogue) {
        if (!room.use().isEmpty()) {
            return ConceptNetCorpus.trimmed(room.use());
        }
        List<String> words = Arrays.stream(ConceptNetCorpus.trimmed(room.name()).split(" "))
                .filter(word -> word.matches("\\p{L}{2,}"))
                .toList();
        return IntStream.range(0, words.size())
                .mapToObj(from -> String.join(" ", words.subList(from, words.size())))
                .filter(label -> !GENERIC.matcher(label).matches()
                        && (isSpace(label)
                                || catalogue
                                        .planLabelled(label)
                                        .filter(plan -> plan.kind() == LayoutPlan.Kind.PLAN)
                                        .isPresent()))
                .findFirst()
                .or(() -> UseNames.named(room.name()).filter(UseNames::isPassedThrough))
                .orElse("");
    }

    /** The spaces of the corpus that are most like a label, for when it says too little of the label itself. */
    List<TermMapping.Match<String>> spacesLike(String label, Catalogue catalogue) {
        Stream<TermMapping.Match<String>> namesakes = catalogue.planFor(label).stream()
                .flatMap(plan -> plan.labels().stream())
                .filter(this::isSpace)
                .map(other -> new TermMapping.Match<>(other, 0.9));
        Set<String> seen = new HashSet<>(Set.of(label));
        return Stream.concat(namesakes, nearest.computeIfAbsent(label, this::search).stream())
                .sorted(Comparator.comparingDouble(match -> -match.similarity()))
                .filter(match -> seen.add(match.target()))
                .limit(MOST_BORROWED)
                .toList();
    }

    private List<TermMapping.Match<String>> search(String label) {
        String purpose = GENERIC.matcher(label).replaceFirst("");
        return spaces.get().stream()
                .filter(space -> !GENERIC.matcher(space).matches())
                .map(space -> {
                    String other = GENERIC.matcher(space).replaceFirst("");
                    // A "meeting room" is like a "conference room" in so far as a meeting is like a conference.
                    double byPurpose = purpose.isEmpty()
                                    || (purpose.equals(label) && other.equals(space))
                                    || (other.equals(space) && !other.equals(purpose))
                            ? 0
                            : 0.8 * similarity.of(purpose, other, WordNetLexicon.Reading.DEED);
                    return new TermMapping.Match<>(
                            space, Math.max(byPurpose, similarity.of(label, space, WordNetLexicon.Reading.THING)));
                })
                .filter(match -> match.similarity() >= TermSimilarity.THRESHOLD
                        && WordNetLexicon.wordNet().isFit(match.target()))
                .toList();
    }
}
