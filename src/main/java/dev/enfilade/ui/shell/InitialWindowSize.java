package dev.enfilade.ui.shell;

import javafx.application.Platform;
import javafx.beans.value.ChangeListener;
import javafx.scene.Scene;
import javafx.scene.input.MouseEvent;
import javafx.stage.Stage;

/**
 * Opens a stage at its intended size. On GTK some window managers answer the first request with the toolkit's default of
 * 200 pixels square, so the request is repeated if that happens.
 */
final class InitialWindowSize {

    private static final double TOO_SMALL = 260;

    private InitialWindowSize() {}

    static void show(Stage stage, double firstWidth, double firstHeight) {
        Scene scene = stage.getScene();
        Runnable resize = () -> {
            stage.setWidth(firstWidth);
            stage.setHeight(firstHeight);
        };
        ChangeListener<Number> settle = (property, old, size) -> {
            if (scene.getWidth() < TOO_SMALL) {
                Platform.runLater(resize);
            }
        };
        scene.widthProperty().addListener(settle);
        scene.heightProperty().addListener(settle);
        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            scene.widthProperty().removeListener(settle);
            scene.heightProperty().removeListener(settle);
        });
        resize.run();
        stage.show();
    }
}
