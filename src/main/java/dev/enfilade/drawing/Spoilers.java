package dev.enfilade.drawing;

import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.story.Containment;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryDoor;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.parts.LandmarkTraits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Takes out of a plan what a player's map must not show: secret doors and stairs, the rooms that only those lead to, things that are secret, hidden or shut away when the game begins, and all that they hold. */
final class Spoilers {
    private Spoilers() {}

    /** The places that can be got to from the first quest's start only by a secret way. */
    private static List<Place> secretPlaces(Story story) {
        Set<String> open = reached(story, door -> !door.secret()).stream()
                .map(Place::visitKey)
                .collect(Collectors.toSet());
        return reached(story, door -> true).stream()
                .filter(place -> !open.contains(place.visitKey()))
                .toList();
    }

    private static List<Place> reached(Story story, Predicate<StoryDoor> passable) {
        Set<String> seen =
                story.quests().stream().limit(1).map(StoryQuest::start).collect(Collectors.toCollection(HashSet::new));
        List<Place> places = seen.stream().map(story::place).collect(Collectors.toCollection(ArrayList::new));
        for (int i = 0; i < places.size(); i++) {
            for (Place.Exit exit : places.get(i).exits()) {
                String door = exit.door();
                if ((door == null || passable.test(story.door(door))) && seen.add(exit.to())) {
                    places.add(story.place(exit.to()));
                }
            }
        }
        return places;
    }

    /** The plan analysed without them, so that no flag, location or pathway gives one away either. */
    static Narration removedFrom(Narration narration) {
        Containment containment = narration.story().containment();
        Deque<String> pending = new ArrayDeque<>();
        narration.plan().all(Landmark.class).forEach(thing -> {
            if (thing.traits().hidden() || thing.traits().secret()) {
                pending.add(thing.id());
            } else if (thing.holds() == LandmarkTraits.Holds.CLOSED || thing.holds() == LandmarkTraits.Holds.LOCKED) {
                pending.addAll(containment.contentsOf(thing.id()));
            }
        });
        Set<String> unseen = new HashSet<>();
        narration.plan().all(Door.class).filter(door -> door.access().secret()).forEach(door -> unseen.add(door.id()));
        narration
                .plan()
                .all(Stairs.class)
                .filter(stairs -> stairs.access().secret())
                .forEach(stairs -> unseen.add(stairs.id()));
        Story story = narration.story();
        if (!unseen.isEmpty()) {
            for (Place place : secretPlaces(story)) {
                pending.addAll(place.things());
                Stream.ofNullable(place.roomId()).forEach(unseen::add);
                place.exits().stream()
                        .flatMap(exit -> Stream.ofNullable(exit.door()))
                        .forEach(unseen::add);
                place.windows().forEach(window -> unseen.addAll(window.elements()));
            }
        }
        while (!pending.isEmpty()) {
            String id = pending.remove();
            if (unseen.add(id)) {
                pending.addAll(containment.contentsOf(id));
            }
        }
        return unseen.isEmpty() ? narration : narration.update(narration.plan().without(unseen), Work.TO_THE_END);
    }
}
