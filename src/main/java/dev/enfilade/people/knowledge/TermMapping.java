package dev.enfilade.people.knowledge;

import static java.util.Objects.requireNonNull;

import dev.enfilade.furnishing.catalogue.Catalogue;
import dev.enfilade.furnishing.catalogue.FurnitureClass;
import dev.enfilade.furnishing.catalogue.LayoutPlan;
import dev.enfilade.plan.usage.Activity;
import dev.enfilade.text.Keyword;
import dev.enfilade.text.Resources;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Decides which furniture class or activity a term of the corpus means (Zhang and others, 2019, algorithm 2). Thread-
 * safe.
 */
public final class TermMapping {
    /** A class is less surely meant by another name that it has than by its own. */
    private static final double ALIAS = 0.9;

    /** And less again by the name of its whole family, such as "machine". */
    private static final double FAMILY = 0.87;

    /** Classes that are this little less similar than the best are as good, if the room suits them better. */
    private static final double TIE = 0.16;

    private static final Map<Activity, List<String>> DEEDS = Resources.dataLines("knowledge/activities.txt")
            .map(line -> line.split(":", 2))
            .collect(Collectors.toMap(
                    parts -> Keyword.parse(Activity.class, parts[0]).orElseThrow(),
                    parts -> List.of(parts[1].strip().split(", ")),
                    (one, other) -> one,
                    () -> new EnumMap<>(Activity.class)));

    /** What a term is taken for, and how similar the two are. */
    public record Match<T>(T target, double similarity) {}

    private final TermSimilarity similarity;
    private final Catalogue catalogue;
    private final Map<String, List<Match<FurnitureClass>>> classes = new ConcurrentHashMap<>();
    private final Map<String, Optional<Match<Activity>>> activities = new ConcurrentHashMap<>();
    private final Map<String, Map<String, Double>> names = new HashMap<>();

    TermMapping(TermSimilarity similarity, Catalogue catalogue) {
        this.similarity = similarity;
        this.catalogue = catalogue;
        Map<String, Long> sharers = catalogue.furniture().stream()
                .flatMap(type -> type.prose().aliases().stream())
                .collect(Collectors.groupingBy(alias -> alias, Collectors.counting()));
        for (FurnitureClass type : catalogue.furniture()) {
            Map<String, Double> own = new LinkedHashMap<>();
            own.put(ConceptNetCorpus.trimmed(type.id()), 1.0);
            own.putIfAbsent(ConceptNetCorpus.trimmed(type.name()), (1 + ALIAS) / 2);
            type.prose()
                    .aliases()
                    .forEach(alias -> own.putIfAbsent(
                            ConceptNetCorpus.trimmed(alias), sharers.getOrDefault(alias, 0L) > 3 ? FAMILY : ALIAS));
            // "Office chair" answers to "chair".
            own.putIfAbsent(ConceptNetCorpus.trimmed(type.id().replaceFirst(".*-(?!of-)", "")), FAMILY);
            names.put(type.id(), own);
        }
    }

    /** The words that stand for the activities. */
    public static Stream<String> deeds() {
        return DEEDS.values().stream().flatMap(List::stream);
    }

    /** The classes that a singular term may mean, the best first; none if none is similar enough. */
    public List<Match<FurnitureClass>> classes(String term) {
        return classes.computeIfAbsent(term, same -> {
            List<Match<FurnitureClass>> all = catalogue.furniture().stream()
                    .filter(type -> !type.id().equals(FurnitureClass.OTHER))
                    .map(type -> new Match<>(
                            type,
                            requireNonNull(names.get(type.id())).entrySet().stream()
                                    .mapToDouble(name -> likeness(term, name.getKey(), name.getValue()))
                                    .max()
                                    .orElse(0)))
                    .filter(match -> match.similarity >= TermSimilarity.THRESHOLD)
                    .sorted(Comparator.comparingDouble(match -> -match.similarity))
                    .toList();
            return all.stream()
                    .filter(match -> match.similarity >= all.get(0).similarity - TIE)
                    .toList();
        });
    }

    /** A family's name counts only as that very word, and only if it is a class: a "copy machine" is no lathe, nor a "stand" a coat stand. */
    private double likeness(String term, String name, double weight) {
        double likeness = similarity.of(term, name, WordNetLexicon.Reading.THING);
        return weight < ALIAS ? (catalogue.find(name).isPresent() && likeness == 1 ? weight : 0) : weight * likeness;
    }

    /** The class that a term means in a room that a plan furnishes: there, a "desk" may be a school desk. */
    public Optional<Match<FurnitureClass>> classIn(String term, Optional<LayoutPlan> plan) {
        List<Match<FurnitureClass>> matches = classes(term);
        List<String> usual = plan.stream()
                .flatMap(LayoutPlan::classes)
                .map(FurnitureClass::id)
                .toList();
        return matches.stream()
                .filter(match -> usual.contains(match.target.id()))
                .findFirst()
                .or(() -> matches.stream().findFirst());
    }

    /** The same for a term of a corpus, where a "client" is a person, and a bare "machine" is none in particular. */
    Optional<Match<FurnitureClass>> equipmentIn(String term, Optional<LayoutPlan> plan) {
        return classIn(term, plan)
                .filter(match ->
                        match.similarity >= FAMILY || !WordNetLexicon.wordNet().isPerson(term))
                .filter(match -> !term.equals("machine")
                        || plan.stream().flatMap(LayoutPlan::classes).anyMatch(type -> type.isA(term)));
    }

    /** The activity that a term in the infinitive means. */
    public Optional<Match<Activity>> activity(String term) {
        return activities.computeIfAbsent(
                term,
                same -> DEEDS.entrySet().stream()
                        .map(entry -> new Match<>(
                                entry.getKey(),
                                entry.getValue().stream()
                                        .mapToDouble(word -> similarity.of(term, word, WordNetLexicon.Reading.DEED))
                                        .max()
                                        .orElse(0)))
                        .filter(match -> match.similarity >= TermSimilarity.THRESHOLD)
                        .max(Comparator.comparingDouble(Match::similarity)));
    }
}
