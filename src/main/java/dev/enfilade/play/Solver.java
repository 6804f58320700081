package dev.enfilade.play;

import static java.util.Objects.requireNonNull;

import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Goal;
import dev.enfilade.plan.Traits;
import dev.enfilade.story.Action;
import dev.enfilade.story.Aim;
import dev.enfilade.story.Gate;
import dev.enfilade.story.Mission;
import dev.enfilade.story.Place;
import dev.enfilade.story.Story;
import dev.enfilade.story.Terms;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds the fewest turns that win a mission. Without a fire, one search is exact. With one, it first searches against the
 * slowest that the fire could be made, which no playing can beat, and then against the real fire. Only if those differ does it
 * try shutting doors, in every way, until that is too many.
 */
public final class Solver {
    private static final int MOST_EFFORT = 1_500_000;
    private static final int LAST_TURN = 100_000;
    private static final int MOST_WITH_DOORS = 600_000;

    private final Story story;
    private final Mission mission;
    private final Relevance relevance;
    private final Work work;

    private Solver(Story story, Mission mission, Work work) {
        this.story = story;
        this.mission = mission;
        this.relevance = new Relevance(story, mission);
        this.work = work;
    }

    public static Solution solve(Story story, Mission mission) {
        return solve(story, mission, Work.TO_THE_END);
    }

    public static Solution solve(Story story, Mission mission, Work work) {
        return mission.hasGoals()
                ? new Solver(story, mission, work).solve()
                : new Solution.Impossible("it has no goal");
    }

    private Solution solve() {
        Search search = new Search(story, mission, relevance, new Search.Hazard.Foretold(slowestFire()));
        Search.Result best = search.run(MOST_EFFORT, work);
        if (!best.complete()) {
            return new Solution.GaveUp("its keys and goals can be combined in too many ways");
        }
        if (best.win().isEmpty()) {
            return impossible(search);
        }
        return mission.terms().fire() == null
                ? played(best.win().get(), true)
                : throughFire(best.win().get().state().turn());
    }

    private Solution throughFire(int atBest) {
        Optional<Search.Step> plain = new Search(story, mission, relevance, new Search.Hazard.Real())
                .run(MOST_EFFORT, work)
                .win();
        int turns = plain.map(win -> win.state().turn()).orElse(Integer.MAX_VALUE);
        if (turns == atBest) {
            return played(plain.orElseThrow(), true);
        }
        List<Map<String, Integer>> toGoals = mission.terms().goals().stream()
                .map(goal -> goal.destination()
                        .map(target -> distances(target::includes))
                        .orElse(Map.of()))
                .toList();
        Predicate<State> promising = state -> IntStream.range(0, toGoals.size())
                .allMatch(i -> state.standing().hasMet(i)
                        || state.turn() + Math.max(1, toGoals.get(i).getOrDefault(state.place(), 1)) < turns);
        Search.Result exact =
                new Search(story, mission, relevance, new Search.Hazard.Exact(promising)).run(MOST_WITH_DOORS, work);
        return exact.win()
                .or(() -> plain)
                .map(win -> played(win, exact.complete()))
                .orElseGet(
                        () -> exact.complete()
                                ? new Solution.Impossible("the fire cuts off every way to win")
                                : new Solution.GaveUp(
                                        "the fire cuts off every plain way, and there are too many ways to shut doors against it to try them all"));
    }

    /** When each place would catch if no door were ever opened, and each were shut as soon as the player could get to it. */
    private Map<String, Integer> slowestFire() {
        Terms.Outbreak fire = mission.terms().fire();
        if (fire == null) {
            return Map.of();
        }
        Map<String, Integer> away = distances(place -> place.id().equals(mission.start()));
        ToIntFunction<Gate> shutAt = gate -> !gate.canOpen()
                ? Integer.MAX_VALUE
                : gate.state() != Door.State.OPEN
                        ? 0
                        : 1 + Math.min(away.getOrDefault(gate.near(), 1 << 30), away.getOrDefault(gate.far(), 1 << 30));

        Map<String, Integer> burnsAt = new HashMap<>(Map.of(fire.place(), fire.begins()));
        Blaze blaze = Blaze.NONE.after(fire.begins(), mission.terms(), story, gate -> true);
        for (int turn = fire.begins() + 1; !blaze.heat().isEmpty() && turn <= LAST_TURN; turn++) {
            work.checkpoint();
            int now = turn;
            Blaze next = blaze.after(now, mission.terms(), story, gate -> now < shutAt.applyAsInt(gate));
            blaze.heat().keySet().stream().filter(next::burns).forEach(place -> burnsAt.put(place, now));
            blaze = next;
        }
        return burnsAt;
    }

