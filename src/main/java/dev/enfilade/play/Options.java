package dev.enfilade.play;

import dev.enfilade.story.Action;
import dev.enfilade.story.Grammar;
import dev.enfilade.story.Place;
import dev.enfilade.story.Prop;
import dev.enfilade.story.Thing;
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
            for (Action action : List.of(
                    Action.OPEN,
                    Action.CLOSE,
                    Action.UNLOCK,
                    Action.LOCK,
                    Action.TAKE,
                    Action.DROP,
                    Action.WEAR,
                    Action.REMOVE)) {
                if (!new Rules(scene).on(action, prop, null).state().equals(state)) {
                    commands.add(grammar.command(action, name));
                }
            }
            if (prop instanceof Thing thing) {
                commands.add(grammar.command(thing.isSign() ? Action.READ : Action.EXAMINE, name));
            }
        }
        Stream.of(Action.LOOK, Action.INVENTORY, Action.WAIT)
                .forEach(action -> commands.add(grammar.command(action, "")));
        return List.copyOf(commands);
    }
}
