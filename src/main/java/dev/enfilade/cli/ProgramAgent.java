package dev.enfilade.cli;

import dev.enfilade.formats.Json;
import dev.enfilade.play.Agent;
import dev.enfilade.play.Errand;
import dev.enfilade.play.Game;
import dev.enfilade.play.Outcome;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import tools.jackson.databind.node.ObjectNode;

/** The user's own agent: a program that is sent each observation as a line of JSON, and answers with a command on a line. */
final class ProgramAgent implements Agent, AutoCloseable {
    /** A program that has stopped listening or answering. */
    static final class SilentException extends RuntimeException {
        private static final long serialVersionUID = 1;

        SilentException(String why) {
            super(why);
        }
    }

    private final Process process;
    private final PrintWriter to;
    private final BufferedReader from;
    private Optional<Errand> fresh = Optional.empty();
    private int score;

    ProgramAgent(List<String> command) throws WrongCallException {
        try {
            process = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
        } catch (IOException e) {
            throw new WrongCallException("the agent " + command.get(0) + " could not be started: " + e.getMessage());
        }
        to = new PrintWriter(process.outputWriter(StandardCharsets.UTF_8), true);
        from = process.inputReader(StandardCharsets.UTF_8);
    }

    @Override
    public void begin(Errand errand) {
        fresh = Optional.of(errand);
        score = 0;
    }

    @Override
    public Optional<String> next(Game game, String text) {
        ObjectNode seen = Observation.of(game.scene(), text, game.state().score() - score);
        fresh.ifPresent(errand -> seen.put("quest", errand.mission().name())
                .put("instructions", errand.mission().briefing()));
        fresh = Optional.empty();
        score = game.state().score();
        to.println(Json.line(seen));
        try {
            String line = game.state().outcome() == Outcome.PLAYING ? from.readLine() : "";
            if (line == null) {
                throw new SilentException("the agent ended before its quests did");
            }
            return Optional.of(line).filter(command -> !command.isBlank());
        } catch (IOException e) {
            throw new SilentException("the agent could not be heard: " + e.getMessage());
        }
    }

    /** Gives the program a moment to end by itself, once its input has. */
    @Override
    public void close() {
        to.close();
        try {
            if (!process.waitFor(5, TimeUnit.SECONDS)) {
                process.destroy();
            }
        } catch (InterruptedException e) {
            process.destroy();
            Thread.currentThread().interrupt();
        }
    }
}
