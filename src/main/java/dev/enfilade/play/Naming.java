package dev.enfilade.play;

import static java.util.Objects.requireNonNull;

import dev.enfilade.plan.Direction;
import dev.enfilade.story.Gate;
import dev.enfilade.story.Prop;
import dev.enfilade.story.Thing;
import dev.enfilade.story.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** What props are called in one scene. Things in sight that have the same name are numbered: {@code brass key (2)}. */
record Naming(Scene scene) {
    /** A thing's number among its namesakes in sight; 0 if there are none. */
    int number(Prop prop) {
        int number = 0;
        int namesakes = 0;
        for (Thing thing : prop instanceof Thing ? scene.seen() : List.<Thing>of()) {
            if (thing.noun().spoken().equals(prop.noun().spoken())) {
                namesakes++;
                number = thing.id().equals(prop.id()) ? namesakes : number;
            }
        }
        return namesakes > 1 ? number : 0;
    }

    private String numbered(String name, Prop prop) {
        int number = number(prop);
        return number == 0 ? name : name + " (" + number + ")";
    }

    String name(Thing thing) {
        return numbered(thing.noun().name(), thing);
    }

    String a(Thing thing) {
        return numbered(thing.noun().indefinite(), thing);
    }

    String the(Prop prop) {
        Wording wording = scene.story().wording();
        if (prop instanceof Gate gate && !gate.named()) {
            String destination =
                    scene.story().place(gate.beyond(scene.state().place())).destination();
            return wording.definite(
                    wording.say(gate.hasLeaf() ? "name.door" : "name.opening", Map.of("destination", destination)));
        }
        return numbered(prop.noun().definite(), prop);
    }

    /** As a question offers it: a gate goes by where it lies. */
    String offered(Prop prop) {
        if (prop instanceof Gate gate) {
            Wording wording = scene.story().wording();
            Direction direction = gate.directionFrom(scene.state().place());
            return wording.definite(wording.say(
                    gate.hasLeaf() ? "name.door.by-direction" : "name.opening.by-direction",
                    Map.of(
                            "direction",
                            direction.word(),
                            "hand",
                            scene.story()
                                    .grammar()
                                    .wordsFor(scene.side(direction))
                                    .get(0))));
        }
        return the(prop);
    }

    /** The words that pick out a prop and no other. */
    String typed(Prop prop) {
        if (prop instanceof Gate gate) {
            return gate.directionFrom(scene.state().place()).word() + " "
                    + scene.story().grammar().doorWords(gate.hasLeaf()).get(0);
        }
        int number = number(prop);
        return number == 0 ? prop.noun().spoken() : prop.noun().spoken() + " " + number;
    }

    /** Whether a prop answers to each of some words. */
    boolean isCalled(Prop prop, List<String> words) {
        List<String> own = new ArrayList<>(prop.noun().words());
        int number = number(prop);
        if (prop instanceof Gate gate) {
            Direction direction = gate.directionFrom(scene.state().place());
            own.addAll(scene.story().grammar().doorWords(direction));
            own.addAll(scene.story().grammar().wordsFor(scene.side(direction)));
        } else if (number > 0) {
            own.add(String.valueOf(number));
        }
        return !words.isEmpty()
                && IntStream.range(0, words.size())
                        .allMatch(i -> own.contains(words.get(i))
                                || (i > 0 && own.contains(words.get(i - 1) + " " + words.get(i))));
    }

    String list(List<Thing> things) {
        return scene.story().wording().list(things.stream().map(this::a).toList(), "list.and");
    }

    /** A message about a prop. */
    String say(String key, Prop prop) {
        return say(key, prop, Map.of());
    }

    String say(String key, Prop prop, Prop other) {
        return say(key, prop, Map.of("other", the(other)));
    }

    String say(String key, Prop prop, Map<String, String> more) {
        return scene.story().wording().say(key, blank -> switch (more.containsKey(blank) ? "" : blank) {
            case "thing" -> the(prop);
            case "a-thing" -> a((Thing) prop);
            case "is" -> prop.noun().is();
            case "text" -> ((Thing) prop).text();
            default -> requireNonNull(more.get(blank), blank);
        });
    }

    /** What can be seen in or on each of some things, and in or on those. */
    List<String> contents(List<Thing> holders) {
        List<String> lines = new ArrayList<>(0);
        for (Thing holder : holders) {
            List<Thing> held = scene.contents(holder);
            if (!held.isEmpty()) {
                lines.add(
                        say(holder.holds().isContainer() ? "look.in" : "look.on", holder, Map.of("list", list(held))));
                lines.addAll(contents(held));
            }
        }
        return lines;
    }
}
