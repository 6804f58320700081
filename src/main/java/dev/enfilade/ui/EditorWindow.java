package dev.enfilade.ui;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import atlantafx.base.theme.Styles;
import dev.enfilade.drawing.Ink;
import dev.enfilade.drawing.Overlay;
import dev.enfilade.editor.Arranging;
import dev.enfilade.editor.Background;
import dev.enfilade.editor.Compiling;
import dev.enfilade.editor.Dialogs;
import dev.enfilade.editor.Document;
import dev.enfilade.editor.Exporting;
import dev.enfilade.editor.Filing;
import dev.enfilade.editor.FurnishTool;
import dev.enfilade.editor.FurnitureEdits;
import dev.enfilade.editor.InformSetup;
import dev.enfilade.editor.Preferences;
import dev.enfilade.editor.Tool;
import dev.enfilade.editor.Tracing;
import dev.enfilade.editor.UserFolders;
import dev.enfilade.editor.Workspace;
import dev.enfilade.files.LibraryFile;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Placed;
import dev.enfilade.plan.Room;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.MenuBar;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.image.Image;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Duration;

/** The main window: it lays the panes out round one workspace. */
final class EditorWindow {
    private final Stage stage;
    private final Dialogs dialogs;
    private final Preferences preferences;
    private final Workspace workspace;
    private final Document document;
    private final ViewState state;
    private final WindowMemory memory;
    private final PlanCanvas canvas;
    private final Inspector inspector;
    private final OutlinePane outline;
    private final PlayPane play;
    private final TabPane tabs;
    private final Filing filing;
    private final Exporting exporting;
    private final Compiling compiling;
    private final SourceTab source;
    private final CrowdTab crowd;
    private final ConversationBar conversation;
    private final Staging staging = new Staging();
    private final Region below;
    private final SplitPane middle;
    private final Tracing tracing;
    private final Welcome welcome;
    private final Palette palette;
    private List<Integer> sheet = List.of();

    EditorWindow(Stage stage, Dialogs dialogs, UserFolders folders) {
        this.stage = stage;
        this.dialogs = dialogs;
        preferences = new Preferences(folders.preferences());
        workspace = new Workspace(
                () -> Background.thread("enfilade-worker"),
                Platform::runLater,
                failure -> dialogs.showError(
                        "Something went wrong inside Enfilade",
                        failure + "\n\nYour plan is unharmed, and can be saved."));
        document = workspace.document();
        state = new ViewState(Tool.groups(workspace));
        memory = new WindowMemory(preferences, stage, state);
        canvas = new PlanCanvas(workspace, state, staging);
        compiling = new Compiling(workspace, new InformSetup(preferences));
        inspector = new Inspector(workspace, compiling.sourceNames(), this::focusCanvas);
        outline = new OutlinePane(workspace, state, this::focusCanvas);
        play = new PlayPane(workspace.playtest(), this::followPlayer);
        source = new SourceTab(this);
        crowd = new CrowdTab(this);
        conversation = new ConversationBar(this);
        tabs = tabs(this, source);
        VBox.setVgrow(tabs, Priority.ALWAYS);
        below = staging.hold(new VBox(conversation, tabs));
        below.setMinHeight(70);
        middle = memory.split("middle", Orientation.VERTICAL, new double[] {0.75}, canvas, below);
        filing = new Filing(workspace, dialogs, preferences, folders.drafts(), canvas::fit);
        exporting = new Exporting(workspace, dialogs, compiling);
        tracing = new Tracing(workspace, dialogs, this::scalePicture);
        welcome = new Welcome(this);
        SelectionCommands commands = new SelectionCommands(this);
        MenuBar menus = new Menus(this, commands).bar();
        palette = new Palette(menus, this::focusCanvas);
        new CanvasInput(this, new CanvasMenu(this, commands)).listen();
        stage.setScene(scene(menus));
        stage.getIcons()
                .add(new Image(requireNonNull(EditorWindow.class.getResource("/dev/enfilade/icons/enfilade.png"))
                        .toExternalForm()));
        stage.setOnCloseRequest(event -> {
            event.consume();
            perform(this::close);
        });
        state.dark.addListener((property, was, dark) -> applyTheme());
        applyTheme();
        Widgets.follow(
                document, () -> stage.setTitle((document.isModified() ? "• " : "") + document.name() + " – Enfilade"));
        document.onChange(this::dropStrandedGesture);
    }

