package dev.enfilade.game.solver;

import dev.enfilade.game.engine.ActionRules;
import dev.enfilade.game.engine.Deed;
import dev.enfilade.game.engine.Mentions;
import dev.enfilade.game.engine.RuleLogic;
import dev.enfilade.game.engine.Scene;
import dev.enfilade.game.engine.WorldState;
import dev.enfilade.game.language.Action;
import dev.enfilade.game.language.Phrase;
import dev.enfilade.game.language.Verb;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryDoor;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.StoryRule;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.parts.LandmarkTraits;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists the moves that are worth trying in a scene. Any other command does what one of these does, or cannot help. */
record Choices(Story story, PuzzleRelevance relevance) {
    /** A topic for a rule that takes any, which no other rule is likely to take. */
    private static final List<String> ANY_TOPIC = List.of("things");

    List<Move> all(Scene scene) {
        List<Move> moves = steps(scene);
        List<StoryObject> scope = scene.scope();
        for (StoryObject object : scope) {
            if (object instanceof StoryDoor door) {
                String key = door.key();
                if (relevance.minds(door) || (key != null && relevance.isNamed(key))) {
                    addLockwork(door, relevance.minds(door), scene.world(), moves);
                }
            } else if (object instanceof Thing thing && relevance.isInvolved(thing.id())) {
                addHandling(thing, scene, moves);
            }
        }
        if (hidesSomething(scene.place().things(), scene.world())) {
            moves.add(Move.of(Action.SEARCH_HERE, null));
        }
        RuleLogic logic = new RuleLogic(story);
        for (StoryRule rule : relevance.rules()) {
            // A verb that comes to another may itself make its rule's conditions true.
            if (rule.isRemembered() && (!rule.instead() || logic.allows(rule, scene.state()))) {
                addFiring(rule, scene, scope, moves);
            }
        }
        moves.add(idle());
        return moves;
    }

    /** The move that only lets a turn pass. */
    Move idle() {
        return story.rules().on(Action.WAIT).stream().anyMatch(rule -> relevance.matters(rule.id()))
                ? Move.LOOK
                : Move.WAIT;
    }

    List<Move> steps(Scene scene) {
        List<Move> moves = new ArrayList<>();
        for (Place.Exit exit : scene.place().exits()) {
            if (!scene.isSecret(exit)) {
                moves.add(Move.going(exit.direction()));
            }
        }
        return moves;
    }

    private static void addLockwork(StoryObject object, boolean shutting, WorldState world, List<Move> moves) {
        if (!object.canOpen()) {
            return;
        }
        if (!object.isStairs() && (shutting || !world.isOpen(object))) {
            moves.add(Move.of(world.isOpen(object) ? Action.CLOSE : Action.OPEN, object));
        }
        String key = object.key();
        if (key != null
                && world.carried().contains(key)
                && (shutting || (object.isStairs() && world.isLocked(object)))) {
            moves.add(Move.of(world.isLocked(object) ? Action.UNLOCK : Action.LOCK, object));
        }
    }

    private void addHandling(Thing thing, Scene scene, List<Move> moves) {
        WorldState world = scene.world();
        boolean far = scene.isFar(thing);
        if (relevance.isWorthReading(thing.id()) && (!far || thing.isSign())) {
            moves.add(Move.of(Action.READ, thing));
            moves.add(Move.of(Action.EXAMINE, thing));
        }
        if (far) {
            return;
        }
        boolean named = relevance.isNamed(thing.id());
        addLockwork(thing, named, world, moves);
        if (thing.hasSwitch() && (named || !world.isOn(thing))) {
            moves.add(Move.of(world.isOn(thing) ? Action.SWITCH_OFF : Action.SWITCH_ON, thing));
        }
        if (hidesSomething(story.containment().contentsOf(thing.id()), world)) {
            moves.add(Move.of(Action.SEARCH, thing));
        }
        if (thing.type().canBeCarried()) {
            addCarrying(thing, scene, moves);
        }
    }

