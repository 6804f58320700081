package dev.enfilade.formats.inform;

import static java.util.Objects.requireNonNull;

import dev.enfilade.game.engine.SceneNames;
import dev.enfilade.game.language.Noun;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryDoor;
import dev.enfilade.game.story.StoryEffect;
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
import java.util.Set;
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
            Thing holder = story.firstHolderOf(thing);
            if (thing.hidden()) {
                origin.filter(hideout -> !thing.secret())
                        .ifPresent(hideout -> hidden.add(List.of(names.of(thing), hideout)));
            } else {
                String preposition =
                        holder != null && holder.holds() == LandmarkTraits.Holds.SURFACE ? " is on " : " is in ";
                origin.ifPresent(where -> out.line(names.of(thing) + preposition + where + "."));
            }
            keyOf(thing).ifPresent(out::line);
        }
        writeRoomwideScenery();
        out.line("");
        out.table("Hidden Things", List.of("secret (an object)", "hideout (an object)"), hidden);
    }

    private void writeRoomwideScenery() {
        Map<String, Long> areas =
                story.places().values().stream().collect(Collectors.groupingBy(Place::visitKey, Collectors.counting()));
        Set<String> moved = story.rules()
                .effects()
                .filter(effect -> !effect.destination().isEmpty())
                .map(StoryEffect::subject)
                .collect(Collectors.toSet());
        List<String> roomwide = story.containment().scenery().stream()
                .filter(id -> moved.contains(id)
                        || Optional.ofNullable(story.thing(id).home())
                                .map(story::place)
                                .filter(home -> areas.getOrDefault(home.visitKey(), 0L) > 1)
                                .isPresent())
                .sorted(Element.ID_ORDER)
                .map(names::ofObject)
                .toList();
        if (!roomwide.isEmpty()) {
            out.line("The roomwide scenery is {" + String.join(", ", roomwide) + "}.");
        }
    }

    private Optional<String> originOf(Thing thing) {
        return Optional.ofNullable(story.containment().origin(thing))
                .map(id -> names.of(story.containment().isStowed(thing.id()) ? "thing" : "area", id));
    }

    private void writeThing(Thing thing, int rank, int group, int likeGroup) {
        String name = names.of(thing);
        String home = thing.home();
        out.paragraph(name + " is " + kind(thing) + "." + names.note("thing", thing.id())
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
        return (thing.scenery() ? is + "scenery." : "")
                + (thing.hidden() ? is + "yet-unfound." : "")
                + (thing.hasSwitch()
                        ? is + "switch-fitted. " + name + " can be switched on or switched off. " + name
                                + " is switched " + (on ? "on." : "off.")
                        : "")
                + (thing.shines() ? is + "light-giving" + (on || !thing.hasSwitch() ? " and lit." : ".") : "")
                + SourceText.property("initial appearance", name, thing.appearance());
    }

    private static String kind(Thing thing) {
        boolean carried = thing.type().canBeCarried();
        String handling = thing.type() == Landmark.Type.WEARABLE
                ? "a wearable portable "
                : carried ? "a portable " : "a fixed in place ";
        return switch (thing.holds()) {
            case SURFACE -> handling + "surface";
            case LIDLESS -> handling + "receptacle";
            case OPEN -> handling + "openable receptacle";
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
        out.paragraph(
                name + " is " + kind(door) + "." + names.note("door", door.id()) + "\n" + name + " is " + between + "."
                        + (door.named()
                                ? "\n" + name + " is titled." + printing(name, door.noun())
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
        out.paragraph(name + " is a wall-aperture in " + names.of("area", place.id()) + "."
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
        return SourceText.property("printed name", name, noun.name())
                + SourceText.property("indefinite article", name, noun.article())
                + (noun.isProper() ? " " + name + " is personally-named." : "")
                + (noun.plural() ? " " + name + " is plural-named." : "");
    }

    /** How an object is described, and what the player can call it. */
    private String knowing(StoryObject object, String spoken) {
        String name = names.of(object);
        return SourceText.property("description", name, object.text())
                + SourceText.property("spoken name", name, spoken)
                + "\n"
                + InformGrammar.understand(
                        object.noun().words().stream()
                                .filter(story.grammar()::canName)
                                .toList(),
                        object instanceof StoryDoor door && door.secret()
                                ? name + " when " + name + " is now-found"
                                : name);
    }
}
