package dev.enfilade.formats.inform;

import static java.util.Objects.requireNonNull;

import dev.enfilade.game.engine.SceneNames;
import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.language.Noun;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryDoor;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.StoryWindow;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.parts.LandmarkTraits;
import dev.enfilade.text.Keyword;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The things, doors and windows of the source. */
record ObjectWriter(Story story, SourceNames names, SourceText out) {
    void writeThings() {
        List<Thing> things = story.things().values().stream()
                .sorted(Comparator.comparing(Thing::id, Element.ID_ORDER))
                .toList();
        Map<String, List<Integer>> namesakes = IntStream.range(0, things.size())
                .boxed()
                .collect(Collectors.groupingBy(i -> things.get(i).noun().spoken()));
        Map<String, List<Integer>> alike = IntStream.range(0, things.size())
                .filter(i -> things.get(i).isCountable())
                .boxed()
                .collect(Collectors.groupingBy(i -> things.get(i).noun().name()));
        out.paragraph("Book - Things and people");
        for (int i = 0; i < things.size(); i++) {
            Thing thing = things.get(i);
            List<Integer> group = requireNonNull(namesakes.get(thing.noun().spoken()));
            List<Integer> like =
                    thing.isCountable() ? requireNonNull(alike.get(thing.noun().name())) : List.of();
            writeThing(thing, i + 1, group.size() > 1 ? group.get(0) + 1 : 0, like.size() > 1 ? like.get(0) + 1 : 0);
        }
        // Only now has every holder and key been declared.
        List<List<String>> hidden = new ArrayList<>();
        for (Thing thing : things) {
            Optional<String> origin = originOf(thing);

            if (thing.hidden()) {
                origin.filter(hideout -> !thing.secret())
                        .ifPresent(hideout -> hidden.add(List.of(names.of(thing), hideout)));
            } else {
                origin.ifPresent(where -> out.line(starting(names.of(thing), where)));
            }
            keyOf(thing).ifPresent(out::line);
        }
        out.line("");
        out.table("Hidden Things", List.of("secret (an object)", "hideout (an object)"), hidden);
    }

    private static String starting(String name, String where) {
        return "The starting-place of " + name + " is " + where + ".";
    }

    /** Inform takes a name for a proper one unless it first meets it with an article. */
    private static String introduction(String name, Noun noun) {
        return noun.isProper() ? "" : "The " + name + " is planned.\n";
    }

    private Optional<String> originOf(Thing thing) {
        return Optional.ofNullable(story.containment().origin(thing))
                .map(id -> names.of(story.containment().isStowed(thing.id()) ? "thing" : "area", id));
    }

    private void writeThing(Thing thing, int rank, int group, int likeGroup) {
        String name = names.of(thing);
        String home = thing.home();
        out.paragraph(introduction(name, thing.noun()) + name + " is " + kind(thing) + "."
                + names.note("thing", thing.id())
                + "\nThe telling-rank of " + name + " is " + rank + "."
                + (group == 0 ? "" : " The namesake group of " + name + " is " + group + ".")
                + (home == null ? "" : " The home of " + name + " is " + names.of("area", home) + ".")
                + printing(name, thing.noun())
                + (thing.seat() ? " " + name + " is sittable." : "")
                + (thing.isPerson() ? SourceText.property("speech", name, thing.speech()) : "")
                + (thing.isPerson()
                        ? SourceText.property(
                                "topics-offered",
                                name,
                                story.wording().list(story.rules().topicsOf(thing.id()), "list.or"))
                        : "")
                + (group == 0
                        ? ""
                        : SourceText.property(
                                "plural-words", name, String.join(" ", SceneNames.pluralWords(thing, story.grammar()))))
                + (likeGroup == 0
                        ? ""
                        : "\nThe like-group of " + name + " is " + likeGroup + "."
                                + SourceText.property(
                                        "plural-title", name, thing.noun().pluralName()))
                + (home == null ? "" : unlisted(thing, story.place(home)))
                + mechanics(thing, name)
                + knowing(thing, thing.noun().spoken()));
    }

