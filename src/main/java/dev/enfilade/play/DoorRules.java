package dev.enfilade.play;

import dev.enfilade.plan.Door;
import dev.enfilade.story.Gate;
import dev.enfilade.story.Prop;
import dev.enfilade.story.Thing;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What opening, closing, locking and unlocking do to one scene. A key in hand is used without being asked for. */
record DoorRules(Scene scene) {
    /** The key to a gate, if the player has it. */
    Optional<Thing> keyInHand(Gate gate) {
        return Optional.of(gate.key()).filter(scene.state().carried()::contains).map(scene.story()::thing);
    }

    Rules.Effect open(Prop prop) {
        if (!(prop instanceof Gate gate) || !gate.hasLeaf()) {
            return tell("open.cannot", prop);
        }
        if (scene.state().isOpen(gate)) {
            return tell("open.already", gate);
        }
        State opened = scene.state().with(gate, Door.State.OPEN);
        return !scene.state().isLocked(gate)
                ? new Rules.Effect(opened, List.of(scene.say("open.done", gate)))
                : keyInHand(gate)
                        .map(key -> new Rules.Effect(
                                opened,
                                List.of(scene.say("go.first-unlocking", gate, key), scene.say("open.done", gate))))
                        .orElseGet(() -> tell("locked", gate));
    }

    Rules.Effect close(Prop prop) {
        if (!(prop instanceof Gate gate) || !gate.hasLeaf()) {
            return tell("close.cannot", prop);
        }
        return scene.state().isOpen(gate)
                ? new Rules.Effect(scene.state().with(gate, Door.State.CLOSED), List.of(scene.say("close.done", gate)))
                : tell("close.already", gate);
    }

    /** Locks, closing first, or unlocks: with what the player named, or else with whatever fits. */
    Rules.Effect turnKey(Prop prop, boolean lock, @Nullable Prop named) {
        String verb = lock ? "lock" : "unlock";
        if (!(prop instanceof Gate gate) || !gate.hasLeaf()) {
            return tell(verb + ".cannot", prop);
        }
        if (scene.state().isLocked(gate) == lock) {
            return tell(verb + ".already", gate);
        }
        if (named != null && !scene.state().carried().contains(named.id())) {
            return tell("drop.not-held", named);
        }
        return keyInHand(gate)
                .filter(key -> named == null || key.equals(named))
                .map(key -> new Rules.Effect(
                        scene.state().with(gate, lock ? Door.State.LOCKED : Door.State.CLOSED),
                        List.of(scene.say(verb + ".done", gate, key))))
                .orElseGet(() -> named == null
                        ? tell("key.none", gate)
                        : new Rules.Effect(scene.state(), List.of(scene.say("key.wrong", gate, named))));
    }

    private Rules.Effect tell(String key, Prop prop) {
        return new Rules.Effect(scene.state(), List.of(scene.say(key, prop)));
    }
}
