package dev.enfilade.play;

import dev.enfilade.plan.Direction;
import dev.enfilade.story.Aim;
import dev.enfilade.story.Mission;
import dev.enfilade.story.Place;
import dev.enfilade.story.Story;
import dev.enfilade.story.Target;
import dev.enfilade.story.Terms;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;

/**
 * A mission for an agent, whose briefing is its instructions.
 *
 * @param shortest the fewest turns that win it; 0 if that is not known
 */
public record Errand(Mission mission, int shortest) {
    /** What came of an errand. */
    public record Result(boolean won, int turns, int shortest) {
        /** The shortest way as a share of the way taken; 0 for a failure, and where the shortest is not known. */
        public double efficiency() {
            return won ? (double) shortest / turns : 0;
        }
    }

    /** A command, and the game after it. */
    public interface Witness {
        void see(int step, String command, String reply, Game game);
    }

    /** One of the plan's own quests. */
    public static Errand of(Story story, Mission mission) {
        return new Errand(
                mission, Solver.solve(story, mission).found().map(List::size).orElse(0));
    }

    /** Errands from anywhere to another room that can be reached with nothing in hand; none if there are no two such rooms. */
    public static List<Errand> seeded(Story story, int count, long seed) {
        List<Place> starts = story.places().values().stream()
                .filter(place -> !place.isOutside())
                .sorted(Comparator.comparing(Place::id, Story.ID_ORDER))
                .collect(Collectors.toCollection(ArrayList::new));
        Random random = new Random(seed);
        List<Errand> errands = new ArrayList<>();
        while (errands.size() < count && !starts.isEmpty()) {
            Place start = starts.get(random.nextInt(starts.size()));
            List<Journey.Leg> ends =
                    Journey.ofPlayer(new Scene(story, State.at(start.id()))).toEachRoom();
            if (ends.size() < 2) {
                starts.remove(start);
                continue;
            }
            Journey.Leg end = ends.get(1 + random.nextInt(ends.size() - 1));
            Place goal = story.place(end.place());
            Direction facing = Direction.COMPASS.get(random.nextInt(Direction.COMPASS.size()));
            List<Direction> moves = end.moves();
            errands.add(new Errand(
                    new Mission(
                            "",
                            "Errand " + (errands.size() + 1),
                            Briefing.of(story, start.id(), facing, moves),
                            start.id(),
                            facing,
                            Terms.of(Aim.reach(Target.roomOf(goal), story.wording())),
                            0),
                    moves.size()));
        }
        return errands;
    }

    /** Lets an agent play until the game ends, it gives up, or it has given four times the fewest commands and twenty more. */
    public Result play(Story story, Agent agent, Witness witness) {
        Game game = new Game(story, mission);
        agent.begin(this);
        Optional<String> command = agent.next(game, game.start());
        int most = shortest == 0 ? 1000 : 4 * shortest + 20;
        int turns = 0;
        for (int step = 1; command.isPresent() && game.state().outcome() == Outcome.PLAYING && step <= most; step++) {
            String reply = game.play(command.get());
            turns += game.lastPlaces().size();
            witness.see(step, command.get(), reply, game);
            command = game.hasQuit() ? Optional.empty() : agent.next(game, reply);
        }
        return new Result(game.state().outcome() == Outcome.WON, turns, shortest);
    }
}
