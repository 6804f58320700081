package dev.enfilade.play;

import dev.enfilade.plan.Door;
import dev.enfilade.story.Prop;
import dev.enfilade.story.Thing;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What opening, closing, locking and unlocking do to a door or a lid. A key in hand is used without being asked for. */
record LockRules(Scene scene) {
    private Optional<Thing> keyInHand(Prop prop) {
        return Optional.of(prop.key()).filter(scene.world().carried()::contains).map(scene.story()::thing);
    }

    Effect open(Prop prop) {
        if (scene.world().isOpen(prop)) {
            return tell(prop.canOpen() ? "open.already" : "open.cannot", prop);
        }
        Scene opened = scene.with(scene.world().with(prop, Door.State.OPEN));
        List<Thing> inside = prop instanceof Thing holder ? opened.contents(holder) : List.of();
        Effect done = new Effect(
                opened.state(),
                opened.naming()
                        .say(
                                inside.isEmpty() ? "open.done" : "open.revealing",
                                prop,
                                Map.of("list", opened.naming().list(inside))));
        return scene.world().isLocked(prop)
                ? keyInHand(prop)
                        .map(key -> done.after(scene.naming().say("go.first-unlocking", prop, key)))
                        .orElseGet(() -> tell("locked", prop))
                : done;
    }

    Effect close(Prop prop) {
        if (!prop.canOpen()) {
            return tell("close.cannot", prop);
        }
        return scene.world().isOpen(prop)
                ? new Effect(set(prop, Door.State.CLOSED), scene.naming().say("close.done", prop))
                : tell("close.already", prop);
    }

    /** Locks, closing first, or unlocks: with what the player named, or else with whatever fits. */
    Effect turnKey(Prop prop, boolean lock, @Nullable Prop named) {
        String verb = lock ? "lock" : "unlock";
        if (!prop.canOpen()) {
            return tell(verb + ".cannot", prop);
        }
        if (scene.world().isLocked(prop) == lock) {
            return tell(verb + ".already", prop);
        }
        if (named != null && !scene.world().carries(named)) {
            return tell("drop.not-held", named);
        }
        return keyInHand(prop)
                .filter(key -> named == null || key.equals(named))
                .map(key -> new Effect(
                        set(prop, lock ? Door.State.LOCKED : Door.State.CLOSED),
                        scene.naming().say(verb + ".done", prop, key)))
                .orElseGet(() -> named == null
                        ? tell("key.none", prop)
                        : new Effect(scene.state(), scene.naming().say("key.wrong", prop, named)));
    }

    private State set(Prop prop, Door.State now) {
        return scene.state().with(scene.world().with(prop, now));
    }

    private Effect tell(String key, Prop prop) {
        return new Effect(scene.state(), scene.naming().say(key, prop));
    }
}
