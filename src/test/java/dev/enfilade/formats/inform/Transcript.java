package dev.enfilade.formats.inform;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.game.engine.Game;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a compiled Inform game printed: its opening, and its reply to each command. Inform's banner is left out, since
 * the engine has none and it holds the date of compiling.
 */
record Transcript(String opening, List<Exchange> exchanges) {
    private static final Pattern BANNER =
            Pattern.compile("(?m)^.*\nAn Interactive Fiction.*\nRelease 1 / Serial number .*$");
    private static final String PROMPT = "\n>";

    /** One line typed, and all that was printed before the next prompt. */
    record Exchange(String command, String reply) {}

    /** Pairs commands with the output of an interpreter, which does not echo them. */
    static Transcript of(List<String> commands, String output) {
        List<String> replies = Stream.of(BANNER.matcher(output).replaceAll("").split(PROMPT, -1))
                .map(reply -> reply.strip().replaceAll("\n{3,}", "\n\n"))
                .toList();
        assertThat(replies)
                .as("the opening, a reply to each command, and the prompt at which the input ended")
                .hasSize(commands.size() + 2);
        return new Transcript(
                replies.get(0),
                IntStream.range(0, commands.size())
                        .mapToObj(i -> new Exchange(commands.get(i), replies.get(i + 1)))
                        .toList());
    }

    /** Reads what {@link #text} wrote. */
    static Transcript parse(String text) {
        List<String> parts = List.of(text.split(PROMPT, -1));
        return new Transcript(
                parts.get(0).strip(),
                parts.stream()
                        .skip(1)
                        .map(part -> part.split("\n", 2))
                        .map(lines -> new Exchange(lines[0], lines[1].strip()))
                        .toList());
    }

    /** The game as a player sees it, with each command after its prompt. */
    String text() {
        return opening + "\n"
                + exchanges.stream()
                        .map(exchange -> PROMPT + exchange.command() + "\n" + exchange.reply() + "\n")
                        .collect(Collectors.joining());
    }

    List<String> commands() {
        return exchanges.stream().map(Exchange::command).toList();
    }

    /** All that the game printed, on one line. */
    String printed() {
        return squeezed(Stream.concat(Stream.of(opening), exchanges.stream().map(Exchange::reply))
                .collect(Collectors.joining(" ")));
    }

    /** Plays the commands in the engine from the start, and fails at the first reply that differs, white space aside. */
    void assertEngineAgrees(Game game) {
        assertThat(squeezed(game.start())).as("the engine's opening").isEqualTo(squeezed(opening));
        List<String> commands = commands();
        for (int i = 0; i < commands.size(); i++) {
            assertThat(squeezed(game.play(commands.get(i))))
                    .as(
                            "the engine's reply to command %d, the last of %s",
                            i + 1, commands.subList(Math.max(0, i - 5), i + 1))
                    .isEqualTo(squeezed(exchanges.get(i).reply()));
        }
    }

    static String squeezed(String text) {
        return text.strip().replaceAll("\\s+", " ");
    }
}
