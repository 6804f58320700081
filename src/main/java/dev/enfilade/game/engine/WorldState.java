package dev.enfilade.game.engine;

import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryDoor;
import dev.enfilade.game.story.StoryEffect;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.StoryRule;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Element;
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
import java.util.stream.Collectors;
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
 * @param found the hidden and secret things and doors that have been found or revealed
 * @param handled those of the things with a first appearance that have been moved
 * @param switched whether each thing is on that no longer stands as it began
 * @param lighted for each room that a rule has lit or darkened, whether it is light
 * @param fired the rules that have fired, of those that are remembered
 * @param counts for each rule that waits some turns, how many of them have passed, if any
 */
@RecordBuilder
public record WorldState(
        PMap<String, Door.State> opened,
        PMap<String, String> placed,
        PSet<String> carried,
        PSet<String> worn,
        PSet<String> found,
        PSet<String> read,
        PSet<String> handled,
        PMap<String, Boolean> switched,
        PMap<String, Boolean> lighted,
        PSet<String> flags,
        PSet<String> fired,
        PMap<String, Integer> counts)
        implements WorldStateBuilder.With {
    public static final WorldState UNTOUCHED = new WorldState(
            HashTreePMap.empty(),
            HashTreePMap.empty(),
            HashTreePSet.empty(),
            HashTreePSet.empty(),
            HashTreePSet.empty(),
            HashTreePSet.empty(),
            HashTreePSet.empty(),
            HashTreePMap.empty(),
            HashTreePMap.empty(),
            HashTreePSet.empty(),
            HashTreePSet.empty(),
            HashTreePMap.empty());

    /** Where a thing is placed that a rule has taken out of the game. */
    public static final String NOWHERE = String.valueOf(Element.RESERVED);

    public boolean isOn(Thing thing) {
        return switched.getOrDefault(thing.id(), thing.power() == LandmarkTraits.Switch.ON);
    }

    public boolean givesLight(Thing thing) {
        return thing.shines() && (!thing.hasSwitch() || isOn(thing));
    }

    /** Whether a place has no light of its own. */
    public boolean isDark(Place place) {
        return lighted.isEmpty() ? place.dark() : !lighted.getOrDefault(place.visitKey(), !place.dark());
    }

    /** Whether a door is still a secret. */
    public boolean isSecret(StoryDoor door) {
        return door.secret() && !found.contains(door.id());
    }

    /** Whether a thing is still told by its first appearance. */
    boolean isFresh(Thing thing) {
        return !thing.appearance().isEmpty() && !handled.contains(thing.id());
    }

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

    public boolean isHidden(Thing thing) {
        return thing.hidden() && !found.contains(thing.id());
    }

    /** The id of the place or the thing that a thing lies in or on; absent if it is carried, hidden or nowhere. */
    public @Nullable String holderOf(Thing thing, Story story) {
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
        return handling(thing)
                .with(world -> world.placed(placed.minus(thing.id())).carried(carried.plus(thing.id())));
    }

    WorldState handling(Thing thing) {
        return isFresh(thing) ? withHandled(handled.plus(thing.id())) : this;
    }

    WorldState switching(Thing thing, boolean on) {
        return withSwitched(
                on == (thing.power() == LandmarkTraits.Switch.ON)
                        ? switched.minus(thing.id())
                        : switched.plus(thing.id(), on));
    }

    WorldState putting(Thing thing, String holder, Story story) {
        String id = thing.id();
        WorldState back = puttingBack(id);
        return holder.equals(story.containment().origin(thing)) ? back : back.withPlaced(placed.plus(id, holder));
    }

    /** Returns a thing to where it began. */
    private WorldState puttingBack(String id) {
        return with(world ->
                world.placed(placed.minus(id)).carried(carried.minus(id)).worn(worn.minus(id)));
    }

    WorldState wearing(Thing thing, boolean on) {
        return withWorn(on ? worn.plus(thing.id()) : worn.minus(thing.id()));
    }

    WorldState finding(Thing thing) {
        return thing.hidden() ? withFound(found.plus(thing.id())) : this;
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
        Set<String> rules = after.rules().all().stream().map(StoryRule::id).collect(Collectors.toSet());
        Set<String> ruled = after.rules().effects().map(StoryEffect::subject).collect(Collectors.toSet());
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
                only(found, id -> after.object(id).isPresent()),
                only(read, after.things()::containsKey),
                only(handled, after.things()::containsKey),
                only(
                        switched,
                        id -> after.things().containsKey(id)
                                && before.things().containsKey(id)
                                && after.thing(id).hasSwitch()
                                && after.thing(id).power() == before.thing(id).power()),
                only(lighted, ruled::contains),
                flags,
                only(fired, rules::contains),
                only(counts, rules::contains));
        for (Map.Entry<String, String> entry : new TreeMap<>(placed).entrySet()) {
            Thing thing = after.things().get(entry.getKey());
            Thing holder = after.things().get(entry.getValue());
            if (thing != null && entry.getValue().equals(NOWHERE)) {
                kept = ruled.contains(thing.id()) ? kept.putting(thing, NOWHERE, after) : kept;
            } else if (thing != null && (thing.hidden() || thing.type().canBeCarried() || ruled.contains(thing.id()))) {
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

    private static <V> PMap<String, V> only(PMap<String, V> byId, Predicate<String> kept) {
        return byId.minusAll(byId.keySet().stream().filter(kept.negate()).toList());
    }

    private static PSet<String> only(PSet<String> ids, Predicate<String> kept) {
        return HashTreePSet.from(ids.stream().filter(kept).toList());
    }
}
