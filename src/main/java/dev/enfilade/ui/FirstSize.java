package dev.enfilade.ui;

import javafx.application.Platform;
import javafx.stage.Stage;

/**
 * Opens a stage at its intended size. On GTK some window managers answer the first request with the toolkit's default of
 * 200 pixels square, so the request is repeated if that happens.
 */
final class FirstSize {

    private static final double TOO_SMALL = 260;

    private FirstSize() {}

    /**
     * Shows the stage.
     *
     * @param arrange puts the panes where they belong, and is run again once the size has been put right
     */
    static void show(Stage stage, double firstWidth, double firstHeight, Runnable arrange) {
        Runnable resize = () -> {
            stage.setWidth(firstWidth);
            stage.setHeight(firstHeight);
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
