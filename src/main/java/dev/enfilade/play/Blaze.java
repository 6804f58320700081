package dev.enfilade.play;

import dev.enfilade.story.Gate;
import dev.enfilade.story.Place;
import dev.enfilade.story.Story;
import dev.enfilade.story.Terms;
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
public record Blaze(PSet<String> burning, Map<String, Integer> heat) {
    static final Blaze NONE = new Blaze(HashTreePSet.empty(), Map.of());

    public boolean burns(String place) {
        return !burning.isEmpty() && burning.contains(place);
    }

    /** The fire at the end of a turn. */
    Blaze after(int turn, Terms terms, Story story, Predicate<Gate> open) {
        Terms.Outbreak fire = terms.fire();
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

    private boolean isExposed(Place place, Story story, Predicate<Gate> open) {
        for (Place.Exit exit : place.exits()) {
            String gate = exit.gate();
            if (burning.contains(exit.to()) && (gate == null || open.test(story.gate(gate)))) {
                return true;
            }
        }
        return false;
    }

    private Blaze catching(Collection<String> places, Map<String, Integer> warm, Terms.Outbreak fire, Story story) {
        PSet<String> now = burning.plusAll(places);
        for (String place : places) {
            warm.remove(place);
            for (Place.Exit exit : story.place(place).exits()) {
                if (!now.contains(exit.to()) && fire.canBurn(story.place(exit.to()))) {
                    warm.putIfAbsent(exit.to(), 0);
                }
            }
        }
        return new Blaze(now, Collections.unmodifiableMap(warm));
    }

    /** This fire in an edited story. One that the designer has changed burns afresh up to the turn, with the doors as they now stand. */
    Blaze carriedOver(
            Terms was, Terms is, Story story, int turn, World world, Function<String, Optional<String>> samePlace) {
        Terms.Outbreak fire = is.fire();
        if (fire == null) {
            return NONE;
        }
        if (!fire.equals(was.fire())) {
            Blaze fresh = NONE;
            for (int past = 0; past <= turn; past++) {
                fresh = fresh.after(past, is, story, world::isOpen);
            }
            return fresh;
        }
        Blaze moved = NONE.catching(
                burning.stream()
                        .flatMap(place -> samePlace.apply(place).stream())
                        .toList(),
                new HashMap<>(),
                fire,
                story);
        Map<String, Integer> warm = new HashMap<>(moved.heat);
        heat.forEach((place, degree) -> samePlace.apply(place).ifPresent(same -> warm.replace(same, degree)));
        return new Blaze(moved.burning, Collections.unmodifiableMap(warm));
    }
}
