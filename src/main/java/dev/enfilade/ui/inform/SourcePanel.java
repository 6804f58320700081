package dev.enfilade.ui.inform;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.enfilade.editor.inform.Finding;
import dev.enfilade.editor.inform.InformBuild;
import dev.enfilade.editor.inform.LastExport;
import dev.enfilade.editor.session.Playtest;
import dev.enfilade.editor.storage.ExportCommands;
import dev.enfilade.formats.inform.AuthorsPart;
import dev.enfilade.formats.inform.Rewrite;
import dev.enfilade.ui.common.Widgets;
import dev.enfilade.ui.common.WindowContext;
import dev.enfilade.ui.dialogs.InformDialog;
import dev.enfilade.ui.panels.Panel;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.SplitPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The author's own Inform 7 code and the whole source, kept up to date while in view, above their problems or the running story. */
public final class SourcePanel extends Panel {
    private final WindowContext context;
    private final LastExport lastExport;
    private final InformBuild informBuild;
    private final ExportCommands exports;

    private final ListView<String> lines = new ListView<>();
    private final Label noSource = new Label();
    private final ToggleButton showOwn = new ToggleButton("Your part");
    private final ToggleButton showWhole = new ToggleButton("Whole source");
    private final StackPane texts;
    private final ListView<Finding> findings = new ListView<>();
    private final StoryConsole console;
    private final SplitPane split = new SplitPane();
    private final Label summary = new Label();
    private final Button stop;
    private final PauseTransition settle = new PauseTransition(Duration.millis(150));
    private @Nullable AuthorsCodePane own;
    private String listed = "";
    private InformBuild.@Nullable Report reported;

    public SourcePanel(
            WindowContext context,
            LastExport lastExport,
            InformBuild informBuild,
            Playtest playtest,
            ExportCommands exports) {
        super("Inform 7");
        this.context = context;
        this.lastExport = lastExport;
        this.informBuild = informBuild;
        this.exports = exports;

        this.console = new StoryConsole(informBuild);
        this.stop = Widgets.smallButton("Stop", informBuild::stop);
        this.texts = new StackPane(lines);
        setUpLines();
        setUpFindings();
        summary.setId("build-summary");
        summary.setWrapText(true);
        summary.setMinHeight(Region.USE_PREF_SIZE);
        stop.managedProperty().bind(stop.visibleProperty());
        split.setOrientation(Orientation.VERTICAL);
        split.getItems().add(texts);
        VBox.setVgrow(split, Priority.ALWAYS);
        HBox status = new HBox(8, summary, Widgets.spacer(), stop);
        status.setId("build-status");
        status.setMinHeight(Region.USE_PREF_SIZE);
        setContent(new VBox(
                Widgets.header(
                        viewSwitch(),
                        Widgets.spacer(),
                        Widgets.smallButton("Build and run", this::build),
                        Widgets.smallButton("Build a release…", this::release),
                        Widgets.smallButton(
                                "Export project", () -> context.actions().perform(exports::exportProject)),
                        Widgets.iconButton(MaterialDesignC.COG_OUTLINE, "Set up Inform 7", this::setUp)),
                split,
                status));

        settle.setOnFinished(event -> catchUp());
        playtest.onChange(settle::playFromStart);
        context.actions().stage().focusedProperty().addListener((property, was, focused) -> settle.playFromStart());
        lastExport.source().setWanted(false);
        onShowingChange(() -> {
            catchUp();
            lastExport.source().setWanted(isShowing());
        });
        lastExport.onChange(this::show);
        informBuild.onChange(this::show);
        show();
    }

    /** The editor's library is slow to load, so it waits until it is first needed. */
    private AuthorsCodePane own() {
        if (own == null) {
            own = new AuthorsCodePane(context.document(), lastExport);
            own.visibleProperty().bind(showOwn.selectedProperty());
            texts.getChildren().add(own);
        }
        return own;
    }

    /** The plan may have been edited, or the export in another program. */
    private void catchUp() {
        if (isShowing()) {
            own();
            lastExport.code().catchUp();
        }
        lastExport.source().invalidate();
    }

    private Node viewSwitch() {
        ToggleGroup views = new ToggleGroup();
        views.getToggles().addAll(showOwn, showWhole);
        showOwn.getStyleClass().addAll(Styles.SMALL, Styles.LEFT_PILL);
        showWhole.getStyleClass().addAll(Styles.SMALL, Styles.RIGHT_PILL);
        showOwn.setSelected(true);
        views.selectedToggleProperty().addListener((property, was, now) -> {
            if (now == null) {
                was.setSelected(true);
            }
            listLines();
        });

        lines.visibleProperty().bind(showWhole.selectedProperty());
        HBox both = new HBox(showOwn, showWhole);
        both.setId("source-views");
        return both;
    }

