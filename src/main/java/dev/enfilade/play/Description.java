package dev.enfilade.play;

import dev.enfilade.plan.Direction;
import dev.enfilade.story.Gate;
import dev.enfilade.story.Noun;
import dev.enfilade.story.Place;
import dev.enfilade.story.Side;
import dev.enfilade.story.Thing;
import dev.enfilade.story.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** What the player is told on looking round. */
final class Description {
    private final Scene scene;
    private final Wording wording;
    private final List<String> lines = new ArrayList<>();

    private Description(Scene scene) {
        this.scene = scene;
        this.wording = scene.story().wording();
    }

    static List<String> of(Scene scene) {
        Description description = new Description(scene);
        description.tellPlace();
        description.tellExits();
        description.tellBarriers();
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
                onward.add(way(exit.direction(), wording::onward));
            }
        }
        lines.add(wording.say(
                onward.isEmpty() ? "look.facing" : "look.onward",
                Map.of(
                        "direction",
                        scene.state().facing().word(),
                        "space",
                        scene.place().space(),
                        "list",
                        wording.list(onward, "list.and"))));
        for (Place.Exit exit : exits) {
            String id = exit.gate();
            Place.Crossing crossing = exit.crossing();
            if (crossing != null && id == null) {
                tellCrossing(exit, crossing);
            } else if (id != null) {
                Gate gate = scene.story().gate(id);
                String kind = !gate.hasLeaf() ? "opening" : scene.state().isOpen(gate) ? "door.open" : "door.closed";
                lines.add(wording.say(
                        (gate.named() ? "look.named-" : "look.") + kind,
                        Map.of(
                                "way",
                                way(exit.direction(), wording::side),
                                "thing",
                                gate.noun().definite(),
                                "destination",
                                scene.story().place(exit.to()).destination())));
            }
        }
    }

    private void tellCrossing(Place.Exit exit, Place.Crossing crossing) {
        boolean level = exit.direction().isCompass();
        lines.add(wording.say(
                !level ? "look.flight" : crossing.name().isEmpty() ? "look.border" : "look.crossing",
                Map.of(
                        "way",
                        level ? way(exit.direction(), wording::side) : "",
                        "direction",
                        exit.direction().word(),
                        "barrier",
                        crossing.name(),
                        "destination",
                        scene.story().place(exit.to()).destination())));
    }

    private void tellBarriers() {
        for (Side side : scene.place().barriers().isEmpty() ? List.<Side>of() : Side.AS_TOLD) {
            scene.place()
                    .barrier(side.from(scene.state().facing()))
                    .ifPresent(barrier -> lines.add(wording.say(
                            "look.barrier",
                            Map.of("way", way(barrier.direction(), wording::side), "barrier", barrier.name()))));
        }
    }

    private String way(Direction direction, Function<Side, String> words) {
        return wording.say("way", Map.of("side", words.apply(scene.side(direction)), "direction", direction.word()));
    }

    private void tellThings() {
        List<Thing> here = scene.here();
        if (here.isEmpty() && scene.place().views().isEmpty()) {
            return;
        }
        List<String> plain = here.stream()
                .filter(thing -> !thing.isSign())
                .map(thing -> thing.noun().indefinite())
                .toList();
        if (!plain.isEmpty()) {
            lines.add(wording.say("look.here", Map.of("list", wording.list(plain, "list.and"))));
        }
        here.stream().filter(Thing::isSign).forEach(sign -> tell("look.sign.here", sign, ""));
        for (Place.View view : scene.views()) {
            Thing thing = scene.story().thing(view.thing());
            tell(thing.isSign() ? "look.sign.far" : "look.far", thing, wording.side(scene.side(view.direction())));
        }
    }

    private void tell(String key, Thing thing, String side) {
        Noun noun = thing.noun();
        lines.add(wording.say(
                key,
                Map.of(
                        "thing",
                        noun.definite(),
                        "a-thing",
                        noun.indefinite(),
                        "is",
                        noun.is(),
                        "side",
                        side,
                        "text",
                        thing.text())));
    }
}
