package dev.enfilade.game.narration;

import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryDoor;
import dev.enfilade.game.story.StoryObject;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Finds what a description speaks of that is not yet anything in the game, so that the designer can be offered it to describe. */
public final class UndescribedNouns {
    private UndescribedNouns() {}

    /**
     * The noun phrases of a text that name no thing, door, window or room in or beside some places: "black and white tiles",
     * "chandelier". They are in lower case and in the order of the text, with one for each noun.
     *
     * @param places those that the text describes
     */
    public static List<String> in(String text, Collection<Place> places, Story story) {
        Set<String> taken = new HashSet<>();
        Set<List<String>> rooms = new HashSet<>();
        for (Place place : places) {
            objects(place, story)
                    .forEach(object -> namesOf(object, story).forEach(word -> taken.add(WordList.singular(word))));
            Stream.concat(Stream.of(place), place.exits().stream().map(exit -> story.place(exit.to())))
                    .flatMap(each -> each.location().lineage().stream())
                    .forEach(location -> rooms.add(Grammar.words(location.name())));
        }
        List<String> found = new ArrayList<>();
        for (Sentence sentence : Sentence.in(text)) {
            for (List<String> phrase : sentence.phrases()) {
                String last = phrase.get(phrase.size() - 1);
                boolean isARoom = rooms.stream()
                        .anyMatch(room ->
                                !room.isEmpty() && room.get(room.size() - 1).equals(last));
                if (!isARoom
                        && !WordList.ABSTRACT.hasNoun(last)
                        && story.grammar().canName(last)
                        && taken.add(WordList.singular(last))) {
                    found.add(String.join(" ", phrase));
                }
            }
        }
        return found;
    }

    /** The same for the description of a room or an anchor, by its id. */
    public static List<String> of(String id, Story story) {
        List<Place> places = story.places().values().stream()
                .filter(place ->
                        id.equals(place.roomId()) || id.equals(place.location().id()))
                .sorted(Comparator.comparing(
                                (Place place) -> !id.equals(place.location().id()))
                        .thenComparing(Place::id))
                .toList();
        return places.isEmpty() ? List.of() : in(places.get(0).description(), places, story);
    }

    private static Stream<StoryObject> objects(Place place, Story story) {
        Stream<String> ids = Stream.of(
                        place.things().stream(),
                        story.scenery().getOrDefault(place.visitKey(), List.of()).stream(),
                        place.views().stream().map(Place.View::thing),
                        place.exits().stream().map(Place.Exit::door).filter(Objects::nonNull))
                .flatMap(each -> each);
        return Stream.concat(ids.flatMap(id -> story.object(id).stream()), place.windows().stream());
    }

    /** A door also answers to the words of the rooms that it joins, but the door to the Rose Garden is no rose. */
    private static List<String> namesOf(StoryObject object, Story story) {
        if (!(object instanceof StoryDoor door) || door.isStairs()) {
            return object.noun().words();
        }
        List<String> words = new ArrayList<>(door.noun().words());
        List.of(door.near(), door.far())
                .forEach(side -> words.removeAll(Grammar.words(story.place(side).roomName())));
        words.addAll(Grammar.words(door.noun().name()));
        return words;
    }
}
