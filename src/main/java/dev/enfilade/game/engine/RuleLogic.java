package dev.enfilade.game.engine;

import static java.util.Objects.requireNonNull;

import dev.enfilade.game.story.GoalTarget;
import dev.enfilade.game.story.Hint;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryCondition;
import dev.enfilade.game.story.StoryEffect;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.StoryRule;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.rules.Effect;

/** What the conditions of the plan's rules ask of the game's state, and what their effects do to the world. */
public record RuleLogic(Story story) {
    /** Whether a rule would fire now, on its occasion. */
    public boolean allows(StoryRule rule, GameState state) {
        if (rule.once() && state.world().fired().contains(rule.id())) {
            return false;
        }
        for (StoryCondition condition : rule.conditions()) {
            if (!holds(condition, state)) {
                return false;
            }
        }
        return true;
    }

    public boolean holds(StoryCondition condition, GameState state) {
        WorldState world = state.world();
        String id = condition.subject();
        boolean so = switch (condition.kind()) {
            case HELD -> world.carried().contains(id);
            case WORN -> world.worn().contains(id);
            case PLACED -> liesAt(story.thing(id), requireNonNull(condition.place()), world);
            case OPEN -> world.isOpen(object(id));
            case LOCKED -> world.isLocked(object(id));
            case ON -> world.isOn(story.thing(id));
            case REVEALED -> world.found().contains(id);
            case FLAG -> world.flags().contains(id);
            case PLAYER_IN -> requireNonNull(condition.place()).includes(story.place(state.place()));
        };
        return so != condition.negated();
    }

    /** Whether the step that a hint is about has been taken. */
    public boolean isDone(Hint hint, GameState state) {
        return hint.conditions().stream().anyMatch(condition -> holds(condition, state))
                || hint.rules().stream().anyMatch(state.world().fired()::contains)
                || hint.goals().stream().anyMatch(state.standing()::hasMet);
    }

    /** Whether a thing lies directly in a place, or in or on a holder. */
    boolean liesAt(Thing thing, GoalTarget target, WorldState world) {
        String holder = world.holderOf(thing, story);
        Place place = holder == null ? null : story.places().get(holder);
        return place == null
                ? target.extent() == GoalTarget.Extent.HOLDER
                        && target.requireId().equals(holder)
                : target.includes(place);
    }

    /** The world after an effect. Speech, points, endings and moving the player leave it as it is. */
    public WorldState after(StoryEffect effect, WorldState world) {
        String id = effect.subject();
        return switch (effect.kind()) {
            case OPEN -> world.with(object(id), Door.State.OPEN);
            case CLOSE -> shutting(object(id), world);
            case LOCK -> world.with(object(id), Door.State.LOCKED);
            case UNLOCK ->
                world.isLocked(object(id))
                        ? world.with(object(id), object(id).isStairs() ? Door.State.OPEN : Door.State.CLOSED)
                        : world;
            case REVEAL -> revealing(object(id), effect.destination(), world);
            case REMOVE ->
                object(id) instanceof Thing thing
                        ? moving(thing, WorldState.NOWHERE, world)
                        : shutting(object(id), world).withFound(world.found().minus(id));
            case MOVE -> moving(story.thing(id), effect.destination(), world);
            case GIVE -> world.finding(story.thing(id)).taking(story.thing(id));
            case SWITCH_ON, SWITCH_OFF -> world.switching(story.thing(id), effect.kind() == Effect.Kind.SWITCH_ON);
            case LIGHT, DARKEN -> world.withLighted(world.lighted().plus(id, effect.kind() == Effect.Kind.LIGHT));
            case SET_FLAG -> world.withFlags(world.flags().plus(id));
            case CLEAR_FLAG -> world.withFlags(world.flags().minus(id));
            case SAY, SCORE, MOVE_PLAYER, WIN, LOSE -> world;
        };
    }

    private static WorldState shutting(StoryObject object, WorldState world) {
        return object.canOpen() && !object.isStairs() && world.isOpen(object)
                ? world.with(object, Door.State.CLOSED)
                : world;
    }

    private WorldState revealing(StoryObject object, String destination, WorldState world) {
        if (object instanceof Thing thing) {
            return world.isHidden(thing) && !wouldEnclose(thing, destination, world)
                    ? world.finding(thing).putting(thing, destination, story)
                    : world;
        }
        return world.withFound(world.found().plus(object.id()));
    }

    private WorldState moving(Thing thing, String destination, WorldState world) {
        return wouldEnclose(thing, destination, world)
                ? world
                : world.finding(thing).handling(thing).putting(thing, destination, story);
    }

    /** Whether a thing would be inside itself, if it were put somewhere. */
    private boolean wouldEnclose(Thing thing, String destination, WorldState world) {
        Thing holder = story.things().get(destination);
        return holder != null && world.encloses(thing, holder, story);
    }

    private StoryObject object(String id) {
        return story.object(id).orElseThrow();
    }
}
