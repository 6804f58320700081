package dev.enfilade.ui;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.enfilade.editor.Document;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Placed;
import dev.enfilade.plan.Region;
import dev.enfilade.plan.Relation;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.javafx.FontIcon;

/** The quests, regions and relations, and the elements of the level in view, as a list that shares the canvas's selection. */
final class OutlinePane extends VBox {
    private record Row(String id, ElementKind kind, String label) {}

    private final Document document;
    private final ListView<Row> list = new ListView<>();
    private final PauseTransition settle = new PauseTransition(Duration.millis(120));
    private boolean refreshing;

    OutlinePane(Document document, ViewState state) {
        this.document = document;
        list.setId("outline");
        list.setAccessibleText("Outline");
        list.getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
        list.setCellFactory(Widgets.cells(Row::label, row -> new FontIcon(Widgets.icon(row.kind.title()))));
        list.getSelectionModel().selectedItemProperty().addListener((property, old, row) -> {
            if (!refreshing && row != null) {
                document.select(row.id);
                document.plan()
                        .find(Placed.class, row.id)
                        .ifPresent(element -> state.reveal(element.box().centre()));
            }
        });
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.DELETE || event.getCode() == KeyCode.BACK_SPACE) {
                document.deleteSelection();
            }
        });
        VBox.setVgrow(list, Priority.ALWAYS);
        getChildren().addAll(Widgets.header(Widgets.heading("Outline")), list);
        settle.setOnFinished(event -> refresh());
        document.onChange(settle::playFromStart);
    }

    private void refresh() {
        Stream<Element> placed = document.plan()
                .on(document.level(), Placed.class)
                .sorted(Comparator.comparing(
                        element -> element.kind() == ElementKind.DOOR ? ElementKind.QUEST : element.kind()))
                .map(Element.class::cast);
        List<Row> rows = Stream.of(
                        document.quests().stream(),
                        document.plan().all(Region.class),
                        placed,
                        document.plan().all(Relation.class))
                .<Element>flatMap(elements -> elements)
                .map(element -> new Row(element.id(), element.kind(), label(element)))
                .toList();
        refreshing = true;
        if (!rows.equals(list.getItems())) {
            list.getItems().setAll(rows);
        }
        String selected = document.selection().map(Element::id).orElse("");
        int index = IntStream.range(0, rows.size())
                .filter(i -> rows.get(i).id.equals(selected))
                .findFirst()
                .orElse(-1);
        if (index != list.getSelectionModel().getSelectedIndex()) {
            list.getSelectionModel().clearAndSelect(index);
            list.scrollTo(index < 0 ? 0 : Math.max(0, index - 5));
        }
        refreshing = false;
    }

    private static String label(Element element) {
        if (!element.name().isBlank()) {
            return element.name();
        }
        return element instanceof Landmark sign && !sign.text().isBlank()
                ? sign.text().replaceAll("\\s+", " ")
                : element.label() + " " + element.id();
    }
}
