package dev.enfilade.ui;

import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;

/**
 * Opens a stage at its intended size. On GTK some window managers answer the first request with the toolkit's default of
 * 200 pixels square, so the request is repeated if that happens.
 */
final class FirstSize {
    private static final double WIDTH = 1480;
    private static final double HEIGHT = 940;
    private static final double TOO_SMALL = 260;

    private FirstSize() {}

    /**
     * Shows the stage.
     *
     * @param arrange puts the panes where they belong, and is run again once the size has been put right
     */
    static void show(Stage stage, Runnable arrange) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        Runnable resize = () -> {
            stage.setWidth(Math.min(WIDTH, screen.getWidth()));
            stage.setHeight(Math.min(HEIGHT, screen.getHeight()));
        };
        stage.getScene().widthProperty().addListener((property, old, width) -> {
            if (width.doubleValue() < TOO_SMALL) {
                Platform.runLater(resize);
            } else if (old.doubleValue() < TOO_SMALL) {
                Platform.runLater(() -> {
                    stage.getScene().getRoot().layout();
                    arrange.run();
                });
            }
        });
        resize.run();
        arrange.run();
        stage.show();
    }
}
