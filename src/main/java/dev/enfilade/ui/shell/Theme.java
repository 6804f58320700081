package dev.enfilade.ui.shell;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.ui.common.ViewState;
import dev.enfilade.ui.common.Widgets;
import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.stage.Stage;

/** Gives the window its icon and its styles, light or dark as the designer chooses. */
final class Theme {
    private Theme() {}

    static void apply(Stage stage, ViewState state) {
        Scene scene = stage.getScene();
        scene.fillProperty().bind(state.dark.map(dark -> Widgets.colour(DrawingStyle.RULER, dark)));
        scene.getStylesheets().add(resource("styles/editor.css"));
        stage.getIcons().add(new Image(resource("icons/enfilade.png")));
        state.dark.addListener((property, was, dark) -> choose(dark));
        choose(state.dark.get());
    }

    private static String resource(String name) {
        return requireNonNull(Theme.class.getResource("/dev/enfilade/" + name)).toExternalForm();
    }

    private static void choose(boolean dark) {
        Application.setUserAgentStylesheet((dark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
    }
}
