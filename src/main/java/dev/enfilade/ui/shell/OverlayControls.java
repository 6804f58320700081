package dev.enfilade.ui.shell;

import atlantafx.base.theme.Styles;
import dev.enfilade.drawing.Overlay;
import dev.enfilade.editor.document.Derived;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Skeleton;
import dev.enfilade.space.analysis.BuildingGraphs;
import dev.enfilade.space.areas.DecomposedFloor;
import dev.enfilade.space.pathways.Pathways;
import dev.enfilade.text.Keyword;
import dev.enfilade.ui.common.ViewState;
import dev.enfilade.ui.common.Widgets;
import dev.enfilade.ui.common.WindowContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.collections.SetChangeListener;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Separator;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import org.jgrapht.Graph;

/** The tool bar's switches for the overlays and its wavefront slider, and the building of the graphs and pathways that they show. */
final class OverlayControls {
    private final WindowContext context;
    private final ViewState state;
    private final Derived<Map<Overlay, Graph<BuildingGraphs.Vertex, BuildingGraphs.Edge>>> background;
    private final Derived<List<List<Point>>> tracing;
    private int tracedLevel;

    OverlayControls(WindowContext context) {
        this.context = context;
        this.state = context.state();
        this.background = context.scheduler().derived(Map.of());
        background.onChange(() -> state.graphs.set(background.get()));
        this.tracing = context.scheduler().derived(List.of());
        tracing.onChange(() -> state.pathways.set(tracing.get()));
        context.live().onChange(this::buildGraphs);
        context.live().onChange(this::tracePathways);
        context.document().onChange(() -> {
            if (tracedLevel != context.document().level()) {
                state.pathways.set(List.of());
                tracePathways();
            }
        });
        state.overlays.addListener((SetChangeListener<Overlay>) change -> tracePathways());
        state.overlays.addListener((SetChangeListener<Overlay>) change -> buildGraphs());
    }

    List<Node> controls() {
        List<Node> controls = new ArrayList<>();
        MenuButton graphs = new MenuButton("Graphs");
        graphs.setId("graphs");
        graphs.getStyleClass().addAll(Styles.SMALL, Styles.FLAT);
        for (Overlay overlay : Overlay.values()) {
            if (overlay.graph().isPresent()) {
                graphs.getItems().add(Widgets.checkItem(overlay.title(), state.shows(overlay)));
            } else if (!overlay.isAid()) {
                controls.add(toggle(overlay));
            }
        }
        controls.addAll(List.of(graphs, new Separator(Orientation.VERTICAL), new Label("Wavefront"), wavefront()));
        return controls;
    }

    private Node toggle(Overlay overlay) {
        ToggleButton toggle = new ToggleButton(overlay.title());
        toggle.setId("overlay-" + Keyword.of(overlay));
        toggle.getStyleClass().addAll("overlay-toggle", Styles.SMALL);
        toggle.setTooltip(Widgets.tooltip(overlay.explanation()));
        toggle.setFocusTraversable(false);
        toggle.selectedProperty().bindBidirectional(state.shows(overlay));
        return toggle;
    }

    /** The slider's full travel is what the widest room in view takes to close. */
    private Node wavefront() {
        Slider slider = new Slider(0, 1, 0);
        slider.setId("wavefront");
        slider.setBlockIncrement(0.02);
        slider.setPrefWidth(90);
        slider.getStyleClass().add(Styles.SMALL);
        slider.setAccessibleText("Wavefront");
        slider.setTooltip(Widgets.tooltip("Moves the walls inwards. Their corners trace the skeleton."));
        slider.valueProperty().addListener((property, old, share) -> {
            List<DecomposedFloor> floors = context.live()
                    .analysis()
                    .floorsNear(context.document().level(), state.viewport.get().box());
            state.wavefront.set(share.doubleValue()
                    * floors.stream()
                            .mapToDouble(OverlayControls::closingOffset)
                            .max()
                            .orElse(0));
        });
        return slider;
    }

    private static double closingOffset(DecomposedFloor floor) {
        Skeleton skeleton = floor.layout().skeleton();
        return skeleton.arcs().isEmpty()
                ? floor.floor().walls().clearance(floor.layout().mainArea().node())
                : skeleton.greatestOffset();
    }

    private void tracePathways() {
        int level = context.document().level();
        Pathways pathways = context.live().analysis().pathways();
        tracedLevel = level;
        if (state.overlays.contains(Overlay.PATHWAYS)) {
            tracing.compute(work -> pathways.lines(level, Box.EVERYWHERE, work));
        } else {
            tracing.stop();
            state.pathways.set(List.of());
        }
    }

    private void buildGraphs() {
        List<Overlay> wanted = state.overlays.stream()
                .filter(overlay -> overlay.graph().isPresent())
                .toList();
        Narration narration = context.live().narration();
        if (!wanted.isEmpty() || !state.graphs.get().isEmpty()) {
            background.compute(work -> wanted.stream()
                    .collect(Collectors.toMap(
                            overlay -> overlay,
                            overlay -> narration.graph(overlay.graph().orElseThrow()))));
        }
    }
}
