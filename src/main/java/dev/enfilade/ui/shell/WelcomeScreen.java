package dev.enfilade.ui.shell;

import atlantafx.base.theme.Styles;
import dev.enfilade.editor.storage.FileCommands;
import dev.enfilade.editor.tools.Tool;
import dev.enfilade.formats.Sample;
import dev.enfilade.ui.common.Widgets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** The ways to begin: afresh, from a picture, from a file, or from a sample. */
final class WelcomeScreen extends StackPane {
    private static final int MOST_RECENT = 5;

    private final EditorWindow window;

    WelcomeScreen(EditorWindow window) {
        this.window = window;
        setId("welcome");
        setVisible(false);
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                close();
            }
        });
        window.workspace().document().onChange(this::close);
        window.state().tool.addListener((property, old, tool) -> close());
    }

    void open() {
        FileCommands fileCommands = window.fileCommands();
        Label title = new Label("Enfilade");
        title.getStyleClass().add(Styles.TITLE_1);
        Label motto = new Label("Draw a building, and walk through it in words.");
        motto.getStyleClass().add(Styles.TEXT_MUTED);
        Button draw =
                choice("mdi2v-vector-square", "Draw a plan", "Drag rooms, and click doors into their walls", () -> {
                    fileCommands.startNew();
                    window.state().pick(Tool.ROOM);
                });
        VBox start = new VBox(
                8,
                Widgets.heading("Start"),
                draw,
                choice(
                        "mdi2i-image-outline",
                        "Trace a picture…",
                        "A PNG, JPEG, SVG or PDF, set to scale",
                        window.tracing()::choose),
                choice("mdi2f-folder-open-outline", "Open…", "A plan, GeoJSON, IMDF, OSM, DXF…", fileCommands::open));
        VBox samples = new VBox(8, Widgets.heading("Samples"));
        Arrays.stream(Sample.values())
                .forEach(sample -> samples.getChildren()
                        .add(choice(
                                "mdi2f-floor-plan",
                                sample.title(),
                                sample.summary(),
                                () -> fileCommands.open(sample))));
        List<Path> recent = window.preferences().recent().stream()
                .filter(Files::exists)
                .limit(MOST_RECENT)
                .toList();
        if (!recent.isEmpty()) {
            VBox files = new VBox(2, Widgets.heading("Recent"));
            recent.forEach(path -> files.getChildren().add(link(path)));
            VBox.setMargin(files, new Insets(10, 0, 0, 0));
            samples.getChildren().add(files);
        }
        Label tip = new Label("You can also drop a file on this window. "
                + KeyCombination.keyCombination("Shortcut+K").getDisplayText() + " finds any command.");
        tip.getStyleClass().add(Styles.TEXT_MUTED);
        VBox all = new VBox(22, new VBox(2, title, motto), new HBox(28, start, samples), tip);
        all.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        getChildren().setAll(all);
        setVisible(true);
        draw.requestFocus();
    }

    private void close() {
        if (isVisible()) {
            setVisible(false);
            window.focusCanvas();
        }
    }

    private Node link(Path path) {
        Hyperlink link = new Hyperlink(String.valueOf(path.getFileName()));
        link.setMnemonicParsing(false);
        link.setMaxWidth(340);
        link.setTooltip(Widgets.tooltip(path.toString()));
        link.setOnAction(event -> window.fileCommands().open(List.of(path)));
        return link;
    }

    private Button choice(String icon, String name, String summary, Runnable action) {
        Label about = new Label(summary);
        about.getStyleClass().addAll(Styles.TEXT_MUTED, Styles.TEXT_SMALL);
        HBox face = new HBox(14, new FontIcon(icon), new VBox(1, Widgets.heading(name), about));
        face.setAlignment(Pos.CENTER_LEFT);
        Button button = new Button("", face);
        button.setAccessibleText(name);
        button.setAccessibleHelp(summary);
        button.getStyleClass().add("choice");
        button.setOnAction(event -> window.perform(action));
        return button;
    }
}
