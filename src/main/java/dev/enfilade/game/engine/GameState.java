package dev.enfilade.game.engine;

import dev.enfilade.game.story.GoalTarget;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryGoal;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.game.story.StoryRule;
import dev.enfilade.plan.Direction;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pcollections.HashTreePSet;
import org.pcollections.PSet;

/**
 * All that playing has changed: where the player is, the turn, the score, and the state of the world.
 *
 * @param entered the locations whose first-entry text has been told
 * @param visited in the story style, where the player has been, by {@link Place#visitKey}
 */
@RecordBuilder
public record GameState(
        String place,
        Direction facing,
        int turn,
        Standing standing,
        WorldState world,
        PSet<String> entered,
        PSet<String> visited,
        FireState fire)
        implements GameStateBuilder.With {
    /**
     * How the quest stands.
     *
     * @param met a bit for each goal that has been met, the lowest for the first
     */
    public record Standing(Outcome outcome, long met, int score) {
        static final Standing FRESH = new Standing(Outcome.PLAYING, 0, 0);

        public boolean hasMet(int goal) {
            return (met & (1L << goal)) != 0;
        }

        Standing scoring(int points) {
            return new Standing(outcome, met, score + points);
        }

        Standing ending(Outcome end) {
            return new Standing(end, met, score);
        }
    }

    public static GameState atStartOf(StoryQuest quest, Story story) {
        return new GameState(
                quest.start(),
                quest.facing(),
                0,
                Standing.FRESH,
                WorldState.UNTOUCHED,
                HashTreePSet.empty(),
                HashTreePSet.empty(),
                FireState.NONE.after(0, quest.conditions(), story, door -> true));
    }

    /** The state of a story in which nothing has been done. */
    public static GameState at(String place) {
        return new GameState(
                place,
                Direction.NORTH,
                0,
                Standing.FRESH,
                WorldState.UNTOUCHED,
                HashTreePSet.empty(),
                HashTreePSet.empty(),
                FireState.NONE);
    }

    public Outcome outcome() {
        return standing.outcome;
    }

    public int score() {
        return standing.score;
    }

    public GameState facing(Direction direction) {
        return moved(place, direction);
    }

    public GameState moved(String to, Direction direction) {
        return new GameState(
                to, direction.isCompass() ? direction : facing, turn, standing, world, entered, visited, fire);
    }

    GameState with(WorldState now) {
        return new GameState(place, facing, turn, standing, now, entered, visited, fire);
    }

    GameState entering(String location) {
        return withEntered(entered.plus(location));
    }

    GameState afterTurn(Standing now, FireState fire) {
        return new GameState(place, facing, turn + 1, now, world, entered, visited, fire);
    }

    /** This state in an edited story, where the goals that are still the same stay met. */
    GameState carriedOver(
            Story before, StoryQuest was, Story after, StoryQuest is, Function<String, Optional<String>> samePlace) {
        Function<StoryGoal, List<Object>> gist = storyGoal -> List.of(
                storyGoal.verb(),
                Optional.ofNullable(storyGoal.thing()),
                Optional.ofNullable(storyGoal.target())
                        .map(GoalTarget::id)
                        .map(id -> samePlace.apply(id).orElse(id)));
        List<List<Object>> done = IntStream.range(0, was.conditions().goals().size())
                .filter(standing::hasMet)
                .mapToObj(i -> gist.apply(was.conditions().goals().get(i)))
                .collect(Collectors.toCollection(ArrayList::new));
        long met = 0;
        int score = 0;
        for (int i = 0; i < is.conditions().goals().size(); i++) {
            StoryGoal goal = is.conditions().goals().get(i);
            if (done.remove(gist.apply(goal))) {
                met |= 1L << i;
                score += goal.points();
            }
        }
        WorldState now = world.carriedOver(before, after, samePlace);
        score += after.rules().all().stream()
                .filter(rule -> now.fired().contains(rule.id()))
                .mapToInt(StoryRule::points)
                .sum();
        return new GameState(
                samePlace.apply(place).orElse(is.start()),
                facing,
                turn,
                new Standing(standing.outcome, met, score),
                now,
                entered,
                visited,
                fire.carriedOver(was.conditions(), is.conditions(), after, turn, now, samePlace));
    }
}
