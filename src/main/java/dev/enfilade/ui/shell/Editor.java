package dev.enfilade.ui.shell;

import dev.enfilade.drawing.BitmapSurface;
import dev.enfilade.drawing.Mark;
import dev.enfilade.editor.document.Scheduler;
import dev.enfilade.editor.document.UserFolders;
import dev.enfilade.editor.storage.FileDialogs;
import dev.enfilade.formats.PlanReader;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.text.FaultLog;
import dev.enfilade.ui.dialogs.WindowDialogs;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.function.Consumer;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.scene.text.Text;
import javafx.stage.Stage;

/** Opens the editor's window, or says in one line why this machine cannot. */
public final class Editor {

    /** Held here because the logging framework keeps loggers only weakly. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private Editor() {}

    /**
     * Runs until the window is closed; or returns at once with what stands in the way.
     *
     * @param refusal why the file that was asked for could not be opened; empty if it was
     */
    public static Optional<String> run(PlanReader.Opened plan, String refusal) throws InterruptedException {
        return run(plan, window -> {
            if (!refusal.isEmpty()) {
                window.dialogs().showError("That file cannot be opened", refusal + ".");
            }
        });
    }

    /** The same for a picture, which the window reads itself, so that it can show progress and offer to have it traced. */
    public static Optional<String> runWithPicture(Path picture) throws InterruptedException {
        return run(PlanReader.Opened.NOTHING, window -> window.fileCommands().open(List.of(picture)));
    }

    private static Optional<String> run(PlanReader.Opened plan, Consumer<EditorWindow> then)
            throws InterruptedException {
        // JavaFX warns whenever it is on the class path, which is where ControlsFX needs it.
        JAVAFX_LOG.setFilter(
                entry -> !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
        Scheduler.thread("enfilade-warm-up").execute(Editor::warmUp);
        BlockingQueue<Optional<String>> ended = new ArrayBlockingQueue<>(1);
        try {
            Platform.startup(() -> open(plan, then, ended));
        } catch (RuntimeException | LinkageError e) {
            return Optional.of(diagnose(e));
        }
        return ended.take();
    }

    /** Loads the game's wording and Java 2D's fonts while the toolkit starts, when a second core has nothing to do. */
    private static void warmUp() {
        try {
            new BitmapSurface(new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB), 1)
                    .widthOf(Narration.EMPTY.story().title() + " ", Mark.Style.TITLE);
        } catch (RuntimeException | LinkageError | InternalError e) {
            // If the cause is a missing font, opening the window will say so.
            FaultLog.log(e);
        }
    }

    private static void open(
            PlanReader.Opened plan, Consumer<EditorWindow> then, BlockingQueue<Optional<String>> ended) {
        if (!canSetText()) {
            ended.add(Optional.of(
                    "the window needs a font: install the package fonts-dejavu-core (dejavu-sans-fonts on Fedora)"));
            return;
        }
        try {
            Stage stage = new Stage();
            FileDialogs dialogs = new WindowDialogs(stage);
            Thread.setDefaultUncaughtExceptionHandler(new FaultDialog(dialogs));
            EditorWindow window = new EditorWindow(stage, dialogs, UserFolders.usual());
            stage.setOnHidden(event -> ended.add(Optional.empty()));
            window.showPlanFirst(() -> window.fileCommands().show(plan));
            if (plan.sources().isEmpty()) {
                window.showWelcome();
            }
            Platform.runLater(() -> then.accept(window));
        } catch (RuntimeException | LinkageError e) {
            ended.add(Optional.of(diagnose(e)));
        }
    }

    private static boolean canSetText() {
        try {
            return new Text("Enfilade").getLayoutBounds().getWidth() > 0;
        } catch (RuntimeException | LinkageError e) {
            FaultLog.log(e);
            return false;
        }
    }

    private static String diagnose(Throwable failure) {
        StringBuilder causes = new StringBuilder();
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            causes.append(cause).append(' ');
        }
        String said = causes.toString().toLowerCase(Locale.ROOT);
        if (said.contains("display")) {
            return "the display cannot be opened";
        }
        if (said.contains("gtk") || said.contains("glass")) {
            return "the window needs GTK 3: install the packages libgtk-3-0 and libxtst6 (gtk3 and libXtst on Fedora)";
        }
        return "the window could not be opened: " + FaultLog.explain(failure);
    }
}
