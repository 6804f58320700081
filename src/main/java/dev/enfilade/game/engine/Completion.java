package dev.enfilade.game.engine;

import dev.enfilade.game.language.Action;
import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.language.Phrase;
import dev.enfilade.game.story.Thing;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Completes a command that the player has begun. It names nothing that the player could not refer to. */
public final class Completion {
    private Completion() {}

    /**
     * The lines that begin with what has been typed.
     *
     * @param commands whole commands to offer, besides the verbs, the rooms and the names of what is in view
     */
    public static List<String> of(String typed, Scene scene, List<String> commands) {
        Grammar grammar = scene.story().grammar();
        String begun = typed.stripLeading().toLowerCase(Locale.ROOT);
        List<String> whole = Stream.concat(commands.stream(), journeys(begun, scene))
                .filter(command -> command.startsWith(begun))
                .toList();
        List<String> found = Stream.concat(
                        whole.stream(),
                        grammar.verbs().stream()
                                .map(verb -> begunAs(grammar.usual(verb)))
                                .filter(verb -> verb.startsWith(begun)
                                        && whole.stream().noneMatch(command -> command.startsWith(verb))))
                .toList();
        return (found.isEmpty() || found.equals(List.of(begun)) ? named(begun, scene) : found.stream())
                .distinct()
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

    private static Stream<String> journeys(String begun, Scene scene) {
        Grammar grammar = scene.story().grammar();
        return Stream.of(Action.GO_TO, Action.DIRECTIONS)
                .filter(action -> begun.startsWith(grammar.command(action, "")))
                .flatMap(action -> WaySearch.ofLocal(scene).throughKnownPlaces().toEachRoom().stream()
                        .map(leg -> scene.story().place(leg.place()).roomName())
                        .map(room -> grammar.command(action, grammar.spoken(room))));
    }

    /** After a verb, the last word is taken for the start of a word in the name of something in view. Scenery has to be noticed. */
    private static Stream<String> named(String begun, Scene scene) {
        int last = begun.lastIndexOf(' ') + 1;
        return last == 0
                ? Stream.empty()
                : scene.scope().stream()
                        .filter(object -> !(object instanceof Thing thing && thing.scenery()))
                        .map(object -> " " + scene.naming().typed(object))
                        .flatMap(name -> {
                            int at = name.indexOf(" " + begun.substring(last));
                            return at < 0
                                    ? Stream.empty()
                                    : Stream.of(begun.substring(0, last) + name.substring(at + 1));
                        });
    }

    private static String begunAs(Phrase phrase) {
        return String.join(" ", phrase.opening()) + (phrase.first() == Phrase.Slot.NONE ? "" : " ");
    }
}