    private void setUpLines() {
        lines.setId("source");
        lines.setAccessibleText("Inform 7 source");
        lines.getStyleClass().add(Tweaks.EDGE_TO_EDGE);
        noSource.setWrapText(true);
        lines.setPlaceholder(noSource);
        lines.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        lines.setOnKeyPressed(event -> {
            if (event.isShortcutDown() && event.getCode() == KeyCode.C) {
                Widgets.copy(String.join("\n", lines.getSelectionModel().getSelectedItems()));
                event.consume();
            }
        });
    }

    private void setUpFindings() {
        findings.setId("faults");
        findings.setAccessibleText("Problems in the source");
        findings.getStyleClass().add(Tweaks.EDGE_TO_EDGE);
        findings.setCellFactory(Widgets.wrappingCells(Finding::message, finding -> Widgets.icon(finding.severity())));
        findings.getSelectionModel().selectedItemProperty().addListener((property, old, finding) -> {
            if (finding != null) {
                goTo(finding);
            }
        });
        findings.setOnMouseClicked(event -> editSelected());
        findings.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                editSelected();
            }
        });
    }

    private void editSelected() {
        Finding finding = findings.getSelectionModel().getSelectedItem();
        if (finding != null) {
            goTo(finding);
            if (finding.ownLine() > 0) {
                own().editor().editMarkedLine();
            }
        }
    }

    private void goTo(Finding finding) {
        if (finding.ownLine() > 0) {
            showOwn.setSelected(true);
            own().editor().markLine(finding.ownLine());
        } else if (finding.line() > 0) {
            showWhole.setSelected(true);
            lines.getSelectionModel().clearAndSelect(finding.line() - 1);
            lines.scrollTo(Math.max(0, finding.line() - 2));
        }
    }

    public void build() {
        withInform(informBuild::buildAndRun);
    }

    public void release() {
        withInform(exports::buildRelease);
    }

    /** Runs a build, first asking where Inform is if it cannot be found. */
    private void withInform(Runnable build) {
        bringToFront();
        if (!informBuild.setup().folder().isBlank() || setUp()) {
            context.actions().perform(build);
        }
    }

    /** Whether Inform's folder is now known. */
    public boolean setUp() {
        new InformDialog(context.actions().stage(), informBuild.setup()).showAndWait();
        return !informBuild.setup().folder().isBlank();
    }

    private void listLines() {
        String text = lastExport.source().get().map(now -> now.source().story()).orElse("");
        if (showWhole.isSelected() && !text.equals(listed)) {
            listed = text;
            lines.getItems().setAll(text.lines().toList());
        }
    }

    private String standing() {
        Optional<Rewrite> source = lastExport.source().get();
        String trouble = lastExport.source().trouble();
        if (!trouble.isEmpty()) {
            return trouble;
        }
        return lastExport
                .target()
                .map(path -> (source.filter(now -> now.newer() == AuthorsPart.Newer.PLAN)
                                        .isPresent()
                                ? "Your part has changes that are not yet exported to "
                                : "Last exported to ")
                        + path.getFileName()
                        + (source.filter(now -> !now.keepsAll()).isPresent()
                                ? ". Any edits of yours to the generated lines there are not used."
                                : "."))
                .orElse("Not exported yet. Export a project to go on in the Inform app.");
    }

    private void show() {
        listLines();
        String trouble = lastExport.source().trouble();
        noSource.setText(trouble.isEmpty() ? "The source appears once the plan has a room." : trouble);
        InformBuild.Report report = informBuild.report();
        boolean running = informBuild.interpreter().isPresent();
        summary.setText(report.summary().isEmpty() ? standing() : report.summary());
        summary.pseudoClassStateChanged(Styles.STATE_DANGER, report.failed() || !trouble.isEmpty());
        stop.setVisible(!report.summary().isEmpty());
        stop.setText(informBuild.isBuilding() || running ? "Stop" : "Clear");

        List<Finding> found = Stream.concat(report.findings().stream(), lastExport.findings().stream())
                .toList();
        List<Node> below = running ? List.of(console) : found.isEmpty() ? List.of() : List.of(findings);
        if (!below.equals(split.getItems().subList(1, split.getItems().size()))) {
            // The editor stays where it is, and so keeps the keyboard.
            split.getItems().remove(1, split.getItems().size());
            split.getItems().addAll(below);
            split.setDividerPositions(running ? 0.45 : 0.68);
            if (running) {
                Platform.runLater(console::focusPrompt);
            }
        }
        if (!found.equals(findings.getItems())) {
            findings.getSelectionModel().clearSelection();
            findings.getItems().setAll(found);
        }
        if (!report.equals(reported) && !report.findings().isEmpty()) {
            findings.getSelectionModel().selectFirst();
        }
        reported = report;
    }
}
