package dev.enfilade.play;

import static java.util.Objects.requireNonNull;

import dev.enfilade.plan.Condition;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Door;
import dev.enfilade.story.Action;
import dev.enfilade.story.Gate;
import dev.enfilade.story.Place;
import dev.enfilade.story.Prop;
import dev.enfilade.story.Side;
import dev.enfilade.story.Thing;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What each action does to one scene. An action that fails changes nothing. */
record Rules(Scene scene) {
    Effect plain(Action action) {
        Direction facing = scene.state().facing();
        return switch (action) {
            case LOOK -> new Effect(scene.state(), Description.of(scene));
            case FACE_LEFT -> face(Side.LEFT.from(facing));
            case FACE_RIGHT -> face(Side.RIGHT.from(facing));
            case FACE_BACK -> face(Side.BACK.from(facing));
            case WAIT -> say("wait", Map.of());
            case EXAMINE_SELF -> say("examine.self", Map.of());
            case SEARCH_HERE -> new ThingRules(scene).searchHere();
            case INVENTORY -> new ThingRules(scene).inventory();
            default -> go(action.side().orElseThrow().from(facing));
        };
    }

    Effect go(Direction direction) {
        Place.Exit exit = scene.place().exit(direction).orElse(null);
        if (exit == null) {
            return scene.place()
                    .barrier(direction)
                    .map(barrier -> say("go.barred", Map.of("barrier", barrier.name())))
                    .orElseGet(() -> say("go.no-way", Map.of("direction", direction.word())));
        }
        Gate gate = gateOf(exit);
        if (!scene.isPassable(scene.state().place(), exit)) {
            return refusal(exit, gate);
        }
        State moved = through(exit);
        List<String> lines = Description.of(new Scene(scene.story(), moved));
        if (gate != null && !scene.world().isOpen(gate)) {
            lines.addAll(
                    0,
                    List.of(
                            scene.world().isLocked(gate)
                                    ? scene.naming()
                                            .say(
                                                    "go.first-unlocking",
                                                    gate,
                                                    scene.story().thing(gate.key()))
                                    : scene.naming().say("go.first-opening", gate),
                            ""));
        }
        return new Effect(moved, lines);
    }

    private Effect goThrough(Prop prop) {
        return scene.place().exits().stream()
                .filter(exit -> prop instanceof Gate && prop.id().equals(exit.gate()))
                .findFirst()
                .map(exit -> go(exit.direction()))
                .orElseGet(() -> new Effect(scene.state(), scene.naming().say("go.not-a-way", prop)));
    }

    /** The state beyond an exit that can be passed. A door is left open. */
    State through(Place.Exit exit) {
        Gate gate = gateOf(exit);
        State moved = scene.state().moved(exit.to(), exit.direction());
        return gate == null || scene.world().isOpen(gate)
                ? moved
                : moved.with(scene.world().with(gate, Door.State.OPEN));
    }

    private @Nullable Gate gateOf(Place.Exit exit) {
        String id = exit.gate();
        return id == null ? null : scene.story().gate(id);
    }

    private Effect refusal(Place.Exit exit, @Nullable Gate gate) {
        Place.Crossing crossing = exit.crossing();
        Condition condition = crossing == null ? null : crossing.condition();
        if (scene.state().blaze().burns(exit.to())) {
            return say("go.fire", Map.of());
        }
        if (crossing != null && condition != null && !scene.world().meets(condition)) {
            Map<String, String> barrier = Map.of("barrier", crossing.name());
            return scene.story()
                    .needed(condition)
                    .map(thing -> new Effect(
                            scene.state(),
                            scene.naming()
                                    .say(condition.worn() ? "go.needs-wearing" : "go.needs-carrying", thing, barrier)))
                    .orElseGet(() -> say("go.barred", barrier));
        }
        return new Effect(
                scene.state(),
                scene.naming()
                        .say(requireNonNull(gate).admitsFrom(scene.state().place()) ? "locked" : "go.one-way", gate));
    }

    Effect face(Direction direction) {
        State turned = scene.state().facing(direction);
        return direction.isCompass()
                ? new Effect(turned, Description.of(new Scene(scene.story(), turned)))
                : say("face.cannot", Map.of());
    }

    /** Whether an action on a prop can be done only in its own area. */
    static boolean needsReach(Action action, Prop prop) {
        return action != Action.EXAMINE && !(action == Action.READ && prop instanceof Thing thing && thing.isSign());
    }

    /** The refusal of an action on something out of reach, if it is. */
    Optional<Effect> outOfReach(Action action, Prop prop, @Nullable Prop with) {
        return Stream.of(prop, with)
                .filter(each -> each != null && needsReach(action, each) && scene.isFar(each))
                .findFirst()
                .map(far -> new Effect(
                        scene.state(),
                        scene.naming()
                                .say(
                                        action.isSpeech() && ((Thing) far).isPerson() ? "too-far.person" : "too-far",
                                        far)));
    }

    /** An action on a prop, other than speaking to it. */
    Effect on(Action action, Prop prop, @Nullable Prop with) {
        ThingRules things = new ThingRules(scene);
        LockRules locks = new LockRules(scene);
        return outOfReach(action, prop, with).orElseGet(() -> switch (action) {
            case GO_THROUGH -> goThrough(prop);
            case EXAMINE -> things.examine(prop);
            case READ -> things.read(prop);
            case SEARCH -> things.search(prop);
            case OPEN -> locks.open(prop);
            case CLOSE -> locks.close(prop);
            case UNLOCK, UNLOCK_WITH -> locks.turnKey(prop, false, with);
            case LOCK, LOCK_WITH -> locks.turnKey(prop, true, with);
            case TAKE -> things.take(prop);
            case TAKE_FROM -> things.takeFrom(prop, requireNonNull(with));
            case PUT_IN, PUT_ON -> things.put(prop, requireNonNull(with), action == Action.PUT_IN);
            case DROP -> things.drop(prop);
            case WEAR -> things.wear(prop);
            case REMOVE -> things.remove(prop);
            case SIT -> things.sit(prop);
            default -> throw new IllegalArgumentException(action + " takes no thing");
        });
    }

    private Effect say(String key, Map<String, String> fillings) {
        return new Effect(scene.state(), scene.story().wording().say(key, fillings));
    }
}
