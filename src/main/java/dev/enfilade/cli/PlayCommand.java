package dev.enfilade.cli;

import dev.enfilade.checks.Checks;
import dev.enfilade.files.PlanReader;
import dev.enfilade.formats.FileException;
import dev.enfilade.formats.Json;
import dev.enfilade.plan.Keyword;
import dev.enfilade.play.Game;
import dev.enfilade.play.Options;
import dev.enfilade.play.Scene;
import dev.enfilade.play.State;
import dev.enfilade.story.Narration;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.node.ObjectNode;

@Command(name = "play", description = "Play a plan's game on standard input and output.")
final class PlayCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private PlanOptions source = new PlanOptions();

    @Mixin
    private QuestOptions quest = new QuestOptions();

    @Option(names = "--json", description = "Print one JSON object a line: for the opening, then for each command.")
    private boolean json;

    PlayCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws FileException, WrongCallException, IOException {
        PlanReader.Opened opened = source.read();
        QuestOptions.Choice choice = quest.choose(opened.plan());
        Narration narration = Narration.of(choice.plan());
        terminal.warn(Checks.of(narration, opened.problems()));
        Game game = new Game(narration.story(), narration.story().requireMission(choice.questId()));
        show(game, game.start(), 0);
        for (String line = terminal.in().readLine();
                line != null;
                line = terminal.in().readLine()) {
            int before = game.state().score();
            String reply = game.play(line);
            if (game.hasQuit()) {
                return Cli.DONE;
            }
            show(game, reply, game.state().turn() == 0 ? 0 : game.state().score() - before);
        }
        if (!json) {
            terminal.out().println();
        }
        return Cli.DONE;
    }

    private void show(Game game, String text, int reward) {
        terminal.out().print(json ? Json.line(observation(game.scene(), text, reward)) + "\n" : text + "\n\n> ");
        terminal.out().flush();
    }

    private static ObjectNode observation(Scene scene, String text, int reward) {
        State state = scene.state();
        return Json.object()
                .put("text", text)
                .put("room", scene.place().roomName())
                .put("location", scene.place().location().name())
                .put("area", state.place())
                .put("facing", state.facing().word())
                .set(
                        "exits",
                        Json.array(
                                scene.exits(),
                                exit -> Json.object()
                                        .put("direction", exit.direction().word())
                                        .put(
                                                "relative",
                                                Keyword.words(
                                                        exit.direction().isCompass()
                                                                ? scene.side(exit.direction())
                                                                : exit.direction()))
                                        .put(
                                                "room",
                                                scene.story().place(exit.to()).roomName())))
                .set(
                        "inventory",
                        Json.strings(scene.carried().stream()
                                .map(thing -> thing.noun().name())
                                .toList()))
                .set("commands", Json.strings(Options.in(scene)))
                .put("turn", state.turn())
                .put("score", state.score())
                .put("reward", reward)
                .put("outcome", Keyword.of(state.outcome()));
    }
}
