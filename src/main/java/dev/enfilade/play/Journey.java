package dev.enfilade.play;

import static java.util.Objects.requireNonNull;

import dev.enfilade.plan.Direction;
import dev.enfilade.story.Place;
import dev.enfilade.story.Story;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The way to a room that the player names. Inform's side searches in the same order, and so finds the same way. */
final class Journey {
    private record Leg(
            String place, @Nullable Direction by, @Nullable Leg before) {}

    /** The moves, none if the player is there already, and the room's name. */
    record Way(List<Direction> moves, String room) {}

    private Journey() {}

    /** The fewest moves, by ways that can be passed with what is in hand, to the nearest room of that name. */
    static Optional<Way> to(String spoken, Scene scene) {
        Story story = scene.story();
        State state = scene.state();
        Set<String> seen = new HashSet<>(Set.of(state.place()));
        Deque<Leg> open = new ArrayDeque<>(List.of(new Leg(state.place(), null, null)));
        while (!open.isEmpty()) {
            Leg leg = open.remove();
            Place place = story.place(leg.place);
            if (!place.isOutside() && story.grammar().spoken(place.roomName()).equals(spoken)) {
                Deque<Direction> moves = new ArrayDeque<>();
                for (Leg back = leg; back.before != null; back = back.before) {
                    moves.addFirst(requireNonNull(back.by));
                }
                return Optional.of(new Way(List.copyOf(moves), place.roomName()));
            }
            for (Place.Exit exit : place.exits()) {
                if (story.isPassable(leg.place, exit, state::isLocked, state::meets) && seen.add(exit.to())) {
                    open.add(new Leg(exit.to(), exit.direction(), leg));
                }
            }
        }
        return Optional.empty();
    }
}
