package dev.enfilade.game.solver;

import dev.enfilade.game.engine.GameState;
import dev.enfilade.game.engine.RuleLogic;
import dev.enfilade.game.engine.WorldState;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The game as it would be if nothing were ever undone: the delete relaxation of classical planning, as in the FF
 * planner (Hoffmann and Nebel 2001). What cannot come about even then cannot come about at all, which is a proof. The
 * ways by which a win does come about are a good guess at what is left to do. Each estimate is linear in the graph of
 * facts, which holds only what bears on those that were asked about.
 */
final class Relaxation {
    private static final class Node {
        final Fact fact;
        final int number;
        final List<Link> ways = new ArrayList<>(2);
        final List<Link> uses = new ArrayList<>(2);

        Node(Fact fact, int number) {
            this.fact = fact;
            this.number = number;
        }
    }

    private record Link(int number, Way way, Node gives, List<Node> needs, List<Node> precautions) {}

    /** A fact that is not yet so, with the way in which it first comes about. */
    record Stage(Fact fact, Way way) {}

    private final WorldWays ways;
    private final RuleLogic logic;
    private final Map<Fact, Node> nodes = new HashMap<>();
    private final List<Node> readable = new ArrayList<>();
    private final List<Link> free = new ArrayList<>();
    private final Map<String, List<Node>> byWhereabouts = new HashMap<>();
    private final Deque<Node> unlinked = new ArrayDeque<>();
    private int[] needCounts = new int[64];
    private int links;

    Relaxation(WorldWays ways) {
        this.ways = ways;
        this.logic = new RuleLogic(ways.story());
        include(Fact.WON);
    }

    /** Makes later estimates tell of a fact. */
    void include(Fact fact) {
        node(fact);
        linkAll();
    }

    /** How many facts and ways there are, which is what an estimate costs. */
    int size() {
        return nodes.size() + links;
    }

    private Node node(Fact fact) {
        Node node = nodes.get(fact);
        if (node == null) {
            node = new Node(fact, nodes.size());
            nodes.put(fact, node);
            unlinked.add(node);
            if (fact.kind().isInState()) {
                readable.add(node);
            } else if (fact.kind() == Fact.Kind.NEAR
                    || fact.kind() == Fact.Kind.BROUGHT
                    || fact.kind() == Fact.Kind.STANDS) {
                byWhereabouts
                        .computeIfAbsent(fact.subject(), thing -> new ArrayList<>())
                        .add(node);
            }
        }
        return node;
    }

    private void linkAll() {
        while (!unlinked.isEmpty()) {
            Node node = unlinked.remove();
            List<Way> known = node.ways.stream().map(Link::way).toList();
            ways.to(node.fact).stream().filter(way -> !known.contains(way)).forEach(way -> link(way, node));
        }
    }

    private void link(Way way, Node gives) {
        Link link = new Link(
                links,
                way,
                gives,
                way.needs().stream().map(this::node).toList(),
                way.precautions().stream().map(this::node).toList());
        if (links == needCounts.length) {
            needCounts = Arrays.copyOf(needCounts, 2 * links);
        }
        needCounts[links++] = link.needs.size();
        gives.ways.add(link);
        link.needs.forEach(need -> need.uses.add(link));
        if (link.needs.isEmpty()) {
            free.add(link);
        }
    }

    /** The graph learns of the places that the player puts things in as it meets them, since most are never used. */
    private void learnWhereabouts(WorldState world) {
        for (Map.Entry<String, String> placed : world.placed().entrySet()) {
            if (!placed.getValue().equals(WorldState.NOWHERE)
                    && ways.index()
                            .whereabouts(ways.story().thing(placed.getKey()))
                            .add(placed.getValue())) {
                unlinked.addAll(byWhereabouts.getOrDefault(placed.getKey(), List.of()));
            }
        }
        linkAll();
    }

    List<Way> waysTo(Fact fact) {
        return Optional.ofNullable(nodes.get(fact)).stream()
                .flatMap(node -> node.ways.stream())
                .map(Link::way)
                .toList();
    }

    Estimate from(GameState state) {
        learnWhereabouts(state.world());
        return new Estimate(state);
    }

    /** All that could come about from one state. */
    final class Estimate {
        private final boolean[] reached = new boolean[nodes.size()];
        private final @Nullable Link[] first = new Link[nodes.size()];

        private Estimate(GameState state) {
            int[] lacking = Arrays.copyOf(needCounts, links);
            Node[] queue = new Node[nodes.size()];
            int end = 0;
            for (Node node : readable) {
                if (node.fact.holds(state, logic)) {
                    reached[node.number] = true;
                    queue[end++] = node;
                }
            }
            for (Link link : free) {
                end = reach(link, queue, end);
            }
            for (int next = 0; next < end; next++) {
                for (Link link : queue[next].uses) {
                    if (--lacking[link.number] == 0) {
                        end = reach(link, queue, end);
                    }
                }
            }
        }

        private int reach(Link link, Node[] queue, int end) {
            if (reached[link.gives.number]) {
                return end;
            }
            reached[link.gives.number] = true;
            first[link.gives.number] = link;
            queue[end] = link.gives;
            return end + 1;
        }

        /** False only if the fact can never be so again. */
        boolean allows(Fact fact) {
            Node node = nodes.get(fact);
            return node == null || node.number >= reached.length || reached[node.number];
        }

        /** How a fact first comes about; empty if it is so already, or never can be. */
        Optional<Way> firstWayTo(Fact fact) {
            return Optional.ofNullable(nodes.get(fact))
                    .filter(node -> node.number < first.length)
                    .map(node -> first[node.number])
                    .map(Link::way);
        }

        /** What has to come about on the way to some facts, with those that are asked for first. */
        List<Stage> plan(List<Fact> aims) {
            List<Stage> stages = new ArrayList<>();
            boolean[] planned = new boolean[first.length];
            Deque<Node> open = new ArrayDeque<>();
            aims.forEach(aim -> Optional.ofNullable(nodes.get(aim)).ifPresent(open::add));
            while (!open.isEmpty()) {
                Node node = open.remove();
                Link link = first[node.number];
                if (link != null && !planned[node.number]) {
                    planned[node.number] = true;
                    stages.add(new Stage(node.fact, link.way));
                    open.addAll(link.needs);
                    open.addAll(link.precautions);
                }
            }
            return stages;
        }
    }
}
