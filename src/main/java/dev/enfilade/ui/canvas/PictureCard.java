package dev.enfilade.ui.canvas;

import atlantafx.base.theme.Styles;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.edits.UnderlayEdits;
import dev.enfilade.editor.tools.Tool;
import dev.enfilade.plan.settings.Underlay;
import dev.enfilade.ui.common.ViewState;
import dev.enfilade.ui.common.Widgets;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** The controls of the picture under the level in view. */
final class PictureCard extends HBox {
    private boolean refreshing;

    PictureCard(Document document, ViewState state) {
        super(4);
        setId("picture-card");
        getStyleClass().add("card");
        setAlignment(Pos.CENTER_LEFT);
        Label name = new Label("", new FontIcon("mdi2i-image-outline"));
        name.setMaxWidth(130);
        Slider opacity = new Slider(0, 1, Underlay.USUAL_OPACITY);
        opacity.setId("picture-opacity");
        opacity.setBlockIncrement(0.1);
        opacity.setPrefWidth(80);
        opacity.getStyleClass().add(Styles.SMALL);
        opacity.setAccessibleText("The picture's opacity");
        opacity.setTooltip(Widgets.tooltip("Opacity"));
        opacity.valueProperty().addListener((property, old, value) -> {
            if (!refreshing) {
                UnderlayEdits.fade(document, value.doubleValue());
            }
        });
        Button lock = Widgets.iconButton(
                "mdi2l-lock",
                "Lock or unlock the picture. Unlocked, it can be dragged",
                () -> UnderlayEdits.change(
                        document,
                        document.underlay().filter(Underlay::locked).isPresent() ? "Unlock picture" : "Lock picture",
                        underlay -> underlay.withLocked(!underlay.locked())));
        lock.setId("picture-lock");
        getChildren()
                .addAll(
                        name,
                        opacity,
                        Widgets.iconButton(
                                Widgets.icon(Tool.SCALE), "Set the picture's scale (U)", () -> state.pick(Tool.SCALE)),
                        lock,
                        Widgets.iconButton(
                                "mdi2d-delete-outline", "Remove the picture", () -> UnderlayEdits.remove(document)));
        Widgets.follow(document, () -> {
            setVisible(document.underlay().isPresent());
            document.underlay().ifPresent(underlay -> {
                refreshing = true;
                name.setText(underlay.file());
                if (!opacity.isValueChanging()) {
                    opacity.setValue(underlay.opacity());
                }
                ((FontIcon) lock.getGraphic())
                        .setIconLiteral(underlay.locked() ? "mdi2l-lock" : "mdi2l-lock-open-variant-outline");
                refreshing = false;
            });
        });
    }
}
