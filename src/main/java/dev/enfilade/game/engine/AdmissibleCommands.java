package dev.enfilade.game.engine;

import dev.enfilade.game.language.Action;
import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.StoryWindow;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.parts.LandmarkTraits;
import java.util.ArrayList;
import java.util.List;

/** Lists the single commands that would succeed in a scene, as an agent would type them. */
public final class AdmissibleCommands {
    private AdmissibleCommands() {}

    public static List<String> in(Scene scene) {
        if (scene.state().outcome() != Outcome.PLAYING) {
            return List.of();
        }
        Grammar grammar = scene.story().grammar();
        List<String> commands = new ArrayList<>();
        for (Place.Exit exit : scene.place().exits()) {
            if (scene.isPassable(scene.state().place(), exit)) {
                commands.add(grammar.command(Action.GO, exit.direction().word()));
            }
        }
        for (StoryObject object : scene.scope()) {
            String name = scene.naming().typed(object);
            changing(object, scene).forEach(action -> commands.add(grammar.command(action, name)));
            if (object instanceof StoryWindow window && !window.beyond().isEmpty()) {
                commands.add(grammar.command(Action.LOOK_THROUGH, name));
            }
            if (object instanceof Thing thing) {
                asking(thing, scene).forEach(action -> commands.add(grammar.command(action, name)));
                holdersFor(thing, scene)
                        .forEach(holder -> commands.add(grammar.command(
                                holder.holds().isContainer() ? Action.PUT_IN : Action.PUT_ON,
                                name,
                                scene.naming().typed(holder))));
            }
        }
        for (Action action : List.of(Action.LOOK, Action.SEARCH_HERE, Action.INVENTORY, Action.WAIT)) {
            commands.add(grammar.command(action, ""));
        }
        return commands;
    }

    /** The actions on an object that would change something. A test holds this to the rules, which are slower to ask. */
    private static List<Action> changing(StoryObject object, Scene scene) {
        WorldState world = scene.world();
        List<Action> actions = new ArrayList<>(3);
        if (scene.isFar(object)) {
            return actions;
        }
        if (object.canOpen()) {
            boolean key = world.carriesKeyTo(object);
            if (world.isLocked(object) ? key : !object.isStairs()) {
                actions.add(world.isOpen(object) ? Action.CLOSE : Action.OPEN);
            }
            if (key) {
                actions.add(world.isLocked(object) ? Action.UNLOCK : Action.LOCK);
            }
        }
        if (object instanceof Thing thing && thing.type().canBeCarried()) {
            actions.add(world.carries(thing) ? Action.DROP : Action.TAKE);
            if (thing.type() == Landmark.Type.WEARABLE) {
                actions.add(world.worn().contains(thing.id()) ? Action.REMOVE : Action.WEAR);
            }
        }
        return actions;
    }

    /** Searching is offered whether or not anything is hidden, so that the offer gives nothing away. */
    private static List<Action> asking(Thing thing, Scene scene) {
        List<Action> actions = new ArrayList<>(List.of(thing.isSign() ? Action.READ : Action.EXAMINE));
        if (!scene.isFar(thing)) {
            if (thing.isPerson()) {
                actions.add(Action.TALK);
            } else if (!thing.isSign() && !thing.text().isEmpty()) {
                actions.add(Action.READ);
            }
            if (thing.seat()) {
                actions.add(Action.SIT);
            }
            if (scene.world().isOpen(thing)) {
                actions.add(Action.SEARCH);
            }
        }
        return actions;
    }

    /** Where a thing within reach could be put. */
    private static List<Thing> holdersFor(Thing thing, Scene scene) {
        WorldState world = scene.world();
        return !thing.type().canBeCarried() || scene.isFar(thing)
                ? List.of()
                : scene.near().stream()
                        .filter(holder -> holder.holds() != LandmarkTraits.Holds.NOTHING
                                && world.isOpen(holder)
                                && !holder.equals(thing)
                                && !world.liesIn(thing, holder.id(), scene.story())
                                && !world.encloses(thing, holder, scene.story()))
                        .toList();
    }
}
