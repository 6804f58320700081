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
import dev.enfilade.text.Streams;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is around the player in one state of the game: the place, its exits and the things in sight. Each part is worked
 * out once and kept, so a scene belongs to one thread.
 */
public final class Scene {
    private static final Comparator<Thing> BY_ID = Comparator.comparing(Thing::id, Element.ID_ORDER);
    private final Story story;
    private final GameState state;
    private final Place place;

    private @Nullable List<Thing> carried;
    private @Nullable List<Thing> present;
    private @Nullable List<Thing> near;
    private @Nullable List<Thing> seen;
    private @Nullable Boolean light;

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

    /** The exits that are no secret, in the order in which they are told. */
    public List<Place.Exit> exits() {
        List<Place.Exit> exits = new ArrayList<>(place.exits());
        exits.removeIf(this::isSecret);
        exits.sort(Comparator.comparingInt(exit -> rank(exit.direction())));
        return exits;
    }

    /** A direction's place in the order of telling: in a story clockwise from north, and else by the side that it is on. */
    int rank(Direction direction) {
        if (!direction.isCompass()) {
            return direction.number();
        }
        return story.narrationSettings().isStory()
                ? Math.floorMod(-direction.number(), 8)
                : side(direction).rank();
    }

    /** The exit in a direction, unless it is a secret. */
    public Optional<Place.Exit> exit(Direction direction) {
        return place.exit(direction).filter(exit -> !isSecret(exit));
    }

    /** Whether an exit of any place is through a door that has not been revealed. */
    public boolean isSecret(Place.Exit exit) {
        String door = exit.door();
        return door != null && world().isSecret(story.door(door));
    }

    /** Whether the player can see: the place has light of its own, or something at hand gives it. */
    public boolean isLight() {
        Boolean known = light;
        if (known == null) {
            known = !world().isDark(place) || hasLight(present()) || hasLight(carried());
            light = known;
        }
        return known;
    }

    private boolean hasLight(List<Thing> things) {
        for (Thing thing : things) {
            if (world().givesLight(thing) || hasLight(contents(thing))) {
                return true;
            }
        }
        return false;
    }

    /** The windows that can be seen. */
    public List<StoryWindow> windows() {
        return isLight() ? place.windows() : List.of();
    }

    /** Whether the player could take an exit of a place, with what is now in hand and as the fire now stands. */
    public boolean isPassable(String from, Place.Exit exit) {
        return !state.fire().burns(exit.to())
                && !isSecret(exit)
                && story.isPassable(from, exit, world()::isLocked, world()::meets);
    }

    public List<StoryDoor> doors() {
        return exits().stream()
                .map(Place.Exit::door)
                .filter(Objects::nonNull)
                .map(story::door)
                .toList();
    }

    public List<Thing> carried() {
        List<Thing> known = carried;
        if (known == null) {
            known = new ArrayList<>(world().carried().size());
            for (String id : world().carried()) {
                known.add(story.thing(id));
            }
            known.sort(BY_ID);
            carried = known;
        }
        return known;
    }

    /** The things that can be seen to stand or lie on the floor here, with the scenery of the whole room. */
    public List<Thing> here() {
        return isLight() ? present() : List.of();
    }

    private List<Thing> present() {
        List<Thing> known = present;
        if (known == null) {
            known = findPresent();
            present = known;
        }
        return known;
    }

    private List<Thing> findPresent() {
        List<Thing> own = heldBy(place.id(), place.things());
        List<String> scenery = story.scenery().getOrDefault(place.visitKey(), List.of());
        if (scenery.isEmpty()) {
            return own;
        }
        return Stream.concat(own.stream(), scenery.stream().map(story::thing).filter(this::isInThisRoom))
                .filter(Streams.unseen())
                .sorted(BY_ID)
                .toList();
    }

    private boolean isInThisRoom(Thing thing) {
        String holder = world().holderOf(thing, story);
        Place where = holder == null ? null : story.places().get(holder);
        return where != null && where.visitKey().equals(place.visitKey());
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
        List<Thing> held = new ArrayList<>();
        for (String id : atFirst) {
            addIfIn(holder, id, held);
        }
        for (Map.Entry<String, String> placed : world().placed().entrySet()) {
            if (placed.getValue().equals(holder) && !atFirst.contains(placed.getKey())) {
                addIfIn(holder, placed.getKey(), held);
            }
        }
        held.sort(BY_ID);
        return held;
    }

    private void addIfIn(String holder, String id, List<Thing> held) {
        Thing thing = story.thing(id);
        if (world().liesIn(thing, holder, story)) {
            held.add(thing);
        }
    }

    /** The things in view but out of reach. A thing is seen from afar only while it lies on the floor at its home. */
    public List<Place.View> views() {
        return place.views().isEmpty() || !isLight()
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
        String home = thing.home();
        if (home == null) {
            return !thing.scenery()
                    && !thing.hidden()
                    && !story.containment().isStowed(thing.id())
                    && !world().carries(thing)
                    && !world().placed().containsKey(thing.id());
        }
        return !thing.scenery() && world().liesIn(thing, home, story) && !world().isDark(story.place(home));
    }

    /** The things within reach: those carried or here, and all that can be seen in them. */
    public List<Thing> near() {
        List<Thing> known = near;
        if (known == null) {
            List<Thing> outermost = new ArrayList<>(carried());
            outermost.addAll(here());
            known = withContents(outermost);
            near = known;
        }
        return known;
    }

    /** Some things, and all that can be seen in them. */
    List<Thing> withContents(List<Thing> outermost) {
        List<Thing> all = new ArrayList<>(outermost);
        for (int i = 0; i < all.size(); i++) {
            List<Thing> inside = contents(all.get(i));
            if (!inside.isEmpty()) {
                all.addAll(inside);
            }
        }
        return all;
    }

    /** The things in sight, near and far. */
    public List<Thing> seen() {
        List<Thing> known = seen;
        if (known == null) {
            known = new ArrayList<>(near());
            for (Place.View view : views()) {
                known.add(story.thing(view.thing()));
            }
            for (StoryWindow window : windows()) {
                for (Thing thing : through(window)) {
                    if (!known.contains(thing)) {
                        known.add(thing);
                    }
                }
            }
            known.sort(BY_ID);
            seen = known;
        }
        return known;
    }

    public boolean isFar(StoryObject object) {
        if (!(object instanceof Thing) || Mentions.isOne(object) || world().carries(object)) {
            return false;
        }
        for (Thing thing : near()) {
            if (thing.id().equals(object.id())) {
                return false;
            }
        }
        return true;
    }

    /** Everything that the player can refer to, in the order in which a question offers it. */
    public List<StoryObject> scope() {
        List<StoryObject> scope = new ArrayList<>(seen());
        if (isLight()) {
            scope.addAll(doors());
            scope.addAll(place.windows());
        }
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
