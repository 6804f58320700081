package dev.enfilade.play;

import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Traits;
import dev.enfilade.story.Gate;
import dev.enfilade.story.Place;
import dev.enfilade.story.Prop;
import dev.enfilade.story.Side;
import dev.enfilade.story.Story;
import dev.enfilade.story.Thing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is around the player in one state of a story. It works each part out once, and so belongs to one thread. */
public final class Scene {
    private final Story story;
    private final State state;
    private final Place place;
    private @Nullable List<Thing> near;
    private @Nullable List<Thing> seen;

    public Scene(Story story, State state) {
        this.story = story;
        this.state = state;
        this.place = story.place(state.place());
    }

    public Story story() {
        return story;
    }

    public State state() {
        return state;
    }

    public World world() {
        return state.world();
    }

    public Place place() {
        return place;
    }

    /** The exits, in the order in which they are told. */
    public List<Place.Exit> exits() {
        List<Place.Exit> exits = new ArrayList<>(place.exits());
        exits.sort(Comparator.comparingInt(exit -> exit.direction().isCompass()
                ? side(exit.direction()).rank()
                : exit.direction().number()));
        return exits;
    }

    /** Whether the player could take an exit of a place, with what is now in hand and as the fire now stands. */
    public boolean isPassable(String from, Place.Exit exit) {
        return !state.blaze().burns(exit.to()) && story.isPassable(from, exit, world()::isLocked, world()::meets);
    }

    public List<Gate> gates() {
        return exits().stream()
                .map(Place.Exit::gate)
                .filter(Objects::nonNull)
                .map(story::gate)
                .toList();
    }

    public List<Thing> carried() {
        return world().carried().isEmpty()
                ? List.of()
                : world().carried().stream()
                        .sorted(Story.ID_ORDER)
                        .map(story::thing)
                        .toList();
    }

    /** The things that stand or lie on the floor here. */
    public List<Thing> here() {
        return heldBy(place.id(), place.things());
    }

    /** What can be seen in or on a thing. */
    List<Thing> contents(Thing holder) {
        return holder.holds() == Traits.Holds.NOTHING || !world().isOpen(holder)
                ? List.of()
                : heldBy(holder.id(), story.stowage().contentsOf(holder.id()));
    }

    private List<Thing> heldBy(String holder, List<String> atFirst) {
        if (atFirst.isEmpty() && world().placed().isEmpty()) {
            return List.of();
        }
        return Stream.concat(atFirst.stream(), world().placed().keySet().stream())
                .distinct()
                .sorted(Story.ID_ORDER)
                .map(story::thing)
                .filter(thing -> world().holderOf(thing, story).equals(holder))
                .toList();
    }

    /** The things in view but out of reach. A thing is seen from afar only while it lies on the floor at its home. */
    public List<Place.View> views() {
        return place.views().isEmpty()
                ? List.of()
                : place.views().stream()
                        .filter(view -> isAtHome(story.thing(view.thing())))
                        .toList();
    }

    private boolean isAtHome(Thing thing) {
        return thing.home() == null
                ? !thing.hidden() && !story.stowage().isStowed(thing.id())
                : world().holderOf(thing, story).equals(thing.home());
    }

    /** The things within reach: those carried or here, and all that can be seen in them. */
    List<Thing> near() {
        List<Thing> known = near;
        if (known == null) {
            known = new ArrayList<>(carried());
            known.addAll(here());
            for (int i = 0; i < known.size(); i++) {
                known.addAll(contents(known.get(i)));
            }
            near = known;
        }
        return known;
    }

    /** The things in sight, near and far. */
    List<Thing> seen() {
        List<Thing> known = seen;
        if (known == null) {
            known = new ArrayList<>(near());
            for (Place.View view : views()) {
                known.add(story.thing(view.thing()));
            }
            known.sort(Comparator.comparing(Thing::id, Story.ID_ORDER));
            seen = known;
        }
        return known;
    }

    boolean isFar(Prop prop) {
        return prop instanceof Thing
                && near().stream().noneMatch(thing -> thing.id().equals(prop.id()));
    }

    /** Everything that the player can refer to, in the order in which a question offers it. */
    List<Prop> scope() {
        List<Prop> scope = new ArrayList<>(seen());
        scope.addAll(gates());
        return scope;
    }

    public Side side(Direction direction) {
        return Side.of(direction, state.facing());
    }

    Naming naming() {
        return new Naming(this);
    }

    Scene with(World world) {
        return new Scene(story, state.with(world));
    }
}
