package dev.enfilade.game.solver;

import static java.util.Objects.requireNonNull;

import dev.enfilade.game.engine.Deed;
import dev.enfilade.game.engine.Scene;
import dev.enfilade.game.engine.WorldState;
import dev.enfilade.game.language.Action;
import dev.enfilade.game.story.GoalTarget;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryDoor;
import dev.enfilade.game.story.StoryGoal;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.game.story.StoryQuestConditions;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.parts.CrossingCondition;
import dev.enfilade.plan.quest.Goal;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePMap;

/**
 * The things and doors that can matter to a quest, and the actions on them that can help. Hands never fill, so a
 * shortest walkthrough needs no others, unless holding a thing is itself a way to fail.
 */
final class RelevantActions {

    private final Story story;
    private final List<StoryGoal> puttings;
    private final Map<String, Set<Action>> actions = new HashMap<>();
    private final Set<String> searched = new HashSet<>();
    private final Set<String> doors = new HashSet<>();

    RelevantActions(Story story, StoryQuest quest) {
        this.story = story;
        StoryQuestConditions conditions = quest.conditions();
        this.puttings = conditions.goals().stream()
                .filter(goal -> goal.verb() == Goal.Verb.PUT)
                .toList();
        for (Place place : story.places().values()) {
            for (Place.Exit exit : place.exits()) {
                Optional.ofNullable(exit.crossing())
                        .map(Place.Crossing::condition)
                        .ifPresent(this::need);
            }
        }
        Set<String> putAway = puttings.stream()
                .flatMap(goal -> Stream.ofNullable(goal.thing()))
                .collect(Collectors.toSet());
        for (StoryDoor door : story.doors().values()) {
            if (door.isLocked()) {
                door.keyCondition().ifPresent(this::need);
                // Otherwise a door whose key is in hand is as good as open.
                if (door.key() != null && putAway.contains(door.key())) {
                    allow(door, opening(door));
                }
            }
            // Only their key shuts stairs against a fire.
            if (door.isStairs() && conditions.fire() != null) {
                door.keyCondition().ifPresent(this::need);
            }
        }
        conditions.goals().forEach(this::goalAt);
        // A failure that holds from the start must be put right at once.
        for (StoryGoal failure : conditions.failures()) {
            story.object(failure.thing())
                    .filter(object -> failure.verb() == Goal.Verb.OPEN || failure.verb() == Goal.Verb.PUT)
                    .ifPresent(
                            object -> allow(object, failure.verb() == Goal.Verb.OPEN ? shutting(object) : Action.TAKE));
        }
    }

    private static Action opening(StoryObject object) {
        return object.isStairs() ? Action.UNLOCK : Action.OPEN;
    }

    static Action shutting(StoryObject object) {
        return object.isStairs() ? Action.LOCK : Action.CLOSE;
    }

    private void goalAt(StoryGoal goal) {
        story.object(goal.thing())
                .ifPresent(object -> allow(
                        object,
                        switch (goal.verb()) {
                            case OPEN -> opening(object);
                            case READ -> Action.READ;
                            default -> Action.TAKE;
                        }));
        GoalTarget target = goal.target();
        if (target != null && target.extent() == GoalTarget.Extent.HOLDER) {
            allow(story.thing(target.requireId()), Action.OPEN);
        }
    }

    private void need(CrossingCondition condition) {
        story.needed(condition).ifPresent(thing -> allow(thing, condition.worn() ? Action.WEAR : Action.TAKE));
    }

    /** Allows an action on an object, and with it all that getting at the object or doing that may take. */
    private void allow(StoryObject object, Action action) {
        if (!actions.computeIfAbsent(object.id(), id -> EnumSet.noneOf(Action.class))
                .add(action)) {
            return;
        }
        if (action == Action.LOCK || (action == opening(object) && object.state() == Door.State.LOCKED)) {
            object.keyCondition().ifPresent(this::need);
        }
        if (object instanceof Thing thing) {
            String origin = story.containment().origin(thing);
            Thing holder = story.firstHolderOf(thing);
            if (thing.type().canBeCarried()) {
                allow(thing, Action.TAKE);
            }
            if (holder != null) {
                allow(holder, Action.OPEN);
            }
            if (thing.hidden() && holder != null) {
                allow(holder, Action.SEARCH);
            } else if (thing.hidden() && origin != null) {
                searched.add(origin);
            }
        } else {
            doors.add(object.id());
        }
    }

    /** The actions that may help in a scene. Some will change nothing. */
    List<Deed> deeds(Scene scene) {
        List<Deed> deeds = new ArrayList<>(0);
        if (searched.contains(scene.state().place())) {
            deeds.add(new Deed(Action.SEARCH_HERE, null, null));
        }
        WorldState world = scene.world();
        for (StoryObject object :
                actions.isEmpty() ? List.<StoryObject>of() : doors.isEmpty() ? scene.seen() : scene.scope()) {
            for (Action action : actions.getOrDefault(object.id(), Set.of())) {
                boolean done = switch (action) {
                    case TAKE -> world.carries(object);
                    case WEAR -> world.worn().contains(object.id());
                    case OPEN, UNLOCK -> world.isOpen(object);
                    case READ -> world.read().contains(object.id());
                    default -> false;
                };
                if (!done) {
                    deeds.add(new Deed(action, object, null));
                }
            }
        }
        puttings.forEach(goal -> putting(goal, scene).ifPresent(deeds::add));
        return deeds;
    }

    private Optional<Deed> putting(StoryGoal goal, Scene scene) {
        Thing thing = story.thing(requireNonNull(goal.thing()));
        GoalTarget target = requireNonNull(goal.target());
        if (target.extent() != GoalTarget.Extent.HOLDER) {
            return Optional.of(new Deed(Action.DROP, thing, null)).filter(deed -> target.includes(scene.place()));
        }
        Thing holder = story.thing(target.requireId());
        return Optional.of(new Deed(holder.holds().isContainer() ? Action.PUT_IN : Action.PUT_ON, thing, holder))
                .filter(deed -> !scene.isFar(thing) && !scene.isFar(holder));
    }

    /** Whether it matters how a door stands. */
    boolean tracks(@Nullable String door) {
        return doors.contains(door);
    }

    /** A world without the doors that do not matter. */
    WorldState essence(WorldState world) {
        Map<String, Door.State> kept = new HashMap<>(world.opened());
        kept.keySet().removeIf(id -> !actions.containsKey(id));
        return world.withOpened(HashTreePMap.from(kept));
    }
}
