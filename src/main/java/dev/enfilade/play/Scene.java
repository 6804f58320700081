package dev.enfilade.play;

import dev.enfilade.plan.Direction;
import dev.enfilade.story.Gate;
import dev.enfilade.story.Place;
import dev.enfilade.story.Prop;
import dev.enfilade.story.Side;
import dev.enfilade.story.Story;
import dev.enfilade.story.Thing;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** What is around the player in one state of a story. */
public record Scene(Story story, State state) {
    public Place place() {
        return story.place(state.place());
    }

    /** The exits, in the order in which they are told. */
    public List<Place.Exit> exits() {
        Place place = place();
        List<Place.Exit> exits = new ArrayList<>();
        for (Side side : Side.AS_TOLD) {
            place.exit(side.from(state.facing())).ifPresent(exits::add);
        }
        place.exit(Direction.UP).ifPresent(exits::add);
        place.exit(Direction.DOWN).ifPresent(exits::add);
        return exits;
    }

    public List<Gate> gates() {
        return exits().stream()
                .map(Place.Exit::gate)
                .filter(Objects::nonNull)
                .map(story::gate)
                .toList();
    }

    public List<Thing> carried() {
        return things(state.carried().stream());
    }

    /** The things that lie within reach. */
    public List<Thing> here() {
        if (place().things().isEmpty() && state.dropped().isEmpty()) {
            return List.of();
        }
        Stream<String> dropped = state.dropped().entrySet().stream()
                .filter(entry -> entry.getValue().equals(state.place()))
                .map(Map.Entry::getKey);
        return things(Stream.concat(place().things().stream().filter(state::isUnmoved), dropped));
    }

    /** The things in view but out of reach. A thing that has been moved is seen only from where it lies. */
    public List<Place.View> views() {
        return place().views().isEmpty()
                ? List.of()
                : place().views().stream()
                        .filter(view -> state.isUnmoved(view.thing()))
                        .toList();
    }

    boolean isFar(Prop prop) {
        return prop instanceof Thing
                && views().stream().anyMatch(view -> view.thing().equals(prop.id()));
    }

    /** Everything that the player can refer to. */
    List<Prop> scope() {
        List<Prop> scope = new ArrayList<>(carried());
        scope.addAll(here());
        scope.addAll(gates());
        views().forEach(view -> scope.add(story.thing(view.thing())));
        return scope;
    }

    public Side side(Direction direction) {
        return Side.of(direction, state.facing());
    }

    /** What a prop is called from here, with its definite article. */
    String the(Prop prop) {
        if (prop instanceof Gate gate && !gate.named()) {
            String destination = story.place(gate.beyond(state.place())).destination();
            return story.wording()
                    .definite(story.wording()
                            .say(gate.hasLeaf() ? "name.door" : "name.opening", Map.of("destination", destination)));
        }
        return prop.noun().definite();
    }

    /** A name that tells a prop from its like: gates go by their direction. */
    String distinctName(Prop prop) {
        if (prop instanceof Gate gate) {
            return story.wording()
                    .say(
                            gate.hasLeaf() ? "name.door.by-direction" : "name.opening.by-direction",
                            Map.of(
                                    "direction",
                                    gate.directionFrom(state.place()).word()));
        }
        return prop.noun().name();
    }

    /** A message about a prop. */
    String say(String key, Prop prop) {
        return say(key, prop, prop);
    }

    String say(String key, Prop prop, Prop other) {
        return story.wording()
                .say(
                        key,
                        Map.of(
                                "thing",
                                the(prop),
                                "other",
                                the(other),
                                "is",
                                prop.noun().is(),
                                "text",
                                prop instanceof Thing thing ? thing.text() : ""));
    }

    private List<Thing> things(Stream<String> ids) {
        return ids.sorted(Story.ID_ORDER).map(story::thing).toList();
    }
}
