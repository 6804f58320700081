package dev.enfilade.game.engine;

import dev.enfilade.game.language.RelativeDirection;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryDoor;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.StoryWindow;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.parts.LandmarkTraits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is around the player in one state of the game: the place, its exits and the things in sight. Each part is worked
 * out once and kept, so a scene belongs to one thread.
 */
public final class Scene {
    private final Story story;
    private final GameState state;
    private final Place place;
    private @Nullable List<Thing> near;
    private @Nullable List<Thing> seen;

    public Scene(Story story, GameState state) {
        this.story = story;
        this.state = state;
        this.place = story.place(state.place());
    }

    public Story story() {
        return story;
    }

    public GameState state() {
        return state;
    }

    public WorldState world() {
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
        return !state.fire().burns(exit.to()) && story.isPassable(from, exit, world()::isLocked, world()::meets);
    }

    public List<StoryDoor> doors() {
        return exits().stream()
                .map(Place.Exit::door)
                .filter(Objects::nonNull)
                .map(story::door)
                .toList();
    }

    public List<Thing> carried() {
        return world().carried().isEmpty()
                ? List.of()
                : world().carried().stream()
                        .sorted(Element.ID_ORDER)
                        .map(story::thing)
                        .toList();
    }

    /** The things that stand or lie on the floor here. */
    public List<Thing> here() {
        return heldBy(place.id(), place.things());
    }

    /** What can be seen in or on a thing. */
    List<Thing> contents(Thing holder) {
        return holder.holds() == LandmarkTraits.Holds.NOTHING || !world().isOpen(holder)
                ? List.of()
                : heldBy(holder.id(), story.containment().contentsOf(holder.id()));
    }

    private List<Thing> heldBy(String holder, List<String> atFirst) {
        if (atFirst.isEmpty() && world().placed().isEmpty()) {
            return List.of();
        }
        return Stream.concat(atFirst.stream(), world().placed().keySet().stream())
                .distinct()
                .sorted(Element.ID_ORDER)
                .map(story::thing)
                .filter(thing -> world().liesIn(thing, holder, story))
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

    /** The things that can be seen by looking through a window. */
    List<Thing> through(StoryWindow window) {
        return window.things().stream().map(story::thing).filter(this::isAtHome).toList();
    }

    private boolean isAtHome(Thing thing) {
        return thing.home() == null
                ? !thing.hidden() && !story.containment().isStowed(thing.id())
                : world().liesIn(thing, thing.home(), story);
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
    public List<Thing> seen() {
        List<Thing> known = seen;
        if (known == null) {
            known = new ArrayList<>(near());
            for (Place.View view : views()) {
                known.add(story.thing(view.thing()));
            }
            for (StoryWindow window : place.windows()) {
                for (Thing thing : through(window)) {
                    if (!known.contains(thing)) {
                        known.add(thing);
                    }
                }
            }
            known.sort(Comparator.comparing(Thing::id, Element.ID_ORDER));
            seen = known;
        }
        return known;
    }

    public boolean isFar(StoryObject object) {
        return object instanceof Thing
                && near().stream().noneMatch(thing -> thing.id().equals(object.id()));
    }

    /** Everything that the player can refer to, in the order in which a question offers it. */
    public List<StoryObject> scope() {
        List<StoryObject> scope = new ArrayList<>(seen());
        scope.addAll(doors());
        scope.addAll(place.windows());
        return scope;
    }

    public RelativeDirection side(Direction direction) {
        return RelativeDirection.of(direction, state.facing());
    }

    public SceneNames naming() {
        return new SceneNames(this);
    }

    Scene with(WorldState world) {
        return new Scene(story, state.with(world));
    }
}
