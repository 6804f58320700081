package dev.enfilade.ui;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.Styles;
import dev.enfilade.drawing.Ink;
import dev.enfilade.drawing.Lens;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.Painter;
import dev.enfilade.drawing.Picture;
import dev.enfilade.drawing.Raster;
import dev.enfilade.drawing.Sheet;
import dev.enfilade.drawing.Viewport;
import dev.enfilade.editor.Importing;
import dev.enfilade.files.PlanReader;
import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.LengthUnit;
import dev.enfilade.plan.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** Shows what a file would become, with a report, and lets the designer say otherwise before it is opened. */
final class ImportDialog extends Dialog<ButtonType> {
    private static final double WIDTH = 620;
    private static final double HEIGHT = 340;

    private final Importing importing;
    private final ImportForm form;
    private final boolean dark;
    private final CanvasImage picture = new CanvasImage();
    private final ComboBox<Level> level = new ComboBox<>();
    private final Label summary = new Label();
    private final Label failure = new Label();
    private final ProgressBar progress = new ProgressBar();
    private final ListView<Importing.Line> report = new ListView<>();
    private final ButtonType accept = new ButtonType("Import", ButtonBar.ButtonData.OK_DONE);

    ImportDialog(Window owner, Importing importing, Consumer<PlanReader.Opened> accepted) {
        this.importing = importing;
        this.form = new ImportForm(importing);
        this.dark = Objects.equals(Application.getUserAgentStylesheet(), new PrimerDark().getUserAgentStylesheet());
        initOwner(owner);
        setTitle("Import " + importing.name());
        setResizable(true);
        getDialogPane().getStylesheets().addAll(owner.getScene().getStylesheets());
        getDialogPane().setContent(new HBox(16, preview(), form));
        getDialogPane().getContent().setStyle("-fx-padding: 12 16 0 16;");
        getDialogPane().getButtonTypes().addAll(accept, ButtonType.CANCEL);
        Button button = (Button) getDialogPane().lookupButton(accept);
        button.setId("import-accept");
        // What is typed and not yet entered must be seen in the preview before it is accepted.
        button.addEventFilter(ActionEvent.ACTION, event -> {
            if (!form.apply() || importing.preview().isEmpty()) {
                event.consume();
            }
        });
        setOnHidden(event -> {
            importing.cancel();
            importing
                    .preview()
                    .filter(ready -> accept.equals(getResult()))
                    .ifPresent(ready -> Platform.runLater(() -> accepted.accept(ready.opened())));
        });
        importing.onChange(this::refresh);
        refresh();
    }

    private Node preview() {
        summary.setId("import-summary");
        summary.getStyleClass().add(Styles.TEXT_BOLD);
        summary.setMnemonicParsing(false);
        failure.setId("import-failure");
        failure.getStyleClass().add(Styles.DANGER);
        failure.setWrapText(true);
        failure.setMaxWidth(WIDTH - 80);
        level.setConverter(Widgets.shownAs(Level::name));
        level.setAccessibleText("Level shown");
        level.getStyleClass().add(Styles.SMALL);
        level.valueProperty().addListener((property, was, now) -> paint());
        StackPane frame = new StackPane(picture, progress, failure);
        frame.setMinSize(WIDTH, HEIGHT);
        frame.setMaxSize(WIDTH, HEIGHT);
        report.setId("import-report");
        report.setPrefHeight(170);
        report.setCellFactory(list -> {
            ListCell<Importing.Line> cell = Widgets.cells(
                            Importing.Line::text, line -> ProblemsTab.icon(line.severity()))
                    .call(list);
            cell.setWrapText(true);
            cell.setStyle("-fx-cell-size: -1; -fx-padding: 3 6;");
            return cell;
        });
        report.setPlaceholder(new Label());
        VBox.setVgrow(report, Priority.ALWAYS);
        HBox top = new HBox(8, summary, Widgets.spacer(), level);
        top.setAlignment(Pos.CENTER_LEFT);
        top.setMinHeight(32);
        Button copy = Widgets.smallButton(
                "Copy",
                () -> Widgets.copy(
                        report.getItems().stream().map(Importing.Line::text).collect(Collectors.joining("\n"))));
        HBox over = new HBox(8, Widgets.heading("Repaired, guessed and left out"), Widgets.spacer(), copy);
        over.setAlignment(Pos.CENTER_LEFT);
        VBox column = new VBox(6, top, frame, over, report);
        column.setPrefWidth(WIDTH);
        HBox.setHgrow(column, Priority.ALWAYS);
        return column;
    }

    private void refresh() {
        Optional<Importing.Preview> ready = importing.preview();
        summary.setText(ready.map(Importing.Preview::summary).orElse(importing.stage()));
        failure.setText(importing.failure());
        progress.setVisible(!importing.stage().isEmpty());
        picture.setOpacity(ready.isPresent() ? 1 : 0.12);
        report.getItems().setAll(ready.map(Importing.Preview::report).orElse(List.of()));
        report.setPlaceholder(Widgets.muted(ready.isPresent() ? "Nothing: it was read as it stands." : ""));
        getDialogPane().lookupButton(accept).setDisable(ready.isEmpty());
        ready.map(preview -> preview.opened().plan()).ifPresent(plan -> {
            Level shown = level.getValue();
            level.getItems().setAll(plan.levels());
            level.setValue(plan.level(shown == null ? plan.mainLevel() : shown.number())
                    .or(() -> plan.level(plan.mainLevel()))
                    .orElse(null));
        });
        level.setVisible(level.getItems().size() > 1);
        form.refresh();
        paint();
    }

    private void paint() {
        Level shown = level.getValue();
        importing.preview().filter(ready -> shown != null).ifPresent(ready -> {
            Picture plan = Picture.of(
                    ready.narration().analysis(), shown.number(), new Lens(Set.of(), 0, Map.of(), List.of()));
            Viewport view = new Viewport(new Point(0, 0), 1, WIDTH, HEIGHT).fitted(plan.extent());
            List<Mark> marks = new ArrayList<>(plan.marks(view));
            marks.addAll(Sheet.scaleBar(view.toPlan(WIDTH - 16, HEIGHT - 14), view.scale(), LengthUnit.METRES));
            double density = getOwner().getOutputScaleX();
            picture.repaint(WIDTH, HEIGHT, density, bitmap -> {
                Painter painter = new Painter(new Raster(bitmap, density), view, dark);
                painter.rule(0, 0, WIDTH + 1, HEIGHT + 1, Ink.PAPER);
                painter.paint(marks, Work.TO_THE_END);
            });
        });
    }
}
