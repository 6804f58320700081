package dev.enfilade.editor.session;

import dev.enfilade.game.engine.AdmissibleCommands;
import dev.enfilade.game.engine.Scene;
import dev.enfilade.game.language.Action;
import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.language.Phrase;
import dev.enfilade.game.story.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The commands that have been typed at the play pane's prompt, and the completions that it offers. */
public final class PromptHistory {
    private final List<String> history = new ArrayList<>();
    private int position;

    public void remember(String line) {
        history.remove(line);
        history.add(line);
        position = history.size();
    }

    /** An earlier line for a step of -1, or a later one for 1; past the last, an empty one. */
    public String recall(int step) {
        position = Math.max(0, Math.min(history.size(), position + step));
        return position == history.size() ? "" : history.get(position);
    }

    /** The commands that begin with what has been typed, for the things in view and the plan's rooms. */
    public static List<String> completions(String typed, Scene scene) {
        Grammar grammar = scene.story().grammar();
        String begun = typed.stripLeading().toLowerCase(Locale.ROOT);
        Stream<String> rooms = Stream.of(Action.GO_TO, Action.DIRECTIONS)
                .filter(action -> begun.startsWith(grammar.command(action, "")))
                .flatMap(action -> scene.story().places().values().stream()
                        .filter(place -> !place.isOutside() && isKnown(place, scene))
                        .map(Place::roomName)
                        .distinct()
                        .map(room -> grammar.command(action, grammar.spoken(room))));
        Stream<String> verbs = grammar.verbs().stream().map(verb -> begunAs(grammar.usual(verb)));
        List<String> whole = Stream.concat(AdmissibleCommands.in(scene).stream(), rooms)
                .filter(command -> command.startsWith(begun))
                .toList();
        return Stream.concat(
                        whole.stream(),
                        verbs.filter(verb -> verb.startsWith(begun)
                                && whole.stream().noneMatch(command -> command.startsWith(verb))))
                .distinct()
                .sorted()
                .toList();
    }

    private static String begunAs(Phrase phrase) {
        return String.join(" ", phrase.opening()) + (phrase.first() == Phrase.Slot.NONE ? "" : " ");
    }

    /** In a story the player knows only where they have been, and so no completion names a secret room. */
    private static boolean isKnown(Place place, Scene scene) {
        return !scene.story().narrationSettings().isStory()
                || scene.state().visited().contains(place.visitKey());
    }

    /** The longest start that some commands share. */
    public static String shared(List<String> commands) {
        String start = commands.isEmpty() ? "" : commands.get(0);
        for (String command : commands) {
            while (!command.startsWith(start)) {
                start = start.substring(0, start.length() - 1);
            }
        }
        return start;
    }
}