    private String unlisted(StoryObject object, Place place) {
        return place.prose().unlisted().contains(object.id())
                ? "\nThe unlisted-place of " + names.of(object) + " is " + names.of("area", place.id()) + "."
                : "";
    }

    private static String mechanics(Thing thing, String name) {
        String is = "\n" + name + " is ";
        boolean on = thing.power() == LandmarkTraits.Switch.ON;
        return (thing.scenery() ? is + "scenery and plan-scenery." : "")
                + (thing.hidden() ? is + "yet-unfound." : "")
                + (thing.hasSwitch()
                        ? is + "switch-fitted. " + name + " can be switched on or switched off. " + name
                                + " is switched " + (on ? "on." : "off.")
                        : "")
                + (thing.shines() ? is + "light-giving" + (on || !thing.hasSwitch() ? " and lit." : ".") : "")
                + SourceText.usually("initial appearance", name, thing.appearance());
    }

    private static String kind(Thing thing) {
        boolean carried = thing.type().canBeCarried();
        // A thing is portable unless it is a supporter; saying so would stop the author making it scenery.
        String portable = thing.holds() == LandmarkTraits.Holds.SURFACE ? "portable " : "";
        String handling = thing.type() == Landmark.Type.WEARABLE
                ? "a wearable " + portable
                : carried ? "a " + portable : "a fixed in place ";
        return switch (thing.holds()) {
            case SURFACE -> handling + "surface";
            case LIDLESS -> handling + "receptacle";
            case OPEN -> (handling.equals("a ") ? "an " : handling) + "openable receptacle";
            case CLOSED -> handling + "closed openable receptacle";
            case LOCKED -> handling + "locked closed openable receptacle";
            case NOTHING ->
                thing.isSign()
                        ? "a sign"
                        : thing.isPerson() ? "a bystander" : carried ? handling + "landmark" : "a fixture";
        };
    }

    void writeDoors() {
        out.paragraph("Book - Doors");
        story.doors().values().stream()
                .sorted(Comparator.comparing(StoryDoor::id, Element.ID_ORDER))
                .forEach(this::writeDoor);
    }

    private void writeDoor(StoryDoor door) {
        String name = names.of(door);
        String near = names.of("area", door.near());
        String far = names.of("area", door.far());
        String between = door.isStairs()
                ? "above " + near + " and below " + far
                : door.direction().word() + " of " + near + " and "
                        + door.direction().opposite().word() + " of " + far;
        out.paragraph(introduction(name, door.noun()) + name + " is " + kind(door) + "." + names.note("door", door.id())
                + "\n" + name + " is " + between + "."
                + (door.named()
                        ? printing(name, door.noun())
                                + SourceText.property(
                                        "name-words", name, door.noun().spoken())
                        : "")
                + (door.secret() ? "\n" + name + " is secret-at-first and yet-unfound." : "")
                + door.disguises().stream()
                        .filter(story.things()::containsKey)
                        .map(id -> "\nThe true-self of " + names.ofObject(id) + " is " + name + ".")
                        .collect(Collectors.joining())
                + (door.shutSide() == null
                        ? ""
                        : "\nThe shut side of " + name + " is " + names.of("area", door.shutSide()) + ".")
                + keyOf(door).map(sentence -> "\n" + sentence).orElse("")
                + knowing(door, SceneNames.spoken(door, story.grammar())));
    }

    private static String kind(StoryDoor door) {
        String leafed = door.isStairs() ? "stair-flight" : "leaf-door";
        return switch (door.state()) {
            case OPENING -> door.isStairs() ? "an open unopenable stair-flight" : "an archway";
            case OPEN -> "an open " + leafed;
            case CLOSED -> "a " + leafed;
            case LOCKED -> "a lockable locked " + leafed;
        };
    }

