package dev.enfilade.ui.dialogs;

import java.util.Optional;
import java.util.function.Function;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a window's dialogs over its middle, and the window as it was. On GTK a window manager may put a dialog in a corner, or give it the
 * toolkit's default of 200 pixels square, and it restores a maximised window that a dialog has disabled.
 */
final class DialogPlacement {
    /** A window manager has answered by then, and any later move is the user's. */
    private static final Duration SETTLING = Duration.millis(700);

    private final Stage owner;
    private int open;
    private boolean maximiseAgain;

    DialogPlacement(Stage owner) {
        this.owner = owner;
        ListChangeListener<Window> watcher = change -> {
            while (change.next()) {
                change.getAddedSubList().stream().filter(this::isOurs).forEach(dialog -> {
                    opened();
                    Platform.runLater(() -> place(dialog));
                });
                change.getRemoved().stream().filter(this::isOurs).forEach(dialog -> closed());
            }
        };
        Window.getWindows().addListener(watcher);
        owner.addEventHandler(
                WindowEvent.WINDOW_HIDDEN, event -> Window.getWindows().removeListener(watcher));
    }

    /** Shows one of the platform's own dialogs, which are no windows of ours. */
    <T> Optional<T> during(Function<Window, @Nullable T> dialog) {
        opened();
        try {
            return Optional.ofNullable(dialog.apply(owner));
        } finally {
            closed();
        }
    }

    private boolean isOurs(Window window) {
        return window instanceof Stage dialog && owner.equals(dialog.getOwner());
    }

    private void opened() {
        maximiseAgain |= owner.isMaximized();
        open++;
    }

    /** Another dialog may follow at once, so this waits to see. */
    private void closed() {
        open--;
        Platform.runLater(() -> {
            if (open == 0 && maximiseAgain) {
                maximiseAgain = false;
                owner.setMaximized(true);
            }
        });
    }

    private void place(Window dialog) {
        Timeline checks = new Timeline(new KeyFrame(SETTLING.divide(7), event -> {
            Scene scene = dialog.getScene();
            if (dialog.isShowing() && scene != null) {
                if (scene.getWidth() < 0.9 * Math.min(scene.getRoot().prefWidth(-1), owner.getWidth())) {
                    dialog.sizeToScene();
                }
                Rectangle2D screen = Screen.getScreensForRectangle(
                                owner.getX(), owner.getY(), owner.getWidth(), owner.getHeight())
                        .stream()
                        .findFirst()
                        .orElse(Screen.getPrimary())
                        .getVisualBounds();
                double x = Math.max(screen.getMinX(), owner.getX() + (owner.getWidth() - dialog.getWidth()) / 2);
                double y = Math.max(screen.getMinY(), owner.getY() + (owner.getHeight() - dialog.getHeight()) / 2);
                if (Math.hypot(dialog.getX() - x, dialog.getY() - y) > 40) {
                    dialog.setX(x);
                    dialog.setY(y);
                }
            }
        }));
        checks.setCycleCount(7);
        checks.play();
    }
}
