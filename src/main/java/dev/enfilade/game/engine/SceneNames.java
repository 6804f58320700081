package dev.enfilade.game.engine;

import static java.util.Objects.requireNonNull;

import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.language.Wording;
import dev.enfilade.game.story.StoryDoor;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.StoryWindow;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.Direction;
import dev.enfilade.text.Counting;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * What doors, windows and things are called in one scene. Things in sight that have the same name are numbered: {@code brass key
 * (2)}.
 */
public record SceneNames(Scene scene) {
    /** A thing's number among its namesakes in sight; 0 if there are none. */
    int number(StoryObject object) {
        int number = 0;
        int namesakes = 0;
        boolean shared = object instanceof Thing
                && scene.story()
                        .containment()
                        .namesakes()
                        .contains(object.noun().spoken());
        for (Thing thing : shared ? scene.seen() : List.<Thing>of()) {
            if (thing.noun().spoken().equals(object.noun().spoken())) {
                namesakes++;
                number = thing.id().equals(object.id()) ? namesakes : number;
            }
        }
        return namesakes > 1 ? number : 0;
    }

    private String numbered(String name, StoryObject object) {
        int number = number(object);
        return number == 0 ? name : name + " (" + number + ")";
    }

    String a(StoryObject object) {
        return numbered(object.noun().indefinite(), object);
    }

    /** Where a door or a window lies; nowhere for a thing. */
    private List<Direction> directions(StoryObject object) {
        if (object instanceof StoryDoor door) {
            return List.of(door.directionFrom(scene.state().place()));
        }
        return object instanceof StoryWindow window ? window.directions() : List.of();
    }

    public String the(StoryObject object) {
        Wording wording = scene.story().wording();
        if (object instanceof StoryDoor door && !door.named()) {
            String destination =
                    scene.story().place(door.beyond(scene.state().place())).destination();
            return wording.definite(
                    wording.say(door.hasLeaf() ? "name.door" : "name.opening", Map.of("destination", destination)));
        }
        return numbered(object.noun().definite(), object);
    }

    /** As a question offers it: a door or a window goes by where it lies, unless a story names it. */
    String offered(StoryObject object) {
        boolean byName = scene.story().narrationSettings().isStory()
                && object instanceof StoryDoor door
                && door.named()
                && !door.isStairs();
        if (object instanceof Thing || byName) {
            return the(object);
        }
        Wording wording = scene.story().wording();
        Direction direction = directions(object).get(0);
        String kind = object instanceof StoryWindow
                ? "window"
                : object.isStairs() ? "flight" : object.canOpen() ? "door" : "opening";
        return wording.definite(wording.say(
                "name." + kind + ".by-direction",
                Map.of(
                        "direction", direction.word(),
                        "hand",
                                direction.isCompass()
                                        ? scene.story()
                                                .grammar()
                                                .wordsFor(scene.side(direction))
                                                .get(0)
                                        : "",
                        "text", object.noun().name())));
    }

    /** The words that pick out an object and no other. */
    public String typed(StoryObject object) {
        if (!(object instanceof Thing)) {
            return directions(object).get(0).word() + " "
                    + spoken(object, scene.story().grammar());
        }
        int number = number(object);
        return number == 0 ? object.noun().spoken() : object.noun().spoken() + " " + number;
    }

    /** What an object is typed as, without its direction or number. Any door is just a door. */
    public static String spoken(StoryObject object, Grammar grammar) {
        return object instanceof StoryDoor door && !door.isStairs()
                ? grammar.doorWords(door.hasLeaf()).get(0)
                : object.noun().spoken();
    }

    /** Whether an object answers to each of some words. */
    boolean isCalled(StoryObject object, List<String> words) {
        List<String> own = new ArrayList<>(object.noun().words());
        int number = number(object);
        for (Direction direction : directions(object)) {
            own.addAll(scene.story().grammar().doorWords(direction));
            if (direction.isCompass()) {
                own.addAll(scene.story().grammar().wordsFor(scene.side(direction)));
            }
        }
        if (number > 0) {
            own.add(String.valueOf(number));
            own.addAll(pluralWords(object, scene.story().grammar()));
        }
        return !words.isEmpty()
                && IntStream.range(0, words.size())
                        .allMatch(i -> own.contains(words.get(i))
                                || (i > 0 && own.contains(words.get(i - 1) + " " + words.get(i)))
                                || (i + 1 < words.size() && own.contains(words.get(i) + " " + words.get(i + 1))));
    }

    /** The words that a thing answers to only among its namesakes: "keys" for one of several brass keys. */
    public static List<String> pluralWords(StoryObject object, Grammar grammar) {
        return Grammar.words(grammar.spoken(object.noun().pluralName())).stream()
                .filter(word -> !object.noun().words().contains(word))
                .toList();
    }

    /** Some things, with like ones counted together: {@code a lamp and two keys}. */
    String list(List<Thing> things) {
        if (things.size() == 1) {
            return listed(things);
        }
        Map<List<String>, List<Thing>> alike = new LinkedHashMap<>();
        for (Thing thing : things) {
            boolean counted = thing.isCountable() && !scene.world().worn().contains(thing.id());
            alike.computeIfAbsent(
                            List.of(counted ? "" : thing.id(), thing.noun().name()), key -> new ArrayList<>(1))
                    .add(thing);
        }
        List<String> items = new ArrayList<>(alike.size());
        alike.values().forEach(some -> items.add(listed(some)));
        return scene.story().wording().list(items, "list.and");
    }

    private String listed(List<Thing> alike) {
        Thing thing = alike.get(0);
        return alike.size() > 1
                ? several(thing, alike.size())
                : scene.world().worn().contains(thing.id()) ? say("inventory.worn", thing) : a(thing);
    }

    static String several(Thing thing, int count) {
        return Counting.number(count) + " " + thing.noun().pluralName();
    }

    /** A message about an object. */
    String say(String key, StoryObject object) {
        return say(key, object, Map.of());
    }

    String say(String key, StoryObject object, StoryObject other) {
        return say(key, object, Map.of("other", the(other)));
    }

    String say(String key, StoryObject object, Map<String, String> more) {
        return scene.story().wording().say(key, blank -> switch (more.containsKey(blank) ? "" : blank) {
            case "thing" -> the(object);
            case "a-thing" -> a(object);
            case "is" -> object.noun().is();
            case "text" -> ((Thing) object).text();
            default -> requireNonNull(more.get(blank), blank);
        });
    }

    /** What can be seen in or on each of some things, and in or on those. */
    List<String> contents(List<Thing> holders) {
        return contents(holders, thing -> true);
    }

    /** The same, but naming only some of the things that are held. */
    List<String> contents(List<Thing> holders, Predicate<Thing> listed) {
        List<String> lines = new ArrayList<>(0);
        for (Thing holder : holders) {
            List<Thing> held = scene.contents(holder);
            List<Thing> told =
                    held.isEmpty() ? held : held.stream().filter(listed).toList();
            if (!told.isEmpty()) {
                lines.add(
                        say(holder.holds().isContainer() ? "look.in" : "look.on", holder, Map.of("list", list(told))));
            }
            lines.addAll(contents(held, listed));
        }
        return lines;
    }
}
