package dev.enfilade.editor.rules;

import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryDoor;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.plan.Anchorable;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Level;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.Window;
import dev.enfilade.plan.rules.Argument;
import dev.enfilade.space.repair.ElementNames;
import dev.enfilade.text.NaturalOrder;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * What may fill a blank that names something on the plan.
 *
 * @param what for a hint, such as "a door or stairs"
 * @param things which landmarks, doors, windows and stairs may be chosen
 * @param places whether a room or a location may be
 * @param ready which of those things need no {@link Adjustment}
 */
public record Wanted(String what, Predicate<Element> things, boolean places, Predicate<StoryObject> ready) {
    /** Whatever the player can do something to. */
    static final Wanted OBJECT = things(
            "a thing, a person, a door, a window or stairs",
            element -> element instanceof Landmark
                    || element instanceof Door
                    || element instanceof Window
                    || element instanceof Stairs);

    static final Wanted PLACE = things("a room or a location", element -> false).orAPlace("a room or a location");

    /**
     * Something that may be chosen.
     *
     * @param where the room that it is in, or the level of a room
     * @param ready whether it will do as it is
     */
    public record Candidate(String id, String title, String where, boolean ready) {}

    static Wanted things(String what, Predicate<Element> things) {
        return new Wanted(what, things, false, object -> true);
    }

    /** What can be an argument, or can be made fit to be. */
    static Wanted of(Argument argument) {
        String what = switch (argument) {
            case PORTABLE -> "a thing that can be carried";
            case WEARABLE -> "a thing that can be worn";
            case OPENABLE -> "a door, stairs or a container";
            case SWITCH -> "a thing that is switched on and off";
            case SECRET -> "a secret door, secret stairs or a secret thing";
            case PLACE -> PLACE.what;
            case PLACE_OR_HOLDER -> "a room, a location, a container or a surface";
            case THING, FLAG, TEXT, POINTS -> "a thing or a person";
        };
        return new Wanted(
                what,
                element -> Adjustment.of(element, argument).isPresent(),
                argument.isPlace(),
                object -> object.canBe(argument));
    }

    Wanted orAPlace(String either) {
        return new Wanted(either, things, true, ready);
    }

    /** This, or else a door or stairs that are secret. */
    Wanted orASecretWay() {
        return new Wanted(
                what,
                things.or(element -> (element instanceof Door door
                                && door.access().secret())
                        || (element instanceof Stairs stairs && stairs.access().secret())),
                places,
                ready.or(object -> object instanceof StoryDoor door && door.secret()));
    }

    public boolean accepts(Element element) {
        return things.test(element) || isAPlace(element);
    }

    private boolean isAPlace(Element element) {
        return places
                && (element instanceof Room || Anchorable.anchorOf(element).isPresent());
    }

    boolean isReady(Element element, Story story) {
        // Plain stairs may be only an exit in the game. Anything else that it lacks has only just been added.
        return isAPlace(element) || story.object(element.id()).map(ready::test).orElse(!(element instanceof Stairs));
    }

    /** All that may be chosen: first what will do as it is, with furniture and what has no name last. */
    public List<Candidate> candidates(Narration narration) {
        Story story = narration.story();
        ElementNames names = narration.analysis().locations().names();
        // Alike pieces of furniture are one thing in the game, which has the id of the first.
        List<PlacedElement> accepted = narration
                .plan()
                .all(PlacedElement.class)
                .filter(this::accepts)
                .filter(element -> !(element instanceof Landmark)
                        || story.object(element.id()).isPresent())
                .sorted(Comparator.comparing((PlacedElement element) -> !isReady(element, story))
                        .thenComparing(element -> element.name().isBlank()
                                || (element instanceof Landmark thing && thing.furniture() != null))
                        .thenComparing(Element::label, NaturalOrder.NAMES))
                .toList();
        return accepted.stream()
                .map(element -> new Candidate(
                        element.id(), names.of(element), where(element, narration), isReady(element, story)))
                .toList();
    }

    private static String where(PlacedElement element, Narration narration) {
        List<Room> rooms = element.name().isBlank()
                ? List.of()
                : narration.analysis().locations().names().roomsOf(element, element.level());
        return rooms.isEmpty()
                ? narration.plan().level(element.level()).map(Level::name).orElse("")
                : rooms.stream().map(Room::label).collect(Collectors.joining(", "));
    }
}
