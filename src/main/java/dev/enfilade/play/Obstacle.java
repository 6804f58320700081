package dev.enfilade.play;

import static java.util.Objects.requireNonNull;

import dev.enfilade.plan.Condition;
import dev.enfilade.story.Gate;
import dev.enfilade.story.Mission;
import dev.enfilade.story.Place;
import dev.enfilade.story.Story;
import dev.enfilade.story.Thing;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Says what stands between a mission's start and a goal that cannot be reached.
 *
 * @param reached the places that the player can get to
 */
record Obstacle(Story story, Mission mission, Set<String> reached) {
    private record Way(String place, @Nullable Block first) {}

    /** An exit from a place that can be reached to one that cannot. */
    private record Block(String from, Place.Exit exit) {}

    String before(Mission.Goal goal) {
        return firstBlock(goal::isMetAt)
                .map(block -> explain(block, new ArrayList<>()))
                .orElse("no way leads to " + goal.name());
    }

    /** The first block on the way that has the fewest, counting every lock, one-way door and condition beyond what can be reached. */
    private Optional<Block> firstBlock(Predicate<Place> wanted) {
        Set<String> seen = new HashSet<>();
        Deque<Way> open = new ArrayDeque<>(List.of(new Way(mission.start(), null)));
        while (!open.isEmpty()) {
            Way way = open.removeFirst();
            if (wanted.test(story.place(way.place))) {
                return Optional.ofNullable(way.first);
            }
            for (Place.Exit exit : seen.add(way.place) ? story.place(way.place).exits() : List.<Place.Exit>of()) {
                if (reached.contains(exit.to())
                        || story.isPassable(way.place, exit, Gate::isLocked, condition -> false)) {
                    open.addFirst(new Way(exit.to(), way.first));
                } else {
                    open.addLast(new Way(exit.to(), way.first == null ? new Block(way.place, exit) : way.first));
                }
            }
        }
        return Optional.empty();
    }

    /** Follows the chain of things that are needed until it ends, or comes round to one of those already met. */
    private String explain(Block block, List<String> wanted) {
        Gate gate = Optional.ofNullable(block.exit.gate()).map(story::gate).orElse(null);
        Place.Crossing crossing = block.exit.crossing();
        String door = gate == null ? "" : new Scene(story, State.at(block.from)).the(gate);
        if (gate != null && !gate.admitsFrom(block.from)) {
            return door + " can only be passed from the other side";
        }
        boolean locked = gate != null && gate.isLocked();
        String barrier = locked ? door : requireNonNull(crossing).name();
        Condition condition = locked
                ? new Condition(requireNonNull(gate).key(), false)
                : requireNonNull(requireNonNull(crossing).condition());
        Thing thing = story.needed(condition).orElse(null);
        if (thing == null) {
            return barrier + (locked ? " is locked, and has no key" : " asks for a thing that cannot be had");
        }
        String name = thing.noun().definite();
        String home = thing.home();
        String needs = barrier + " needs " + name;
        if (home != null && reached.contains(home)) {
            return needs + ", and there is no way back from where that lies";
        }
        Block next = home == null
                ? null
                : firstBlock(place -> place.id().equals(home)).orElse(null);
        if (next == null) {
            return needs + ", and no way leads to that";
        }
        if (next.equals(block)) {
            return name + " " + thing.noun().is()
                    + (locked
                            ? " behind the door " + (thing.noun().plural() ? "they open" : "it opens")
                            : " beyond " + barrier + ", which cannot be crossed without it");
        }
        if (wanted.contains(thing.id())) {
            return name + " " + thing.noun().is() + " needed first";
        }
        wanted.add(thing.id());
        return needs + "; to get that, " + explain(next, wanted);
    }
}