    /** The fewest moves between each place and the nearest of some, whatever bars the way. */
    private Map<String, Integer> distances(Predicate<Place> source) {
        Map<String, Integer> distances = new HashMap<>();
        Deque<Place> open =
                story.places().values().stream().filter(source).collect(Collectors.toCollection(ArrayDeque::new));
        open.forEach(place -> distances.put(place.id(), 0));
        while (!open.isEmpty()) {
            Place place = open.remove();
            int next = distances.getOrDefault(place.id(), 0) + 1;
            for (Place.Exit exit : place.exits()) {
                if (distances.putIfAbsent(exit.to(), next) == null) {
                    open.add(story.place(exit.to()));
                }
            }
        }
        return distances;
    }

    /** Blames the fire or a way to fail, if the mission could be won without it, and else what stands in the way. */
    private Solution impossible(Search exhausted) {
        Terms terms = mission.terms();
        if (terms.fire() != null) {
            Solution calm = solve(story, mission.on(terms.withoutFire()), work);
            return calm instanceof Solution.Impossible
                    ? calm
                    : new Solution.Impossible("the fire cuts off every way to win");
        }
        if (terms.failures().isEmpty()) {
            return new Solution.Impossible(new Obstacle(story, mission, exhausted.reach()).reason());
        }
        Solution lenient = failingBy(List.of());
        if (lenient instanceof Solution.Impossible) {
            return lenient;
        }
        if (terms.failures().stream().anyMatch(this::mayBeDodged)) {
            return new Solution.GaveUp(
                    "a thing must be moved but not held, and it does not try carrying one thing in another");
        }
        return new Solution.Impossible(terms.failures().stream()
                .filter(failure ->
                        terms.failures().size() == 1 || failingBy(List.of(failure)) instanceof Solution.Impossible)
                .findFirst()
                .map(failure -> "every way to win means having to " + failure.task() + ", which is a way to fail")
                .orElse("every way to win meets one or another of its ways to fail"));
    }

    private Solution failingBy(List<Aim> failures) {
        return solve(story, mission.on(mission.terms().with(mission.terms().goals(), failures)), work);
    }

    /** Whether a thing that must be put somewhere, and must not be taken, might go there in something else. */
    private boolean mayBeDodged(Aim failure) {
        return failure.verb() == Goal.Verb.TAKE
                && mission.terms().goals().stream()
                        .anyMatch(goal ->
                                goal.verb() == Goal.Verb.PUT && goal.thing().equals(failure.thing()))
                && story.things().values().stream()
                        .anyMatch(thing -> thing.type().canBeCarried() && thing.holds() != Traits.Holds.NOTHING);
    }

    /** The steps as commands, once the game itself has been seen to be won by them. */
    private Solution played(Search.Step last, boolean shortest) {
        Deque<String> commands = new ArrayDeque<>();
        for (Search.Step step = last, before = last.before(); before != null; step = before, before = step.before()) {
            Relevance.Deed deed = step.deed();
            commands.addFirst(
                    deed == null
                            ? story.grammar()
                                    .command(
                                            Action.GO,
                                            requireNonNull(step.move()).word())
                            : deed.typed(new Scene(story, before.state())));
        }
        Game game = new Game(story, mission.withoutLimit());
        List<String> places = new ArrayList<>(List.of(mission.start()));
        for (String command : commands) {
            game.play(command);
            places.add(game.state().place());
        }
        return game.state().outcome() == Outcome.WON && game.state().turn() == commands.size()
                ? new Solution.Walkthrough(List.copyOf(commands), List.copyOf(places), shortest)
                : new Solution.GaveUp(
                        "one of the commands that it needs means something else; look for a name or an added phrase that clashes");
    }
}
