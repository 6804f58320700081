package dev.enfilade.game.solver;

import dev.enfilade.game.engine.WorldState;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryDoor;
import dev.enfilade.game.story.StoryRule;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Numbers the states of a game so that those alike in all that matters have the same number, and compare quickly. */
final class Positions {
    /**
     * A state without its timers and its fire.
     *
     * @param world the number of all that matters in its world
     */
    record Position(String place, int world, long met) {
        boolean hasWorldOf(Position other) {
            return world == other.world && met == other.met;
        }
    }

    private enum Part {
        STANDS,
        LOCK_TURNED,
        PLACED,
        CARRIED,
        WORN,
        FOUND,
        READ,
        SWITCHED,
        LIGHTED,
        FLAG,
        FIRED
    }

    private record Difference(Part part, String id, String value) {}

    private final Story story;
    private final PuzzleRelevance relevance;
    private final Set<String> once;
    private final Map<Difference, Integer> differences = new HashMap<>();
    private final Map<BitSet, Integer> worlds = new HashMap<>();

    Positions(Story story, PuzzleRelevance relevance) {
        this.story = story;
        this.relevance = relevance;
        this.once = Set.copyOf(relevance.rules().stream()
                .filter(StoryRule::once)
                .map(StoryRule::id)
                .toList());
    }

    Position of(Step step) {
        return new Position(
                step.place(), number(step.world()), step.state().standing().met());
    }

    /** The same, given the position of the step before, which most moves hardly change. */
    Position of(Step step, Position before) {
        return isUntouched(step.before().world(), step.world())
                ? new Position(
                        step.place(), before.world, step.state().standing().met())
                : of(step);
    }

    @SuppressWarnings("ReferenceEquality") // What a turn does not change is the very same collection after it.
    private static boolean isUntouched(WorldState was, WorldState is) {
        return was == is
                || (was.placed() == is.placed()
                        && was.carried() == is.carried()
                        && was.worn() == is.worn()
                        && was.found() == is.found()
                        && was.read() == is.read()
                        && was.switched() == is.switched()
                        && was.lighted() == is.lighted()
                        && was.flags() == is.flags()
                        && was.fired() == is.fired()
                        && was.opened() == is.opened());
    }

    private int number(WorldState world) {
        BitSet bits = new BitSet();
        world.opened().forEach((id, state) -> {
            StoryDoor door = story.doors().get(id);
            if (door == null || relevance.minds(door)) {
                set(bits, Part.STANDS, id, state.name());
            } else if (world.isLocked(door) != door.isLocked()) {
                set(bits, Part.LOCK_TURNED, id, "");
            }
        });
        world.placed().forEach((id, holder) -> set(bits, Part.PLACED, id, holder));
        world.carried().forEach(id -> set(bits, Part.CARRIED, id, ""));
        world.worn().forEach(id -> set(bits, Part.WORN, id, ""));
        world.found().forEach(id -> set(bits, Part.FOUND, id, ""));
        world.read().stream().filter(relevance::isWorthReading).forEach(id -> set(bits, Part.READ, id, ""));
        world.switched().keySet().forEach(id -> set(bits, Part.SWITCHED, id, ""));
        world.lighted().forEach((id, light) -> set(bits, Part.LIGHTED, id, light.toString()));
        world.flags().forEach(flag -> set(bits, Part.FLAG, flag, ""));
        once.stream().filter(world.fired()::contains).forEach(id -> set(bits, Part.FIRED, id, ""));
        return worlds.computeIfAbsent(bits, fresh -> worlds.size());
    }

    private void set(BitSet bits, Part part, String id, String value) {
        bits.set(differences.computeIfAbsent(new Difference(part, id, value), fresh -> differences.size()));
    }
}