    private static TabPane tabs(EditorWindow window, SourceTab source) {
        Workspace workspace = window.workspace;
        ViewState state = window.state;
        RouteTab route = new RouteTab(workspace.wayfinder());
        QuestTab quest = new QuestTab(window);
        FurnitureTab furniture = new FurnitureTab(window);
        TabPane tabs = new TabPane(
                new ProblemsTab(workspace, state, window::focusCanvas),
                furniture,
                new UsesTab(window),
                window.crowd,
                quest,
                new WalkthroughTab(workspace, state),
                new TranscriptTab(workspace),
                new WordingTab(workspace),
                source,
                route,
                new MethodsTab(workspace));
        state.tool.addListener((property, old, tool) -> Stream.of(route, quest, furniture)
                .filter(tab -> tool.name().equals(tab.getText()))
                .forEach(tabs.getSelectionModel()::select));
        tabs.getTabs().forEach(Staging::untilSelected);
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        tabs.getStyleClass().add(Styles.DENSE);
        tabs.setMinHeight(34);
        return tabs;
    }

    private Scene scene(MenuBar menus) {

        Region left = staging.hold(outline);
        Region right = staging.hold(memory.split("right", Orientation.VERTICAL, new double[] {0.45}, inspector, play));
        SplitPane all =
                memory.split("columns", Orientation.HORIZONTAL, new double[] {0.125, 0.745}, left, middle, right);
        Stream.of(left, right, below, inspector).forEach(pane -> SplitPane.setResizableWithParent(pane, false));
        right.setMinWidth(300);
        play.setMinHeight(240);
        outline.setMinWidth(0);
        ToolBars bars = new ToolBars(this, staging);
        BorderPane work = new BorderPane(all, bars.toolBar(), null, new StatusLine(workspace, state), bars.tools());
        state.roomy.addListener((property, was, roomy) -> {
            if (roomy) {
                memory.notePanes();
                middle.getItems().remove(canvas);
                work.setCenter(canvas);
            } else {
                work.setCenter(all);
                middle.getItems().add(0, canvas);
                memory.arrange();
            }
            focusCanvas();
        });
        work.disableProperty().bind(welcome.visibleProperty());
        Region finder = staging.hold(palette);
        finder.setPickOnBounds(false);
        StackPane layers = new StackPane(work, welcome, finder);
        layers.setMinSize(0, 0);
        Scene scene = new Scene(new BorderPane(
                layers,
                new VBox(menus, new NoticeBar(workspace.notices(), choice -> {
                    focusCanvas();
                    perform(choice);
                })),
                null,
                null,
                null));
        scene.getRoot().setId("window");
        scene.fillProperty().bind(state.dark.map(dark -> Widgets.colour(Ink.RULER, dark)));
        WindowInput.listen(scene, this);
        scene.getStylesheets()
                .add(requireNonNull(EditorWindow.class.getResource("/dev/enfilade/styles/editor.css"))
                        .toExternalForm());
        return scene;
    }

    void show() {
        staging.fill();
        showPlanFirst(() -> {});
    }

