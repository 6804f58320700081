package dev.enfilade.game.engine;

import dev.enfilade.game.language.Action;
import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.language.Phrase;
import dev.enfilade.game.language.Verb;
import dev.enfilade.game.language.VerbRow;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.StoryRule;
import dev.enfilade.game.story.StoryWindow;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.parts.LandmarkTraits;
import dev.enfilade.plan.rules.Trigger;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Lists the single commands that would succeed in a scene, as an agent would type them. */
public final class AdmissibleCommands {
    private AdmissibleCommands() {}

    public static List<String> in(Scene scene) {
        if (scene.state().outcome() != Outcome.PLAYING) {
            return List.of();
        }
        Grammar grammar = scene.story().grammar();
        Set<String> commands = new LinkedHashSet<>();
        for (Place.Exit exit : scene.place().exits()) {
            if (scene.isPassable(scene.state().place(), exit)) {
                commands.add(grammar.command(Action.GO, exit.direction().word()));
            }
        }
        for (StoryObject object : scene.scope()) {
            usualOn(object, scene).forEach(deed -> commands.add(deed.typed(scene)));
        }
        ruled(scene).forEach(deed -> commands.add(deed.typed(scene)));
        for (Action action : List.of(Action.LOOK, Action.SEARCH_HERE, Action.INVENTORY, Action.WAIT)) {
            if (action != Action.SEARCH_HERE || scene.isLight()) {
                commands.add(grammar.command(action, ""));
            }
        }
        return List.copyOf(commands);
    }

    /** What can be done to an object in any game, whatever its rules. These give no puzzle away. */
    public static List<Deed> usualOn(StoryObject object, Scene scene) {
        List<Deed> deeds = new ArrayList<>();
        changing(object, scene).forEach(action -> deeds.add(new Deed(action, object, null)));
        if (object instanceof StoryWindow window && !window.beyond().isEmpty()) {
            deeds.add(new Deed(Action.LOOK_THROUGH, object, null));
        }
        if (object instanceof Thing thing) {
            asking(thing, scene).forEach(action -> deeds.add(new Deed(action, thing, null)));
            holdersFor(thing, scene)
                    .forEach(holder -> deeds.add(
                            new Deed(holder.holds().isContainer() ? Action.PUT_IN : Action.PUT_ON, thing, holder)));
        }
        return deeds;
    }

    /** The deeds that would fire a rule. One that only follows a standard action adds none, since that is offered if it can succeed. */
    private static Stream<Deed> ruled(Scene scene) {
        RuleLogic logic = new RuleLogic(scene.story());
        return scene.story().rules().rivals().stream()
                .filter(rule -> rule.occasion().kind() == Trigger.Kind.ACTION && logic.allows(rule, scene.state()))
                .flatMap(rule -> rule.occasion().verbs().stream()
                        .filter(verb -> verb != Action.GO_THROUGH)
                        .filter(verb -> rule.instead()
                                || verb instanceof VerbRow
                                || verb == Action.ASK
                                || verb == Action.EXAMINE)
                        .flatMap(verb -> deeds(verb, rule.occasion(), scene)))
                .filter(deed -> new ActionRules(scene).obstacle(deed).isEmpty());
    }

    private static Stream<Deed> deeds(Verb verb, StoryRule.Occasion occasion, Scene scene) {
        Phrase phrase = scene.story().grammar().usual(verb);
        if (!phrase.takesAThing()) {
            return Stream.of(new Deed(verb, null, null));
        }
        return inScope(occasion.things(), scene).flatMap(object -> switch (phrase.second()) {
            case OTHER ->
                inScope(occasion.others(), scene)
                        .filter(other -> !other.equals(object))
                        .map(other -> new Deed(verb, object, other));
            // A rule for any topic is only the reply to those that nobody has thought of.
            case PLACE -> occasion.topics().stream().limit(1).map(topic -> new Deed(verb, object, null, topic));
            default -> Stream.of(new Deed(verb, object, null));
        });
    }

    /** The objects that a rule names and the player can refer to. A rule that names none takes any. */
    private static Stream<StoryObject> inScope(List<String> ids, Scene scene) {
        return scene.scope().stream().filter(object -> ids.isEmpty() || ids.contains(object.id()));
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
        if (object instanceof Thing thing && thing.hasSwitch()) {
            actions.add(world.isOn(thing) ? Action.SWITCH_OFF : Action.SWITCH_ON);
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
        if (!scene.isLight()) {
            return List.of();
        }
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
