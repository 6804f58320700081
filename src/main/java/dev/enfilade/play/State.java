package dev.enfilade.play;

import dev.enfilade.plan.Condition;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Door;
import dev.enfilade.story.Gate;
import dev.enfilade.story.Mission;
import dev.enfilade.story.Story;
import dev.enfilade.story.Thing;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.pcollections.HashTreePMap;
import org.pcollections.HashTreePSet;
import org.pcollections.PMap;
import org.pcollections.PSet;

/**
 * All that play has changed. It holds only the differences from the story, so it is small whatever the plan's size, and
 * stays meaningful when the story is edited.
 *
 * @param opened for each gate that the player has opened, closed, locked or unlocked, how it stands
 * @param dropped for each thing that the player has put down, the place
 * @param worn those of the carried things that are worn
 * @param entered the locations whose first-entry text has been told
 */
public record State(
        String place,
        Direction facing,
        int turn,
        Outcome outcome,
        PMap<String, Door.State> opened,
        PMap<String, String> dropped,
        PSet<String> carried,
        PSet<String> worn,
        PSet<String> entered) {
    static State atStartOf(Mission mission) {
        return at(mission.start()).facing(mission.facing());
    }

    /** The state of a story in which nothing has been done. */
    static State at(String place) {
        return new State(
                place,
                Direction.NORTH,
                0,
                Outcome.PLAYING,
                HashTreePMap.empty(),
                HashTreePMap.empty(),
                HashTreePSet.empty(),
                HashTreePSet.empty(),
                HashTreePSet.empty());
    }

    State facing(Direction direction) {
        return moved(place, direction);
    }

    public boolean isLocked(Gate gate) {
        return opened.getOrDefault(gate.id(), gate.state()) == Door.State.LOCKED;
    }

    public boolean isOpen(Gate gate) {
        return !gate.hasLeaf() || opened.getOrDefault(gate.id(), gate.state()) == Door.State.OPEN;
    }

    /** Whether a thing still lies where the designer put it. */
    public boolean isUnmoved(String thing) {
        return !carried.contains(thing) && !dropped.containsKey(thing);
    }

    public boolean meets(Condition condition) {
        return (condition.worn() ? worn : carried).contains(condition.thing());
    }

    public int score() {
        return outcome == Outcome.WON ? 1 : 0;
    }

    State moved(String to, Direction direction) {
        return new State(
                to, direction.isCompass() ? direction : facing, turn, outcome, opened, dropped, carried, worn, entered);
    }

    State with(Gate gate, Door.State now) {
        return new State(place, facing, turn, outcome, opened.plus(gate.id(), now), dropped, carried, worn, entered);
    }

    State taking(Thing thing) {
        return new State(
                place,
                facing,
                turn,
                outcome,
                opened,
                dropped.minus(thing.id()),
                carried.plus(thing.id()),
                worn,
                entered);
    }

    State dropping(Thing thing) {
        PMap<String, String> now = place.equals(thing.home()) ? dropped : dropped.plus(thing.id(), place);
        return new State(
                place, facing, turn, outcome, opened, now, carried.minus(thing.id()), worn.minus(thing.id()), entered);
    }

    State wearing(Thing thing, boolean on) {
        return new State(
                place,
                facing,
                turn,
                outcome,
                opened,
                dropped,
                carried,
                on ? worn.plus(thing.id()) : worn.minus(thing.id()),
                entered);
    }

    State entering(String location) {
        return new State(place, facing, turn, outcome, opened, dropped, carried, worn, entered.plus(location));
    }

    State afterTurn(Outcome now) {
        return new State(place, facing, turn + 1, now, opened, dropped, carried, worn, entered);
    }

    /** This state in an edited story. What the designer has just changed is as the designer says. */
    State carriedOver(Story before, Story after, String newPlace, Function<String, Optional<String>> samePlace) {
        Map<String, Door.State> gates = new HashMap<>(opened);
        gates.keySet()
                .removeIf(id -> !after.gates().containsKey(id)
                        || after.gate(id).state() != before.gate(id).state());
        Predicate<String> portable =
                id -> after.things().containsKey(id) && after.thing(id).type().canBeCarried();
        Map<String, String> lying = new HashMap<>();
        dropped.forEach((thing, where) -> samePlace
                .apply(where)
                .filter(found -> portable.test(thing))
                .ifPresent(found -> lying.put(thing, found)));
        return new State(
                newPlace,
                facing,
                turn,
                outcome,
                HashTreePMap.from(gates),
                HashTreePMap.from(lying),
                HashTreePSet.from(carried.stream().filter(portable).toList()),
                HashTreePSet.from(worn.stream()
                        .filter(id -> after.needed(new Condition(id, true)).isPresent())
                        .toList()),
                entered);
    }
}
