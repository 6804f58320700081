package dev.enfilade.game.engine;

import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryDoor;
import dev.enfilade.game.story.StoryQuestConditions;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.pcollections.HashTreePSet;
import org.pcollections.PSet;

/**
 * How far a fire has spread. Each turn, a place beside it gains heat: much through an open way, and little if only closed
 * doors lie between. So shutting a door slows the fire from then on, and opening one hastens it.
 *
 * @param heat of each place beside the fire that can burn; it catches at the product of the fire's two paces
 */
public record FireState(PSet<String> burning, Map<String, Integer> heat) {
    public static final FireState NONE = new FireState(HashTreePSet.empty(), Map.of());

    public boolean burns(String place) {
        return !burning.isEmpty() && burning.contains(place);
    }

    /** The fire at the end of a turn. */
    public FireState after(int turn, StoryQuestConditions conditions, Story story, Predicate<StoryDoor> open) {
        StoryQuestConditions.Outbreak fire = conditions.fire();
        if (fire == null) {
            return this;
        }
        if (burning.isEmpty()) {
            return turn < fire.begins() ? this : catching(List.of(fire.place()), new HashMap<>(), fire, story);
        }
        Map<String, Integer> hotter = new HashMap<>(heat);
        List<String> caught = new ArrayList<>();
        hotter.replaceAll((place, was) -> {
            int now = was + (isExposed(story.place(place), story, open) ? fire.doorPace() : fire.pace());
            if (now >= fire.pace() * fire.doorPace()) {
                caught.add(place);
            }
            return now;
        });
        return catching(caught, hotter, fire, story);
    }

    private boolean isExposed(Place place, Story story, Predicate<StoryDoor> open) {
        for (Place.Exit exit : place.exits()) {
            String door = exit.door();
            if (burning.contains(exit.to()) && (door == null || open.test(story.door(door)))) {
                return true;
            }
        }
        return false;
    }

    private FireState catching(
            Collection<String> places, Map<String, Integer> warm, StoryQuestConditions.Outbreak fire, Story story) {
        PSet<String> now = burning.plusAll(places);
        for (String place : places) {
            warm.remove(place);
            for (Place.Exit exit : story.place(place).exits()) {
                if (!now.contains(exit.to()) && fire.canBurn(story.place(exit.to()))) {
                    warm.putIfAbsent(exit.to(), 0);
                }
            }
        }
        return new FireState(now, Collections.unmodifiableMap(warm));
    }

    /** This fire in an edited story. One that the designer has changed burns afresh up to the turn, with the doors as they now stand. */
    FireState carriedOver(
            StoryQuestConditions was,
            StoryQuestConditions is,
            Story story,
            int turn,
            WorldState world,
            Function<String, Optional<String>> samePlace) {
        StoryQuestConditions.Outbreak fire = is.fire();
        if (fire == null) {
            return NONE;
        }
        if (!fire.equals(was.fire())) {
            FireState fresh = NONE;
            for (int past = 0; past <= turn; past++) {
                fresh = fresh.after(past, is, story, world::isOpen);
            }
            return fresh;
        }
        FireState moved = NONE.catching(
                burning.stream()
                        .flatMap(place -> samePlace.apply(place).stream())
                        .toList(),
                new HashMap<>(),
                fire,
                story);
        Map<String, Integer> warm = new HashMap<>(moved.heat);
        heat.forEach((place, degree) -> samePlace.apply(place).ifPresent(same -> warm.replace(same, degree)));
        return new FireState(moved.burning, Collections.unmodifiableMap(warm));
    }
}
