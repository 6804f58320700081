package dev.enfilade.play;

import static java.util.Objects.requireNonNull;

import dev.enfilade.plan.Condition;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Goal;
import dev.enfilade.story.Action;
import dev.enfilade.story.Aim;
import dev.enfilade.story.Gate;
import dev.enfilade.story.Grammar;
import dev.enfilade.story.Mission;
import dev.enfilade.story.Place;
import dev.enfilade.story.Prop;
import dev.enfilade.story.Story;
import dev.enfilade.story.Target;
import dev.enfilade.story.Terms;
import dev.enfilade.story.Thing;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePMap;

/**
 * The things and doors that can matter to a mission, and the actions on them that can help. Hands never fill, so a
 * shortest walkthrough needs no others, unless holding a thing is itself a way to fail.
 */
final class Relevance {
    /** An action on a prop or, with none, on the place. */
    record Deed(
            Action action, @Nullable Prop prop, @Nullable Prop with) {
        Effect in(Scene scene) {
            return prop == null ? new Rules(scene).plain(action) : new Rules(scene).on(action, prop, with);
        }

        String typed(Scene scene) {
            Grammar grammar = scene.story().grammar();
            String name = prop == null ? "" : scene.naming().typed(prop);
            return with == null
                    ? grammar.command(action, name)
                    : grammar.command(action, name, scene.naming().typed(with));
        }
    }

    private final Story story;
    private final List<Aim> puttings;
    private final Map<String, Set<Action>> actions = new HashMap<>();
    private final Set<String> searched = new HashSet<>();
    private final Set<String> gates = new HashSet<>();

    Relevance(Story story, Mission mission) {
        this.story = story;
        Terms terms = mission.terms();
        this.puttings = terms.goals().stream()
                .filter(goal -> goal.verb() == Goal.Verb.PUT)
                .toList();
        for (Place place : story.places().values()) {
            for (Place.Exit exit : place.exits()) {
                Optional.ofNullable(exit.crossing())
                        .map(Place.Crossing::condition)
                        .ifPresent(this::need);
            }
        }
        Set<String> putAway = puttings.stream().map(Aim::thing).collect(Collectors.toSet());
        for (Gate gate : story.gates().values()) {
            if (gate.isLocked()) {
                need(new Condition(gate.key(), false));
                // Otherwise a door whose key is in hand is as good as open.
                if (putAway.contains(gate.key())) {
                    allow(gate, Action.OPEN);
                }
            }
        }
        terms.goals().forEach(this::aimAt);
        // A failure that holds from the start must be put right at once.
        for (Aim failure : terms.failures()) {
            story.prop(failure.thing())
                    .filter(prop -> failure.verb() == Goal.Verb.OPEN || failure.verb() == Goal.Verb.PUT)
                    .ifPresent(prop -> allow(prop, failure.verb() == Goal.Verb.OPEN ? Action.CLOSE : Action.TAKE));
        }
    }

    private void aimAt(Aim goal) {
        story.prop(goal.thing())
                .ifPresent(prop -> allow(
                        prop,
                        switch (goal.verb()) {
                            case OPEN -> Action.OPEN;
                            case READ -> Action.READ;
                            default -> Action.TAKE;
                        }));
        Target target = goal.target();
        if (target != null && target.extent() == Target.Extent.HOLDER) {
            allow(story.thing(target.id()), Action.OPEN);
        }
    }

    private void need(Condition condition) {
        story.needed(condition).ifPresent(thing -> allow(thing, condition.worn() ? Action.WEAR : Action.TAKE));
    }

    /** Allows an action on a prop, and with it all that getting at the prop or doing that may take. */
    private void allow(Prop prop, Action action) {
        if (!actions.computeIfAbsent(prop.id(), id -> EnumSet.noneOf(Action.class))
                .add(action)) {
            return;
        }
        if (action == Action.OPEN && prop.state() == Door.State.LOCKED) {
            need(new Condition(prop.key(), false));
        }
        if (prop instanceof Thing thing) {
            String origin = story.stowage().origin(thing);
            Thing holder = story.things().get(origin);
            if (thing.type().canBeCarried()) {
                allow(thing, Action.TAKE);
            }
            if (holder != null) {
                allow(holder, Action.OPEN);
            }
            if (thing.hidden() && holder != null) {
                allow(holder, Action.SEARCH);
            } else if (thing.hidden()) {
                searched.add(origin);
            }
        } else {
            gates.add(prop.id());
        }
    }

    /** The actions that may help in a scene. Some will change nothing. */
    List<Deed> deeds(Scene scene) {
        List<Deed> deeds = new ArrayList<>(0);
        if (searched.contains(scene.state().place())) {
            deeds.add(new Deed(Action.SEARCH_HERE, null, null));
        }
        World world = scene.world();
        for (Prop prop : actions.isEmpty() ? List.<Prop>of() : gates.isEmpty() ? scene.seen() : scene.scope()) {
            for (Action action : actions.getOrDefault(prop.id(), Set.of())) {
                boolean done = switch (action) {
                    case TAKE -> world.carries(prop);
                    case WEAR -> world.worn().contains(prop.id());
                    case OPEN -> world.isOpen(prop);
                    case READ -> world.read().contains(prop.id());
                    default -> false;
                };
                if (!done) {
                    deeds.add(new Deed(action, prop, null));
                }
            }
        }
        puttings.forEach(goal -> putting(goal, scene).ifPresent(deeds::add));
        return deeds;
    }

    private Optional<Deed> putting(Aim goal, Scene scene) {
        Thing thing = story.thing(goal.thing());
        Target target = requireNonNull(goal.target());
        if (target.extent() != Target.Extent.HOLDER) {
            return Optional.of(new Deed(Action.DROP, thing, null)).filter(deed -> target.includes(scene.place()));
        }
        Thing holder = story.thing(target.id());
        return Optional.of(new Deed(holder.holds().isContainer() ? Action.PUT_IN : Action.PUT_ON, thing, holder))
                .filter(deed -> !scene.isFar(thing) && !scene.isFar(holder));
    }

    /** Whether it matters how a gate stands. */
    boolean tracks(@Nullable String gate) {
        return gates.contains(gate);
    }

    /** A world without the doors that do not matter. */
    World essence(World world) {
        Map<String, Door.State> kept = new HashMap<>(world.opened());
        kept.keySet().removeIf(id -> !actions.containsKey(id));
        return world.withOpened(HashTreePMap.from(kept));
    }
}
