package dev.enfilade.game.solver;

import static java.util.Objects.requireNonNull;

import dev.enfilade.game.engine.GameState;
import dev.enfilade.game.engine.Scene;
import dev.enfilade.game.story.GoalTarget;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryDoor;
import dev.enfilade.game.story.StoryGoal;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.parts.CrossingCondition;
import dev.enfilade.plan.quest.Goal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds out why a goal cannot be met, and says what stands between it and the quest's start. */
record UnwinnableDiagnosis(Story story, StoryQuest quest, Reach reach) {
    /**
     * What the player can do.
     *
     * @param held the things that can be got
     * @param met a bit for each goal that can be met
     */
    record Reach(Set<String> places, Set<String> held, long met) {}

    private record Way(String place, @Nullable Barrier first) {}

    /**
     * A door, stairs, a lid or a crossing that cannot be passed.
     *
     * @param is the verb that agrees with its name
     * @param wrongSide whether it is a one-way door, met from the side that is shut
     * @param condition what would open it; absent if nothing would
     */
    private record Barrier(
            String id,
            String name,
            String is,
            Kind kind,
            boolean wrongSide,
            @Nullable CrossingCondition condition) {}

    private enum Kind {
        DOOR,
        STAIRS,
        LID,
        CROSSING
    }

    String reason() {
        List<StoryGoal> goals = quest.conditions().goals();
        for (int i = 0; i < goals.size(); i++) {
            Optional<String> why = (reach.met & (1L << i)) == 0 ? against(goals.get(i)) : Optional.empty();
            if (why.isPresent()) {
                return why.get();
            }
        }
        int unmet = Long.numberOfTrailingZeros(~reach.met);
        return goals.size() == 1
                ? "there is no way back from what is needed to " + goals.get(0).task()
                : quest.conditions().inOrder()
                        ? "once the goals before it are met, there is no way left to "
                                + goals.get(Math.min(unmet, goals.size() - 1)).task()
                        : "its goals cannot all be met in one playing, because there is no way back from some of them";
    }

    private Optional<String> against(StoryGoal goal) {
        GoalTarget target = goal.target();
        StoryObject object = story.object(goal.thing()).orElse(null);
        StoryObject opened = target != null && target.extent() == GoalTarget.Extent.HOLDER
                ? story.thing(target.requireId())
                : goal.verb() == Goal.Verb.OPEN ? object : null;
        return Stream.of(object, opened)
                .filter(Objects::nonNull)
                .flatMap(each -> outOfReach(each).stream())
                .findFirst()
                .or(() -> Optional.ofNullable(opened)
                        .filter(this::staysLocked)
                        .map(lock -> explain(lockOf(lock), new ArrayList<>())))
                .or(() -> Optional.ofNullable(target)
                        .filter(where -> where.extent() != GoalTarget.Extent.HOLDER)
                        .flatMap(where -> unreached(where::includes, where.name())));
    }

    private Optional<String> outOfReach(StoryObject object) {
        if (object instanceof StoryDoor door) {
            return unreached(
                    place -> place.id().equals(door.near()) || place.id().equals(door.far()),
                    door.isStairs() ? door.noun().definite() : "the door to be opened");
        }
        Thing thing = (Thing) object;
        String name = thing.noun().definite();
        Optional<Barrier> barrier = before(thing);
        return barrier.isEmpty()
                ? unreached(place -> place.id().equals(outermost(thing).home()), name)
                : barrier.map(found -> isKeyTo(found, thing)
                        ? explain(found, new ArrayList<>())
                        : name + " is out of reach, because " + explain(found, new ArrayList<>()));
    }

    private Optional<String> unreached(Predicate<Place> wanted, String name) {
        return reach.places.stream().map(story::place).anyMatch(wanted)
                ? Optional.empty()
                : Optional.of(firstBarrier(wanted)
                        .map(barrier -> explain(barrier, new ArrayList<>()))
                        .orElse("no way leads to " + name));
    }

    /** A thing's holders at the start, the outermost first, and then the thing. */
    private List<Thing> nesting(Thing thing) {
        Deque<Thing> chain = new ArrayDeque<>();
        for (Thing each = thing; each != null; each = story.firstHolderOf(each)) {
            chain.addFirst(each);
        }
        return List.copyOf(chain);
    }

    private Thing outermost(Thing thing) {
        return nesting(thing).get(0);
    }

    private boolean staysLocked(StoryObject object) {
        return object.state() == Door.State.LOCKED && (object.key() == null || !reach.held.contains(object.key()));
    }

