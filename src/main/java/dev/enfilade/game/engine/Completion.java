package dev.enfilade.game.engine;

import dev.enfilade.game.language.Action;
import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.language.Phrase;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.text.Streams;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Completes a command that the player has begun, with the standard verbs and what it is told that it may offer.
 *
 * @param commands whole commands
 * @param objects those whose names may follow any verb
 * @param isKnown whether a place may be named as somewhere to go
 */
public record Completion(Scene scene, List<String> commands, List<StoryObject> objects, Predicate<Place> isKnown) {
    /** All that would work in a scene, as the designer may see it. */
    public static Completion ofAll(Scene scene) {
        return new Completion(scene, AdmissibleCommands.in(scene), scene.scope(), place -> true);
    }

    /** The lines that begin with what has been typed. */
    public List<String> of(String typed) {
        Grammar grammar = scene.story().grammar();
        String begun = typed.stripLeading().toLowerCase(Locale.ROOT);
        List<String> whole = Stream.concat(commands.stream(), journeys(begun))
                .filter(command -> command.startsWith(begun))
                .toList();
        List<String> found = Stream.concat(
                        whole.stream(),
                        Grammar.standardVerbs().stream()
                                .map(verb -> begunAs(grammar.usual(verb)))
                                .filter(verb -> verb.startsWith(begun)
                                        && whole.stream().noneMatch(command -> command.startsWith(verb))))
                .toList();
        return (found.isEmpty() || found.equals(List.of(begun)) ? named(begun) : found.stream())
                .filter(Streams.unseen())
                .sorted()
                .toList();
    }

    /** The longest start that some lines share. */
    public static String shared(List<String> lines) {
        String start = lines.isEmpty() ? "" : lines.get(0);
        for (String line : lines) {
            while (!line.startsWith(start)) {
                start = start.substring(0, start.length() - 1);
            }
        }
        return start;
    }

    private Stream<String> journeys(String begun) {
        Grammar grammar = scene.story().grammar();
        return Stream.of(Action.GO_TO, Action.DIRECTIONS)
                .filter(action -> begun.startsWith(grammar.command(action, "")))
                .flatMap(action -> WaySearch.ofLocal(scene).throughKnownPlaces().toEachRoom().stream()
                        .map(leg -> scene.story().place(leg.place()))
                        .filter(isKnown)
                        .map(room -> grammar.command(action, grammar.spoken(room.roomName()))));
    }

    /** After a verb, the last word is taken for the start of a word in a name. */
    private Stream<String> named(String begun) {
        int last = begun.lastIndexOf(' ') + 1;
        return objects.stream()
                .map(object -> " " + Deed.called(object, scene))
                .filter(name -> last > 0 && !begun.contains(name + " ") && name.contains(" " + begun.substring(last)))
                .map(name -> begun.substring(0, last) + name.substring(name.indexOf(" " + begun.substring(last)) + 1));
    }

    private static String begunAs(Phrase phrase) {
        return String.join(" ", phrase.opening()) + (phrase.first() == Phrase.Slot.NONE ? "" : " ");
    }
}
