package dev.enfilade.game.solver;

import static java.util.Objects.requireNonNull;

import dev.enfilade.game.engine.Deed;
import dev.enfilade.game.engine.FireState;
import dev.enfilade.game.engine.Game;
import dev.enfilade.game.engine.GameState;
import dev.enfilade.game.engine.Outcome;
import dev.enfilade.game.engine.Scene;
import dev.enfilade.game.language.Action;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryDoor;
import dev.enfilade.game.story.StoryGoal;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.game.story.StoryQuestConditions;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.parts.LandmarkTraits;
import dev.enfilade.plan.quest.Goal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds a way to win a quest. One with rules, darkness or secrets goes to {@link RuleSolver}.
 *
 * <p>For one of keys and goals alone, it finds the fewest turns. Without a fire, one search is exact. With one, it first searches against the
 * slowest that the fire could be made, which no playing can beat, and then against the real fire. Only if those differ does it
 * try shutting doors, in every way, until that is too many.
 */
public final class Solver {
    private static final int MOST_EFFORT = 1_500_000;
    private static final int LAST_TURN = 100_000;
    private static final int MOST_WITH_DOORS = 600_000;

    private final Story story;
    private final StoryQuest quest;
    private final RelevantActions relevance;
    private final Work work;

    private Solver(Story story, StoryQuest quest, Work work) {
        this.story = story;
        this.quest = quest;
        this.relevance = new RelevantActions(story, quest);
        this.work = work;
    }

    public static Solution solve(Story story, StoryQuest quest) {
        return solve(story, quest, Work.TO_THE_END);
    }

    public static Solution solve(Story story, StoryQuest quest, Work work) {
        if (!story.hasAnEnd(quest)) {
            return new Solution.Impossible("it has no goal");
        }
        Puzzle puzzle = new Puzzle(story, quest, work);
        return puzzle.relevance().isPlain()
                ? new Solver(story, quest, work).solve()
                : new RuleSolver(puzzle, work).solve();
    }

    private Solution solve() {
        WalkthroughSearch search =
                new WalkthroughSearch(story, quest, relevance, new WalkthroughSearch.Hazard.Foretold(slowestFire()));
        WalkthroughSearch.Result best = search.run(MOST_EFFORT, work);
        if (!best.complete()) {
            return new Solution.GaveUp("its keys and goals can be combined in too many ways");
        }
        if (best.win().isEmpty()) {
            return impossible(search);
        }
        return quest.conditions().fire() == null
                ? played(best.win().get(), true)
                : throughFire(best.win().get().state().turn());
    }

