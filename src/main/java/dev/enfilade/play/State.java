package dev.enfilade.play;

import dev.enfilade.plan.Direction;
import dev.enfilade.story.Aim;
import dev.enfilade.story.Mission;
import dev.enfilade.story.Story;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pcollections.HashTreePSet;
import org.pcollections.PSet;

/**
 * All that play has changed.
 *
 * @param entered the locations whose first-entry text has been told
 */
public record State(
        String place, Direction facing, int turn, Standing standing, World world, PSet<String> entered, Blaze blaze) {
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

        Standing ending(Outcome end) {
            return new Standing(end, met, score);
        }
    }

    static State atStartOf(Mission mission, Story story) {
        return new State(
                mission.start(),
                mission.facing(),
                0,
                Standing.FRESH,
                World.UNTOUCHED,
                HashTreePSet.empty(),
                Blaze.NONE.after(0, mission.terms(), story, gate -> true));
    }

    /** The state of a story in which nothing has been done. */
    static State at(String place) {
        return new State(place, Direction.NORTH, 0, Standing.FRESH, World.UNTOUCHED, HashTreePSet.empty(), Blaze.NONE);
    }

    public Outcome outcome() {
        return standing.outcome;
    }

    public int score() {
        return standing.score;
    }

    State facing(Direction direction) {
        return moved(place, direction);
    }

    State moved(String to, Direction direction) {
        return new State(to, direction.isCompass() ? direction : facing, turn, standing, world, entered, blaze);
    }

    State with(World now) {
        return new State(place, facing, turn, standing, now, entered, blaze);
    }

    State entering(String location) {
        return new State(place, facing, turn, standing, world, entered.plus(location), blaze);
    }

    State afterTurn(Standing now, Blaze fire) {
        return new State(place, facing, turn + 1, now, world, entered, fire);
    }

    /** This state in an edited story, where the goals that are still the same stay met. */
    State carriedOver(
            Story before, Mission was, Story after, Mission is, Function<String, Optional<String>> samePlace) {
        Function<Aim, List<Object>> gist = aim -> List.of(
                aim.verb(),
                aim.thing(),
                Optional.ofNullable(aim.target())
                        .map(target -> samePlace.apply(target.id()).orElse(target.id())));
        List<List<Object>> done = IntStream.range(0, was.terms().goals().size())
                .filter(standing::hasMet)
                .mapToObj(i -> gist.apply(was.terms().goals().get(i)))
                .collect(Collectors.toCollection(ArrayList::new));
        long met = 0;
        int score = 0;
        for (int i = 0; i < is.terms().goals().size(); i++) {
            Aim goal = is.terms().goals().get(i);
            if (done.remove(gist.apply(goal))) {
                met |= 1L << i;
                score += goal.points();
            }
        }
        World now = world.carriedOver(before, after, samePlace);
        return new State(
                samePlace.apply(place).orElse(is.start()),
                facing,
                turn,
                new Standing(standing.outcome, met, score),
                now,
                entered,
                blaze.carriedOver(was.terms(), is.terms(), after, turn, now, samePlace));
    }
}
