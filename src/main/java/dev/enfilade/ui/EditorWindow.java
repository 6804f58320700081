package dev.enfilade.ui;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import atlantafx.base.theme.Styles;
import dev.enfilade.editor.Background;
import dev.enfilade.editor.Dialogs;
import dev.enfilade.editor.Document;
import dev.enfilade.editor.Filing;
import dev.enfilade.editor.Tool;
import dev.enfilade.editor.Workspace;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;

/** The main window: it lays the panes out round one workspace. */
final class EditorWindow {
    private final Stage stage;
    private final Workspace workspace;
    private final ViewState state;
    private final PlanCanvas canvas;
    private final Inspector inspector;
    private final PlayPane play;
    private final Filing filing;
    private List<Integer> sheet = List.of();
    private final Map<SplitPane, double[]> dividers = new LinkedHashMap<>();

    EditorWindow(Stage stage, Dialogs dialogs) {
        this.stage = stage;
        workspace = new Workspace(
                () -> Background.thread("enfilade-worker"),
                Platform::runLater,
                failure -> dialogs.showError(
                        "Something went wrong inside Enfilade",
                        failure + "\n\nYour plan is unharmed, and can be saved."));
        state = new ViewState(Tool.all(workspace));
        inspector = new Inspector(workspace, this::focusCanvas);
        canvas = new PlanCanvas(workspace, state, new AreaMenu(workspace, inspector::focusFirstField));
        play = new PlayPane(workspace.playtest(), () -> followPlayer(workspace, state));
        StatusLine status = new StatusLine(workspace, state);
        filing = new Filing(workspace, dialogs, status::tell, canvas::fit);
        stage.setScene(scene(status));
        stage.setOnCloseRequest(event -> {
            event.consume();
            perform(this::close);
        });
        state.dark.addListener((property, was, dark) -> applyTheme());
        workspace.document().onChange(this::showTitle);
        workspace.document().onChange(this::dropStrandedGesture);
        applyTheme();
        showTitle();
    }

    private Scene scene(StatusLine status) {
        Bars bars = new Bars(this);
        RouteTab route = new RouteTab(workspace.wayfinder());
        TabPane tabs = new TabPane(
                new ProblemsTab(workspace, state), route, new MethodsTab(workspace), new SourceTab(workspace));
        state.tool.addListener((property, old, tool) -> {
            if (tool.name().equals(route.getText())) {
                tabs.getSelectionModel().select(route);
            }
        });
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        tabs.getStyleClass().add(Styles.DENSE);
        tabs.setMinHeight(34);
        OutlinePane outline = new OutlinePane(workspace.document(), state);
        SplitPane middle = split(Orientation.VERTICAL, new double[] {0.75}, canvas, tabs);
        SplitPane right = split(Orientation.VERTICAL, new double[] {0.42}, inspector, play);
        SplitPane all = split(Orientation.HORIZONTAL, new double[] {0.125, 0.725}, outline, middle, right);
        Stream.of(outline, right, tabs, inspector).forEach(pane -> SplitPane.setResizableWithParent(pane, false));
        right.setMinWidth(300);
        play.setMinHeight(240);
        outline.setMinWidth(0);
        // The canvas takes its press before the inspector learns that it lost the focus.
        canvas.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> inspector.flush());
        BorderPane root = new BorderPane(all, new VBox(bars.menus(), bars.toolBar()), null, status, bars.tools());
        Scene scene = new Scene(root);
        scene.addEventFilter(KeyEvent.KEY_PRESSED, this::windowKey);
        scene.getStylesheets()
                .add(requireNonNull(EditorWindow.class.getResource("/dev/enfilade/styles/editor.css"))
                        .toExternalForm());
        return scene;
    }

    private SplitPane split(Orientation orientation, double[] positions, Node... panes) {
        SplitPane split = new SplitPane(panes);
        split.setOrientation(orientation);
        dividers.put(split, positions);
        return split;
    }

    private static void followPlayer(Workspace workspace, ViewState state) {
        workspace.playtest().stance().ifPresent(stance -> {
            workspace.document().showLevel(stance.level());
            state.reveal(stance.at());
        });
    }

    void show() {
        FirstSize.show(stage, () -> dividers.forEach(SplitPane::setDividerPositions));
        focusCanvas();
    }

    Workspace workspace() {
        return workspace;
    }

    ViewState state() {
        return state;
    }

    Filing filing() {
        return filing;
    }

    /** Runs a command on a plan that is whole: with typed text applied, and no gesture half done. */
    void perform(Runnable command) {
        inspector.flush();
        state.tool.get().cancel();
        command.run();
    }

    void close() {
        filing.quit(stage::hide);
    }

    void fit() {
        canvas.fit();
    }

    void focusCanvas() {
        canvas.requestFocus();
    }

    void focusInspector() {
        inspector.focusFirstField();
    }

    void focusPrompt() {
        play.focusPrompt();
    }

    /** A gesture begun on one level of one plan means nothing on another. */
    private void dropStrandedGesture() {
        List<Integer> now =
                List.of(workspace.document().generation(), workspace.document().level());
        if (!now.equals(sheet)) {
            boolean samePlan = !sheet.isEmpty() && sheet.get(0).equals(now.get(0));
            sheet = now;
            if (!samePlan || !state.tool.get().spansLevels()) {
                state.tool.get().cancel();
            }
        }
    }

    /** Keys that work wherever the focus is, unless it is in something that takes typing. */
    private void windowKey(KeyEvent event) {
        boolean typing = event.getTarget() instanceof TextInputControl || event.isShortcutDown() || event.isAltDown();
        Optional<Tool> tool = state.tools.stream()
                .filter(each -> !typing && event.getCode().getName().equals(String.valueOf(each.key())))
                .findFirst();
        if (event.getCode() == KeyCode.F2) {
            focusInspector();
            event.consume();
        } else if (tool.isPresent()) {
            state.tool.set(tool.get());
            focusCanvas();
            event.consume();
        }
    }

    private void applyTheme() {
        Application.setUserAgentStylesheet(
                (state.dark.get() ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
    }

    private void showTitle() {
        Document document = workspace.document();

        stage.setTitle((document.isModified() ? "• " : "") + document.name() + " – Enfilade");
    }
}
