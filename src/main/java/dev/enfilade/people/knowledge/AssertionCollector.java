package dev.enfilade.people.knowledge;

import dev.enfilade.furnishing.catalogue.Catalogue;
import dev.enfilade.plan.usage.Assertion;
import dev.enfilade.text.Counting;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Gathers what is said of some kinds of room, from a corpus and from the designer's own edges (Zhang and others, 2019,
 * algorithm 1).
 */
final class AssertionCollector {
    /** A space of which fewer kinds of furniture are known borrows from those like it. */
    private static final int ENOUGH = 3;

    private final KnowledgeBase knowledge;
    private final Catalogue catalogue;
    private final ConceptNetCorpus own;
    private final Set<String> banned;
    private final WordNetLexicon lexicon = WordNetLexicon.wordNet();
    private final OntologyGraph graph = new OntologyGraph();

    AssertionCollector(KnowledgeBase knowledge, Catalogue catalogue, List<Assertion> said) {
        this.knowledge = knowledge;
        this.catalogue = catalogue;
        List<Assertion> trimmed = said.stream()
                .filter(edge -> !ConceptNetCorpus.trimmed(edge.start()).isEmpty()
                        && !ConceptNetCorpus.trimmed(edge.end()).isEmpty())
                .map(edge -> new Assertion(
                        edge.kind(),
                        ConceptNetCorpus.trimmed(edge.start()),
                        ConceptNetCorpus.trimmed(edge.end()),
                        edge.weight()))
                .toList();
        this.own = new ConceptNetCorpus(trimmed);
        this.banned = trimmed.stream().filter(Assertion::denies).map(this::gist).collect(Collectors.toSet());
    }

    /** What two edges have in common if they differ only in inflection. */
    private String gist(Assertion edge) {
        String end =
                edge.kind() == Assertion.Kind.USED_FOR ? lexicon.infinitive(edge.end()) : lexicon.singular(edge.end());
        return new Assertion(edge.kind(), lexicon.singular(edge.start()), end, 0).sentence();
    }

    boolean isBanned(Assertion edge) {
        return !banned.isEmpty() && banned.contains(gist(edge));
    }

    /** The designer's own edges are taken as they are, and the corpus's only if they are rightly spelt and not crude. */
    private List<Assertion> edges(Function<ConceptNetCorpus, List<Assertion>> query, Function<Assertion, String> far) {
        return Stream.concat(
                        query.apply(own).stream(),
                        query.apply(knowledge.corpus()).stream()
                                .filter(edge -> lexicon.isFit(far.apply(edge))
                                        || catalogue
                                                .find(far.apply(edge).replace(' ', '-'))
                                                .isPresent()))
                .filter(edge -> !isBanned(edge))
                .toList();
    }

    /** Adds a space, and gives the others that it had to borrow from. */
    List<String> addSpace(String label) {
        Set<String> forms = new LinkedHashSet<>(
                List.of(label, lexicon.singular(label), Counting.plural(label), label.replace(" ", "")));
        forms.forEach(form -> addSpace(label, form, 1));
        TermMapping mapping = knowledge.mapping(catalogue);
        long kinds = forms.stream()
                .flatMap(form -> knowledge.corpus().foundIn(form).stream())
                .flatMap(edge ->
                        mapping.classes(lexicon.singular(edge.start())).stream().limit(1))
                .map(match -> match.target().id())
                .distinct()
                .count();
        List<TermMapping.Match<String>> others =
                kinds >= ENOUGH ? List.of() : knowledge.spacesLike(lexicon.singular(label), catalogue);
        others.forEach(other -> addSpace(label, other.target(), other.similarity() / others.size()));
        return others.stream().map(TermMapping.Match::target).toList();
    }

    private void addSpace(String label, String source, double share) {
        OntologyGraph.Concept space = new OntologyGraph.Concept(OntologyGraph.Kind.SPACE, label);
        for (Assertion edge : edges(corpus -> corpus.foundIn(source), Assertion::start)) {
            graph.join(addEquipment(edge.start()), space, share * edge.weight(), List.of(edge));
        }
        addAffordances(space, source, share);
    }

    OntologyGraph.Concept addEquipment(String term) {
        OntologyGraph.Concept equipment = new OntologyGraph.Concept(OntologyGraph.Kind.EQUIPMENT, term);
        if (graph.add(equipment)) {
            addAffordances(equipment, term, 1);
        }
        return equipment;
    }

    private void addAffordances(OntologyGraph.Concept concept, String source, double share) {
        for (Assertion edge : edges(corpus -> corpus.usesOf(source), Assertion::end)) {
            graph.join(
                    concept,
                    new OntologyGraph.Concept(OntologyGraph.Kind.AFFORDANCE, edge.end()),
                    share * edge.weight(),
                    List.of(edge));
        }
    }

    OntologyGraph graph() {
        return graph.merged(lexicon);
    }
}
