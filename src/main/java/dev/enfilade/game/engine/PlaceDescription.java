package dev.enfilade.game.engine;

import dev.enfilade.game.language.RelativeDirection;
import dev.enfilade.game.language.Wording;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.StoryDoor;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes what the player is told on looking round. */
public final class PlaceDescription {
    private final Scene scene;
    private final Wording wording;
    private final List<String> lines = new ArrayList<>();

    private PlaceDescription(Scene scene) {
        this.scene = scene;
        this.wording = scene.story().wording();
    }

    public static List<String> of(Scene scene) {
        PlaceDescription description = new PlaceDescription(scene);
        description.tellPlace();
        description.tellExits();
        description.tellBarriers();
        if (!scene.place().windows().isEmpty()) {
            description.lines.addAll(new WindowRules(scene).describe());
        }
        description.tellFire();
        description.tellThings();
        return description.lines;
    }

    private void tellPlace() {
        lines.add(scene.place().heading());
        if (!scene.place().description().isEmpty()) {
            lines.add(scene.place().description());
        }
    }

    private void tellExits() {
        List<Place.Exit> exits = scene.exits();
        List<String> onward = new ArrayList<>(2);
        for (Place.Exit exit : exits) {
            if (exit.isOpenLink()) {
                onward.add(wording.onwardWay(exit.direction(), scene.state().facing()));
            }
        }
        String facing = wording.say(
                onward.isEmpty() ? "look.facing" : "look.onward",
                Map.of(
                        "direction",
                        scene.state().facing().word(),
                        "space",
                        scene.place().space(),
                        "list",
                        wording.list(onward, "list.and")));
        if (!facing.isEmpty()) {
            lines.add(facing);
        }
        for (Place.Exit exit : exits) {
            String id = exit.door();
            Place.Crossing crossing = exit.crossing();
            Optional<String> hindrance = id == null || exit.direction().isCompass()
                    ? Optional.empty()
                    : hindrance(exit, scene.story().door(id));
            if (hindrance.isPresent()) {
                lines.add(hindrance.get());
            } else if (crossing != null && (id == null || !exit.direction().isCompass())) {
                tellCrossing(exit, crossing);
            } else if (id != null) {
                StoryDoor door = scene.story().door(id);
                String kind = !door.hasLeaf() ? "opening" : scene.world().isOpen(door) ? "door.open" : "door.closed";
                lines.add(wording.say(
                        (door.named() ? "look.named-" : "look.") + kind,
                        Map.of(
                                "way",
                                way(exit.direction()),
                                "thing",
                                door.noun().definite(),
                                "destination",
                                scene.story().place(exit.to()).destination())));
            }
        }
    }

    /** Why some stairs cannot simply be taken, if they cannot. */
    private Optional<String> hindrance(Place.Exit exit, StoryDoor stairs) {
        boolean admits = stairs.admitsFrom(scene.state().place());
        return admits && !scene.world().isLocked(stairs)
                ? Optional.empty()
                : Optional.of(scene.naming()
                        .say(
                                admits ? "look.flight.locked" : "look.flight.one-way",
                                stairs,
                                Map.of(
                                        "direction",
                                        exit.direction().word(),
                                        "destination",
                                        scene.story().place(exit.to()).destination())));
    }

    private void tellCrossing(Place.Exit exit, Place.Crossing crossing) {
        boolean level = exit.direction().isCompass();
        lines.add(wording.say(
                !level ? "look.flight" : crossing.name().isEmpty() ? "look.border" : "look.crossing",
                Map.of(
                        "way",
                        level ? way(exit.direction()) : "",
                        "direction",
                        exit.direction().word(),
                        "barrier",
                        crossing.name(),
                        "destination",
                        scene.story().place(exit.to()).destination())));
    }

    private void tellBarriers() {
        for (RelativeDirection side :
                scene.place().barriers().isEmpty() ? List.<RelativeDirection>of() : RelativeDirection.AS_TOLD) {
            scene.place()
                    .barrier(side.from(scene.state().facing()))
                    .ifPresent(barrier -> lines.add(wording.say(
                            "look.barrier", Map.of("way", way(barrier.direction()), "barrier", barrier.name()))));
        }
    }

    private String way(Direction direction) {
        return wording.way(direction, scene.state().facing());
    }

    private void tellFire() {
        FireState fire = scene.state().fire();
        for (Place.Exit exit : fire.burning().isEmpty() ? List.<Place.Exit>of() : scene.exits()) {
            if (fire.burns(exit.to())) {
                lines.add(ofFire("look.fire", exit.direction(), scene.state().facing(), wording));
            }
        }
    }

    /** A message about fire in a direction, which has forms of its own for up and down. */
    static String ofFire(String key, Direction direction, Direction facing, Wording wording) {
        return direction.isCompass()
                ? wording.say(key, Map.of("way", wording.way(direction, facing)))
                : wording.say(key + "." + direction.word());
    }

    private void tellThings() {
        List<Thing> here = scene.here();
        if (here.isEmpty() && scene.place().views().isEmpty()) {
            return;
        }
        SceneNames naming = scene.naming();
        List<Thing> plain = here.stream()
                .filter(thing -> !thing.isSign() && !thing.isPerson())
                .toList();
        if (!plain.isEmpty()) {
            lines.add(wording.say("look.here", Map.of("list", naming.list(plain))));
        }
        lines.addAll(naming.contents(here));
        for (Thing thing : here) {
            if (thing.isSign() || thing.isPerson()) {
                lines.add(naming.say(thing.isSign() ? "look.sign.here" : "look.person", thing));
            }
        }
        for (Place.View view : scene.views()) {
            Thing thing = scene.story().thing(view.thing());
            lines.add(naming.say(
                    keyFor(view, thing),
                    thing,
                    Map.of(
                            "through",
                            view.through(),
                            "side",
                            wording.side(scene.side(view.direction())),
                            "direction",
                            view.direction().word())));
        }
    }

    private static String keyFor(Place.View view, Thing thing) {
        if (!view.through().isEmpty()) {
            return thing.isSign() ? "look.sign.beyond" : "look.beyond";
        }
        return thing.isSign() ? "look.sign.far" : thing.isPerson() ? "look.person.far" : "look.far";
    }
}
