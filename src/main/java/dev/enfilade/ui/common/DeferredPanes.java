package dev.enfilade.ui.common;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import javafx.animation.AnimationTimer;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;

/** Keeps the side panes out of the scene until the plan has been shown. Styling them takes most of the time that starting takes. */
public final class DeferredPanes {
    /** The panes wait for the plan to be painted, but for no more frames than this. */
    private static final int PATIENCE = 30;

    /** A frame is on the screen this many pulses after it was laid out. */
    private static final int IN_FLIGHT = 2;

    private final List<Runnable> waiting = new ArrayList<>();

    /** An empty place for a pane, which {@link #fill} puts it in. */
    public StackPane hold(Node pane) {
        StackPane place = new StackPane();
        place.setMinSize(0, 0);
        hold(() -> place.getChildren().setAll(pane));
        return place;
    }

    public void hold(Runnable addition) {
        waiting.add(addition);
    }

    public void fill() {
        waiting.forEach(Runnable::run);
        waiting.clear();
    }

    /** Fills the places once a frame has been shown in which something holds. */
    public void fillAfter(BooleanSupplier painted) {
        new AnimationTimer() {
            private int frames;
            private int framesSince;

            @Override
            public void handle(long now) {
                if ((++frames > PATIENCE || painted.getAsBoolean()) && ++framesSince > IN_FLIGHT) {
                    stop();
                    fill();
                }
            }
        }.start();
    }
}
