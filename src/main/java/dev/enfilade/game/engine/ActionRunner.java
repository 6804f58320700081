package dev.enfilade.game.engine;

import static java.util.Objects.requireNonNull;

import dev.enfilade.game.language.Action;
import dev.enfilade.game.language.RelativeDirection;
import dev.enfilade.game.language.Verb;
import dev.enfilade.game.language.VerbRow;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryDoor;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.game.story.StoryRule;
import dev.enfilade.game.story.StoryWindow;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.rules.Trigger;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Carries out one action as Inform does: it must be possible, a rule may take its place, else it has its usual result, and
 * if that succeeds a rule may follow. What is done on the way, such as opening a door to pass it, is an action too, and so
 * no rule can be dodged.
 */
record ActionRunner(Story story, StoryQuest quest, RuleRunner turn) {
    /** How the usual result is told. */
    private enum Manner {
        PLAIN,
        /** Only if it fails. */
        SILENT,
        /** As looking through a thing, which is searching it in other words. */
        PEERING
    }

    /** Whether it had its usual result, and that succeeded. */
    boolean perform(Deed deed) {
        if (deed.verb() != Action.LOOK_THROUGH) {
            return perform(deed, Manner.PLAIN);
        }
        return perform(deed.as(deed.object() instanceof StoryDoor ? Action.EXAMINE : Action.SEARCH), Manner.PEERING);
    }

    private boolean perform(Deed deed, Manner manner) {
        Verb verb = deed.verb();
        Optional<String> obstacle = new ActionRules(turn.scene()).obstacle(deed);
        if (obstacle.isPresent()) {
            turn.say(obstacle.get());
            return false;
        }
        if (verb == Action.GO_THROUGH && deed.object() instanceof StoryDoor door) {
            return go(door.directionFrom(turn.state().place()), true);
        }
        if (fire(deed, true)) {
            return false;
        }
        int before = turn.firings();
        boolean done = verb instanceof VerbRow row ? stock(row, deed) : usual((Action) verb, deed, manner);
        // A verb that came to another has had its rule, if that one had.
        if (done && !(verb instanceof VerbRow && turn.firings() > before)) {
            fire(deed, false);
        }
        return done;
    }

    private boolean fire(Deed deed, boolean instead) {
        return turn.fireFirst(
                story.rules().on(deed.verb()),
                rule -> rule.instead() == instead && deed.fits(rule.occasion(), story.grammar()));
    }

    private boolean stock(VerbRow row, Deed deed) {
        StoryObject object = deed.object();
        if (object == null) {
            turn.say(story.wording().say(row.replyKey(false)));
            return true;
        }
        if (!row.becomes().isEmpty() && ActionRules.suits(row.suits(), object)) {
            return perform(deed.as(story.grammar().verb(row.becomes()).orElseThrow()));
        }
        StoryObject last = deed.with() == null ? object : deed.with();
        turn.say(turn.scene()
                .naming()
                .say(row.replyKey(last instanceof Thing thing && thing.isPerson()), object, last));
        return true;
    }

    private boolean usual(Action action, Deed deed, Manner manner) {
        StoryObject object = deed.object();
        if (object == null) {
            return plain(action);
        }
        Optional<Deed> other = inPlaceOf(action, object, deed.with());
        if (other.isPresent()) {
            boolean done = perform(other.get());
            return done && action == Action.FLICK;
        }
        if (action == Action.TALK || action == Action.ASK) {
            WayAdvice advice = new WayAdvice(turn.scene(), quest);
            (action == Action.TALK ? advice.talk(object) : List.of(advice.ask(object, deed.topic())))
                    .forEach(turn::say);
            return action == Action.ASK || ActionRules.suits(VerbRow.Suits.PERSON, object);
        }
        if (!prepare(action, object, deed.with())) {
            return false;
        }
        WorldState before = turn.state().world();
        ActionResult result = manner == Manner.PEERING && action == Action.SEARCH
                ? new ThingRules(turn.scene()).search(object, true)
                : new ActionRules(turn.scene()).on(action, object, deed.with());
        boolean done = switch (action) {
            case EXAMINE, READ, SIT -> true;
            case SEARCH -> !(object instanceof Thing) || before.isOpen(object);
            default -> !result.state().world().equals(before);
        };
        if (action == Action.SEARCH) {
            turn.applySearch(result);
        } else {
            turn.apply(done && manner == Manner.SILENT ? new ActionResult(result.state(), List.of()) : result);
        }
        return done;
    }

    /** The deed that an action comes to, if it is only another way to ask for that. */
    private Optional<Deed> inPlaceOf(Action action, StoryObject object, @Nullable StoryObject with) {
        WorldState world = turn.state().world();
        boolean locking = action == Action.LOCK;
        return switch (action) {
            case TAKE_FROM ->
                Optional.of(new Deed(Action.TAKE, object, null))
                        .filter(take -> object instanceof Thing thing
                                && world.liesIn(thing, requireNonNull(with).id(), story));
            case LOCK, UNLOCK ->
                keyInHand(object)
                        .filter(key -> object.canOpen() && world.isLocked(object) != locking)
                        .map(key -> new Deed(locking ? Action.LOCK_WITH : Action.UNLOCK_WITH, object, key));
            case OPEN ->
                Optional.of(new Deed(Action.UNLOCK, object, null))
                        .filter(unlock -> object.isStairs() && world.isLocked(object));
            case FLICK ->
                Optional.of(new Deed(
                        object instanceof Thing thing && world.isOn(thing) ? Action.SWITCH_OFF : Action.SWITCH_ON,
                        object,
                        null));
            default -> Optional.empty();
        };
    }

