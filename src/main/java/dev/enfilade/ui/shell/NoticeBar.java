package dev.enfilade.ui.shell;

import atlantafx.base.theme.Styles;
import dev.enfilade.editor.document.Notices;
import dev.enfilade.editor.document.Offer;
import dev.enfilade.ui.common.Widgets;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The notices that wait for an answer, one strip each, above the panes. */
final class NoticeBar extends VBox {
    private static final int MOST_SHOWN = 3;

    NoticeBar(Notices notices, Consumer<Runnable> perform) {
        setId("notices");
        setMinHeight(USE_PREF_SIZE);
        notices.onChange(() -> getChildren()
                .setAll(notices.waiting().stream()
                        .limit(MOST_SHOWN)
                        .map(notice -> strip(notice, notices, perform))
                        .toList()));
    }

    private static Node strip(Notices.Notice notice, Notices notices, Consumer<Runnable> perform) {
        Label message = new Label(notice.message(), new FontIcon(MaterialDesignA.ALERT));
        message.setWrapText(true);
        message.setMnemonicParsing(false);
        HBox strip = new HBox(8, message);
        strip.setMinHeight(USE_PREF_SIZE);
        strip.getStyleClass().add("notice");
        for (Offer choice : notice.choices()) {
            Button button = new Button(choice.name());
            button.getStyleClass().add(Styles.SMALL);
            button.setMinWidth(USE_PREF_SIZE);
            button.setOnAction(event -> perform.accept(choice.action()));
            strip.getChildren().add(button);
        }
        strip.getChildren()
                .addAll(
                        Widgets.spacer(),
                        Widgets.iconButton(
                                MaterialDesignC.CLOSE,
                                notice.choices().isEmpty() ? "Close" : "Decide later",
                                () -> notices.dismiss(notice.topic())));
        return strip;
    }
}