    private Barrier lockOf(StoryObject object) {
        return object instanceof StoryDoor door
                ? barrier(
                        door.near(),
                        story.place(door.near()).exit(door.direction()).orElseThrow(),
                        false)
                : new Barrier(
                        object.id(),
                        object.noun().definite(),
                        object.noun().is(),
                        Kind.LID,
                        false,
                        object.keyCondition().orElse(null));
    }

    /** The first barrier on the way to a thing. */
    private Optional<Barrier> before(Thing thing) {
        String home = outermost(thing).home();
        return home == null || !reach.places.contains(home)
                ? firstBarrier(place -> place.id().equals(home))
                : nesting(thing).stream()
                        .filter(holder -> !holder.equals(thing) && staysLocked(holder))
                        .findFirst()
                        .map(this::lockOf);
    }

    /** The first barrier on the way that has the fewest, counting every lock, one-way door and condition beyond what can be reached. */
    private Optional<Barrier> firstBarrier(Predicate<Place> wanted) {
        Set<String> seen = new HashSet<>();
        Deque<Way> open = new ArrayDeque<>(List.of(new Way(quest.start(), null)));
        while (!open.isEmpty()) {
            Way way = open.removeFirst();
            if (wanted.test(story.place(way.place))) {
                return Optional.ofNullable(way.first);
            }
            for (Place.Exit exit : seen.add(way.place) ? story.place(way.place).exits() : List.<Place.Exit>of()) {
                if (reach.places.contains(exit.to())
                        || story.isPassable(way.place, exit, StoryDoor::isLocked, condition -> false)) {
                    open.addFirst(new Way(exit.to(), way.first));
                } else {
                    open.addLast(new Way(exit.to(), way.first == null ? barrier(way.place, exit, true) : way.first));
                }
            }
        }
        return Optional.empty();
    }

    private Barrier barrier(String from, Place.Exit exit, boolean passing) {
        StoryDoor door = Optional.ofNullable(exit.door()).map(story::door).orElse(null);
        if (door == null || (door.admitsFrom(from) && !door.isLocked())) {
            Place.Crossing crossing = requireNonNull(exit.crossing());
            return new Barrier(from + exit.to(), crossing.name(), "is", Kind.CROSSING, false, crossing.condition());
        }
        boolean wrongSide = passing && !door.admitsFrom(from);
        return new Barrier(
                door.id(),
                new Scene(story, GameState.at(from)).naming().the(door),
                door.noun().is(),
                door.isStairs() ? Kind.STAIRS : Kind.DOOR,
                wrongSide,
                wrongSide ? null : door.keyCondition().orElse(null));
    }

    private static boolean isKeyTo(Barrier barrier, Thing thing) {
        return barrier.condition != null && barrier.condition.thing().equals(thing.id());
    }

    /** Follows the chain of things that are needed until it ends, or comes round to one of those already met. */
    private String explain(Barrier barrier, List<String> wanted) {
        if (barrier.wrongSide) {
            return barrier.name
                    + (barrier.kind == Kind.STAIRS
                            ? " can only be taken the other way"
                            : " can only be passed from the other side");
        }
        boolean plural = barrier.is.equals(story.wording().say("verb.are"));
        Thing thing =
                Optional.ofNullable(barrier.condition).flatMap(story::needed).orElse(null);
        if (thing == null) {
            return barrier.name
                    + (barrier.kind == Kind.CROSSING
                            ? " asks for a thing that cannot be had"
                            : plural ? " are locked, and have no key" : " is locked, and has no key");
        }
        String name = thing.noun().definite();
        String needs = barrier.name + (plural ? " need " : " needs ") + name;
        if (reach.held.contains(thing.id())) {
            return needs + ", and there is no way back from where that lies";
        }
        Barrier next = before(thing).orElse(null);
        if (next == null) {
            return needs + ", and no way leads to that";
        }
        String opens = thing.noun().plural() ? "they open" : "it opens";
        if (next.id.equals(barrier.id)) {
            return name + " " + thing.noun().is()
                    + switch (barrier.kind) {
                        case DOOR -> " behind the door " + opens;
                        case STAIRS -> " beyond " + barrier.name + " that " + opens;
                        case LID -> " inside " + barrier.name + " that " + opens;
                        case CROSSING -> " beyond " + barrier.name + ", which cannot be crossed without it";
                    };
        }
        if (wanted.contains(thing.id())) {
            return name + " " + thing.noun().is() + " needed first";
        }
        wanted.add(thing.id());
        return needs + "; to get that, " + explain(next, wanted);
    }
}
