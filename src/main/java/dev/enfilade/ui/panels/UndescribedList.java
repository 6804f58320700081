package dev.enfilade.ui.panels;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.enfilade.editor.document.Derived;
import dev.enfilade.editor.writing.Subject;
import dev.enfilade.ui.common.Widgets;
import dev.enfilade.ui.common.WindowContext;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.collections.FXCollections;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Lists what has no description yet, one sort at a time. */
final class UndescribedList extends VBox {
    private final Derived<List<Subject>> subjects;
    private final ComboBox<Subject.Sort> sort =
            new ComboBox<>(FXCollections.observableArrayList(Subject.Sort.values()));
    private final Label count = Widgets.muted("");
    private final Label nothing = new Label();
    private final ListView<Subject> list = new ListView<>();
    private final PauseTransition settle = new PauseTransition(Duration.millis(200));
    private String marked = "";

    /**
     * An empty list.
     *
     * @param pick is given the id of a subject that is clicked
     * @param next goes to the next one in the list
     */
    UndescribedList(WindowContext context, Consumer<String> pick, Runnable next) {
        subjects = context.scheduler().<List<Subject>>derived(List.of()).follow(context.live()::analysis, Subject::all);
        sort.setId("undescribed-sort");
        sort.setAccessibleText("What to list");
        sort.getStyleClass().add(Styles.SMALL);
        sort.setConverter(Widgets.shownAs(Subject.Sort::title));
        sort.setValue(Subject.Sort.PLACES);
        sort.valueProperty().addListener((property, old, now) -> show());
        count.setId("undescribed-count");
        list.setId("undescribed");
        list.setAccessibleText("What has no description yet");
        list.getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
        list.setPrefHeight(150);
        list.setPlaceholder(nothing);
        list.setCellFactory(view -> new Cell(pick));
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER && !list.getSelectionModel().isEmpty()) {
                pick.accept(list.getSelectionModel().getSelectedItem().id());
            }
        });
        HBox header = Widgets.header(
                Widgets.heading("No description yet"),
                Widgets.spacer(),
                Widgets.iconButton(MaterialDesignS.SKIP_NEXT_OUTLINE, "Next with no description (Ctrl+Enter)", next));
        header.getChildren().add(1, count);
        HBox filter = new HBox(sort);
        filter.setPadding(new Insets(4, 8, 4, 8));
        getChildren().addAll(header, filter, list);
        settle.setOnFinished(event -> subjects.refresh());
        context.live().onChange(settle::playFromStart);
        subjects.onChange(this::show);
    }

    Derived<List<Subject>> subjects() {
        return subjects;
    }

    /** The subjects of the sort that is listed, described or not. */
    List<Subject> ofChosenSort() {
        return subjects.get().stream()
                .filter(subject -> subject.sort() == sort.getValue())
                .toList();
    }

    void focus() {
        list.requestFocus();
    }

    /** Marks the row of the subject that is being written, if it has one. */
    void mark(String id) {
        if (!id.equals(marked)) {
            marked = id;
            showMark();
            if (!list.isHover() && !list.getSelectionModel().isEmpty()) {
                list.scrollTo(Math.max(0, list.getSelectionModel().getSelectedIndex() - 2));
            }
        }
    }

    private void showMark() {
        list.getItems().stream()
                .filter(subject -> subject.id().equals(marked))
                .findFirst()
                .ifPresentOrElse(list.getSelectionModel()::select, list.getSelectionModel()::clearSelection);
    }

    private void show() {
        List<Subject> all = ofChosenSort();
        List<Subject> left =
                all.stream().filter(subject -> !subject.described()).toList();
        count.setText(all.isEmpty() ? "" : String.format(Locale.ROOT, "%,d of %,d", left.size(), all.size()));
        nothing.setText(all.isEmpty() ? "The plan has none of these." : "All of these are described.");
        if (!left.equals(list.getItems())) {
            list.getItems().setAll(left);
            showMark();
        }
    }

    private static final class Cell extends ListCell<Subject> {
        private final Label name = new Label();
        private final Label where = Widgets.muted("");
        private final HBox face = new HBox(8, name, where);

        Cell(Consumer<String> pick) {
            setPrefWidth(0);
            name.setMnemonicParsing(false);
            where.setPrefWidth(0);
            where.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(where, Priority.ALWAYS);
            face.setAlignment(Pos.CENTER_LEFT);
            setOnMouseClicked(
                    event -> Optional.ofNullable(getItem()).map(Subject::id).ifPresent(pick));
        }

        @Override
        protected void updateItem(@Nullable Subject subject, boolean empty) {
            super.updateItem(subject, empty);
            setGraphic(empty || subject == null ? null : face);
            if (subject != null) {
                name.setText(subject.name());
                where.setText(subject.where());
                setAccessibleText(subject.name() + " " + subject.where());
            }
        }
    }
}
