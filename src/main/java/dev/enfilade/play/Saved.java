package dev.enfilade.play;

import dev.enfilade.plan.Keyword;
import dev.enfilade.story.Aim;
import dev.enfilade.story.Mission;
import dev.enfilade.story.Story;
import dev.enfilade.story.Target;
import dev.enfilade.story.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A saved game, with enough of its quest to tell what still holds after an edit.
 *
 * @param met what each goal that had been met asked for
 * @param fire where and how the fire began; empty if there was none
 */
public record Saved(State state, List<String> met, String fire) {
    static Saved of(State state, Mission mission) {
        List<Aim> goals = mission.terms().goals();
        return new Saved(
                state,
                IntStream.range(0, goals.size())
                        .filter(state.standing()::hasMet)
                        .mapToObj(i -> gist(goals.get(i)))
                        .toList(),
                fireOf(mission));
    }

    /** The state in a story that may have been edited since, without whatever no longer holds. */
    State in(Story story, Mission mission) {
        List<String> done = new ArrayList<>(met);
        Terms terms = mission.terms();
        long bits = 0;
        for (int i = 0; i < terms.goals().size(); i++) {
            bits |= done.remove(gist(terms.goals().get(i))) ? 1L << i : 0;
        }
        Mission was = fire.equals(fireOf(mission)) ? mission : mission.on(terms.withoutFire());
        return new State(
                        state.place(),
                        state.facing(),
                        state.turn(),
                        new State.Standing(Outcome.PLAYING, bits, 0),
                        state.world(),
                        state.entered(),
                        state.blaze())
                .carriedOver(story, was, story, mission, id -> Optional.of(id).filter(story.places()::containsKey));
    }

    private static String gist(Aim goal) {
        Target target = goal.target();
        return Keyword.of(goal.verb()) + " " + goal.thing() + " " + (target == null ? "" : target.id());
    }

    private static String fireOf(Mission mission) {
        Terms.Outbreak fire = mission.terms().fire();
        return fire == null ? "" : fire.place() + " " + fire.begins() + " " + fire.pace() + " " + fire.doorPace();
    }
}