    private Solution throughFire(int atBest) {
        Optional<WalkthroughSearch.Step> plain = new WalkthroughSearch(
                        story, quest, relevance, new WalkthroughSearch.Hazard.Real())
                .run(MOST_EFFORT, work)
                .win();
        int turns = plain.map(win -> win.state().turn()).orElse(Integer.MAX_VALUE);
        if (turns == atBest) {
            return played(plain.orElseThrow(), true);
        }
        List<Map<String, Integer>> toGoals = quest.conditions().goals().stream()
                .map(goal -> goal.destination()
                        .map(target -> distances(target::includes))
                        .orElse(Map.of()))
                .toList();
        Predicate<GameState> promising = state -> IntStream.range(0, toGoals.size())
                .allMatch(i -> state.standing().hasMet(i)
                        || state.turn() + Math.max(1, toGoals.get(i).getOrDefault(state.place(), 1)) < turns);
        WalkthroughSearch.Result exact = new WalkthroughSearch(
                        story, quest, relevance, new WalkthroughSearch.Hazard.Exact(promising))
                .run(MOST_WITH_DOORS, work);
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
        StoryQuestConditions.Outbreak fire = quest.conditions().fire();
        if (fire == null) {
            return Map.of();
        }
        Map<String, Integer> away = distances(place -> place.id().equals(quest.start()));
        ToIntFunction<StoryDoor> shutAt = door -> !door.canOpen()
                ? Integer.MAX_VALUE
                : door.state() != Door.State.OPEN
                        ? 0
                        : 1 + Math.min(away.getOrDefault(door.near(), 1 << 30), away.getOrDefault(door.far(), 1 << 30));

        Map<String, Integer> burnsAt = new HashMap<>(Map.of(fire.place(), fire.begins()));
        FireState fireState = FireState.NONE.after(fire.begins(), quest.conditions(), story, door -> true);
        for (int turn = fire.begins() + 1; !fireState.heat().isEmpty() && turn <= LAST_TURN; turn++) {
            work.checkpoint();
            int now = turn;
            FireState next = fireState.after(now, quest.conditions(), story, door -> now < shutAt.applyAsInt(door));
            fireState.heat().keySet().stream().filter(next::burns).forEach(place -> burnsAt.put(place, now));
            fireState = next;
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

    /** Blames the fire or a way to fail, if the quest could be won without it, and else what stands in the way. */
    private Solution impossible(WalkthroughSearch exhausted) {
        StoryQuestConditions conditions = quest.conditions();
        if (conditions.fire() != null) {
            Solution calm = solve(story, quest.on(conditions.withoutFire()), work);
            return calm instanceof Solution.Impossible
                    ? calm
                    : new Solution.Impossible("the fire cuts off every way to win");
        }
        if (conditions.failures().isEmpty()) {
            return new Solution.Impossible(new UnwinnableDiagnosis(story, quest, exhausted.reach()).reason());
        }
        Solution lenient = failingBy(List.of());
        if (lenient instanceof Solution.Impossible) {
            return lenient;
        }
        if (conditions.failures().stream().anyMatch(this::mayBeDodged)) {
            return new Solution.GaveUp(
                    "a thing must be moved but not held, and it does not try carrying one thing in another");
        }
        return new Solution.Impossible(conditions.failures().stream()
                .filter(failure ->
                        conditions.failures().size() == 1 || failingBy(List.of(failure)) instanceof Solution.Impossible)
                .findFirst()
                .map(failure -> "every way to win means having to " + failure.task() + ", which is a way to fail")
                .orElse("every way to win meets one or another of its ways to fail"));
    }

    private Solution failingBy(List<StoryGoal> failures) {
        return solve(story, quest.on(quest.conditions().with(quest.conditions().goals(), failures)), work);
    }

    /** Whether a thing that must be put somewhere, and must not be taken, might go there in something else. */
    private boolean mayBeDodged(StoryGoal failure) {
        return failure.verb() == Goal.Verb.TAKE
                && quest.conditions().goals().stream()
                        .anyMatch(goal -> goal.verb() == Goal.Verb.PUT && Objects.equals(goal.thing(), failure.thing()))
                && story.things().values().stream()
                        .anyMatch(
                                thing -> thing.type().canBeCarried() && thing.holds() != LandmarkTraits.Holds.NOTHING);
    }

    private Solution played(WalkthroughSearch.Step last, boolean shortest) {
        Deque<String> commands = new ArrayDeque<>();
        for (WalkthroughSearch.Step step = last, before = last.before();
                before != null;
                step = before, before = step.before()) {
            Deed deed = step.deed();
            commands.addFirst(
                    deed == null
                            ? story.grammar()
                                    .command(
                                            Action.GO,
                                            requireNonNull(step.move()).word())
                            : deed.typed(new Scene(story, before.state())));
        }
        return verified(story, quest, List.copyOf(commands), shortest);
    }

    /** A walkthrough of some commands, once the game itself has been seen to be won by them. */
    static Solution verified(Story story, StoryQuest quest, List<String> commands, boolean shortest) {
        Game game = new Game(story, quest.withoutLimit());
        List<String> places = new ArrayList<>(List.of(quest.start()));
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
