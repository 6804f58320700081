package dev.enfilade.cli;

import dev.enfilade.checks.Checks;
import dev.enfilade.editor.document.UserFolders;
import dev.enfilade.formats.PlanReader;
import dev.enfilade.formats.SavedGameFile;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Json;
import dev.enfilade.formats.reports.StudyLog;
import dev.enfilade.game.engine.Game;
import dev.enfilade.game.hints.Hints;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.incremental.Work;
import dev.enfilade.text.RefusalException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command {@code play}, which plays a plan's game in the terminal, or with an agent in JSON. */
@Command(name = "play", description = "Play a plan's game on standard input and output.")
final class PlayCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private PlanOptions source = new PlanOptions();

    @Mixin
    private QuestOptions quest = new QuestOptions();

    @Option(names = "--json", description = "Print one JSON object a line: for the opening, then for each command.")
    private boolean json;

    @Option(
            names = "--saved",
            paramLabel = "FILE",
            description =
                    "Where save and restore keep the game. By default, in your data folder; with --json, in memory.")
    private @Nullable Path saved;

    @Option(names = "--log", paramLabel = "FILE", description = "A CSV file that each step is added to, with its time.")
    private @Nullable Path logFile;

    @Option(names = "--participant", paramLabel = "CODE", description = "Who is playing, for the log.")
    private String participant = "";

    private @Nullable StudyLog log;

    PlayCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws FileException, IOException {
        PlanReader.Opened opened = source.read();
        QuestOptions.Choice choice = quest.choose(opened.plan());
        Narration narration = Narration.of(choice.plan());
        terminal.warn(Checks.withoutDeadEnds(narration, opened.problems()));
        Game game = new Game(narration.story(), narration.story().requireQuest(choice.questId()));
        game.hintWith(Hints.onDemand(narration.story(), game.quest()));
        Optional<Path> saveStore =
                json || saved != null ? Optional.ofNullable(saved) : Optional.of(usualSave(opened, game.quest()));
        saveIn(saveStore, game);
        log = logFile == null ? null : StudyLog.begin(logFile, participant, Clock.systemUTC());
        show(game, "", game.start(), 0);
        for (String line = terminal.in().readLine();
                line != null;
                line = terminal.in().readLine()) {
            if (json && line.stripLeading().startsWith("{")) {
                game = reset(line, narration).orElse(game);
                saveIn(saveStore, game);
                continue;
            }
            int before = game.state().score();
            String reply = game.play(line);
            if (game.hasQuit()) {
                if (log != null) {
                    log.note(line, reply, game);
                }
                return Cli.DONE;
            }
            show(game, line, reply, game.state().score() - before);
        }
        if (!json) {
            terminal.out().println();
        }
        return Cli.DONE;
    }

    private static void saveIn(Optional<Path> file, Game game) {
        file.ifPresent(path -> game.saveOn(new SavedGameFile(path, game.scene().story())));
    }

    /** Begins the quest that a line of JSON asks for, or answers with what is wrong. */
    private Optional<Game> reset(String line, Narration narration) {
        try {
            QuestOptions.Choice choice = QuestOptions.read(
                            Json.parse(line.getBytes(StandardCharsets.UTF_8), Path.of("request")))
                    .choose(narration.plan());
            Story story = narration.update(choice.plan(), Work.TO_THE_END).story();
            Game game = new Game(story, story.requireQuest(choice.questId()));
            game.hintWith(Hints.onDemand(story, game.quest()));
            show(game, "", game.start(), 0);
            return Optional.of(game);
        } catch (FileException | RefusalException e) {
            // A request spells the options without their dashes.
            String why = String.valueOf(e.getMessage()).replaceAll("(?<![^ ])--(?=quest|start|facing|goal|turns)", "");
            terminal.out().print(Json.line(Json.object().put("error", why)) + "\n");
            terminal.out().flush();
            return Optional.empty();
        }
    }

    /** A file for each plan and quest. */
    private static Path usualSave(PlanReader.Opened opened, StoryQuest quest) {
        String game = opened.sources().stream()
                        .map(path -> path.toAbsolutePath().normalize())
                        .toList() + " " + quest.name();
        return UserFolders.usual()
                .savedGames()
                .resolve(UUID.nameUUIDFromBytes(game.getBytes(StandardCharsets.UTF_8)) + ".json");
    }

    private void show(Game game, String command, String text, int reward) throws FileException {
        if (log != null) {
            log.note(command, text, game);
        }
        terminal.out().print(json ? Json.line(Observation.of(game.scene(), text, reward)) + "\n" : text + "\n\n> ");
        terminal.out().flush();
    }
}
