package dev.enfilade.ui.panels;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.editor.session.SuggestionModel;
import dev.enfilade.people.knowledge.BehaviourDistribution;
import dev.enfilade.people.knowledge.RoomUse;
import dev.enfilade.plan.usage.Activity;
import dev.enfilade.plan.usage.UsageSettings;
import dev.enfilade.text.Keyword;
import dev.enfilade.text.Numbers;
import dev.enfilade.ui.common.ViewState;
import dev.enfilade.ui.common.Widgets;
import dev.enfilade.ui.common.WindowContext;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.control.Slider;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** The behaviour distribution as a heat map: a row for each room, a column for each activity, and arrows where an edit moved it. */
final class DistributionTable extends VBox {
    private final SuggestionModel suggestionModel;
    private final ViewState state;
    private final TableView<RoomUse> table = new TableView<>();
    private final Slider weighting = new Slider(0, 1, UsageSettings.USUAL.weighting());
    private final Map<Activity, TableColumn<RoomUse, RoomUse>> columns = new EnumMap<>(Activity.class);
    private BehaviourDistribution distribution = BehaviourDistribution.NONE;
    private double greatest;
    private boolean refreshing;

    DistributionTable(WindowContext context, SuggestionModel suggestionModel) {
        this.suggestionModel = suggestionModel;
        this.state = context.state();
        table.setId("distribution");
        table.setAccessibleText("Share of time, in per cent");
        table.getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        table.setPlaceholder(Widgets.muted("No room is known to be for anything yet."));
        TableColumn<RoomUse, String> room = new TableColumn<>("Room");
        room.setCellValueFactory(
                cell -> new ReadOnlyStringWrapper(cell.getValue().room().label()));
        room.setMinWidth(110);
        table.getColumns().add(room);
        Arrays.stream(Activity.values())
                .forEach(activity -> table.getColumns().add(columns.computeIfAbsent(activity, this::column)));
        table.setOnMouseClicked(
                event -> Optional.ofNullable(table.getSelectionModel().getSelectedItem())
                        .ifPresent(use -> context.document().select(use.room().id())));
        weighting.setId("weighting");
        weighting.setPrefWidth(90);
        weighting.setBlockIncrement(0.1);
        weighting.getStyleClass().add(Styles.SMALL);
        weighting.setAccessibleText("How much labels count against furniture");
        weighting.valueProperty().addListener((property, old, value) -> {
            if (!refreshing) {
                suggestionModel.setWeighting(value.doubleValue());
            }
        });
        Widgets.follow(context.document(), () -> {
            refreshing = true;
            if (!weighting.isValueChanging()) {
                weighting.setValue(context.document().plan().usage().weighting());
            }
            refreshing = false;
        });
        setVgrow(table, Priority.ALWAYS);
        getChildren()
                .addAll(
                        Widgets.header(
                                Widgets.heading("Time, in %"),
                                Widgets.spacer(),
                                Widgets.muted("By furniture"),
                                weighting,
                                Widgets.muted("by label")),
                        table);
        suggestionModel.programme().onChange(this::refresh);
        state.dark.addListener((property, was, dark) -> table.refresh());
    }

    private TableColumn<RoomUse, RoomUse> column(Activity activity) {
        TableColumn<RoomUse, RoomUse> column = new TableColumn<>(Keyword.title(activity));
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
        column.setComparator(
                Comparator.comparingDouble(use -> distribution.of(use.room().id(), activity)));
        column.setCellFactory(same -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable RoomUse use, boolean empty) {
                super.updateItem(use, empty);
                double share =
                        empty || use == null ? 0 : distribution.of(use.room().id(), activity);
                int change = empty || use == null
                        ? 0
                        : suggestionModel.change(use.room().id(), activity);
                setText(
                        share == 0 && change == 0
                                ? null
                                : String.format(Locale.ROOT, "%.1f", 100 * share)
                                        + (change == 0 ? "" : change > 0 ? " ▲" : " ▼"));
                Color heat = Widgets.colour(DrawingStyle.NODE, state.dark.get());
                setStyle(String.format(
                        Locale.ROOT,
                        "-fx-alignment: center; -fx-font-weight: %s; -fx-background-color: rgba(%d, %d, %d, %.2f);",
                        change == 0 ? "normal" : "bold",
                        (int) (255 * heat.getRed()),
                        (int) (255 * heat.getGreen()),
                        (int) (255 * heat.getBlue()),
                        share == 0 ? 0 : 0.55 * Math.sqrt(share / greatest)));
            }
        });
        return column;
    }

    private void refresh() {
        suggestionModel.programme().get().ifPresent(programme -> {
            distribution = programme.distribution();
            greatest = distribution.shares().values().stream()
                    .flatMap(row -> row.values().stream())
                    .mapToDouble(share -> share)
                    .max()
                    .orElse(1);
            columns.forEach((activity, column) -> column.setText(
                    Keyword.title(activity) + "\n" + Numbers.format(100 * distribution.of(activity), 0)));
            table.getItems()
                    .setAll(programme.rooms().stream()
                            .filter(use -> !use.label().isEmpty()
                                    || distribution.of(use.room().id()) > 0)
                            .toList());
            table.sort();
            table.refresh();
            table.getItems().stream()
                    .filter(use -> Arrays.stream(Activity.values())
                            .anyMatch(activity ->
                                    suggestionModel.change(use.room().id(), activity) != 0))
                    .findFirst()
                    .ifPresent(table::scrollTo);
        });
    }
}
