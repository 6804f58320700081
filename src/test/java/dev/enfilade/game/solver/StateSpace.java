package dev.enfilade.game.solver;

import static java.util.Objects.requireNonNull;

import dev.enfilade.game.engine.ActionResult;
import dev.enfilade.game.engine.Deed;
import dev.enfilade.game.engine.GameState;
import dev.enfilade.game.engine.Mentions;
import dev.enfilade.game.engine.Outcome;
import dev.enfilade.game.engine.ParseResult;
import dev.enfilade.game.engine.Scene;
import dev.enfilade.game.engine.TurnRunner;
import dev.enfilade.game.engine.WorldState;
import dev.enfilade.game.language.Action;
import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.language.Phrase;
import dev.enfilade.game.language.Verb;
import dev.enfilade.game.language.VerbRow;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.game.story.StoryRule;
import dev.enfilade.plan.rules.Trigger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Every state of a small game, found by trying every verb on everything in scope. It knows nothing of the solver. The only
 * verbs that it passes over are those that take no turn or are several turns, and rows that can do nothing but reply.
 */
final class StateSpace {
    private static final List<Action> ALONE = List.of(Action.WAIT, Action.LOOK, Action.SEARCH_HERE);
    private static final List<Action> OTHER_NAMES =
            List.of(Action.UNLOCK, Action.LOCK, Action.FLICK, Action.TAKE_FROM, Action.LOOK_THROUGH);

    private final Story story;
    private final StoryQuest quest;
    private final List<Verb> verbs;
    private final List<GameState> states = new ArrayList<>();
    private final List<Set<Integer>> edges = new ArrayList<>();
    private final Map<String, Integer> numbers = new HashMap<>();
    private final Set<String> fired = new HashSet<>();
    private final Set<Integer> winnable = new HashSet<>();

    private StateSpace(Story story, StoryQuest quest) {
        this.story = story;
        this.quest = quest;
        this.verbs = story.grammar().verbs().stream()
                .filter(verb -> verb instanceof VerbRow row
                        ? !row.becomes().isEmpty() || !story.rules().on(row).isEmpty()
                        : verb.takesRules() || ALONE.contains(verb) || OTHER_NAMES.contains(verb))
                .toList();
    }

    /** Empty if there are more states than some. */
    static Optional<StateSpace> of(Story story, StoryQuest quest, int mostStates) {
        StateSpace space = new StateSpace(story, quest);
        space.states.add(GameState.atStartOf(quest, story));
        for (int i = 0; i < space.states.size(); i++) {
            if (space.states.size() > mostStates) {
                return Optional.empty();
            }
            space.edges.add(space.expand(space.states.get(i)));
        }
        space.markWinnable();
        return Optional.of(space);
    }

    private Set<Integer> expand(GameState state) {
        Set<Integer> found = new HashSet<>();
        if (state.outcome() != Outcome.PLAYING) {
            return found;
        }
        Scene scene = new Scene(story, state);

        story.rules().all().stream()
                .filter(rule -> rule.occasion().kind() == Trigger.Kind.DESCRIBE)
                .filter(rule -> look(state).contains(rule.effects().get(0).subject()))
                .forEach(rule -> fired.add(rule.id()));
        Map<List<Object>, Integer> alike = new HashMap<>();
        for (Place.Exit exit : scene.place().exits()) {
            found.add(number(TurnRunner.after(exit.direction(), story, quest, state), alike));
        }
        deeds(scene).forEach(deed -> found.add(number(TurnRunner.after(deed, story, quest, state), alike)));
        return found;
    }

    private List<Deed> deeds(Scene scene) {
        List<Deed> deeds = new ArrayList<>();
        List<StoryObject> scope = scene.scope();
        for (Verb verb : verbs) {
            Phrase phrase = story.grammar().usual(verb);
            if (!phrase.takesAThing()) {
                deeds.add(new Deed(verb, null, null));
            } else if (phrase.second() == Phrase.Slot.OTHER) {
                scope.forEach(object -> scope.forEach(other -> deeds.add(new Deed(verb, object, other))));
            } else if (phrase.second() == Phrase.Slot.PLACE) {
                Stream.concat(RandomPuzzles.TOPICS.stream(), Stream.of("nonsense"))
                        .forEach(topic ->
                                scope.forEach(object -> deeds.add(new Deed(verb, object, null, Grammar.words(topic)))));
            } else {
                Stream.concat(scope.stream(), Mentions.any(scene).stream())
                        .forEach(object -> deeds.add(new Deed(verb, object, null)));
            }
        }
        return deeds;
    }

    private int number(GameState state, Map<List<Object>, Integer> alike) {
        return alike.computeIfAbsent(List.of(state.place(), state.standing(), state.world()), fresh -> {
            fired.addAll(state.world().fired());
            return numbers.computeIfAbsent(key(state), key -> {
                states.add(state);
                return states.size() - 1;
            });
        });
    }

    /** All of a state but what only changes the text and the score. */
    private String key(GameState state) {
        WorldState world = state.world();
        List<String> spent = story.rules().all().stream()
                .filter(StoryRule::once)
                .map(StoryRule::id)
                .filter(world.fired()::contains)
                .toList();
        return state.outcome() != Outcome.PLAYING
                ? state.outcome().name()
                : List.of(
                                state.place(),
                                state.standing().met(),
                                spent,
                                new TreeSet<>(state.fire().burning()),
                                new TreeMap<>(state.fire().heat()),
                                quest.conditions().fire() != null
                                                && state.fire().burning().isEmpty()
                                        ? state.turn()
                                        : 0,
                                Stream.of(
                                                world.opened(),
                                                world.placed(),
                                                world.switched(),
                                                world.lighted(),
                                                world.counts())
                                        .map(TreeMap::new)
                                        .toList(),
                                Stream.of(world.carried(), world.worn(), world.found(), world.read(), world.flags())
                                        .map(TreeSet::new)
                                        .toList())
                        .toString();
    }

    private void markWinnable() {
        Map<Integer, List<Integer>> sources = new HashMap<>();
        for (int from = 0; from < states.size(); from++) {
            for (int to : edges.get(from)) {
                sources.computeIfAbsent(to, fresh -> new ArrayList<>()).add(from);
            }
        }
        Deque<Integer> open = new ArrayDeque<>(
                Stream.ofNullable(numbers.get(Outcome.WON.name())).toList());
        while (!open.isEmpty()) {
            int state = open.remove();
            if (winnable.add(state)) {
                open.addAll(sources.getOrDefault(state, List.of()));
            }
        }
    }

    OptionalInt fewestTurns() {
        Integer won = numbers.get(Outcome.WON.name());
        return won == null
                ? OptionalInt.empty()
                : OptionalInt.of(states.get(won).turn());
    }

    boolean canBeWonFrom(GameState state) {
        return winnable.contains(state.turn() == 0 ? Integer.valueOf(0) : requireNonNull(numbers.get(key(state))));
    }

    /** The rules that can fire, of those that leave a trace or add to a description. */
    Set<String> fired() {
        return fired;
    }

    /** Whether some command leads from a state that can be won to one that cannot, and is not over. */
    boolean hasADeadEnd() {
        return winnable.stream()
                .flatMap(from -> edges.get(from).stream())
                .anyMatch(to -> !winnable.contains(to) && states.get(to).outcome() == Outcome.PLAYING);
    }

    private String look(GameState state) {
        TurnRunner turn = new TurnRunner(story, quest, state, same -> new ActionResult(same, List.of()));
        turn.carryOut(new ParseResult.Plain(Action.LOOK));
        return String.join("\n", turn.effect().lines());
    }
}
