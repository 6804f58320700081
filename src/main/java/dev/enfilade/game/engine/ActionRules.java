package dev.enfilade.game.engine;

import static java.util.Objects.requireNonNull;

import dev.enfilade.game.language.Action;
import dev.enfilade.game.language.RelativeDirection;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.StoryDoor;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.StoryWindow;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.parts.CrossingCondition;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What each action does to the game's state. An action that fails changes nothing. */
public record ActionRules(Scene scene) {
    public ActionResult plain(Action action) {
        Direction facing = scene.state().facing();
        return switch (action) {
            case LOOK -> new ActionResult(scene.state(), PlaceDescription.of(scene));
            case FACE_LEFT -> face(RelativeDirection.LEFT.from(facing));
            case FACE_RIGHT -> face(RelativeDirection.RIGHT.from(facing));
            case FACE_BACK -> face(RelativeDirection.BACK.from(facing));
            case WAIT -> say("wait", Map.of());
            case EXAMINE_SELF -> say("examine.self", Map.of());
            case SEARCH_HERE -> new ThingRules(scene).searchHere();
            case INVENTORY -> new ThingRules(scene).inventory();
            default -> go(action.side().orElseThrow().from(facing));
        };
    }

    ActionResult go(Direction direction) {
        Place.Exit exit = scene.place().exit(direction).orElse(null);
        if (exit == null) {
            return scene.place()
                    .barrier(direction)
                    .map(barrier -> say("go.barred", Map.of("barrier", barrier.name())))
                    .or(() -> new WindowRules(scene).goTowards(direction))
                    .orElseGet(() -> say("go.no-way", Map.of("direction", direction.word())));
        }
        StoryDoor door = doorOf(exit);
        if (!scene.isPassable(scene.state().place(), exit)) {
            return refusal(exit, door);
        }
        GameState moved = through(exit);
        List<String> lines = PlaceDescription.of(new Scene(scene.story(), moved));
        if (door != null && !scene.world().isOpen(door)) {
            lines.addAll(
                    0,
                    List.of(
                            scene.world().isLocked(door)
                                    ? scene.naming()
                                            .say(
                                                    "go.first-unlocking",
                                                    door,
                                                    scene.story().thing(requireNonNull(door.key())))
                                    : scene.naming().say("go.first-opening", door),
                            ""));
        }
        return new ActionResult(moved, lines);
    }

    private ActionResult goThrough(StoryObject object) {
        if (object instanceof StoryWindow window) {
            return new WindowRules(scene).goThrough(window);
        }
        return scene.place().exits().stream()
                .filter(exit -> object instanceof StoryDoor && object.id().equals(exit.door()))
                .findFirst()
                .map(exit -> go(exit.direction()))
                .orElseGet(() -> new ActionResult(scene.state(), scene.naming().say("go.not-a-way", object)));
    }

    /** The state beyond an exit that can be passed. A door is left open. */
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

    private ActionResult refusal(Place.Exit exit, @Nullable StoryDoor door) {
        Place.Crossing crossing = exit.crossing();
        CrossingCondition condition = crossing == null ? null : crossing.condition();
        if (scene.state().fire().burns(exit.to())) {
            return say("go.fire", Map.of());
        }
        if (crossing != null && condition != null && !scene.world().meets(condition)) {
            Map<String, String> barrier = Map.of("barrier", crossing.name());
            return scene.story()
                    .needed(condition)
                    .map(thing -> new ActionResult(
                            scene.state(),
                            scene.naming()
                                    .say(condition.worn() ? "go.needs-wearing" : "go.needs-carrying", thing, barrier)))
                    .orElseGet(() -> say("go.barred", barrier));
        }
        return new ActionResult(scene.state(), whyShut(requireNonNull(door)));
    }

    private String whyShut(StoryDoor door) {
        String against = door.isStairs() ? "go.one-way.flight" : "go.one-way";
        return scene.naming().say(door.admitsFrom(scene.state().place()) ? "locked" : against, door);
    }

    ActionResult face(Direction direction) {
        GameState turned = scene.state().facing(direction);
        return direction.isCompass()
                ? new ActionResult(turned, PlaceDescription.of(new Scene(scene.story(), turned)))
                : say("face.cannot", Map.of());
    }

    /** Whether an action on an object can be done only in its own area. */
    static boolean needsReach(Action action, StoryObject object) {
        return action != Action.EXAMINE && !(action == Action.READ && object instanceof Thing thing && thing.isSign());
    }

    /** The refusal of an action on something out of reach, if it is. */
    Optional<ActionResult> outOfReach(Action action, StoryObject object, @Nullable StoryObject with) {
        return Stream.of(object, with)
                .filter(each -> each != null && needsReach(action, each) && scene.isFar(each))
                .findFirst()
                .map(far -> new ActionResult(
                        scene.state(),
                        scene.naming()
                                .say(
                                        action.isSpeech() && ((Thing) far).isPerson() ? "too-far.person" : "too-far",
                                        far)));
    }

    /** An action on an object, other than speaking to it. */
    public ActionResult on(Action action, StoryObject object, @Nullable StoryObject with) {
        ThingRules things = new ThingRules(scene);
        LockRules locks = new LockRules(scene);
        return outOfReach(action, object, with).orElseGet(() -> switch (action) {
            case GO_THROUGH -> goThrough(object);
            case EXAMINE -> things.examine(object);
            case READ -> things.read(object);
            case SEARCH -> things.search(object);
            case LOOK_THROUGH -> object instanceof StoryDoor ? things.examine(object) : things.search(object);
            case OPEN -> locks.open(object);
            case CLOSE -> locks.close(object);
            case UNLOCK, UNLOCK_WITH -> locks.turnKey(object, false, with);
            case LOCK, LOCK_WITH -> locks.turnKey(object, true, with);
            case TAKE -> things.take(object);
            case TAKE_FROM -> things.takeFrom(object, requireNonNull(with));
            case PUT_IN, PUT_ON -> things.put(object, requireNonNull(with), action == Action.PUT_IN);
            case DROP -> things.drop(object);
            case WEAR -> things.wear(object);
            case REMOVE -> things.remove(object);
            case SIT -> things.sit(object);
            default -> throw new IllegalArgumentException(action + " takes no thing");
        });
    }

    private ActionResult say(String key, Map<String, String> fillings) {
        return new ActionResult(scene.state(), scene.story().wording().say(key, fillings));
    }
}