    /** Shows the window as soon as it can, and its side panes a moment later. */
    void showPlanFirst(Runnable openPlan) {
        staging.fillAfter(canvas::isSharp);
        Timeline watch = new Timeline(new KeyFrame(Duration.seconds(1), event -> filing.keepWatch()));
        watch.setCycleCount(Animation.INDEFINITE);
        watch.play();
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> watch.stop());
        memory.show();
        openPlan.run();
        focusCanvas();
        filing.offerRecovery();
        UsageDialogs.restoreSources(this);
    }

    Workspace workspace() {
        return workspace;
    }

    ViewState state() {
        return state;
    }

    PlanCanvas canvas() {
        return canvas;
    }

    Filing filing() {
        return filing;
    }

    Exporting exporting() {
        return exporting;
    }

    Stage stage() {
        return stage;
    }

    Compiling compiling() {
        return compiling;
    }

    SourceTab source() {
        return source;
    }

    /** Brings a tab to the front, with room to work in. */
    void showTab(Tab tab) {
        state.roomy.set(false);
        tabs.getSelectionModel().select(tab);
        middle.setDividerPositions(Math.min(middle.getDividerPositions()[0], 0.55));
    }

    Tracing tracing() {
        return tracing;
    }

    Preferences preferences() {
        return preferences;
    }

    /** Applies text that has been typed and not yet entered. */
    void flush() {
        inspector.flush();
        canvas.entry().flush();
        Node focused = stage.getScene().getFocusOwner();
        if (focused != null && focused.getProperties().get(Widgets.COMMIT) instanceof Runnable commit) {
            commit.run();
        }
    }

    /** Makes what the designer sees part of the plan: typed text, and a furnishing that is being previewed. */
    void settle() {
        flush();
        state.tool(FurnishTool.class).finish();
    }

    /** Runs a command on a plan that is whole, with no gesture half done, and says why if it refuses. */
    void perform(Runnable command) {
        settle();
        state.tool.get().cancel();
        workspace.notices().attempt(command);
        state.hint.set(state.tool.get().hint());
        canvas.requestLayout();
    }

    /** Takes back the last click of a line of them, or else the last step. */
    void undo() {
        if (state.tool.get().back()) {
            canvas.requestLayout();
        } else {
            perform(document::undo);
        }
    }

    void pick(Tool tool) {
        state.tool.set(tool);
        focusCanvas();
    }

    /** Asks for the selected element's name, where the element is. */
    void rename() {
        document.selection().ifPresent(element -> {
            Point at = element instanceof Room room
                    ? room.outline().centroid()
                    : element instanceof Placed placed
                            ? placed.box().centre()
                            : state.pointer.get().orElse(state.viewport.get().centre());
            state.hover.set(Optional.empty());
            canvas.entry().askName(at, element.name(), name -> Arranging.rename(document, element.id(), name));
        });
    }

    /** Previews the furnishing of the selected rooms, or of the level. */
    void furnish(boolean wholeLevel) {
        FurnishTool tool = state.tool(FurnishTool.class);
        pick(tool);
        tool.begin(wholeLevel);
    }

    ConversationBar conversation() {
        return conversation;
    }

    Dialogs dialogs() {
        return dialogs;
    }

    CrowdTab crowd() {
        return crowd;
    }

    void addLibrary() {
        dialogs.chooseFile("Add a furniture library", "Furniture libraries", List.of(LibraryFile.EXTENSION))
                .ifPresent(file -> FurnitureEdits.addLibrary(file, workspace, dialogs));
    }

    void close() {
        filing.quit(() -> {
            memory.remember();
            compiling.stop();
            stage.hide();
        });
    }

    void resetPanes() {
        state.roomy.set(false);
        memory.resetPanes();
    }

    void showWelcome() {
        welcome.open();
    }

    void showPalette() {
        palette.open();
    }

    Focus focus() {
        return new Focus(workspace, state, canvas, inspector, play, tabs, outline);
    }

    void focusCanvas() {
        canvas.requestFocus();
    }

    private void scalePicture() {
        state.overlays.remove(Overlay.SKELETON);
        state.pick(Tool.SCALE);
        canvas.fit();
        focusCanvas();
    }

    private void followPlayer() {
        workspace.playtest().stance().ifPresent(stance -> {
            document.showLevel(stance.level());
            state.reveal(stance.at());
        });
    }

    /** A gesture begun on one level of one plan means nothing on another. */
    private void dropStrandedGesture() {
        List<Integer> now = List.of(document.generation(), document.level());
        if (!now.equals(sheet)) {
            boolean samePlan = !sheet.isEmpty() && sheet.get(0).equals(now.get(0));
            sheet = now;
            if (!samePlan) {
                state.dropUnaskedOverlays();
            }
            if (!samePlan || !state.tool.get().spansLevels()) {
                state.tool.get().cancel();
            }
        }
    }

    private void applyTheme() {
        Application.setUserAgentStylesheet(
                (state.dark.get() ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
    }
}
