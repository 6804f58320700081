package dev.enfilade.ui.canvas;

import atlantafx.base.theme.Styles;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.tools.FurnishTool;
import dev.enfilade.furnishing.catalogue.Catalogue;
import dev.enfilade.furnishing.catalogue.LayoutPlan;
import dev.enfilade.ui.common.ViewState;
import dev.enfilade.ui.common.Widgets;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The controls of a furnishing that is being previewed. */
final class FurnishCard extends VBox {
    private static final int MOST_LINES = 5;

    private final Document document;
    private final FurnishTool tool;
    private final Label subject = Widgets.heading("");
    private final ComboBox<Optional<LayoutPlan>> plans = new ComboBox<>();
    private final Label seed = Widgets.muted("");
    private final Button keep;
    private final Label report = new Label();
    private boolean refreshing;

    FurnishCard(Document document, ViewState state, Runnable done) {
        super(5);
        this.document = document;
        this.tool = state.tools.furnish;
        setId("furnish-card");
        getStyleClass().add("card");
        subject.setMinWidth(0);
        subject.setMaxWidth(150);
        plans.setId("furnish-plan");
        plans.setAccessibleText("What to furnish it as");
        plans.getStyleClass().add(Styles.SMALL);
        plans.setPrefWidth(150);
        plans.setVisibleRowCount(14);
        plans.setConverter(
                Widgets.shownAs(plan -> plan.map(each -> "as " + each.name()).orElse("by name or use")));
        plans.setOnAction(event -> {
            if (!refreshing && plans.getValue() != null) {
                tool.choose(plans.getValue());
            }
        });
        plans.setOnHidden(event -> done.run());
        Button another = Widgets.smallButton("Another seed", () -> {
            tool.reseed(tool.seed() + 1);
            done.run();
        });
        another.setId("furnish-another");
        keep = Widgets.smallButton("Keep", () -> {
            tool.finish();
            done.run();
        });
        keep.setId("furnish-keep");
        keep.getStyleClass().add(Styles.ACCENT);
        Button cancel = Widgets.smallButton("Cancel", () -> {
            tool.cancel();
            done.run();
        });
        HBox controls = new HBox(6, subject, plans, another, seed, keep, cancel);
        controls.setAlignment(Pos.CENTER_LEFT);
        report.setId("furnish-report");
        report.setWrapText(true);
        report.setMaxWidth(520);
        getChildren().addAll(controls, report);
        tool.onChange(() -> {
            refresh();
            state.hint.set(state.tool.get().hint());
        });
        setVisible(false);
    }

    private void refresh() {
        setVisible(tool.isUnderWay());
        if (tool.isUnderWay()) {
            refreshing = true;
            List<Optional<LayoutPlan>> choices = Stream.concat(
                            Stream.of(Optional.<LayoutPlan>empty()),
                            Catalogue.of(document.plan()).plans().stream()
                                    .filter(plan -> plan.kind() != LayoutPlan.Kind.BLOCK)
                                    .sorted(Comparator.comparing(LayoutPlan::kind)
                                            .thenComparing(LayoutPlan::name))
                                    .map(Optional::of))
                    .toList();
            if (!choices.equals(plans.getItems())) {
                plans.getItems().setAll(choices);
            }
            plans.setValue(tool.chosen());
            refreshing = false;
            subject.setText(tool.subject());
            seed.setText("seed " + tool.seed());
            keep.setDisable(!tool.isReady());
            List<String> lines = tool.report();
            report.setText(
                    tool.isBusy()
                            ? "Furnishing…"
                            : String.join("\n", lines.subList(0, Math.min(MOST_LINES, lines.size())))
                                    + (lines.size() > MOST_LINES
                                            ? "\nand " + (lines.size() - MOST_LINES) + " more, in the tooltip"
                                            : ""));
            report.setTooltip(
                    lines.size() > MOST_LINES
                            ? Widgets.tooltip(lines.stream().limit(40).collect(Collectors.joining("\n")))
                            : null);
        }
    }
}
