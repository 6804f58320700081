package dev.enfilade.play;

import static java.util.Objects.requireNonNull;

import dev.enfilade.plan.Direction;
import dev.enfilade.story.Place;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The ways to rooms, by what can be passed with what is in hand. Inform's side searches in the same order, and so finds the same way. */
final class Journey {
    /** The end of a way. */
    record Leg(
            String place, @Nullable Direction by, @Nullable Leg before) {
        List<Direction> moves() {
            Deque<Direction> moves = new ArrayDeque<>();
            for (Leg back = this; back.before != null; back = back.before) {
                moves.addFirst(requireNonNull(back.by));
            }
            return List.copyOf(moves);
        }
    }

    private Journey() {}

    /** The fewest moves to the nearest room of a name. */
    static Optional<Leg> to(String spoken, Scene scene) {
        return search(scene, leg -> {
            Place place = scene.story().place(leg.place);
            return !place.isOutside()
                    && scene.story().grammar().spoken(place.roomName()).equals(spoken);
        });
    }

    /** The fewest moves to each room that can be reached, nearest first. */
    static List<Leg> toEachRoom(Scene scene) {
        Map<String, Leg> first = new LinkedHashMap<>();
        search(scene, leg -> {
            first.putIfAbsent(scene.story().place(leg.place).roomId(), leg);
            return false;
        });
        first.remove("");
        return List.copyOf(first.values());
    }

    private static Optional<Leg> search(Scene scene, Predicate<Leg> arrived) {
        State state = scene.state();
        Set<String> seen = new HashSet<>(Set.of(state.place()));
        Deque<Leg> open = new ArrayDeque<>(List.of(new Leg(state.place(), null, null)));
        while (!open.isEmpty()) {
            Leg leg = open.remove();
            if (arrived.test(leg)) {
                return Optional.of(leg);
            }
            for (Place.Exit exit : scene.story().place(leg.place).exits()) {
                if (scene.story().isPassable(leg.place, exit, state::isLocked, state::meets) && seen.add(exit.to())) {
                    open.add(new Leg(exit.to(), exit.direction(), leg));
                }
            }
        }
        return Optional.empty();
    }
}
