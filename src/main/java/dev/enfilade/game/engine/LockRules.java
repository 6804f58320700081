package dev.enfilade.game.engine;

import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.StoryWindow;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.Door;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What opening, closing, locking and unlocking do to a door, a lid or stairs. A key in hand is used without being asked for. */
record LockRules(Scene scene) {
    private Optional<Thing> keyInHand(StoryObject object) {
        return Optional.ofNullable(object.key())
                .filter(scene.world().carried()::contains)
                .map(scene.story()::thing);
    }

    private static boolean isWindow(StoryObject object) {
        return object instanceof StoryWindow window && window.form() == StoryWindow.Form.WINDOW;
    }

    ActionResult open(StoryObject object) {
        if (isWindow(object)) {
            return tell("open.window", object);
        }
        if (scene.world().isLocked(object)) {
            return tell("locked", object);
        }
        if (scene.world().isOpen(object)) {
            return tell(object.canOpen() ? "open.already" : "open.cannot", object);
        }
        Scene opened = scene.with(scene.world().with(object, Door.State.OPEN));
        List<Thing> inside = object instanceof Thing holder ? opened.contents(holder) : List.of();
        return new ActionResult(
                opened.state(),
                opened.naming()
                        .say(
                                inside.isEmpty() ? "open.done" : "open.revealing",
                                object,
                                Map.of("list", opened.naming().list(inside))));
    }

    ActionResult close(StoryObject object) {
        if (!object.canOpen() || object.isStairs()) {
            return tell(isWindow(object) ? "close.already" : "close.cannot", object);
        }
        return scene.world().isOpen(object)
                ? new ActionResult(
                        set(object, Door.State.CLOSED), scene.naming().say("close.done", object))
                : tell("close.already", object);
    }

    /** Locks, closing first, or unlocks: with what the player named, or else with whatever fits. */
    ActionResult turnKey(StoryObject object, boolean lock, @Nullable StoryObject named) {
        String verb = lock ? "lock" : "unlock";
        if (!object.canOpen()) {
            return tell(verb + ".cannot", object);
        }
        if (scene.world().isLocked(object) == lock) {
            return tell(verb + ".already", object);
        }
        if (named != null && !scene.world().carries(named)) {
            return tell("drop.not-held", named);
        }
        Door.State unlocked = object.isStairs() ? Door.State.OPEN : Door.State.CLOSED;
        return keyInHand(object)
                .filter(key -> named == null || key.equals(named))
                .map(key -> new ActionResult(
                        set(object, lock ? Door.State.LOCKED : unlocked),
                        scene.naming().say(verb + ".done", object, key)))
                .orElseGet(() -> named == null
                        ? tell("key.none", object)
                        : new ActionResult(scene.state(), scene.naming().say("key.wrong", object, named)));
    }

    private GameState set(StoryObject object, Door.State now) {
        return scene.state().with(scene.world().with(object, now));
    }

    private ActionResult tell(String key, StoryObject object) {
        return new ActionResult(scene.state(), scene.naming().say(key, object));
    }
}
