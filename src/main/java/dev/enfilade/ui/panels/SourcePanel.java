package dev.enfilade.ui.panels;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.enfilade.editor.inform.InformBuild;
import dev.enfilade.editor.inform.Interpreter;
import dev.enfilade.editor.session.Playtest;
import dev.enfilade.formats.inform.InformCompiler;
import dev.enfilade.ui.common.Widgets;
import dev.enfilade.ui.common.WindowContext;
import dev.enfilade.ui.dialogs.InformDialog;
import java.util.List;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The Inform 7 source of the game being played, kept up to date while it is in view, beside the compiler's problems or the running story. */
public final class SourcePanel extends Panel {
    private final WindowContext context;
    private final InformBuild informBuild;
    private final ListView<String> lines = new ListView<>();
    private final ListView<InformCompiler.Fault> faults = new ListView<>();
    private final TextArea output = new TextArea();
    private final TextField prompt = new TextField();
    private final VBox console = new VBox(output, prompt);
    private final SplitPane split = new SplitPane(lines);
    private final Label summary = new Label();
    private final Button stop;
    private final PauseTransition settle = new PauseTransition(Duration.millis(150));

    public SourcePanel(WindowContext context, InformBuild informBuild, Playtest playtest, Runnable exportProject) {
        super("Inform 7");
        this.context = context;
        this.informBuild = informBuild;
        this.stop = Widgets.smallButton("Stop", informBuild::stop);
        lines.setId("source");
        lines.setAccessibleText("Inform 7 source");
        lines.getStyleClass().add(Tweaks.EDGE_TO_EDGE);
        lines.setPlaceholder(new Label("The source appears once the plan has a room."));
        lines.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        lines.setOnKeyPressed(event -> {
            if (event.isShortcutDown() && event.getCode() == KeyCode.C) {
                Widgets.copy(String.join("\n", lines.getSelectionModel().getSelectedItems()));
                event.consume();
            }
        });
        setUpResults();
        summary.setId("build-summary");
        summary.setTooltip(Widgets.tooltip(""));
        summary.getTooltip().textProperty().bind(summary.textProperty());
        stop.managedProperty().bind(stop.visibleProperty());
        VBox.setVgrow(split, Priority.ALWAYS);
        setContent(new VBox(
                Widgets.header(
                        Widgets.smallButton("Build and run", this::build),
                        stop,
                        summary,
                        Widgets.spacer(),
                        Widgets.smallButton("Export…", () -> context.actions().perform(exportProject)),
                        Widgets.iconButton(MaterialDesignC.COG_OUTLINE, "Set up Inform 7", this::setUp)),
                split));
        settle.setOnFinished(event -> informBuild.written().invalidate());
        playtest.onChange(settle::playFromStart);
        context.actions().stage().focusedProperty().addListener((property, was, focused) -> settle.playFromStart());
        onShowingChange(informBuild.written()::invalidate);
        whileShowing(informBuild.written());
        informBuild.onChange(this::show);
        show();
    }

    private void setUpResults() {
        faults.setId("faults");
        faults.setAccessibleText("The compiler's problems");
        faults.getStyleClass().add(Tweaks.EDGE_TO_EDGE);
        faults.setCellFactory(Widgets.cells(
                InformCompiler.Fault::message, fault -> new FontIcon(MaterialDesignA.ALERT_CIRCLE_OUTLINE)));
        faults.getSelectionModel().selectedItemProperty().addListener((property, old, fault) -> {
            if (fault != null && fault.line() > 0) {
                lines.getSelectionModel().clearAndSelect(fault.line() - 1);
                lines.scrollTo(Math.max(0, fault.line() - 2));
            }
        });
        output.setId("story-output");
        output.setAccessibleText("The compiled story");
        output.setEditable(false);
        output.setWrapText(true);
        output.setMinHeight(0);
        VBox.setVgrow(output, Priority.ALWAYS);
        prompt.setId("story-prompt");
        prompt.setAccessibleText("Command for the compiled story");
        prompt.setPromptText("Type to the compiled story: test me");
        prompt.getStyleClass().add(Styles.SMALL);
        prompt.setOnAction(event -> {
            informBuild.interpreter().ifPresent(interpreter -> interpreter.type(prompt.getText()));
            prompt.clear();
        });
    }

    /** Builds the story, first asking where Inform is if that is not known. */
    public void build() {
        bringToFront();
        if (!informBuild.setup().folder().isBlank() || setUp()) {
            context.actions().perform(informBuild::buildAndRun);
        }
    }

    /** Whether Inform's folder is now known. */
    public boolean setUp() {
        new InformDialog(context.actions().stage(), informBuild.setup()).showAndWait();
        return !informBuild.setup().folder().isBlank();
    }

    private void show() {
        if (!informBuild.source().equals(lines.getItems())) {
            lines.getItems().setAll(informBuild.source());
        }
        InformBuild.Report report = informBuild.report();
        Optional<Interpreter> story = informBuild.interpreter();
        summary.setText(
                report.summary().isEmpty()
                        ? informBuild
                                .export()
                                .map(path -> "With your own code from " + path.getFileName()
                                        + (informBuild.written().get().keepsAll()
                                                ? ""
                                                : ", but not any edits to the generated lines"))
                                .orElse("Export it to add code of your own.")
                        : report.summary());
        summary.pseudoClassStateChanged(Styles.STATE_DANGER, report.failed());
        stop.setVisible(informBuild.isBuilding() || story.isPresent() || report.failed());
        stop.setText(report.failed() ? "Clear" : "Stop");
        List<Node> panes = story.isPresent()
                ? List.of(lines, console)
                : report.faults().isEmpty() ? List.of(lines) : List.of(lines, faults);
        if (!panes.equals(split.getItems())) {
            split.getItems().setAll(panes);
            split.setDividerPositions(0.42);
            story.ifPresent(running -> Platform.runLater(prompt::requestFocus));
        }
        if (!report.faults().equals(faults.getItems())) {
            faults.getItems().setAll(report.faults());
            faults.getSelectionModel().selectFirst();
        }
        story.ifPresent(running -> {
            prompt.setDisable(!running.isRunning());
            if (!running.text().equals(output.getText())) {
                output.setText(running.text());
                output.appendText("");
            }
        });
    }
}
