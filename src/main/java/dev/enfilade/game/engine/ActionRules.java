package dev.enfilade.game.engine;

import static java.util.Objects.requireNonNull;

import dev.enfilade.game.language.Action;
import dev.enfilade.game.language.Verb;
import dev.enfilade.game.language.VerbRow;
import dev.enfilade.game.language.Wording;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.StoryDoor;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.StoryWindow;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.parts.CrossingCondition;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What stands in an action's way, and its usual result. An action that fails changes nothing. */
public record ActionRules(Scene scene) {
    /** The reply to going where there is no exit. */
    String noWay(Direction direction) {
        Wording wording = scene.story().wording();
        return scene.place()
                .barrier(direction)
                .map(barrier -> wording.say("go.barred", Map.of("barrier", barrier.name())))
                .or(() -> new WindowRules(scene).goTowards(direction))
                .orElseGet(() -> wording.say("go.no-way", Map.of("direction", direction.word())));
    }

    /** The state beyond an exit that can be passed, if no rule has a say. A door is left open. */
    public GameState through(Place.Exit exit) {
        StoryDoor door = doorOf(exit);
        GameState moved = scene.state().moved(exit.to(), exit.direction());
        return door == null || scene.world().isOpen(door)
                ? moved
                : moved.with(scene.world().with(door, Door.State.OPEN));
    }

    private @Nullable StoryDoor doorOf(Place.Exit exit) {
        String id = exit.door();
        return id == null ? null : scene.story().door(id);
    }

    /** What to type to take the stairs that lead up or down, or else why they cannot be taken. */
    String adviceOnFlight(Direction direction) {
        Place.Exit exit = scene.place().exit(direction).orElseThrow();
        StoryDoor stairs = doorOf(exit);
        if (stairs != null
                && !scene.story()
                        .isPassable(scene.state().place(), exit, scene.world()::isLocked, scene.world()::meets)) {
            return whyShut(stairs);
        }
        return scene.story()
                .wording()
                .say(
                        "parser.flight",
                        Map.of("barrier", requireNonNull(exit.crossing()).name(), "direction", direction.word()));
    }

    /** Why an exit cannot be passed. */
    String refusal(Place.Exit exit) {
        Wording wording = scene.story().wording();
        Place.Crossing crossing = exit.crossing();
        CrossingCondition condition = crossing == null ? null : crossing.condition();
        if (scene.state().fire().burns(exit.to())) {
            return wording.say("go.fire");
        }
        if (crossing != null && condition != null && !scene.world().meets(condition)) {
            Map<String, String> barrier = Map.of("barrier", crossing.name());
            return scene.story()
                    .needed(condition)
                    .map(thing -> scene.naming()
                            .say(condition.worn() ? "go.needs-wearing" : "go.needs-carrying", thing, barrier))
                    .orElseGet(() -> wording.say("go.barred", barrier));
        }
        return whyShut(requireNonNull(doorOf(exit)));
    }

    private String whyShut(StoryDoor door) {
        String against = door.isStairs() ? "go.one-way.flight" : "go.one-way";
        return scene.naming().say(door.admitsFrom(scene.state().place()) ? "locked" : against, door);
    }

    /** Whether a verb can be done to an object only in its own area. */
    public static boolean needsReach(Verb verb, StoryObject object) {
        return verb != Action.EXAMINE && !(verb == Action.READ && object instanceof Thing thing && thing.isSign());
    }

    /** Whether an object is of the sort that a verb is meant for. Holding does not come into it. */
    public static boolean suits(VerbRow.Suits sort, StoryObject object) {
        return switch (sort) {
            case PERSON -> object instanceof Thing thing && thing.isPerson();
            case SWITCH -> object instanceof Thing thing && thing.hasSwitch();
            case LIGHT -> object instanceof Thing thing && thing.hasSwitch() && thing.shines();
            case WAY -> !(object instanceof Thing);
            case ANYTHING, HELD, GIFT, ASIDE -> true;
        };
    }

    /** Why a deed cannot even be tried: it is too dark, or something is out of reach or not in hand. */
    Optional<String> obstacle(Deed deed) {
        Verb verb = deed.verb();
        boolean looks = verb == Action.EXAMINE
                || verb == Action.EXAMINE_SELF
                || verb == Action.READ
                || verb == Action.SEARCH
                || verb == Action.SEARCH_HERE;
        if (looks && !scene.isLight()) {
            return Optional.of(scene.story().wording().say("dark.cannot"));
        }
        StoryObject object = deed.object();
        if (object == null) {
            return Optional.empty();
        }
        boolean speech = verb == Action.TALK || verb == Action.ASK;
        return Stream.of(object, deed.with())
                .filter(each -> each != null && needsReach(verb, each) && scene.isFar(each))
                .findFirst()
                .map(far -> scene.naming()
                        .say(speech && suits(VerbRow.Suits.PERSON, far) ? "too-far.person" : "too-far", far))
                .or(() -> verb instanceof VerbRow row
                                && row.needsHolding()
                                && !scene.world().carries(object)
                        ? Optional.of(scene.naming().say("drop.not-held", object))
                        : Optional.empty());
    }

    /** The usual result of an action on an object, once all that it needs first has been done. */
    ActionResult on(Action action, StoryObject object, @Nullable StoryObject with) {
        ThingRules things = new ThingRules(scene);
        LockRules locks = new LockRules(scene);
        return switch (action) {
            case GO_THROUGH ->
                new ActionResult(
                        scene.state(),
                        object instanceof StoryWindow window
                                ? new WindowRules(scene).goThrough(window)
                                : scene.naming().say("go.not-a-way", object));
            case EXAMINE -> things.examine(object);
            case READ -> things.read(object);
            case SEARCH -> things.search(object, false);
            case OPEN -> locks.open(object);
            case CLOSE -> locks.close(object);
            case UNLOCK, UNLOCK_WITH -> locks.turnKey(object, false, with);
            case LOCK, LOCK_WITH -> locks.turnKey(object, true, with);
            case TAKE -> things.take(object);
            case TAKE_FROM -> new ActionResult(scene.state(), scene.naming().say("take.not-there", object));
            case PUT_IN, PUT_ON -> things.put(object, requireNonNull(with), action == Action.PUT_IN);
            case DROP -> things.drop(object);
            case WEAR -> things.wear(object);
            case REMOVE -> things.remove(object);
            case SIT -> things.sit(object);
            case SWITCH_ON, SWITCH_OFF -> things.switchTo(object, action == Action.SWITCH_ON);
            default -> throw new IllegalArgumentException(action + " has no usual result on a thing");
        };
    }
}
