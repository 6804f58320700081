package dev.enfilade.ui.shell;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import atlantafx.base.theme.Styles;
import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Overlay;
import dev.enfilade.editor.document.BackgroundLane;
import dev.enfilade.editor.document.Dialogs;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Preferences;
import dev.enfilade.editor.document.UserFolders;
import dev.enfilade.editor.edits.FurnitureEdits;
import dev.enfilade.editor.edits.SelectionEdits;
import dev.enfilade.editor.inform.InformBuild;
import dev.enfilade.editor.inform.InformSetup;
import dev.enfilade.editor.session.Workspace;
import dev.enfilade.editor.storage.ExportCommands;
import dev.enfilade.editor.storage.FileCommands;
import dev.enfilade.editor.storage.UnderlayImport;
import dev.enfilade.editor.tools.FurnishTool;
import dev.enfilade.editor.tools.Tool;
import dev.enfilade.formats.LibraryFile;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Room;
import dev.enfilade.ui.canvas.CanvasInput;
import dev.enfilade.ui.canvas.CanvasMenu;
import dev.enfilade.ui.canvas.PlanCanvas;
import dev.enfilade.ui.canvas.SelectionCommands;
import dev.enfilade.ui.common.DeferredPanes;
import dev.enfilade.ui.common.ViewState;
import dev.enfilade.ui.common.Widgets;
import dev.enfilade.ui.dialogs.UsageDialogs;
import dev.enfilade.ui.panels.ConversationBar;
import dev.enfilade.ui.panels.CrowdTab;
import dev.enfilade.ui.panels.FurnitureTab;
import dev.enfilade.ui.panels.Inspector;
import dev.enfilade.ui.panels.MethodsTab;
import dev.enfilade.ui.panels.OutlinePane;
import dev.enfilade.ui.panels.PlayPane;
import dev.enfilade.ui.panels.ProblemsTab;
import dev.enfilade.ui.panels.QuestTab;
import dev.enfilade.ui.panels.RouteTab;
import dev.enfilade.ui.panels.SourceTab;
import dev.enfilade.ui.panels.TranscriptTab;
import dev.enfilade.ui.panels.UsesTab;
import dev.enfilade.ui.panels.WalkthroughTab;
import dev.enfilade.ui.panels.WordingTab;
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
public final class EditorWindow {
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
    private final FileCommands fileCommands;
    private final ExportCommands exportCommands;
    private final InformBuild informBuild;
    private final SourceTab source;
    private final CrowdTab crowd;
    private final ConversationBar conversation;
    private final DeferredPanes staging = new DeferredPanes();
    private final Region below;
    private final SplitPane middle;
    private final UnderlayImport tracing;
    private final WelcomeScreen welcome;
    private final CommandPalette palette;
    private List<Integer> sheet = List.of();

    EditorWindow(Stage stage, Dialogs dialogs, UserFolders folders) {
        this.stage = stage;
        this.dialogs = dialogs;
        preferences = new Preferences(folders.preferences());
        workspace = new Workspace(
                () -> BackgroundLane.thread("enfilade-worker"), Platform::runLater, new FaultDialog(dialogs)::show);
        document = workspace.document();
        state = new ViewState(Tool.groups(workspace));
        memory = new WindowMemory(preferences, stage, state);
        canvas = new PlanCanvas(workspace, state, staging);
        informBuild = new InformBuild(workspace, new InformSetup(preferences));
        inspector = new Inspector(workspace, informBuild.sourceNames(), this::focusCanvas);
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
        fileCommands = new FileCommands(workspace, dialogs, preferences, folders.drafts(), canvas::fit);
        exportCommands = new ExportCommands(workspace, dialogs, informBuild);
        tracing = new UnderlayImport(workspace, dialogs, this::scalePicture);
        welcome = new WelcomeScreen(this);
        SelectionCommands commands = new SelectionCommands(this);
        MenuBar menus = new Menus(this, commands).bar();
        palette = new CommandPalette(menus, this::focusCanvas);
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
        RouteTab route = new RouteTab(workspace.routeModel());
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
        tabs.getTabs().forEach(DeferredPanes::untilSelected);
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
        scene.fillProperty().bind(state.dark.map(dark -> Widgets.colour(DrawingStyle.RULER, dark)));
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
        Timeline watch = new Timeline(new KeyFrame(Duration.seconds(1), event -> fileCommands.keepWatch()));
        watch.setCycleCount(Animation.INDEFINITE);
        watch.play();
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> watch.stop());
        memory.show();
        openPlan.run();
        focusCanvas();
        fileCommands.offerRecovery();
        UsageDialogs.restoreSources(this);
    }

    public Workspace workspace() {
        return workspace;
    }

    public ViewState state() {
        return state;
    }

    public PlanCanvas canvas() {
        return canvas;
    }

    FileCommands fileCommands() {
        return fileCommands;
    }

    public ExportCommands exportCommands() {
        return exportCommands;
    }

    public Stage stage() {
        return stage;
    }

    public InformBuild informBuild() {
        return informBuild;
    }

    SourceTab source() {
        return source;
    }

    /** Brings a tab to the front, with room to work in. */
    public void showTab(Tab tab) {
        state.roomy.set(false);
        tabs.getSelectionModel().select(tab);
        middle.setDividerPositions(Math.min(middle.getDividerPositions()[0], 0.55));
    }

    UnderlayImport tracing() {
        return tracing;
    }

    public Preferences preferences() {
        return preferences;
    }

    /** Applies text that has been typed and not yet entered. */
    public void flush() {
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
    public void perform(Runnable command) {
        settle();
        state.tool.get().cancel();
        workspace.notices().attempt(command);
        state.hint.set(state.tool.get().hint());
        canvas.requestLayout();
    }

    /** Takes back the last click of a line of them, or else the last step. */
    public void undo() {
        if (state.tool.get().back()) {
            canvas.requestLayout();
        } else {
            perform(document::undo);
        }
    }

    public void pick(Tool tool) {
        state.tool.set(tool);
        focusCanvas();
    }

    /** Asks for the selected element's name, where the element is. */
    public void rename() {
        document.selection().ifPresent(element -> {
            Point at = element instanceof Room room
                    ? room.outline().centroid()
                    : element instanceof PlacedElement placed
                            ? placed.box().centre()
                            : state.pointer.get().orElse(state.viewport.get().centre());
            state.hover.set(Optional.empty());
            canvas.entry().askName(at, element.name(), name -> SelectionEdits.rename(document, element.id(), name));
        });
    }

    /** Previews the furnishing of the selected rooms, or of the level. */
    public void furnish(boolean wholeLevel) {
        FurnishTool tool = state.tool(FurnishTool.class);
        pick(tool);
        tool.begin(wholeLevel);
    }

    public ConversationBar conversation() {
        return conversation;
    }

    Dialogs dialogs() {
        return dialogs;
    }

    CrowdTab crowd() {
        return crowd;
    }

    public void addLibrary() {
        dialogs.chooseFile("Add a furniture library", "Furniture libraries", List.of(LibraryFile.EXTENSION))
                .ifPresent(file -> FurnitureEdits.addLibrary(file, workspace, dialogs));
    }

    void close() {
        fileCommands.quit(() -> {
            memory.remember();
            informBuild.stop();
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

    public FocusCycle focus() {
        return new FocusCycle(workspace, state, canvas, inspector, play, tabs, outline);
    }

    public void focusCanvas() {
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
