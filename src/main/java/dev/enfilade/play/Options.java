package dev.enfilade.play;

import dev.enfilade.plan.Keyword;
import dev.enfilade.story.Action;
import dev.enfilade.story.Grammar;
import dev.enfilade.story.Place;
import dev.enfilade.story.Prop;
import dev.enfilade.story.Thing;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The single steps that would succeed in a scene, as an agent would type them. */
public final class Options {
    private Options() {}

    public static List<String> in(Scene scene) {
        State state = scene.state();
        if (state.outcome() != Outcome.PLAYING) {
            return List.of();
        }
        Set<String> commands = new LinkedHashSet<>();
        for (Place.Exit exit : scene.place().exits()) {
            String gate = exit.gate();
            if (gate == null || !scene.story().gate(gate).isLocked()) {
                commands.add("go " + exit.direction().word());
            }
        }
        for (Prop prop : scene.scope()) {
            String name = String.join(" ", Grammar.words(scene.distinctName(prop)));
            for (Action action : List.of(Action.OPEN, Action.CLOSE, Action.TAKE, Action.DROP)) {
                if (!new Rules(scene).on(action, prop).state().equals(state)) {
                    commands.add(Keyword.words(action) + " " + name);
                }
            }
            if (prop instanceof Thing thing) {
                commands.add((thing.isSign() ? "read " : "examine ") + name);
            }
        }
        commands.addAll(List.of("look", "inventory", "wait"));
        return List.copyOf(commands);
    }
}
