package dev.enfilade.ui.shell;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import dev.enfilade.editor.tools.Workspace;
import dev.enfilade.text.Keyword;
import dev.enfilade.ui.canvas.PlanCanvas;
import dev.enfilade.ui.common.DeferredPanes;
import dev.enfilade.ui.common.ViewState;
import dev.enfilade.ui.panels.Panel;
import dev.enfilade.ui.shell.PanelList.Place;
import dev.enfilade.ui.shell.PanelList.Placement;
import dev.enfilade.ui.shell.PanelList.When;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableSet;
import javafx.collections.SetChangeListener;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Arranges the workspace's panels round the canvas. Only those that have something to say take room. */
final class PaneLayout extends BorderPane {
    private static final double NARROWEST_PANEL = 280;
    private static final double LOWEST_PANEL = 130;

    /** The least share of the window that a panel is given when it asks for room. */
    private static final double ROOMY = 0.42;

    private final ViewState state;
    private final PanelList panels;
    private final WindowMemory memory;
    private final PlanCanvas canvas;
    private final Map<Place, Dock> docks = new EnumMap<>(Place.class);
    private final ObservableSet<Panel> opened = FXCollections.observableSet(new HashSet<>());

    /** The panel that was last in front in each place of each workspace. */
    private final Map<List<Enum<?>>, Panel> lastInFront = new HashMap<>();

    /**
     * Lays out the current workspace.
     *
     * @param strips what lies over the canvas, and then what lies under it
     */
    PaneLayout(
            PlanCanvas canvas,
            List<Node> strips,
            PanelList panels,
            ViewState state,
            WindowMemory memory,
            DeferredPanes deferred) {
        this.state = state;
        this.panels = panels;
        this.memory = memory;
        this.canvas = canvas;
        // The panel beside the canvas shares with it what the game leaves.
        DoubleProperty besideTheGame = new SimpleDoubleProperty();
        for (Place place : Place.values()) {
            boolean column = place == Place.BESIDE || place == Place.GAME;
            Dock dock = new Dock(
                    "dock-" + Keyword.of(place),
                    column ? Side.RIGHT : Side.BOTTOM,
                    place == Place.BESIDE ? besideTheGame : column ? widthProperty() : heightProperty(),
                    column ? NARROWEST_PANEL : LOWEST_PANEL,
                    opened::remove);
            dock.share()
                    .addListener((property, old, share) ->
                            memory.noteShare(state.workspace.get(), place, share.doubleValue()));
            docks.put(place, dock);
            deferred.hold(dock::fill);
        }
        Dock game = dock(Place.GAME);
        besideTheGame.bind(widthProperty()
                .subtract(Bindings.when(game.visibleProperty())
                        .then(game.prefWidthProperty())
                        .otherwise(0)));
        dock(Place.BESIDE).holdBelow(dock(Place.CORNER));
        VBox middle = new VBox(strips.get(0), canvas, canvas.strips());
        middle.getChildren().addAll(strips.subList(1, strips.size()));
        middle.getChildren().add(dock(Place.BELOW));
        middle.setMinSize(200, 0);
        middle.setPrefSize(200, 0);
        canvas.setPrefSize(0, 0);
        VBox.setVgrow(canvas, Priority.ALWAYS);
        HBox.setHgrow(middle, Priority.ALWAYS);
        HBox columns = new HBox(middle, dock(Place.BESIDE), dock(Place.GAME));
        columns.setMinSize(0, 0);
        setCenter(columns);

        openTheUsualPanels();
        usualPanels()
                .forEach(panel -> panel.idle().addListener((property, was, idle) -> {
                    if (idle) {
                        opened.remove(panel);
                    } else {
                        opened.add(panel);
                    }
                }));
        panels.all().forEach(panel -> panel.onBringToFront(() -> bringToFront(panel)));
        panels.all().forEach(panel -> panel.onAskForRoom(() -> makeRoomFor(panel)));
        opened.addListener((SetChangeListener<Panel>) change -> arrange());
        state.workspace.addListener((property, old, workspace) -> {
            size();
            arrange();
        });
        state.canvasOnly.addListener((property, was, canvasOnly) -> {
            arrange();
            canvas.requestFocus();
        });
        state.tool.addListener((property, old, tool) -> {
            panels.all().stream()
                    .filter(panel -> panel.tool().equals(Optional.of(tool)))
                    .forEach(this::put);
            arrange();
        });
        size();
        arrange();
    }

    private Dock dock(Place place) {
        return requireNonNull(docks.get(place));
    }

