package dev.enfilade.ui.panels;

import dev.enfilade.editor.writing.Preview;
import dev.enfilade.text.Keyword;
import dev.enfilade.ui.common.Widgets;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/** Shows what the player will read, in the type of the play pane. */
final class PreviewText extends VBox {
    private final VBox page = new VBox();
    private final ScrollPane scroll = new ScrollPane(page);
    private List<Preview.Line> shown = List.of();

    PreviewText() {
        setId("preview");
        page.setId("preview-text");
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        VBox.setVgrow(scroll, Priority.ALWAYS);
        Label caption = Widgets.muted("As the player reads it");
        caption.getStyleClass().add("preview-caption");
        getChildren().addAll(caption, scroll);
    }

    void show(List<Preview.Line> lines) {
        if (!lines.equals(shown)) {
            shown = lines;
            page.getChildren().setAll(lines.stream().map(PreviewText::paragraph).toList());
            // The reply to a command comes last, and is what is being written.
            scroll.setVvalue(
                    lines.stream().anyMatch(line -> line.voice() == Preview.Voice.PLAYER) ? 1 : scroll.getVvalue());
        }
    }

    private static TextFlow paragraph(Preview.Line line) {
        TextFlow flow = new TextFlow(new Text(line.voice() == Preview.Voice.PLAYER ? "> " + line.text() : line.text()));
        flow.getStyleClass().add("voice-" + Keyword.of(line.voice()));
        return flow;
    }
}
