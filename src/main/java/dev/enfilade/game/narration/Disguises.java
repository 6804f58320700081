package dev.enfilade.game.narration;

import static java.util.Objects.requireNonNull;

import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.language.Noun;
import dev.enfilade.game.language.Wording;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.StoryDoor;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Rule;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.parts.DoorText;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * Makes the scenery that stands for a named secret door until it is revealed, so that a bookcase can be examined and pushed
 * with nothing to show that it is a door. It is on each side whose description mentions it. If a rule acts
 * on it, it is on both.
 */
final class Disguises {
    private Disguises() {}

    /** The disguises of a plan's secret doors and stairs, by id. */
    static Map<String, Thing> of(
            Plan plan, Map<String, StoryDoor> doors, Map<String, Place> places, Wording wording, Grammar grammar) {
        Map<String, Thing> disguises = new HashMap<>();
        BiConsumer<Element, DoorText> add = (element, text) -> {
            StoryDoor door = doors.get(element.id());
            if (door != null && !element.name().isBlank()) {
                List<String> aliases = text.aliases().stream()
                        .flatMap(alias -> Grammar.words(alias).stream())
                        .toList();
                Noun noun = Noun.of(element.name(), aliases, wording, grammar).answeringToItsPlural();
                List<String> sides = sides(door, noun, plan, places);
                for (int i = 0; i < sides.size(); i++) {
                    String id = door.disguises().get(i);
                    disguises.put(
                            id,
                            Thing.fixture(id, noun, door.text(), sides.get(i)).withScenery(true));
                }
            }
        };
        plan.all(Door.class).filter(door -> door.access().secret()).forEach(door -> add.accept(door, door.doorText()));
        plan.all(Stairs.class)
                .filter(stairs -> stairs.access().secret())
                .forEach(stairs -> add.accept(stairs, stairs.text()));
        return disguises;
    }

    private static List<String> sides(StoryDoor door, Noun noun, Plan plan, Map<String, Place> places) {
        List<String> both = List.of(door.near(), door.far());
        if (plan.all(Rule.class).anyMatch(rule -> rule.trigger().references().anyMatch(door.id()::equals))) {
            return both;
        }
        List<String> name =
                Grammar.words(noun.spoken()).stream().map(WordList::singular).toList();
        return both.stream()
                .filter(side -> Grammar.words(requireNonNull(places.get(side)).description()).stream()
                        .map(WordList::singular)
                        .toList()
                        .containsAll(name))
                .toList();
    }
}
