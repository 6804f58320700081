package dev.enfilade.people.knowledge;

import static java.util.Objects.requireNonNull;

import dev.enfilade.plan.usage.Assertion;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jgrapht.Graph;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleDirectedWeightedGraph;

/** Spaces, equipment and affordances, with weighted edges that remember the assertions behind them. */
final class OntologyGraph {
    enum Kind {
        SPACE,
        EQUIPMENT,
        AFFORDANCE
    }

    record Concept(Kind kind, String term) {}

    /** An edge as seen from one end. */
    record Tie(String term, double weight, List<Assertion> because) {}

    private final Graph<Concept, DefaultWeightedEdge> graph =
            new SimpleDirectedWeightedGraph<>(DefaultWeightedEdge.class);
    private final Map<DefaultWeightedEdge, List<Assertion>> reasons = new HashMap<>();

    /** Whether the concept is new. */
    boolean add(Concept concept) {
        return graph.addVertex(concept);
    }

    /** Adds an edge, or adds to the weight of the one that is there. */
    void join(Concept from, Concept to, double weight, List<Assertion> because) {
        graph.addVertex(from);
        graph.addVertex(to);
        DefaultWeightedEdge old = graph.getEdge(from, to);
        DefaultWeightedEdge edge = old == null ? graph.addEdge(from, to) : old;
        graph.setEdgeWeight(edge, weight + (old == null ? 0 : graph.getEdgeWeight(old)));
        reasons.computeIfAbsent(edge, same -> new ArrayList<>()).addAll(because);
    }

    /** This graph with the vertices of one lemma merged, and their edges' weights added (Zhang and others, algorithm 3). */
    OntologyGraph merged(WordNetLexicon lexicon) {
        UnaryOperator<Concept> lemma = concept -> new Concept(
                concept.kind,
                switch (concept.kind) {
                    case SPACE -> concept.term;
                    case EQUIPMENT -> lexicon.singular(concept.term);
                    case AFFORDANCE -> lexicon.infinitive(concept.term);
                });
        OntologyGraph merged = new OntologyGraph();
        graph.edgeSet()
                .forEach(edge -> merged.join(
                        lemma.apply(graph.getEdgeSource(edge)),
                        lemma.apply(graph.getEdgeTarget(edge)),
                        graph.getEdgeWeight(edge),
                        requireNonNull(reasons.get(edge))));
        return merged;
    }

    List<Tie> equipmentIn(String space) {
        Concept concept = new Concept(Kind.SPACE, space);
        return graph.containsVertex(concept)
                ? graph.incomingEdgesOf(concept).stream()
                        .map(edge -> tie(graph.getEdgeSource(edge), edge))
                        .toList()
                : List.of();
    }

    List<Tie> affordancesOf(Concept concept) {
        return graph.containsVertex(concept)
                ? graph.outgoingEdgesOf(concept).stream()
                        .filter(edge -> graph.getEdgeTarget(edge).kind == Kind.AFFORDANCE)
                        .map(edge -> tie(graph.getEdgeTarget(edge), edge))
                        .toList()
                : List.of();
    }

    private Tie tie(Concept other, DefaultWeightedEdge edge) {
        return new Tie(other.term, graph.getEdgeWeight(edge), requireNonNull(reasons.get(edge)));
    }
}
