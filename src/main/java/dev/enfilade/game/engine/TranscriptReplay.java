package dev.enfilade.game.engine;

import dev.enfilade.game.story.Hint;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryEffect;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.plan.quest.TranscriptEntry;
import dev.enfilade.plan.rules.Effect;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A quest's accepted transcript, played again on the story as it now is.
 *
 * @param now the same commands, with what they are told now
 */
public record TranscriptReplay(List<TranscriptEntry> accepted, List<TranscriptEntry> now, boolean won) {
    /** As below, in a game without hints. */
    public static TranscriptReplay of(Story story, StoryQuest quest, List<TranscriptEntry> accepted) {
        return of(story, quest, accepted, List::of);
    }

    /** The opening and each command, with the replies. */
    public static TranscriptReplay of(
            Story story, StoryQuest quest, List<TranscriptEntry> accepted, Supplier<List<Hint>> hints) {
        Game game = new Game(story, quest);
        game.hintWith(hints);
        List<TranscriptEntry> now = accepted.stream()
                .map(exchange -> new TranscriptEntry(
                        exchange.command(),
                        exchange.command().isEmpty() ? game.start() : game.play(exchange.command())))
                .toList();
        return new TranscriptReplay(accepted, now, game.state().outcome() == Outcome.WON);
    }

    /** As below, in a game without hints. */
    public static List<TranscriptEntry> record(Story story, StoryQuest quest, List<String> commands) {
        return record(story, quest, commands, List::of);
    }

    /** A playthrough, as it would be accepted. */
    public static List<TranscriptEntry> record(
            Story story, StoryQuest quest, List<String> commands, Supplier<List<Hint>> hints) {
        return of(
                        story,
                        quest,
                        Stream.concat(Stream.of(""), commands.stream())
                                .map(command -> new TranscriptEntry(command, ""))
                                .toList(),
                        hints)
                .now;
    }

    /** The indexes of the exchanges that read differently. */
    public List<Integer> changes() {
        return IntStream.range(0, now.size())
                .filter(i -> !now.get(i).equals(accepted.get(i)))
                .boxed()
                .toList();
    }

    /** Whether it used to win, and no longer does. */
    public boolean isSpoiled(Story story) {
        Stream<String> endings = Stream.concat(
                Stream.of(story.wording().say("quest.won")),
                story.rules()
                        .effects()
                        .filter(effect -> effect.kind() == Effect.Kind.WIN)
                        .map(StoryEffect::subject));
        return !won
                && !accepted.isEmpty()
                && endings.anyMatch(
                        ending -> accepted.get(accepted.size() - 1).reply().contains("*** " + ending + " ***"));
    }

    /** The lines of a reply that have gone. */
    public List<String> lost(int index) {
        return without(accepted.get(index), now.get(index));
    }

    public List<String> gained(int index) {
        return without(now.get(index), accepted.get(index));
    }

    private static List<String> without(TranscriptEntry one, TranscriptEntry other) {
        List<String> kept = other.reply().lines().toList();
        return one.reply()
                .lines()
                .filter(line -> !line.isBlank() && !kept.contains(line))
                .toList();
    }
}
