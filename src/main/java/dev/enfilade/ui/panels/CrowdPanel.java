package dev.enfilade.ui.panels;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.session.CrowdModel;
import dev.enfilade.people.crowd.Finding;
import dev.enfilade.people.crowd.Scenario;
import dev.enfilade.people.crowd.SimulationResult;
import dev.enfilade.plan.usage.TimeRange;
import dev.enfilade.text.Numbers;
import dev.enfilade.text.RefusalException;
import dev.enfilade.ui.common.OccupancyChart;
import dev.enfilade.ui.common.Widgets;
import dev.enfilade.ui.common.WindowContext;
import dev.enfilade.ui.dialogs.ComparisonDialog;
import dev.enfilade.ui.dialogs.UsageDialogs;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Starts a crowd simulation, and shows the rooms' occupancy and the findings. */
public final class CrowdPanel extends Panel {
    private static final String INVITATION = "Name or label the rooms, and press Simulate.";

    private final WindowContext context;
    private final CrowdModel crowd;
    private final TextField people = field("People", "", "auto");
    private final TextField hours = field("Hours", "8", "");
    private final TextField from = field("From", "9:00", "");
    private final TextField alarm = field("Alarm at", "", "never");
    private final TextField seed = field("Seed", "1", "");
    private final Button run = Widgets.smallButton("Simulate", this::runOrStop);
    private final Label summary = new Label(INVITATION);
    private final ListView<Finding> findings = new ListView<>();
    private final OccupancyChart chart = new OccupancyChart();
    private String guessed = "";
    private Optional<SimulationResult> shown = Optional.empty();

    public CrowdPanel(WindowContext context, CrowdModel crowd) {
        super("Crowd");
        this.context = context;
        this.crowd = crowd;
        run.setId("crowd-run");
        run.getStyleClass().add(Styles.ACCENT);
        HBox settings = new HBox(5);
        for (TextField field : List.of(people, hours, from, alarm, seed)) {
            Label name = Widgets.muted(field.getAccessibleText());
            name.setMinWidth(Region.USE_PREF_SIZE);
            field.setOnAction(event -> simulate());
            settings.getChildren().addAll(name, field);
        }
        Button compare = Widgets.smallButton("Compare…", this::compare);
        compare.setId("crowd-compare");
        compare.setTooltip(Widgets.tooltip("This run beside the one before"));
        settings.getChildren()
                .addAll(
                        run,
                        Widgets.spacer(),
                        Widgets.smallButton(
                                "Schedule…", () -> context.actions().perform(() -> UsageDialogs.schedule(context))),
                        compare);
        settings.setAlignment(Pos.CENTER_LEFT);
        summary.setId("crowd-summary");
        summary.setWrapText(true);
        summary.setMinHeight(Region.USE_PREF_SIZE);
        findings.setId("crowd-findings");
        findings.setAccessibleText("Crowded rooms, bottlenecks and unused furniture");
        findings.getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
        findings.setPlaceholder(Widgets.muted(""));
        findings.setCellFactory(Widgets.wrappingCells(Finding::message, finding -> new FontIcon(icon(finding.kind()))));
        findings.getSelectionModel()
                .selectedItemProperty()
                .addListener(
                        (property, old, finding) -> Optional.ofNullable(finding).ifPresent(this::reveal));
        SplitPane results = new SplitPane(chart, findings);
        results.setDividerPositions(0.5);
        VBox.setVgrow(results, Priority.ALWAYS);
        setIdle(true);
        Widgets.showWhen(results, Bindings.not(idle()));
        VBox head = new VBox(4, settings, new CrowdPlayer(context, crowd), summary);
        head.setId("crowd-head");
        VBox all = new VBox(head, results);
        all.setMinHeight(0);
        setContent(all);
        crowd.onChange(() -> {
            refresh();
            compare.setDisable(crowd.result().isEmpty() || crowd.previous().isEmpty());
        });
        compare.setDisable(true);
        context.document().onChange(this::refresh);
    }

