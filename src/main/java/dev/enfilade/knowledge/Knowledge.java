package dev.enfilade.knowledge;

import dev.enfilade.catalogue.Catalogue;
import dev.enfilade.catalogue.LayoutPlan;
import dev.enfilade.incremental.Lazy;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.UseNames;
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
public final class Knowledge {
    private static final Lazy<Knowledge> STARTER = new Lazy<>(() -> new Knowledge(Corpus.starter(), WordVectors.NONE));

    /** A term is a space if so many things are found in it. */
    private static final int LEAST_CONTENTS = 3;

    private static final int MOST_BORROWED = 2;

    /** The ends of a label that say only that it is a place. */
    private static final Pattern GENERIC = Pattern.compile(" ?\\b(room|area|space|zone|place)$");

    private final Corpus corpus;
    private final Similarity similarity;
    private final Lazy<List<String>> spaces;
    private final Map<Catalogue, Mapping> mappings = Collections.synchronizedMap(new IdentityHashMap<>());
    private final Map<String, List<Mapping.Match<String>>> nearest = new ConcurrentHashMap<>();

    public Knowledge(Corpus corpus, WordVectors vectors) {
        this.corpus = corpus;
        this.similarity = new Similarity(corpus, vectors);
        this.spaces = new Lazy<>(() -> corpus.spaces(LEAST_CONTENTS));
    }

    public static Knowledge starter() {
        return STARTER.get();
    }

    Corpus corpus() {
        return corpus;
    }

    public Mapping mapping(Catalogue catalogue) {
        return mappings.computeIfAbsent(catalogue, same -> new Mapping(similarity, catalogue));
    }

    public boolean isSpace(String term) {
        return corpus.foundIn(term).size() >= LEAST_CONTENTS;
    }

    /** A room's use; else as much of the end of its name as is a known kind of room; else nothing. */
    public String labelOf(Room room, Catalogue catalogue) {
        if (!room.use().isEmpty()) {
            return Corpus.trimmed(room.use());
        }
        List<String> words = Arrays.stream(Corpus.trimmed(room.name()).split(" "))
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
    List<Mapping.Match<String>> spacesLike(String label, Catalogue catalogue) {
        Stream<Mapping.Match<String>> namesakes = catalogue.planFor(label).stream()
                .flatMap(plan -> plan.labels().stream())
                .filter(this::isSpace)
                .map(other -> new Mapping.Match<>(other, 0.9));
        Set<String> seen = new HashSet<>(Set.of(label));
        return Stream.concat(namesakes, nearest.computeIfAbsent(label, this::search).stream())
                .sorted(Comparator.comparingDouble(match -> -match.similarity()))
                .filter(match -> seen.add(match.target()))
                .limit(MOST_BORROWED)
                .toList();
    }

    private List<Mapping.Match<String>> search(String label) {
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
                            : 0.8 * similarity.of(purpose, other, Lexicon.Reading.DEED);
                    return new Mapping.Match<>(
                            space, Math.max(byPurpose, similarity.of(label, space, Lexicon.Reading.THING)));
                })
                .filter(match -> match.similarity() >= Similarity.THRESHOLD
                        && Lexicon.wordNet().isFit(match.target()))
                .toList();
    }
}
