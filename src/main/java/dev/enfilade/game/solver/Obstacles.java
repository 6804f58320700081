package dev.enfilade.game.solver;

import static java.util.Objects.requireNonNull;

import dev.enfilade.game.story.StoryDoor;
import dev.enfilade.game.story.StoryRule;
import dev.enfilade.plan.rules.Condition;
import dev.enfilade.plan.rules.Trigger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Says why something can never come about. It follows the likeliest way to it back through what that way lacks, until it
 * comes to something that nothing brings about, or comes round in a circle.
 */
final class Obstacles {
    private final Puzzle puzzle;
    private final Relaxation.Estimate estimate;
    private final PuzzleWording words;
    private final List<String> clauses = new ArrayList<>();
    private final Set<Fact> followed = new HashSet<>();

    Obstacles(Puzzle puzzle, Relaxation.Estimate estimate) {
        this.puzzle = puzzle;
        this.estimate = estimate;
        this.words = new PuzzleWording(puzzle);
    }

    /** The reason, for a fact that the estimate does not allow. */
    String before(Fact fact) {
        Optional<Fact> next = Optional.of(fact);

        while (next.isPresent()) {
            Fact lacking = next.get();
            if (!followed.add(lacking)) {
                clauses.add("so the player would first have to " + words.aim(lacking));
                break;
            }

            next = lacking.kind() == Fact.Kind.AT
                    ? toPlaces(List.of(lacking), words.place(lacking.subject()))
                    : follow(lacking);
        }
        return String.join("; ", clauses).replace("; , ", ", ");
    }

    private List<Fact> lacks(Way way) {
        return way.needs().stream().filter(need -> !estimate.allows(need)).toList();
    }

    private List<Way> waysTo(Fact fact) {
        return puzzle.relaxation().waysTo(fact);
    }

    /** Whether nothing could bring a fact about, even with all else done, save by what is being explained. */
    private boolean isHopeless(Fact fact, int depth) {
        return followed.contains(fact)
                || waysTo(fact).stream()
                        .allMatch(way ->
                                depth > 0 && lacks(way).stream().anyMatch(need -> isHopeless(need, depth - 1)));
    }

    private Optional<Fact> follow(Fact fact) {
        List<Way> ways = waysTo(fact);
        if (fact.is(Condition.Kind.PLAYER_IN, true)) {
            return toPlaces(
                    ways.stream().map(way -> way.needs().get(0)).toList(),
                    words.target(requireNonNull(fact.requireCondition().place())));
        }
        if (ways.isEmpty()) {
            clauses.add(nothingFor(fact));
            return Optional.empty();
        }
        Way way = ways.stream()
                .min(Comparator.<Way, Boolean>comparing(
                                each -> lacks(each).stream().anyMatch(need -> isHopeless(need, 2)))
                        .thenComparing(each -> lacks(each).stream().allMatch(followed::contains))
                        // A rule shows what the designer meant the player to do.
                        .thenComparing(each -> each.need(Fact.Kind.FIRES).isEmpty()))
                .orElseThrow();
        List<Fact> lacks = lacks(way);
        Fact need = lacks.stream()
                .filter(each -> !followed.contains(each))
                .findFirst()
                .orElse(lacks.get(0));
        tell(fact, way, need);
        return Optional.of(need);
    }

    private void tell(Fact fact, Way way, Fact need) {
        String id = fact.subject();
        if (need.kind() == Fact.Kind.FIRES) {
            boolean justNamed = fact.is(Condition.Kind.HELD, true)
                    && !clauses.isEmpty()
                    && clauses.get(clauses.size() - 1).endsWith(" needs " + words.name(id));
            if (fact.kind() != Fact.Kind.FIRED) {
                clauses.add("to "
                        + (justNamed
                                ? "get that"
                                : words.aim(fact.kind() == Fact.Kind.LIES ? Fact.of(Fact.Kind.SEEN, id) : fact))
                        + ", the player must " + words.aim(need));
            }
        } else if (fact.is(Condition.Kind.LOCKED, false)
                && need.kind() != Fact.Kind.BESIDE
                && need.kind() != Fact.Kind.QUIET
                && !need.subject().equals(id)) {
            clauses.add(words.name(id)
                    + (puzzle.index().object(id).noun().plural() ? " need " : " needs ")
                    + words.name(need.subject()));

        } else if (fact.kind() == Fact.Kind.NEAR
                && need.kind() != Fact.Kind.LIES
                && way.need(Fact.Kind.LIES).isPresent()) {
            clauses.add(words.is(id) + " "
                    + words.within(way.need(Fact.Kind.LIES).orElseThrow().where()));
        } else if (fact.kind() == Fact.Kind.LIT) {
            String place = words.place(id);
            clauses.add(
                    !clauses.isEmpty() && clauses.get(clauses.size() - 1).endsWith(place)
                            ? ", which is dark"
                            : place + " is dark");
        } else if (fact.kind() == Fact.Kind.MET
                && need.kind() != Fact.Kind.MET
                && puzzle.quest().conditions().goals().size() > 1) {
            clauses.add("the player must " + words.aim(fact));
        } else if (fact.kind() == Fact.Kind.LAMP) {
            clauses.add(words.name(need.subject()) + " would give light");
        } else if (fact.kind() == Fact.Kind.SEARCHED) {
            clauses.add(words.is(id) + " hidden");
        } else if (fact.kind() == Fact.Kind.QUIET) {
            clauses.add(
                    words.rule(puzzle.index().rule(id)) + " stands in the way until the player can " + words.aim(need));
        } else if (fact.kind() == Fact.Kind.FIRES
                && need.condition() != null
                && puzzle.index().rule(id).conditions().contains(need.condition())) {
            clauses.add(
                    (clauses.isEmpty() ? "the player must first " : "before that, the player must ") + words.aim(need));
        }
    }