    void writeWindows(List<Place> places) {
        if (places.stream().anyMatch(place -> !place.windows().isEmpty())) {
            out.paragraph("Book - Windows, glass and railings");
        }
        for (Place place : places) {
            for (int i = 0; i < place.windows().size(); i++) {
                writeWindow(place.windows().get(i), place, i + 1);
            }
        }
    }

    private void writeWindow(StoryWindow window, Place place, int rank) {
        String name = names.give(
                "window",
                window.id(),
                place.roomName() + " " + window.direction().word() + " "
                        + window.noun().name());
        List<String> things = window.things().stream()
                .map(story::thing)
                .filter(this::canBeSeenFromAfar)
                .map(names::of)
                .toList();
        out.paragraph(introduction(name, window.noun()) + name + " is a wall-aperture.\n"
                + starting(name, names.of("area", place.id()))
                + "\nThe aperture-form of " + name + " is " + Keyword.of(window.form()) + "-form. The telling-rank of "
                + name + " is " + rank + "."
                + listing(
                        "outlook-ways",
                        name,
                        window.directions().stream().map(Direction::word).toList())
                + SourceText.property("outlook-text", name, story.wording().list(window.beyond(), "list.and"))
                + listing("outlook-things", name, things)
                + unlisted(window, place) + printing(name, window.noun())
                + knowing(window, window.noun().spoken()));
    }

    private static String listing(String property, String owner, List<String> items) {
        return items.isEmpty() ? "" : "\nThe " + property + " of " + owner + " is {" + String.join(", ", items) + "}.";
    }

    /** The source sees a thing from afar while it is at home, which one that has no home and is hidden or stowed would seem to be. */
    boolean canBeSeenFromAfar(Thing thing) {
        return thing.home() != null || !(thing.hidden() || story.containment().isStowed(thing.id()));
    }

    private Optional<String> keyOf(StoryObject object) {
        return object.keyCondition()
                .flatMap(story::needed)
                .filter(key -> object.canOpen())
                .map(key -> names.of(object) + " is lockable. The matching key of " + names.of(object) + " is "
                        + names.of(key) + ".");
    }

    private static String printing(String name, Noun noun) {
        return SourceText.usually("printed name", name, noun.name())
                + SourceText.usually("indefinite article", name, isGuessed(noun) ? "" : noun.article())
                + (noun.plural() ? " " + name + " is plural-named." : "");
    }

    /** Whether Inform would choose a noun's article itself, as it then can for any name that the author gives in its place. */
    private static boolean isGuessed(Noun noun) {
        String guess = InformText.usualArticle(noun.name(), noun.plural());
        return noun.name().matches("(?s)[A-Za-z].*") && noun.article().equals(guess);
    }

    /** How an object is described, and what the player can call it. */
    private String knowing(StoryObject object, String spoken) {
        String name = names.of(object);
        List<String> words =
                object.noun().words().stream().filter(story.grammar()::canName).toList();
        return SourceText.usually("description", name, object.text())
                + SourceText.property("spoken name", name, spoken)
                + (object instanceof StoryDoor door ? calling(door, words) : understanding(words, name));
    }

    /** A door that the author has left undescribed answers to its own name, but not to words that show it to be a door. */
    private String calling(StoryDoor door, List<String> words) {
        String name = names.of(door);
        List<String> named = door.named() ? Grammar.words(door.noun().name()) : List.of();
        Map<Boolean, List<String>> own = words.stream()
                .collect(Collectors.partitioningBy(word -> named.contains(word)
                        && !story.grammar().doorWords(door.hasLeaf()).contains(word)));
        return understanding(requireNonNull(own.get(true)), name + " when " + name + " is now-found")
                + understanding(requireNonNull(own.get(false)), name + " when " + name + " is way-giving");
    }

    private static String understanding(List<String> words, String meaning) {
        return words.isEmpty() ? "" : "\n" + InformGrammar.understand(words, meaning);
    }
}