    private void addCarrying(Thing thing, Scene scene, List<Move> moves) {
        WorldState world = scene.world();
        boolean sheds = relevance.isWorthShedding(thing.id());
        if (sheds || !world.carries(thing)) {
            moves.add(Move.of(world.carries(thing) ? Action.DROP : Action.TAKE, thing));
        }
        boolean worn = world.worn().contains(thing.id());
        if (thing.type() == Landmark.Type.WEARABLE && (sheds || !worn)) {
            moves.add(Move.of(worn ? Action.REMOVE : Action.WEAR, thing));
        }
        for (Thing holder : sheds ? scene.near() : List.<Thing>of()) {
            if (holder.holds() != LandmarkTraits.Holds.NOTHING
                    && world.isOpen(holder)
                    && !holder.id().equals(thing.id())) {
                moves.add(Move.of(putting(thing, holder)));
            }
        }
    }

    static Deed putting(Thing thing, Thing holder) {
        return new Deed(holder.holds().isContainer() ? Action.PUT_IN : Action.PUT_ON, thing, holder);
    }

    private boolean hidesSomething(List<String> things, WorldState world) {
        for (String id : things) {
            Thing thing = story.thing(id);
            if (world.isHidden(thing) && !thing.secret() && relevance.isInvolved(id)) {
                return true;
            }
        }
        return false;
    }

    /** Adds each deed that a rule names and that can be tried in a scene. */
    void addFiring(StoryRule rule, Scene scene, List<StoryObject> scope, List<Move> moves) {
        StoryRule.Occasion occasion = rule.occasion();
        for (Verb verb : occasion.verbs()) {
            Phrase phrase = story.grammar().usual(verb);
            if (!phrase.takesAThing()) {
                moves.add(Move.of(verb, null));
                continue;
            }
            for (StoryObject object : among(occasion.things(), scene, scope, phrase.second() == Phrase.Slot.NONE)) {
                if (phrase.second() == Phrase.Slot.OTHER) {
                    among(occasion.others(), scene, scope, false)
                            .forEach(other -> add(verb, object, other, List.of(), scene, moves));
                } else if (phrase.second() == Phrase.Slot.PLACE) {
                    (occasion.topics().isEmpty() ? List.of(ANY_TOPIC) : occasion.topics())
                            .forEach(topic -> add(verb, object, null, topic, scene, moves));
                } else if (verb != Action.GO_THROUGH || !(object instanceof StoryDoor)) {
                    add(verb, object, null, List.of(), scene, moves);
                }
            }
        }
    }

    private static void add(
            Verb verb,
            StoryObject object,
            @Nullable StoryObject with,
            List<String> topic,
            Scene scene,
            List<Move> moves) {
        Deed deed = new Deed(verb, object, with, topic);
        if (isInReach(deed, scene)) {
            moves.add(Move.of(deed));
        }
    }

    /** The objects in scope that have some ids. No ids stand for anything, which may be a noun of the description. */
    private static List<StoryObject> among(List<String> ids, Scene scene, List<StoryObject> scope, boolean mentions) {
        if (ids.isEmpty()) {
            return mentions
                    ? Stream.concat(scope.stream(), Mentions.any(scene).stream())
                            .toList()
                    : scope;
        }
        List<StoryObject> found = new ArrayList<>(1);
        for (StoryObject object : scope) {
            if (ids.contains(object.id())) {
                found.add(object);
            }
        }
        return found;
    }

    /** Whether the player can name the objects of a deed, and would not first walk over to them. */
    static boolean canTry(Deed deed, Scene scene) {
        return isInScope(deed.object(), scene) && isInScope(deed.with(), scene) && isInReach(deed, scene);
    }

    private static boolean isInScope(@Nullable StoryObject object, Scene scene) {
        if (object == null) {
            return true;
        }
        if (object instanceof Thing thing && Mentions.isOne(thing)) {
            return scene.isLight() && scene.place().id().equals(thing.home());
        }
        for (StoryObject each : object instanceof Thing ? scene.seen() : scene.scope()) {
            if (each.id().equals(object.id())) {
                return true;
            }
        }
        return false;
    }

    private static boolean isInReach(Deed deed, Scene scene) {
        StoryObject object = deed.object();
        StoryObject with = deed.with();
        return (object == null || worksFromAfar(deed.verb(), object) || !scene.isFar(object))
                && (with == null || !scene.isFar(with));
    }

    static boolean worksFromAfar(Verb verb, StoryObject object) {
        return !ActionRules.needsReach(verb, object);
    }
}
