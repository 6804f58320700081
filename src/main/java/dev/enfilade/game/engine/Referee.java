package dev.enfilade.game.engine;

import static java.util.Objects.requireNonNull;

import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryGoal;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.game.story.StoryQuestConditions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Ends each turn. It checks the failures first and then the goals, then spreads the fire, and last sees whether the
 * time has run out.
 */
public record Referee(Story story, StoryQuest quest) {
    public ActionResult endTurn(GameState state) {
        if (state.outcome() != Outcome.PLAYING) {
            return new ActionResult(state.afterTurn(state.standing(), state.fire()), List.of());
        }
        StoryQuestConditions conditions = quest.conditions();
        List<String> lines = new ArrayList<>(0);
        for (StoryGoal failure : conditions.failures()) {
            if (holds(failure, state)) {
                return new ActionResult(
                        state.afterTurn(state.standing().ending(Outcome.LOST), state.fire()), failure.told());
            }
        }
        GameState.Standing standing = meetGoals(state, lines);
        if (quest.hasGoals()
                && Long.bitCount(standing.met()) == conditions.goals().size()) {
            return new ActionResult(state.afterTurn(standing.ending(Outcome.WON), state.fire()), lines);
        }
        FireState fire = conditions.fire() == null
                ? state.fire()
                : state.fire().after(state.turn() + 1, conditions, story, state.world()::isOpen);
        boolean caught = fire.burns(state.place());
        if (caught) {
            lines.add(story.wording().say("fire.caught"));
        } else if (fire.burning().size() > state.fire().burning().size()) {
            tellOfSpread(state, fire, lines);
        }
        boolean late = !caught && quest.turnLimit() > 0 && state.turn() + 1 >= quest.turnLimit();
        if (late) {
            lines.add(story.wording().say("quest.too-late"));
        }
        return new ActionResult(
                state.afterTurn(caught || late ? standing.ending(Outcome.LOST) : standing, fire), lines);
    }

    private GameState.Standing meetGoals(GameState state, List<String> lines) {
        StoryQuestConditions conditions = quest.conditions();
        GameState.Standing standing = state.standing();
        for (int i = 0; i < conditions.goals().size(); i++) {
            StoryGoal goal = conditions.goals().get(i);
            if (!standing.hasMet(i) && holds(goal, state)) {
                standing = new GameState.Standing(
                        Outcome.PLAYING, standing.met() | (1L << i), standing.score() + goal.points());
                if (!goal.told().isEmpty()) {
                    lines.add(goal.told());
                }
                gain(goal.points()).ifPresent(lines::add);
            } else if (!standing.hasMet(i) && conditions.inOrder()) {
                break;
            }
        }
        return standing;
    }

    /** All the points that the quest's goals and the rules can give. */
    public int total() {
        return quest.conditions().total() + story.rules().points();
    }

    /** Whether points are worth mentioning: one goal of one point is just a win. */
    private boolean isScored() {
        return total() > 1;
    }

    /** What the player is told on gaining some points, if anything. */
    Optional<String> gain(int points) {
        return points > 0 && isScored()
                ? Optional.of(story.wording()
                        .say(points == 1 ? "quest.point" : "quest.points", Map.of("count", String.valueOf(points))))
                : Optional.empty();
    }

    private void tellOfSpread(GameState state, FireState fire, List<String> lines) {
        for (Place.Exit exit : new Scene(story, state).exits()) {
            if (fire.burns(exit.to()) && !state.fire().burns(exit.to())) {
                lines.add(PlaceDescription.ofFire("fire.spreads", exit.direction(), state.facing(), story.wording()));
            }
        }
    }

    /** Whether things now stand as a goal or a failure says. */
    boolean holds(StoryGoal goal, GameState state) {
        WorldState world = state.world();
        return switch (goal.verb()) {
            case REACH -> requireNonNull(goal.target()).includes(story.place(state.place()));
            case TAKE -> world.carried().contains(requireNonNull(goal.thing()));
            case READ -> world.read().contains(requireNonNull(goal.thing()));
            case OPEN -> world.isOpen(story.object(goal.thing()).orElseThrow());
            case PUT ->
                new RuleLogic(story)
                        .liesAt(story.thing(requireNonNull(goal.thing())), requireNonNull(goal.target()), world);
        };
    }

    /**
     * What is told after the last turn.
     *
     * @param ending the words with which a rule ended the story; empty for the usual ones
     */
    String closing(GameState state, String ending) {
        boolean won = state.outcome() == Outcome.WON;
        return Stream.of(
                        won ? quest.conditions().won() : quest.conditions().lost(),
                        "*** " + (ending.isEmpty() ? story.wording().say(won ? "quest.won" : "quest.lost") : ending)
                                + " ***",
                        isScored() ? score(state) : "",
                        story.wording().say("quest.over"))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("\n\n"));
    }

    String score(GameState state) {
        return total() == 0
                ? story.wording().say("quest.no-score")
                : story.wording()
                        .say(
                                "quest.score",
                                Map.of("score", String.valueOf(state.score()), "total", String.valueOf(total())));
    }

    String clock(GameState state) {
        return story.wording()
                .say(
                        state.turn() == 1 ? "quest.clock.one" : "quest.clock",
                        Map.of("turn", String.valueOf(state.turn()), "limit", String.valueOf(quest.turnLimit())));
    }
}
