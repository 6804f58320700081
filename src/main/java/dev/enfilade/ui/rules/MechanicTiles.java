package dev.enfilade.ui.rules;

import dev.enfilade.editor.rules.Mechanic;
import dev.enfilade.game.narration.RuleSentence;
import dev.enfilade.plan.Element;
import dev.enfilade.text.Keyword;
import dev.enfilade.ui.common.Widgets;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** A button for each mechanic. With an element selected, only for those in which it can have a part. */
final class MechanicTiles extends VBox {
    private static final int COLUMNS = 3;

    private final Label heading = new Label();
    private final GridPane grid = new GridPane();
    private final Map<Mechanic, Button> tiles = new EnumMap<>(Mechanic.class);

    MechanicTiles(Consumer<Mechanic> begin) {
        heading.getStyleClass().add("pane-heading");
        heading.setMnemonicParsing(false);
        grid.setId("mechanics");
        for (int i = 0; i < COLUMNS; i++) {
            ColumnConstraints column = new ColumnConstraints();
            column.setPercentWidth(100.0 / COLUMNS);
            grid.getColumnConstraints().add(column);
        }
        for (Mechanic mechanic : Mechanic.values()) {
            tiles.put(mechanic, tile(mechanic, begin));
        }
        ScrollPane scroll = new ScrollPane(grid);
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        setVgrow(scroll, Priority.ALWAYS);
        getChildren().addAll(Widgets.header(heading), scroll);
    }

    private static Button tile(Mechanic mechanic, Consumer<Mechanic> begin) {
        Label title = new Label(mechanic.title(), new FontIcon(mechanic.icon()));
        title.getStyleClass().add("pane-heading");
        Label purpose = Widgets.muted(mechanic.purpose());
        purpose.setWrapText(true);
        Button tile = new Button("", new VBox(3, title, purpose));
        tile.setId("mechanic-" + Keyword.of(mechanic));
        tile.setAccessibleText(mechanic.title());
        tile.setAccessibleHelp(mechanic.purpose());
        tile.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        tile.setMaxWidth(Double.MAX_VALUE);
        tile.setMinWidth(0);
        purpose.prefWidthProperty().bind(tile.widthProperty().subtract(22));
        tile.setOnAction(event -> begin.accept(mechanic));
        return tile;
    }

    void show(Optional<Element> subject, RuleSentence sentence) {
        List<Mechanic> suiting =
                subject.map(element -> Mechanic.suiting(element, sentence)).orElse(List.of());
        heading.setText(
                suiting.isEmpty()
                        ? "Add a mechanic"
                        : "Add a mechanic for "
                                + sentence.thing(subject.orElseThrow().id()));
        List<Mechanic> offered = suiting.isEmpty() ? List.of(Mechanic.values()) : suiting;
        if (!offered.equals(grid.getUserData())) {
            grid.setUserData(offered);
            grid.getChildren().clear();
            for (int i = 0; i < offered.size(); i++) {
                grid.add(tiles.get(offered.get(i)), i % COLUMNS, i / COLUMNS);
            }
        }
    }
}