    private Optional<Thing> keyInHand(StoryObject object) {
        return Optional.ofNullable(object.key())
                .filter(turn.state().world().carried()::contains)
                .map(story::thing);
    }

    /** Unlocks what is to be opened, and picks up what is to be put or worn. Whether the action can go on. */
    private boolean prepare(Action action, StoryObject object, @Nullable StoryObject with) {
        WorldState world = turn.state().world();
        if (action == Action.OPEN) {
            return !world.isLocked(object)
                    || keyInHand(object).map(key -> unlockFirst(object, key)).orElse(true);
        }
        boolean handles = action == Action.PUT_IN || action == Action.PUT_ON || action == Action.WEAR;
        if (!handles
                || world.carries(object)
                || new ActionRules(turn.scene())
                        .on(action, object, with)
                        .state()
                        .world()
                        .equals(world)) {
            return true;
        }
        if (action != Action.WEAR) {
            turn.say(turn.scene().naming().say("first-taking", object));
        }
        return first(new Deed(Action.TAKE, object, null));
    }

    private boolean unlockFirst(StoryObject object, Thing key) {
        turn.say(turn.scene().naming().say("go.first-unlocking", object, key));
        return first(new Deed(Action.UNLOCK_WITH, object, key));
    }

    /** Does something on the way to an action. Whether it succeeded, and left all else as it was. */
    private boolean first(Deed deed) {
        int before = turn.worldChanges();
        return perform(deed, Manner.SILENT) && turn.worldChanges() == before;
    }

    private boolean plain(Action action) {
        Direction facing = turn.state().facing();
        switch (action) {
            case LOOK -> turn.describe();
            case FACE_LEFT -> face(RelativeDirection.LEFT.from(facing));
            case FACE_RIGHT -> face(RelativeDirection.RIGHT.from(facing));
            case FACE_BACK -> face(RelativeDirection.BACK.from(facing));
            case WAIT -> turn.say(story.wording().say("wait"));
            case EXAMINE_SELF -> turn.say(story.wording().say("examine.self"));
            case SEARCH_HERE -> turn.applySearch(new ThingRules(turn.scene()).searchHere());
            case INVENTORY -> turn.apply(new ThingRules(turn.scene()).inventory());
            default -> go(action.side().orElseThrow().from(facing), true);
        }
        return true;
    }

    void face(Direction direction) {
        if (direction.isCompass()) {
            turn.become(turn.state().facing(direction));
            turn.describe();
        } else {
            turn.say(story.wording().say("face.cannot"));
        }
    }

    void lookTowards(Direction direction) {
        Scene scene = turn.scene();
        Optional<StoryWindow> window = new WindowRules(scene)
                .towards(direction)
                .filter(found -> scene.exit(direction).isEmpty());
        if (!scene.isLight()) {
            turn.say(story.wording().say("dark.cannot"));
        } else if (window.isPresent()) {
            perform(new Deed(Action.SEARCH, window.get(), null));
        } else {
            turn.say(new ExitDescription(scene).towards(direction));
        }
    }

    /**
     * Whether the player went that way.
     *
     * @param describing whether the place beyond is described
     */
    boolean go(Direction direction, boolean describing) {
        Scene scene = turn.scene();
        Place from = scene.place();
        Place.Exit exit = scene.exit(direction).orElse(null);
        if (exit == null) {
            turn.say(new ActionRules(scene).noWay(direction));
            return false;
        }
        String id = exit.door();
        Predicate<StoryRule> byTheDoor =
                rule -> id != null && rule.occasion().things().contains(id);
        if (turn.fireFirst(
                story.rules().insteadOfMoving(),
                rule -> byTheDoor.test(rule) || rule.occasion().isCrossed(from, story.place(exit.to())))) {
            return false;
        }
        if (!scene.isPassable(from.id(), exit)) {
            turn.say(new ActionRules(scene).refusal(exit));
            return false;
        }
        if (id != null && !scene.world().isOpen(story.door(id)) && !openFirst(story.door(id))) {
            return false;
        }
        turn.become(turn.state().moved(exit.to(), direction));
        turn.fireOnCrossing(Trigger.Kind.LEAVE, from.id(), exit.to());
        if (turn.isPlaying() && describing) {
            turn.describe();
        }
        turn.fireFirst(story.rules().on(Action.GO_THROUGH), rule -> !rule.instead() && byTheDoor.test(rule));
        return true;
    }

    private boolean openFirst(StoryDoor door) {
        boolean locked = turn.state().world().isLocked(door);
        if (!locked) {
            turn.say(turn.scene().naming().say("go.first-opening", door));
        }
        boolean open = (!locked || unlockFirst(door, keyInHand(door).orElseThrow()))
                && (door.isStairs() || first(new Deed(Action.OPEN, door, null)));
        if (open) {
            turn.say("");
        }
        return open;
    }
}
