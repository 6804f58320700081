package dev.enfilade.ui.rules;

import dev.enfilade.editor.rules.RuleListing;
import dev.enfilade.text.Keyword;
import dev.enfilade.ui.common.Widgets;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.jspecify.annotations.Nullable;

/** Shows a rule as its sentence, over whatever is wrong with it. */
final class RuleCell extends ListCell<RuleListing> {
    /** The cell's padding, and room for the list's scroll bar. */
    private static final double MARGINS = 36;

    private final TextFlow sentence = new TextFlow();
    private final Label trouble = Widgets.muted("");
    private final VBox face = new VBox(2, sentence, trouble);

    RuleCell(ListView<RuleListing> list, Consumer<RuleListing> pick) {
        setPrefWidth(0);
        getStyleClass().add("wrapping");
        trouble.setWrapText(true);
        face.prefWidthProperty().bind(list.widthProperty().subtract(MARGINS));
        face.setMinWidth(USE_PREF_SIZE);
        face.setMaxWidth(USE_PREF_SIZE);
        Widgets.showWhen(trouble, trouble.textProperty().isNotEmpty());
        setOnMouseClicked(event -> Optional.ofNullable(getItem()).ifPresent(pick));
    }

    @Override
    protected double computePrefHeight(double width) {
        return getGraphic() == null
                ? super.computePrefHeight(width)
                : face.prefHeight(face.getPrefWidth()) + snappedTopInset() + snappedBottomInset();
    }

    @Override
    protected void updateItem(@Nullable RuleListing rule, boolean empty) {
        super.updateItem(rule, empty);
        setGraphic(empty || rule == null ? null : face);
        if (rule != null) {
            sentence.getChildren()
                    .setAll(rule.pieces().stream().map(RuleCell::text).toList());
            if (!rule.name().isEmpty()) {
                sentence.getChildren().add(0, text(new RuleListing.Piece(RuleListing.Voice.NAME, rule.name() + ": ")));
            }
            trouble.setText(rule.trouble());
            trouble.setGraphic(Widgets.icon(rule.severity()));
            setAccessibleText(rule.name() + " " + rule.sentence() + " " + rule.trouble());
        }
    }

    private static Text text(RuleListing.Piece piece) {
        Text text = new Text(piece.text());
        text.getStyleClass().add("voice-" + Keyword.of(piece.voice()));
        return text;
    }
}
