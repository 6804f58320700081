package dev.enfilade.play;

import dev.enfilade.plan.Landmark;
import dev.enfilade.story.Action;
import dev.enfilade.story.Gate;
import dev.enfilade.story.Grammar;
import dev.enfilade.story.Place;
import dev.enfilade.story.Prop;
import dev.enfilade.story.Thing;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The single steps that would succeed in a scene, as an agent would type them. */
public final class Options {
    private Options() {}

    public static List<String> in(Scene scene) {
        State state = scene.state();
        if (state.outcome() != Outcome.PLAYING) {
            return List.of();
        }
        Grammar grammar = scene.story().grammar();
        Set<String> commands = new LinkedHashSet<>();
        for (Place.Exit exit : scene.place().exits()) {
            if (scene.story().isPassable(state.place(), exit, state::isLocked, state::meets)) {
                commands.add(grammar.command(Action.GO, exit.direction().word()));
            }
        }
        for (Prop prop : scene.scope()) {
            String name = prop instanceof Thing
                    ? prop.noun().typed(grammar)
                    : String.join(" ", Grammar.words(scene.distinctName(prop)));
            changing(prop, scene).forEach(action -> commands.add(grammar.command(action, name)));
            if (prop instanceof Thing thing) {
                commands.add(grammar.command(thing.isSign() ? Action.READ : Action.EXAMINE, name));
            }
        }
        Stream.of(Action.LOOK, Action.INVENTORY, Action.WAIT)
                .forEach(action -> commands.add(grammar.command(action, "")));
        return List.copyOf(commands);
    }

    /** The actions on a prop that would change something. A test holds this to the rules, which are slower to ask. */
    private static List<Action> changing(Prop prop, Scene scene) {
        State state = scene.state();
        List<Action> actions = new ArrayList<>(3);
        if (prop instanceof Gate gate && gate.hasLeaf()) {
            boolean key = state.carried().contains(gate.key());
            if (key || !state.isLocked(gate)) {
                actions.add(state.isOpen(gate) ? Action.CLOSE : Action.OPEN);
            }
            if (key) {
                actions.add(state.isLocked(gate) ? Action.UNLOCK : Action.LOCK);
            }
        } else if (prop instanceof Thing thing && thing.type().canBeCarried() && !scene.isFar(thing)) {
            actions.add(state.carried().contains(thing.id()) ? Action.DROP : Action.TAKE);
            if (thing.type() == Landmark.Type.WEARABLE) {
                actions.add(state.worn().contains(thing.id()) ? Action.REMOVE : Action.WEAR);
            }
        }
        return actions;
    }
}
