package dev.enfilade.play;

import dev.enfilade.plan.Condition;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Landmark;
import dev.enfilade.story.Action;
import dev.enfilade.story.Gate;
import dev.enfilade.story.Place;
import dev.enfilade.story.Prop;
import dev.enfilade.story.Side;
import dev.enfilade.story.Thing;
import dev.enfilade.story.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What each action does to one scene. An action that fails changes nothing. */
record Rules(Scene scene) {
    /** The state after an action, and what the player is told. */
    record Effect(State state, List<String> lines) {}

    Effect plain(Action action) {
        Wording wording = scene.story().wording();
        return switch (action) {
            case LOOK -> new Effect(scene.state(), Description.of(scene));
            case FACE_LEFT -> face(Side.LEFT.from(scene.state().facing()));
            case FACE_RIGHT -> face(Side.RIGHT.from(scene.state().facing()));
            case FACE_BACK -> face(Side.BACK.from(scene.state().facing()));
            case WAIT -> unchanged(wording.say("wait"));
            case INVENTORY -> {
                List<String> names = scene.carried().stream()
                        .map(thing -> scene.state().worn().contains(thing.id())
                                ? wording.say(
                                        "inventory.worn",
                                        Map.of("a-thing", thing.noun().indefinite()))
                                : thing.noun().indefinite())
                        .toList();
                yield unchanged(wording.say(
                        names.isEmpty() ? "inventory.none" : "inventory.some",
                        Map.of("list", wording.list(names, "list.and"))));
            }
            default -> go(action.side().orElseThrow().from(scene.state().facing()));
        };
    }

    Effect go(Direction direction) {
        Place.Exit exit = scene.place().exit(direction).orElse(null);
        if (exit == null) {
            return scene.place()
                    .barrier(direction)
                    .map(barrier -> barred(barrier.name()))
                    .orElseGet(() ->
                            unchanged(scene.story().wording().say("go.no-way", Map.of("direction", direction.word()))));
        }
        Place.Crossing crossing = exit.crossing();
        Condition condition = crossing == null ? null : crossing.condition();
        if (crossing != null && condition != null && !scene.state().meets(condition)) {
            return unequipped(crossing.name(), condition);
        }
        State state = scene.state();
        List<String> lines = new ArrayList<>();
        String id = exit.gate();
        Gate gate = id == null ? null : scene.story().gate(id);
        if (gate != null && !gate.admitsFrom(state.place())) {
            return tell("go.one-way", gate);
        }
        if (gate != null && !state.isOpen(gate)) {
            Optional<String> first = state.isLocked(gate)
                    ? new DoorRules(scene).keyInHand(gate).map(key -> scene.say("go.first-unlocking", gate, key))
                    : Optional.of(scene.say("go.first-opening", gate));
            if (first.isEmpty()) {
                return tell("locked", gate);
            }
            lines.addAll(List.of(first.get(), ""));
            state = state.with(gate, Door.State.OPEN);
        }
        state = state.moved(exit.to(), direction);
        lines.addAll(Description.of(new Scene(scene.story(), state)));
        return new Effect(state, lines);
    }

    private Effect barred(String barrier) {
        return unchanged(scene.story().wording().say("go.barred", Map.of("barrier", barrier)));
    }

    private Effect unequipped(String barrier, Condition condition) {
        return scene.story()
                .needed(condition)
                .map(thing -> unchanged(scene.story()
                        .wording()
                        .say(
                                condition.worn() ? "go.needs-wearing" : "go.needs-carrying",
                                Map.of("barrier", barrier, "thing", thing.noun().definite()))))
                .orElseGet(() -> barred(barrier));
    }

    Effect face(Direction direction) {
        State turned = scene.state().facing(direction);
        return direction.isCompass()
                ? new Effect(turned, Description.of(new Scene(scene.story(), turned)))
                : unchanged(scene.story().wording().say("face.cannot"));
    }

    Effect on(Action action, Prop prop, @Nullable Prop with) {
        if (action == Action.EXAMINE || action == Action.READ) {
            return prop instanceof Thing thing && thing.isSign()
                    ? tell("read.done", prop)
                    : action == Action.READ ? tell("read.blank", prop) : examine(prop);
        }
        if (scene.isFar(prop)) {
            return tell("too-far", prop);
        }
        return switch (action) {
            case OPEN -> new DoorRules(scene).open(prop);
            case CLOSE -> new DoorRules(scene).close(prop);
            case UNLOCK, UNLOCK_WITH -> new DoorRules(scene).turnKey(prop, false, with);
            case LOCK, LOCK_WITH -> new DoorRules(scene).turnKey(prop, true, with);
            case TAKE -> take(prop);
            case DROP -> drop(prop);
            case WEAR -> wear(prop);
            case REMOVE -> remove(prop);
            default -> throw new IllegalArgumentException(action + " takes no thing");
        };
    }

    private Effect examine(Prop prop) {
        if (prop instanceof Gate gate && gate.hasLeaf()) {
            return tell(scene.state().isOpen(gate) ? "examine.open" : "examine.closed", gate);
        }
        return prop instanceof Thing thing && !thing.text().isEmpty()
                ? unchanged(thing.text())
                : tell("examine.plain", prop);
    }

    private Effect take(Prop prop) {
        if (!(prop instanceof Thing thing) || !thing.type().canBeCarried()) {
            return tell("take.fixed", prop);
        }
        return scene.state().carried().contains(thing.id())
                ? tell("take.already", thing)
                : done(scene.state().taking(thing), "take.done", thing);
    }

    private Effect drop(Prop prop) {
        return prop instanceof Thing thing && scene.state().carried().contains(thing.id())
                ? done(scene.state().dropping(thing), "drop.done", thing)
                : tell("drop.not-held", prop);
    }

    private Effect wear(Prop prop) {
        if (!(prop instanceof Thing thing) || thing.type() != Landmark.Type.WEARABLE) {
            return tell("wear.cannot", prop);
        }
        return scene.state().worn().contains(thing.id())
                ? tell("wear.already", thing)
                : done(scene.state().taking(thing).wearing(thing, true), "wear.done", thing);
    }

    private Effect remove(Prop prop) {
        return prop instanceof Thing thing && scene.state().worn().contains(thing.id())
                ? done(scene.state().wearing(thing, false), "remove.done", thing)
                : tell("remove.not-worn", prop);
    }

    private Effect done(State state, String key, Prop prop) {
        return new Effect(state, List.of(scene.say(key, prop)));
    }

    private Effect tell(String key, Prop prop) {
        return unchanged(scene.say(key, prop));
    }

    private Effect unchanged(String line) {
        return new Effect(scene.state(), List.of(line));
    }
}
