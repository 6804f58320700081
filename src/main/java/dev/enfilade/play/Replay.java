package dev.enfilade.play;

import dev.enfilade.plan.Exchange;
import dev.enfilade.story.Mission;
import dev.enfilade.story.Story;
import dev.enfilade.story.Wording;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A quest's accepted transcript, played again on the story as it now is.
 *
 * @param now the same commands, with what they are told now
 */
public record Replay(List<Exchange> accepted, List<Exchange> now, boolean won) {
    /** The opening and each command, with the replies. */
    public static Replay of(Story story, Mission mission, List<Exchange> accepted) {
        Game game = new Game(story, mission);
        List<Exchange> now = accepted.stream()
                .map(exchange -> new Exchange(
                        exchange.command(),
                        exchange.command().isEmpty() ? game.start() : game.play(exchange.command())))
                .toList();
        return new Replay(accepted, now, game.state().outcome() == Outcome.WON);
    }

    /** A playthrough, as it would be accepted. */
    public static List<Exchange> record(Story story, Mission mission, List<String> commands) {
        return of(
                        story,
                        mission,
                        Stream.concat(Stream.of(""), commands.stream())
                                .map(command -> new Exchange(command, ""))
                                .toList())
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
    public boolean isSpoiled(Wording wording) {
        return !won
                && !accepted.isEmpty()
                && accepted.get(accepted.size() - 1).reply().contains("*** " + wording.say("quest.won") + " ***");
    }

    /** The lines of a reply that have gone. */
    public List<String> lost(int index) {
        return without(accepted.get(index), now.get(index));
    }

    public List<String> gained(int index) {
        return without(now.get(index), accepted.get(index));
    }

    private static List<String> without(Exchange one, Exchange other) {
        List<String> kept = other.reply().lines().toList();
        return one.reply()
                .lines()
                .filter(line -> !line.isBlank() && !kept.contains(line))
                .toList();
    }
}
