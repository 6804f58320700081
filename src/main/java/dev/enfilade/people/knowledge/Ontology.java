package dev.enfilade.people.knowledge;

import static java.util.Objects.requireNonNull;

import dev.enfilade.furnishing.catalogue.Catalogue;
import dev.enfilade.furnishing.catalogue.FurnitureClass;
import dev.enfilade.furnishing.catalogue.LayoutPlan;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.usage.Activity;
import dev.enfilade.plan.usage.Assertion;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The equipment and activities that common sense gives to each kind of room and each furniture class, in the
 * catalogue's own terms. Immutable.
 */
public final class Ontology {
    /** Edges that weigh less than this in all are too few to make a whole: a corridor is not wholly for talking. */
    private static final double WHOLE = 6;

    /** A suggestion that weighs less than this share of the best is noise. */
    private static final double NOISE = 0.04;

    private final Catalogue catalogue;
    private final Map<String, List<String>> borrowed = new HashMap<>();
    private final Map<String, List<Suggestion<FurnitureClass>>> equipment = new HashMap<>();
    private final Map<String, List<Suggestion<Activity>>> ofSpaces = new HashMap<>();
    private final Map<String, List<Suggestion<Activity>>> ofClasses = new HashMap<>();

    /**
     * The ontology of some labels.
     *
     * @param labels trimmed as the corpus's terms are
     */
    public Ontology(KnowledgeBase knowledge, Plan plan, Collection<String> labels) {
        catalogue = Catalogue.of(plan);
        TermMapping mapping = knowledge.mapping(catalogue);
        AssertionCollector collector =
                new AssertionCollector(knowledge, catalogue, plan.usage().assertions());
        labels.stream()
                .filter(label -> !label.isEmpty())
                .distinct()
                .forEach(label -> borrowed.put(label, collector.addSpace(label)));
        catalogue.furniture().stream().flatMap(Ontology::terms).forEach(collector::addEquipment);
        OntologyGraph graph = collector.graph();
        for (String label : borrowed.keySet()) {
            Optional<LayoutPlan> usual = catalogue.planFor(label);
            // Books and kettles are in rooms too, but they do not furnish them.
            equipment.put(
                    label,
                    gather(
                            graph.equipmentIn(label),
                            false,
                            term -> mapping.equipmentIn(term, usual)
                                    .filter(match -> !match.target().prose().portable()
                                            && !collector.isBanned(new Assertion(
                                                    Assertion.Kind.AT_LOCATION,
                                                    ConceptNetCorpus.trimmed(
                                                            match.target().id()),
                                                    label,
                                                    0)))));
            ofSpaces.put(
                    label,
                    gather(
                            graph.affordancesOf(new OntologyGraph.Concept(OntologyGraph.Kind.SPACE, label)),
                            true,
                            mapping::activity));
        }
        for (FurnitureClass type : catalogue.furniture()) {
            ofClasses.put(
                    type.id(),
                    terms(type)
                            .map(term -> graph.affordancesOf(new OntologyGraph.Concept(
                                    OntologyGraph.Kind.EQUIPMENT,
                                    WordNetLexicon.wordNet().singular(term))))
                            .filter(ties -> !ties.isEmpty())
                            .findFirst()
                            .map(ties -> gather(ties, true, mapping::activity))
                            .orElse(List.of()));
        }
    }

    /** What a corpus may call a class, the most exact first. */
    private static Stream<String> terms(FurnitureClass type) {
        return Stream.of(
                        List.of(type.id(), type.name()),
                        type.lineage(),
                        type.prose().aliases())
                .flatMap(List::stream)
                .map(ConceptNetCorpus::trimmed)
                .filter(term -> !term.isEmpty())
                .distinct();
    }

    /**
     * Adds up the edges that are mapped to each target.
     *
     * @param ofAll whether the edges that are not mapped count in the whole too: a chair is mostly for sitting
     */
    private static <T> List<Suggestion<T>> gather(
            List<OntologyGraph.Tie> ties, boolean ofAll, Function<String, Optional<TermMapping.Match<T>>> mapping) {
        Map<T, Double> weights = new LinkedHashMap<>();
        Map<T, List<Assertion>> reasons = new HashMap<>();
        for (OntologyGraph.Tie tie : ties) {
            mapping.apply(tie.term()).ifPresent(match -> {
                weights.merge(match.target(), tie.weight() * match.similarity(), Double::sum);
                reasons.computeIfAbsent(match.target(), same -> new ArrayList<>())
                        .addAll(tie.because());
            });
        }
        double whole = Math.max(
                WHOLE,
                ofAll
                        ? ties.stream().mapToDouble(OntologyGraph.Tie::weight).sum()
                        : weights.values().stream()
                                .mapToDouble(weight -> weight)
                                .sum());
        double best =
                weights.values().stream().mapToDouble(weight -> weight).max().orElse(0);
        return weights.entrySet().stream()
                .filter(entry -> entry.getValue() >= NOISE * best)
                .map(entry -> new Suggestion<>(
                        entry.getKey(),
                        entry.getValue() / whole,
                        requireNonNull(reasons.get(entry.getKey())).stream()
                                .sorted(Comparator.comparingDouble(edge -> -edge.weight()))
                                .toList()))
                .sorted(Comparator.comparingDouble(suggestion -> -suggestion.weight()))
                .toList();
    }

    /** The spaces that a label's suggestions were taken from, for want of its own. */
    public List<String> borrowedFor(String label) {
        return borrowed.getOrDefault(label, List.of());
    }

    /** The best first. */
    public List<Suggestion<FurnitureClass>> equipmentIn(String label) {
        return equipment.getOrDefault(label, List.of());
    }

    public List<Suggestion<Activity>> activitiesIn(String label) {
        return ofSpaces.getOrDefault(label, List.of());
    }

    public List<Suggestion<Activity>> activitiesAt(String className) {
        return ofClasses.getOrDefault(className, List.of());
    }

    /** The few classes that best afford an activity: tables and seats, where there are such, and one of each family. */
    public List<Suggestion<FurnitureClass>> equipmentFor(Activity activity) {
        Set<List<Assertion>> seen = new HashSet<>();
        return catalogue.furniture().stream()
                .flatMap(type -> activitiesAt(type.id()).stream()
                        .filter(use -> use.subject() == activity
                                && !type.prose().portable()
                                && !type.isA("bed")
                                && seen.add(use.because()))
                        .map(use -> new Suggestion<>(
                                type,
                                use.weight()
                                        * (type.isA("table") || type.property(FurnitureClass.SEATS) > 0 ? 0.2 : 0.08),
                                use.because())))
                .sorted(Comparator.comparingDouble(suggestion -> -suggestion.weight()))
                .limit(2)
                .toList();
    }
}
