package dev.enfilade.cli;

import dev.enfilade.formats.io.Json;
import dev.enfilade.game.agents.Agent;
import dev.enfilade.game.agents.AgentQuest;
import dev.enfilade.game.engine.Game;
import dev.enfilade.game.engine.Outcome;
import dev.enfilade.text.RefusalException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import tools.jackson.databind.node.ObjectNode;

/** The user's own agent: a program that is sent each observation as a line of JSON, and answers with a command on a line. */
final class ProgramAgent implements Agent, AutoCloseable {
    /** A program that has stopped listening or answering. */
    static final class SilentException extends RefusalException {
        private static final long serialVersionUID = 1;

        SilentException(String why) {
            super(why);
        }
    }

    private final Process process;
    private final PrintWriter to;
    private final BufferedReader from;
    private final int patience;
    private final ExecutorService ear = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "enfilade-agent");
        thread.setDaemon(true);
        return thread;
    });
    private Optional<AgentQuest> fresh = Optional.empty();
    private int score;

    /** Starts a program, which has some seconds for each answer. */
    ProgramAgent(List<String> command, int patience) {
        this.patience = patience;
        try {
            process = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
        } catch (IOException e) {
            throw new RefusalException("the agent " + command.get(0) + " could not be started: " + e.getMessage());
        }
        to = new PrintWriter(process.outputWriter(StandardCharsets.UTF_8), true);
        from = process.inputReader(StandardCharsets.UTF_8);
    }

    @Override
    public void begin(AgentQuest agentQuest) {
        fresh = Optional.of(agentQuest);
        score = 0;
    }

    @Override
    public Optional<String> next(Game game, String text) {
        ObjectNode seen = Observation.of(game.scene(), text, game.state().score() - score);
        fresh.ifPresent(agentQuest -> seen.put("quest", agentQuest.quest().name())
                .put("instructions", agentQuest.quest().briefing()));
        fresh = Optional.empty();
        score = game.state().score();
        to.println(Json.line(seen));
        try {
            String line = game.state().outcome() == Outcome.PLAYING
                    ? ear.submit(from::readLine).get(patience, TimeUnit.SECONDS)
                    : "";
            if (line == null) {
                throw new SilentException("the agent ended before its quests did");
            }
            return Optional.of(line).filter(command -> !command.isBlank());
        } catch (TimeoutException e) {
            process.destroy();
            throw new SilentException("the agent gave no command within " + patience
                    + " s (does it flush its output? --patience allows longer)");
        } catch (ExecutionException e) {
            throw new SilentException("the agent could not be heard: " + e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new SilentException("the wait for the agent was interrupted");
        }
    }

    /** Gives the program a moment to end by itself, once its input has. */
    @Override
    public void close() {
        to.close();
        ear.shutdownNow();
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
