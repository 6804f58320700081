package dev.enfilade.ui.shell;

import atlantafx.base.theme.Styles;
import dev.enfilade.editor.document.BackgroundLane;
import dev.enfilade.editor.inspector.LocationProbe;
import dev.enfilade.editor.session.Workspace;
import dev.enfilade.geometry.Point;
import dev.enfilade.locations.Locations;
import dev.enfilade.text.Numbers;
import dev.enfilade.ui.common.ViewState;
import dev.enfilade.ui.common.Widgets;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.geometry.Pos;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.util.Duration;

/** The tool's hint or the latest news, and the location and position under the pointer, the zoom and analysis time. */
final class StatusLine extends HBox {
    private final StringProperty news = new SimpleStringProperty("");
    private final PauseTransition fade = new PauseTransition(Duration.seconds(5));

    StatusLine(Workspace workspace, ViewState state) {
        super(16);
        setId("status");
        Label hint = new Label();
        hint.textProperty().bind(Bindings.when(news.isEmpty()).then(state.hint).otherwise(news));
        hint.setId("hint");
        workspace.notices().onNews(told -> {
            news.set(told.text());
            hint.pseudoClassStateChanged(Styles.STATE_DANGER, told.refusal());
            fade.playFromStart();
        });
        news.addListener((property, old, text) -> hint.pseudoClassStateChanged(Styles.STATE_DANGER, false));
        state.tool.addListener((property, old, tool) -> news.set(""));
        fade.setOnFinished(event -> news.set(""));
        Label position = figure();
        position.textProperty()
                .bind(state.pointer.map(pointer -> pointer.map(
                                at -> workspace.document().plan().unit().length(at.x()) + "; "
                                        + workspace.document().plan().unit().length(at.y()))
                        .orElse("")));
        Label probe = new Label();
        probe.setId("probe");
        probe.setMaxWidth(320);
        probe.setMinWidth(USE_PREF_SIZE);
        BackgroundLane probing = workspace.background();
        Runnable look = () -> {
            Locations locations = workspace.analysis().locations();
            int level = workspace.document().level();
            Optional<Point> pointer =
                    state.pointer.get().filter(at -> !workspace.document().isPreviewing());
            probing.submit(
                    work -> pointer.map(at -> LocationProbe.at(locations, level, at))
                            .orElse(""),
                    probe::setText);
        };
        state.pointer.addListener((property, old, at) -> look.run());
        workspace.onAnalysis(look);
        Label zoom = figure();
        zoom.textProperty()
                .bind(state.viewport.map(view -> Numbers.format(view.scale(), view.scale() < 10 ? 2 : 0) + " px/m"));
        Label time = figure();
        ProgressBar progress = new ProgressBar(0);
        Hyperlink stop = new Hyperlink("Stop");
        stop.setOnAction(event -> workspace.stopAnalysing());
        HBox busy = new HBox(8, new Label("Analysing"), progress, stop);
        busy.setAlignment(Pos.CENTER);
        busy.setMinWidth(USE_PREF_SIZE);
        BooleanProperty slow = new SimpleBooleanProperty();
        slow.addListener((property, was, on) -> progress.setProgress(on ? ProgressBar.INDETERMINATE_PROGRESS : 0));
        Widgets.showWhen(busy, slow);
        PauseTransition patience = new PauseTransition(Duration.millis(300));
        patience.setOnFinished(event -> slow.set(workspace.isAnalysing()));
        workspace.document().onChange(patience::play);
        PauseTransition soon = new PauseTransition(Duration.millis(200));
        soon.setOnFinished(event -> {
            int areas = workspace.narration().story().places().size();
            time.setText(
                    areas == 0
                            ? ""
                            : areas + (areas == 1 ? " area" : " areas") + " · "
                                    + Numbers.format(workspace.analysisTime().toNanos() / 1e6, 1) + " ms");
        });
        workspace.onAnalysis(() -> {
            slow.set(false);
            patience.playFromStart();
            soon.play();
        });
        getChildren().addAll(hint, Widgets.spacer(), busy, probe, position, zoom, time);
    }

    private static Label figure() {
        Label label = new Label();
        label.setMinWidth(USE_PREF_SIZE);
        return label;
    }
}
