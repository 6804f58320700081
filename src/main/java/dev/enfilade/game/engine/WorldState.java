package dev.enfilade.game.engine;

import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.parts.CrossingCondition;
import dev.enfilade.plan.parts.LandmarkTraits;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePMap;
import org.pcollections.HashTreePSet;
import org.pcollections.PMap;
import org.pcollections.PSet;

/**
 * What the player has done to doors and things. It holds only the differences from the story, so it is small whatever the
 * plan's size, and stays meaningful when the story is edited.
 *
 * @param opened how each door or lid stands that no longer stands as it began
 * @param placed for each thing that has been put somewhere new, the id of that place or holder
 * @param worn those of the carried things that are worn
 * @param found the hidden things that have been found
 */
@RecordBuilder
public record WorldState(
        PMap<String, Door.State> opened,
        PMap<String, String> placed,
        PSet<String> carried,
        PSet<String> worn,
        PSet<String> found,
        PSet<String> read)
        implements WorldStateBuilder.With {
    public static final WorldState UNTOUCHED = new WorldState(
            HashTreePMap.empty(),
            HashTreePMap.empty(),
            HashTreePSet.empty(),
            HashTreePSet.empty(),
            HashTreePSet.empty(),
            HashTreePSet.empty());

    public boolean isLocked(StoryObject object) {
        return opened.getOrDefault(object.id(), object.state()) == Door.State.LOCKED;
    }

    /** Whether nothing shuts it, as nothing can an opening or a table. */
    public boolean isOpen(StoryObject object) {
        return !object.canOpen() || opened.getOrDefault(object.id(), object.state()) == Door.State.OPEN;
    }

    public boolean carries(StoryObject object) {
        return carried.contains(object.id());
    }

    public boolean meets(CrossingCondition condition) {
        return (condition.worn() ? worn : carried).contains(condition.thing());
    }

    boolean isHidden(Thing thing) {
        return thing.hidden() && !found.contains(thing.id());
    }

    /** The id of the place or the thing that a thing lies in or on; absent if it is carried, hidden or nowhere. */
    @Nullable
    String holderOf(Thing thing, Story story) {
        if (carries(thing) || isHidden(thing)) {
            return null;
        }
        String moved = placed.get(thing.id());
        return moved != null ? moved : story.containment().origin(thing);
    }

    /** Whether a thing lies directly in or on the place or the thing with an id. */
    boolean liesIn(Thing thing, String holder, Story story) {
        return holder.equals(holderOf(thing, story));
    }

    boolean carriesKeyTo(StoryObject object) {
        String key = object.key();
        return key != null && carried.contains(key);
    }

    WorldState with(StoryObject object, Door.State now) {
        return withOpened(now == object.state() ? opened.minus(object.id()) : opened.plus(object.id(), now));
    }

    WorldState taking(Thing thing) {
        return new WorldState(opened, placed.minus(thing.id()), carried.plus(thing.id()), worn, found, read);
    }

    WorldState putting(Thing thing, String holder, Story story) {
        String id = thing.id();
        return new WorldState(
                opened,
                holder.equals(story.containment().origin(thing)) ? placed.minus(id) : placed.plus(id, holder),
                carried.minus(id),
                worn.minus(id),
                found,
                read);
    }

    /** Returns a thing to where it began. */
    private WorldState puttingBack(String id) {
        return new WorldState(opened, placed.minus(id), carried.minus(id), worn.minus(id), found, read);
    }

    WorldState wearing(Thing thing, boolean on) {
        return withWorn(on ? worn.plus(thing.id()) : worn.minus(thing.id()));
    }

    WorldState finding(Thing thing) {
        return withFound(found.plus(thing.id()));
    }

    WorldState reading(Thing thing) {
        return withRead(read.plus(thing.id()));
    }

    /** As much of this as still makes sense in an edited story. What the designer has just changed is as the designer says. */
    WorldState carriedOver(Story before, Story after, Function<String, Optional<String>> samePlace) {
        Map<String, Door.State> doors = new HashMap<>(opened);
        doors.keySet()
                .removeIf(id -> after.object(id).filter(StoryObject::canOpen).isEmpty()
                        || !after.object(id)
                                .map(StoryObject::state)
                                .equals(before.object(id).map(StoryObject::state)));
        WorldState kept = new WorldState(
                HashTreePMap.from(doors),
                HashTreePMap.empty(),
                only(
                        carried,
                        id -> after.needed(new CrossingCondition(id, false)).isPresent()),
                only(
                        worn,
                        id -> carried.contains(id)
                                && after.needed(new CrossingCondition(id, true)).isPresent()),
                only(found, after.things()::containsKey),
                only(read, after.things()::containsKey));
        for (Map.Entry<String, String> entry : new TreeMap<>(placed).entrySet()) {
            Thing thing = after.things().get(entry.getKey());
            Thing holder = after.things().get(entry.getValue());
            if (thing != null && (thing.hidden() || thing.type().canBeCarried())) {
                Optional<String> where = holder == null
                        ? samePlace.apply(entry.getValue())
                        : Optional.of(holder.id()).filter(id -> holder.holds() != LandmarkTraits.Holds.NOTHING);
                kept = where.isEmpty() ? kept : kept.putting(thing, where.get(), after);
            }
        }
        // The designer may have stowed a holder in what the player had put in it.
        for (String id : kept.placed.keySet()) {
            if (kept.encloses(after.thing(id), after.thing(id), after)) {
                kept = kept.puttingBack(id);
            }
        }
        return kept;
    }

    /** Whether one thing is in or on another, at any depth. */
    boolean encloses(Thing outer, Thing inner, Story story) {
        Set<String> passed = new HashSet<>();
        Thing above = thingHolding(inner, story);
        while (above != null && passed.add(above.id())) {
            above = thingHolding(above, story);
        }
        return passed.contains(outer.id());
    }

    private @Nullable Thing thingHolding(Thing thing, Story story) {
        String holder = holderOf(thing, story);
        return holder == null ? null : story.things().get(holder);
    }

    private static PSet<String> only(PSet<String> ids, Predicate<String> kept) {
        return HashTreePSet.from(ids.stream().filter(kept).toList());
    }
}
