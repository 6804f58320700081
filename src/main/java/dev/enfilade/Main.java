package dev.enfilade;

import dev.enfilade.cli.Cli;
import dev.enfilade.cli.Terminal;
import dev.enfilade.editor.document.UserFolders;
import dev.enfilade.formats.PictureFile;
import dev.enfilade.formats.PlanReader;
import dev.enfilade.formats.importing.ImportChoices;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.incremental.Work;
import dev.enfilade.text.FaultLog;
import dev.enfilade.ui.shell.Editor;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Starts a command or the editor. It does not extend JavaFX's Application, so commands never load JavaFX. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) throws InterruptedException {
        // Pictures are painted with Java 2D, which must not open a display of its own.
        System.setProperty("java.awt.headless", "true");
        FaultLog.keepIn(() -> Optional.of(UserFolders.usual().faultLog()));
        Terminal terminal = Terminal.system();
        Thread.setDefaultUncaughtExceptionHandler(
                (thread, failure) -> terminal.err().println("enfilade: " + FileException.explain(failure)));
        System.exit(
                Cli.isCommand(List.of(arguments)) ? Cli.run(terminal, arguments) : edit(List.of(arguments), terminal));
    }

    private static int edit(List<String> paths, Terminal terminal) throws InterruptedException {
        boolean picture = paths.size() == 1 && hasDisplay() && isPicture(paths.get(0));
        Optional<String> met = picture ? Editor.runWithPicture(Path.of(paths.get(0))) : Optional.empty();
        if (picture && met.isEmpty()) {
            return Cli.DONE;
        }
        PlanReader.Opened plan;
        try {
            plan = paths.isEmpty()
                    ? PlanReader.Opened.NOTHING
                    : PlanReader.read(paths.stream().map(Path::of).toList(), ImportChoices.USUAL, Work.TO_THE_END);
        } catch (FileException | RuntimeException | StackOverflowError e) {
            String why = FileException.explain(e);
            terminal.err().println("enfilade: " + why);
            // Someone who has double-clicked a file has no terminal to read that in.
            if (Boolean.getBoolean("enfilade.desktop") && hasDisplay() && !picture) {
                Editor.run(PlanReader.Opened.NOTHING, why);
            }
            return Cli.BAD_INPUT;
        }
        Optional<String> obstacle =
                picture ? met : hasDisplay() ? Editor.run(plan, "") : Optional.of("there is no display");
        if (obstacle.isEmpty()) {
            return Cli.DONE;
        }
        if (paths.isEmpty()) {
            terminal.err()
                    .println("enfilade: " + obstacle.get() + ". `enfilade --help` lists what works without a window.");
            return Cli.BAD_INPUT;
        }
        terminal.err()
                .println("enfilade: " + obstacle.get() + ". Playing in the terminal instead; type quit to stop.\n");
        return Cli.run(
                terminal, Stream.concat(Stream.of("play"), paths.stream()).toArray(String[]::new));
    }

    private static boolean isPicture(String path) {
        File file = new File(path);
        return file.isFile() && PictureFile.isNamedLikeOne(file.toPath());
    }

    private static boolean hasDisplay() {
        String system = System.getProperty("os.name", "");
        return system.startsWith("Windows")
                || system.startsWith("Mac")
                || !System.getenv().getOrDefault("DISPLAY", "").isEmpty();
    }
}
