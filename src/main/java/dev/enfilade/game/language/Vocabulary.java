package dev.enfilade.game.language;

import dev.enfilade.plan.settings.NarrationSettings;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The game's messages and command phrases together, by key, as the designer edits them. */
public final class Vocabulary {
    /**
     * One thing that can be reworded.
     *
     * @param standard the message, which the designer's replaces; or the phrases, which the designer's add to
     */
    public record Entry(String key, String standard) {
        public boolean isCommand() {
            return Grammar.isKey(key);
        }
    }

    private Vocabulary() {}

    /** The commands, and then the messages. */
    public static List<Entry> entries(NarrationSettings settings) {
        Stream<Entry> commands = Grammar.standardVerbs().stream()
                .filter(action -> action != Action.UNDO)
                .map(action -> new Entry(
                        Grammar.key(action),
                        Grammar.standard(action).stream().map(Phrase::text).collect(Collectors.joining(" | "))));
        return Stream.concat(
                        commands,
                        Wording.standard(settings).entrySet().stream()
                                .map(entry -> new Entry(entry.getKey(), entry.getValue())))
                .toList();
    }

    /** Why a text cannot stand under a key; empty if it can. */
    public static Optional<String> fault(String key, String text) {
        return Grammar.isKey(key) ? Grammar.fault(key, text) : Wording.fault(key, text);
    }
}
