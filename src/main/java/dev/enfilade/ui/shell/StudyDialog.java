package dev.enfilade.ui.shell;

import atlantafx.base.theme.Styles;
import dev.enfilade.editor.document.Preferences;
import dev.enfilade.editor.session.Playtest;
import dev.enfilade.editor.session.StudySession;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.text.RefusalException;
import dev.enfilade.ui.common.FormDialog;
import dev.enfilade.ui.common.Widgets;
import dev.enfilade.ui.common.WindowContext;
import dev.enfilade.ui.dialogs.StudyAids;
import dev.enfilade.ui.panels.PlayPane;
import java.io.File;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Alert;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.stage.FileChooser;
import javafx.stage.Stage;

/** Asks who is taking part in a study and where their steps go, and then gives the window over to them. */
final class StudyDialog extends FormDialog {
    private static final String LOG = "study.log";

    private final WindowContext context;
    private final Playtest playtest;
    private final Preferences preferences;
    private final TextField participant;
    private final TextField log;
    private final StudyAids aids;

    StudyDialog(WindowContext context, Playtest playtest, Preferences preferences) {
        super(
                context.actions().stage(),
                "Study mode",
                "The window shows only the text of “"
                        + playtest.game().map(game -> game.quest().name()).orElse("")
                        + "”, from its start. Each line that the participant types is added to the log, with its time.",
                "Begin");
        this.context = context;
        this.playtest = playtest;
        this.preferences = preferences;
        participant = line("Participant", "", "A code, such as P01");
        log = line(
                "Log file",
                preferences
                        .text(LOG)
                        .orElseGet(() -> context.document()
                                .file()
                                .map(plan -> plan.toAbsolutePath().resolveSibling("study.csv"))
                                .orElse(Path.of("study.csv").toAbsolutePath())
                                .toString()),
                "");
        browse(
                log,
                owner -> Optional.ofNullable(new FileChooser().showSaveDialog(owner))
                        .map(File::toString));
        aids = new StudyAids(this);
    }

    @Override
    protected void accept() throws FileException {
        if (participant.getText().isBlank() || log.getText().isBlank()) {
            throw new RefusalException("give the participant a code, and the log a file");
        }
        Label warning = new Label();
        warning.getStyleClass().add(Styles.DANGER);
        StudySession study = new StudySession(
                playtest,
                Path.of(log.getText().strip()),
                participant.getText().strip(),
                aids.study(),
                Clock.systemUTC(),
                warning::setText);
        preferences.put(LOG, log.getText().strip());
        show(study, warning);
    }

    /** A scene of its own, so that no menu or shortcut of the editor's can show the map. */
    private void show(StudySession study, Label warning) {
        Stage stage = context.actions().stage();
        Scene editor = stage.getScene();
        PlayPane play = PlayPane.forParticipant(study.playtest());
        play.setMaxWidth(820);
        Button end = Widgets.smallButton("End the study", () -> {});
        end.setFocusTraversable(false);
        end.setOnAction(event -> {
            Alert sure = new Alert(
                    Alert.AlertType.CONFIRMATION, "The map will be shown again. Every step so far is in the log.");
            sure.initOwner(stage);
            sure.setHeaderText("End the study?");
            if (sure.showAndWait().equals(Optional.of(ButtonType.OK))) {
                stage.setScene(editor);
                context.notices().tell("The steps are in " + log.getText().strip());
            }
        });
        BorderPane root = new BorderPane(play, Widgets.header(warning, Widgets.spacer(), end), null, null, null);
        root.setId("study");
        Scene scene = new Scene(root, editor.getWidth(), editor.getHeight());
        scene.getStylesheets().addAll(editor.getStylesheets());
        stage.setScene(scene);
        Platform.runLater(play::focusPrompt);
    }
}
