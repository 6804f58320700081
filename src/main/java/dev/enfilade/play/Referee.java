package dev.enfilade.play;

import static java.util.Objects.requireNonNull;

import dev.enfilade.story.Aim;
import dev.enfilade.story.Mission;
import dev.enfilade.story.Place;
import dev.enfilade.story.Story;
import dev.enfilade.story.Target;
import dev.enfilade.story.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Ends a turn: failures count first, then goals, then the fire spreads, and last the time runs out. */
record Referee(Story story, Mission mission) {
    Effect endTurn(State state) {
        Terms terms = mission.terms();
        List<String> lines = new ArrayList<>(0);
        for (Aim failure : terms.failures()) {
            if (holds(failure, state)) {
                return new Effect(
                        state.afterTurn(state.standing().ending(Outcome.LOST), state.blaze()), failure.told());
            }
        }
        State.Standing standing = meetGoals(state, lines);
        if (mission.hasGoals() && Long.bitCount(standing.met()) == terms.goals().size()) {
            return new Effect(state.afterTurn(standing.ending(Outcome.WON), state.blaze()), lines);
        }
        Blaze blaze = terms.fire() == null
                ? state.blaze()
                : state.blaze().after(state.turn() + 1, terms, story, state.world()::isOpen);
        boolean caught = blaze.burns(state.place());
        if (caught) {
            lines.add(story.wording().say("fire.caught"));
        } else if (blaze.burning().size() > state.blaze().burning().size()) {
            tellOfSpread(state, blaze, lines);
        }
        boolean late = !caught && mission.turnLimit() > 0 && state.turn() + 1 >= mission.turnLimit();
        if (late) {
            lines.add(story.wording().say("quest.too-late"));
        }
        return new Effect(state.afterTurn(caught || late ? standing.ending(Outcome.LOST) : standing, blaze), lines);
    }

    private State.Standing meetGoals(State state, List<String> lines) {
        Terms terms = mission.terms();
        State.Standing standing = state.standing();
        for (int i = 0; i < terms.goals().size(); i++) {
            Aim goal = terms.goals().get(i);
            if (!standing.hasMet(i) && holds(goal, state)) {
                standing = new State.Standing(
                        Outcome.PLAYING, standing.met() | (1L << i), standing.score() + goal.points());
                if (!goal.told().isEmpty()) {
                    lines.add(goal.told());
                }
                if (terms.isScored() && goal.points() > 0) {
                    lines.add(story.wording()
                            .say(
                                    goal.points() == 1 ? "quest.point" : "quest.points",
                                    Map.of("count", String.valueOf(goal.points()))));
                }
            } else if (!standing.hasMet(i) && terms.inOrder()) {
                break;
            }
        }
        return standing;
    }

    private void tellOfSpread(State state, Blaze blaze, List<String> lines) {
        for (Place.Exit exit : new Scene(story, state).exits()) {
            if (blaze.burns(exit.to()) && !state.blaze().burns(exit.to())) {
                lines.add(Description.ofFire("fire.spreads", exit.direction(), state.facing(), story.wording()));
            }
        }
    }

    /** Whether things now stand as a goal or a failure says. */
    boolean holds(Aim aim, State state) {
        World world = state.world();
        return switch (aim.verb()) {
            case REACH -> requireNonNull(aim.target()).includes(story.place(state.place()));
            case TAKE -> world.carried().contains(aim.thing());
            case READ -> world.read().contains(aim.thing());
            case OPEN -> world.isOpen(story.prop(aim.thing()).orElseThrow());
            case PUT -> {
                Target target = requireNonNull(aim.target());
                String holder = world.holderOf(story.thing(aim.thing()), story);
                Place place = story.places().get(holder);
                yield place == null
                        ? target.extent() == Target.Extent.HOLDER && target.id().equals(holder)
                        : target.includes(place);
            }
        };
    }

    /** What is told after the last turn. */
    String closing(State state) {
        boolean won = state.outcome() == Outcome.WON;
        return Stream.of(
                        won ? mission.terms().won() : mission.terms().lost(),
                        "*** " + story.wording().say(won ? "quest.won" : "quest.lost") + " ***",
                        mission.terms().isScored() ? score(state) : "",
                        story.wording().say("quest.over"))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("\n\n"));
    }

    String score(State state) {
        return mission.terms().total() == 0
                ? story.wording().say("quest.no-score")
                : story.wording()
                        .say(
                                "quest.score",
                                Map.of(
                                        "score",
                                        String.valueOf(state.score()),
                                        "total",
                                        String.valueOf(mission.terms().total())));
    }

    String clock(State state) {
        return story.wording()
                .say(
                        state.turn() == 1 ? "quest.clock.one" : "quest.clock",
                        Map.of("turn", String.valueOf(state.turn()), "limit", String.valueOf(mission.turnLimit())));
    }
}