    private static TextField field(String name, String value, String prompt) {
        TextField field = new TextField(value);
        field.setId("crowd-" + name.toLowerCase(Locale.ROOT).replace(' ', '-'));
        field.setAccessibleText(name);
        field.setPromptText(prompt);
        field.setPrefWidth(52);
        field.setMinWidth(40);
        field.getStyleClass().add(Styles.SMALL);
        return field;
    }

    private static Ikon icon(Finding.Kind kind) {
        return switch (kind) {
            case WARNING -> MaterialDesignA.ALERT_OUTLINE;
            case CROWDED -> MaterialDesignA.ACCOUNT_GROUP_OUTLINE;
            case BOTTLENECK -> MaterialDesignD.DOOR;
            case UNUSED -> MaterialDesignS.SOFA_OUTLINE;
        };
    }

    private void runOrStop() {
        if (crowd.isRunning()) {
            crowd.stop();
        } else {
            simulate();
        }
    }

    public void simulate() {
        context.actions().perform(this::bringToFront);
        List<String> typed = Stream.of(people, hours, from, alarm, seed)
                .map(field -> field.getText().strip())
                .toList();
        crowd.run(usual -> {
            int start = TimeRange.minutes(typed.get(2));
            Scenario day = new Scenario(
                    typed.get(0).isEmpty() ? usual.getAsInt() : Numbers.parseWhole(typed.get(0)),
                    Numbers.parse(typed.get(1)),
                    Numbers.parseWhole(typed.get(4)),
                    start,
                    OptionalDouble.empty());
            return typed.get(3).isEmpty() ? day : day.withAlarm(TimeRange.until(start, typed.get(3)));
        });
    }

    private void refresh() {
        Optional<SimulationResult> result = crowd.result();
        run.setText(crowd.isRunning() ? "Stop" : "Simulate");
        summary.pseudoClassStateChanged(Styles.STATE_DANGER, !crowd.failure().isEmpty());
        summary.setText(
                crowd.isRunning()
                        ? "Simulating… " + (int) (100 * crowd.progress()) + "%"
                        : !crowd.failure().isEmpty()
                                ? crowd.failure()
                                : result.map(this::headline).orElse(INVITATION));
        if (!Widgets.isSame(result, shown)) {
            shown = result;
            setIdle(result.isEmpty());
            // So that the next design is tried with the same crowd.
            if (result.isPresent() && people.getText().isBlank()) {
                guessed = String.valueOf(result.get().scenario().people());
                people.setText(guessed);
            } else if (result.isEmpty() && people.getText().equals(guessed)) {
                people.clear();
            }
            findings.getItems().setAll(result.map(Finding::in).orElse(List.of()));
            ((Label) findings.getPlaceholder())
                    .setText(result.isEmpty() ? "" : "No room is crowded, nobody queues, and every seat is used.");
        }
        chart.show(result, context.document().selectedIds());
    }

    private String headline(SimulationResult result) {
        return (crowd.isStale() ? "The plan has changed since this run. " : "")
                + result.summary().entrySet().stream()
                        .map(figure -> figure.getKey() + ": " + figure.getValue())
                        .collect(Collectors.joining(" · "));
    }

    /** Selects what a finding is about, and goes to the moment at which a room is fullest. */
    private void reveal(Finding finding) {
        Document document = context.document();
        document.select(finding.elements());
        if (!document.selectionBox().isEmpty()) {
            context.state().reveal(document.selectionBox().centre());
        }
        finding.seconds().ifPresent(crowd::seek);
    }

    public void compare() {

        if (crowd.result().isEmpty() || crowd.previous().isEmpty()) {
            throw new RefusalException("simulate one design, then change it or open another, and simulate that");
        }
        new ComparisonDialog(
                        context, crowd.previous().orElseThrow(), crowd.result().orElseThrow())
                .show();
    }
}