    private String nothingFor(Fact fact) {
        String id = fact.subject();
        if (fact.is(Condition.Kind.LOCKED, false)) {
            return words.is(id) + " locked, and no key or rule unlocks " + them(id);
        }
        if (fact.is(Condition.Kind.FLAG, true)) {
            String told = words.aim(fact);
            boolean justNamed =
                    !clauses.isEmpty() && clauses.get(clauses.size() - 1).endsWith(told);
            return justNamed ? ", and no rule sets it" : "no rule sets the flag “" + id + "”";
        }
        boolean secret = fact.is(Condition.Kind.REVEALED, true)
                || (fact.kind() == Fact.Kind.LIES && puzzle.story().thing(id).secret());
        if (secret) {
            return words.is(id) + " secret, and no rule reveals " + them(id);
        }
        return switch (fact.kind()) {
            case LAMP -> ", and nothing gives light";
            case QUIET -> words.rule(puzzle.index().rule(id)) + " always stands in the way";
            case FIRES -> neverFor(puzzle.index().rule(id));
            case NEAR, SEARCHED -> words.is(id) + " in no room";
            case WON -> "it has no goal, and no rule wins it";
            default -> "there is no way to " + words.aim(fact);
        };
    }

    private String them(String object) {
        return puzzle.index().object(object).noun().plural() ? "them" : "it";
    }

    private String neverFor(StoryRule rule) {
        RuleWays rules = puzzle.ruleWays();
        if (rules.contradictsItself(rule)) {
            return "the rule's conditions cannot all be so at once";
        }
        boolean acts = rule.occasion().kind() == Trigger.Kind.ACTION;
        return rules.occasions(rule).stream()
                .flatMap(way -> rules.shadowOn(way, rule).stream())
                .findFirst()
                .map(rival -> (rival.name().isEmpty()
                                ? "another rule on " + PuzzleWording.doing(words.occasion(rival))
                                : words.rule(rival))
                        + " always fires in its place")
                .orElse(
                        acts && !rule.instead()
                                ? "the rule comes after " + PuzzleWording.doing(words.occasion(rule))
                                        + ", which never succeeds"
                                : "there is no way to " + words.occasion(rule));
    }

    /** What the first barrier lacks, on the way to some places that has the fewest. */
    private Optional<Fact> toPlaces(List<Fact> places, String name) {
        Set<Fact> beyond = new LinkedHashSet<>();
        Deque<Fact> open = new ArrayDeque<>(places);
        List<Way> barriers = new ArrayList<>();
        while (!open.isEmpty()) {
            Fact place = open.removeFirst();
            for (Way way : beyond.add(place) ? waysTo(place) : List.<Way>of()) {
                Optional<Fact> from = way.need(Fact.Kind.AT).filter(each -> !estimate.allows(each));
                if (from.isEmpty()) {
                    barriers.add(way);
                } else if (lacks(way).size() == 1) {
                    open.addFirst(from.get());
                } else {
                    open.addLast(from.get());
                }
            }
        }
        Optional<Fact> need =
                barriers.stream().map(way -> lacks(way).get(0)).min(Comparator.comparing(followed::contains));
        if (need.isEmpty()) {
            clauses.add(oneWayInto(beyond)
                    .map(door -> words.name(door) + " can only be passed from the other side")
                    .orElse("no way leads to " + name));
        } else if (need.get().kind() == Fact.Kind.FIRES
                || need.get().is(Condition.Kind.HELD, true)
                || need.get().is(Condition.Kind.WORN, true)) {
            clauses.add("to reach " + name + ", the player must " + words.aim(need.get()));
        } else if (followed.contains(need.get()) && need.get().kind() == Fact.Kind.SO) {
            clauses.add(", which lies beyond " + words.name(need.get().subject()));
            return Optional.empty();
        }
        return need;
    }

    private Optional<StoryDoor> oneWayInto(Set<Fact> places) {
        return places.stream()
                .flatMap(place -> puzzle.index().arrivals(place.subject()).stream())
                .filter(passage ->
                        !places.contains(Fact.of(Fact.Kind.AT, passage.from().id())))
                .flatMap(passage -> Optional.ofNullable(passage.exit().door())
                        .map(puzzle.story()::door)
                        .filter(door -> !door.admitsFrom(passage.from().id()))
                        .stream())
                .findFirst();
    }
}