    private void openTheUsualPanels() {
        opened.clear();
        usualPanels().filter(panel -> !panel.idle().get()).forEach(opened::add);
    }

    private Stream<Panel> usualPanels() {
        return Arrays.stream(Workspace.values())
                .flatMap(workspace -> panels.in(workspace).stream())
                .filter(placement -> placement.when() == When.UNTIL_CLOSED)
                .map(Placement::panel);
    }

    /** Brings the panels back, at their usual sizes. */
    void reset() {
        state.canvasOnly.set(false);
        memory.forgetShares();
        openTheUsualPanels();
        size();
    }

    /** Puts a panel in view, going to the first workspace that has it if this one has not. */
    private void bringToFront(Panel panel) {
        if (panels.find(state.workspace.get(), panel).isEmpty()) {
            Arrays.stream(Workspace.values())
                    .filter(workspace -> panels.find(workspace, panel).isPresent())
                    .findFirst()
                    .ifPresent(state.workspace::set);
        }

        state.canvasOnly.set(false);
        put(panel);
        arrange();
    }

    private void makeRoomFor(Panel panel) {
        panels.find(state.workspace.get(), panel)
                .map(placement -> dock(placement.place()).share())
                .ifPresent(share -> share.set(Math.max(share.get(), ROOMY)));
    }

    private void put(Panel panel) {
        panels.find(state.workspace.get(), panel).ifPresent(placement -> {
            lastInFront.put(List.of(state.workspace.get(), placement.place()), panel);
            if (placement.when() != When.ALWAYS) {
                opened.add(panel);
            }
        });
    }

    /** A button that opens and closes a panel, and is down while the panel is in view. */
    ToggleButton switchFor(Panel panel) {
        ToggleButton button = new ToggleButton();
        button.textProperty().bind(panel.title());
        button.getStyleClass().addAll("overlay-toggle", Styles.SMALL);
        button.setFocusTraversable(false);
        button.setMinWidth(USE_PREF_SIZE);
        button.setSelected(panel.isShowing());
        panel.onShowingChange(() -> button.setSelected(panel.isShowing()));
        button.setOnAction(event -> {
            toggle(panel);
            button.setSelected(panel.isShowing());
        });
        return button;
    }

    /** Closes a panel that is in view and may be closed, or else brings it to the front. */
    void toggle(Panel panel) {
        if (panel.isShowing() && mayClose(panel)) {
            opened.remove(panel);
        } else {
            panel.bringToFront();
        }
    }

    private boolean mayClose(Panel panel) {
        return panels.find(state.workspace.get(), panel)
                .filter(placement -> placement.when() == When.ON_DEMAND || placement.when() == When.UNTIL_CLOSED)
                .isPresent();
    }

    private boolean takesRoom(Placement placement) {
        return !state.canvasOnly.get()
                && switch (placement.when()) {
                    case ALWAYS -> true;
                    case UNTIL_CLOSED, ON_DEMAND -> opened.contains(placement.panel());
                };
    }

    private void size() {
        docks.forEach((place, dock) -> dock.share().set(memory.share(state.workspace.get(), place)));
    }

    private void arrange() {
        Workspace workspace = state.workspace.get();
        boolean hadKeyboard = isFocusWithin();
        docks.forEach((place, dock) -> dock.show(
                panels.in(workspace).stream()
                        .filter(placement -> placement.place() == place && takesRoom(placement))
                        .map(Placement::panel)
                        .toList(),
                panel -> place != Place.GAME && mayClose(panel),
                lastInFront.getOrDefault(
                        List.of(workspace, place),
                        panels.in(workspace).stream()
                                .filter(placement -> placement.place() == place)
                                .map(Placement::panel)
                                .findFirst()
                                .orElse(panels.game))));
        List<Panel> inFront =
                docks.values().stream().flatMap(dock -> dock.front().stream()).toList();
        panels.all().forEach(panel -> panel.setShowing(inFront.contains(panel)));
        Node owner = getScene() == null ? null : getScene().getFocusOwner();
        if (hadKeyboard && (owner == null || owner.getScene() == null)) {
            canvas.requestFocus();
        }
    }

    /** Gives the keyboard to the next panel that is in view, and after the last to the canvas. */
    void focusNext() {
        List<Dock> round = docks.values().stream().filter(Node::isVisible).toList();
        int holding = IntStream.range(0, round.size())
                .filter(i -> round.get(i).isFocusWithin())
                .max()
                .orElse(-1);
        if (round.stream().skip(holding + 1L).noneMatch(Dock::focus)) {
            canvas.requestFocus();
        }
    }
}
