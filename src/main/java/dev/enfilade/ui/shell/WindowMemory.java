package dev.enfilade.ui.shell;

import dev.enfilade.drawing.Overlay;
import dev.enfilade.drawing.overlays.Overlays;
import dev.enfilade.editor.document.Preferences;
import dev.enfilade.editor.tools.Workspace;
import dev.enfilade.text.Keyword;
import dev.enfilade.ui.common.ViewState;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** Remembers the window between runs: its place, its theme, and each workspace's overlays and the sizes of its panels. */
final class WindowMemory {
    private final Preferences preferences;
    private final Stage stage;
    private final ViewState state;

    WindowMemory(Preferences preferences, Stage stage, ViewState state) {
        this.preferences = preferences;
        this.stage = stage;
        this.state = state;
        state.dark.set(preferences.text("theme").equals(Optional.of("dark")));
        for (Workspace workspace : Workspace.values()) {
            preferences
                    .text(key(workspace, "overlays"))
                    .ifPresent(words -> state.choose(
                            workspace,
                            Pattern.compile(" ")
                                    .splitAsStream(words)
                                    .flatMap(word -> Overlays.named(word).stream())
                                    .toList()));
        }
        // Kept at once, so that a crash does not lose it.
        state.dark.addListener((property, was, dark) -> rememberLook());
    }

    private static String key(Workspace workspace, String name) {
        return Keyword.of(workspace) + "." + name;
    }

    /** The share of the window that a place round the canvas takes in a workspace. */
    double share(Workspace workspace, PanelList.Place place) {
        return preferences
                .numbers(key(workspace, Keyword.of(place)), 1)
                .map(share -> share[0])
                .filter(share -> share > 0 && share < 1)
                .orElseGet(() -> PanelList.usualShare(workspace, place));
    }

    void noteShare(Workspace workspace, PanelList.Place place, double share) {
        preferences.put(key(workspace, Keyword.of(place)), share);
    }

    void forgetShares() {
        for (Workspace workspace : Workspace.values()) {
            Arrays.stream(PanelList.Place.values())
                    .forEach(place -> noteShare(workspace, place, PanelList.usualShare(workspace, place)));
        }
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
        InitialWindowSize.show(stage, place.getWidth(), place.getHeight());
        stage.setMaximized(preferences.text("maximised").equals(Optional.of("true")));
    }

    void remember() {
        preferences.put("maximised", String.valueOf(stage.isMaximized()));
        if (!stage.isMaximized()) {
            preferences.put("window", stage.getX(), stage.getY(), stage.getWidth(), stage.getHeight());
        }
        rememberLook();
    }

    private void rememberLook() {
        preferences.put("theme", state.dark.get() ? "dark" : "light");
        for (Workspace workspace : Workspace.values()) {
            preferences.put(
                    key(workspace, "overlays"),
                    state.chosenOverlays(workspace).stream()
                            .map(Overlay::keyword)
                            .collect(Collectors.joining(" ")));
        }
        preferences.store();
    }
}
