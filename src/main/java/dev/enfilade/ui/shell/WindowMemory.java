package dev.enfilade.ui.shell;

import dev.enfilade.drawing.Overlay;
import dev.enfilade.drawing.overlays.Overlays;
import dev.enfilade.editor.document.Preferences;
import dev.enfilade.ui.common.ViewState;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javafx.collections.SetChangeListener;
import javafx.geometry.Orientation;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** Remembers the window between runs: its place, the sizes of its panes, its theme and its overlays. */
final class WindowMemory {
    private final Preferences preferences;
    private final Stage stage;
    private final ViewState state;
    private final Map<SplitPane, double[]> dividers = new LinkedHashMap<>();

    private final Map<SplitPane, double[]> usual = new HashMap<>();

    WindowMemory(Preferences preferences, Stage stage, ViewState state) {
        this.preferences = preferences;
        this.stage = stage;
        this.state = state;
        state.dark.set(preferences.text("theme").equals(Optional.of("dark")));
        preferences.text("overlays").ifPresent(words -> {
            state.overlays.clear();
            Pattern.compile(" ")
                    .splitAsStream(words)
                    .flatMap(word -> Overlays.named(word).stream())
                    .forEach(state.overlays::add);
        });
        // Kept at once, so that a crash does not lose them.
        state.dark.addListener((property, was, dark) -> rememberLook());
        state.overlays.addListener((SetChangeListener<Overlay>) change -> rememberLook());
    }

    /** Panes whose dividers are remembered under an id, and stand at some positions until then. */
    SplitPane split(String id, Orientation orientation, double[] positions, Node... panes) {
        SplitPane split = new SplitPane(panes);
        split.setId(id);
        split.setOrientation(orientation);
        usual.put(split, positions);
        dividers.put(split, preferences.numbers(id, positions.length).orElse(positions));
        return split;
    }

    /** Shows the window, on a screen that is still there. */
    void show() {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        Optional<Rectangle2D> last = preferences
                .numbers("window", 4)
                .filter(box -> box[2] >= 640 && box[3] >= 480)
                .map(box -> new Rectangle2D(box[0], box[1], box[2], box[3]))
                .filter(box -> Screen.getScreens().stream()
                        .anyMatch(each -> each.getBounds()
                                .contains(
                                        box.getMinX() + 40,
                                        box.getMinY() + 10,
                                        box.getWidth() - 80,
                                        box.getHeight() - 50)));
        double width = Math.max(Math.min(1480, screen.getWidth()), 0.85 * screen.getWidth());
        double height = Math.max(Math.min(940, screen.getHeight()), 0.85 * screen.getHeight());
        Rectangle2D place = last.orElse(new Rectangle2D(
                screen.getMinX() + (screen.getWidth() - width) / 2,
                screen.getMinY() + (screen.getHeight() - height) / 2,
                width,
                height));
        stage.setX(place.getMinX());
        stage.setY(place.getMinY());
        InitialWindowSize.show(stage, place.getWidth(), place.getHeight(), this::arrange);
    }

    void resetPanes() {
        dividers.putAll(usual);
        arrange();
    }

    void arrange() {
        dividers.forEach(SplitPane::setDividerPositions);
    }

    void notePanes() {
        dividers.replaceAll((split, old) -> split.getDividerPositions());
    }

    void remember() {
        preferences.put("window", stage.getX(), stage.getY(), stage.getWidth(), stage.getHeight());
        if (!state.canvasOnly.get()) {
            notePanes();
        }
        dividers.forEach((split, positions) -> preferences.put(split.getId(), positions));
        rememberLook();
    }

    private void rememberLook() {
        preferences.put("theme", state.dark.get() ? "dark" : "light");
        preferences.put(
                "overlays",
                state.chosenOverlays().stream().map(Overlay::keyword).collect(Collectors.joining(" ")));
        preferences.store();
    }
}
