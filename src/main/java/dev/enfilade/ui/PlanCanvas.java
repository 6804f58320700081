package dev.enfilade.ui;

import dev.enfilade.drawing.Ink;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.Viewport;
import dev.enfilade.editor.EditorPicture;
import dev.enfilade.editor.Workspace;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Pane;

/** The drawing surface. It paints at most once a frame, and repaints the plan only when the plan or the view changed. */
final class PlanCanvas extends Pane {
    private final Workspace workspace;
    private final ViewState state;
    private final Canvas stillLayer = new Canvas();
    private final Canvas movingLayer = new Canvas();
    private final Painter still = new Painter(stillLayer);
    private final Painter moving = new Painter(movingLayer);
    private final Legend legend;
    private final AreaCard card;
    private boolean stillStale = true;

    /** Whether the view goes on fitting the plan as the window changes size: until the designer moves it. */
    private boolean fitted = true;

    PlanCanvas(Workspace workspace, ViewState state, AreaMenu menu) {
        this.workspace = workspace;
        this.state = state;
        setId("canvas");
        setMinSize(200, 150);
        setFocusTraversable(true);
        setAccessibleText("Floorplan");
        stillLayer.setManaged(false);
        movingLayer.setManaged(false);
        legend = new Legend(workspace.document(), state);
        card = new AreaCard(workspace, state, this::requestLayout);
        getChildren().addAll(stillLayer, movingLayer, legend, card);
        workspace.document().onChange(this::repaint);
        workspace.onAnalysis(this::repaint);
        workspace.playtest().onChange(this::requestLayout);
        workspace.wayfinder().onChange(this::requestLayout);
        state.lens.addListener((property, old, lens) -> repaint());
        state.tool.addListener(property -> requestLayout());
        state.viewport.addListener((property, old, view) -> {
            fitted = false;
            repaint();
        });
        state.dark.addListener((property, was, dark) -> {
            still.setDark(dark);
            moving.setDark(dark);
            repaint();
        });
        new CanvasInput(this, workspace, state, menu).listen();
    }

    void fit() {
        state.viewport.set(state.viewport.get().fitted(workspace.document().extent()));
        fitted = true;
    }

    /** Keeps the view still from now on, since the designer is working in it. */
    void hold() {
        fitted = false;
    }

    private void repaint() {
        stillStale = true;
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        if (stillLayer.getWidth() != getWidth() || stillLayer.getHeight() != getHeight()) {
            resizeLayers();
        }
        Viewport view = state.viewport.get();
        if (stillStale) {
            stillStale = false;
            still.clear();
            Sheet.paintGrid(still, view);
            still.paint(EditorPicture.still(workspace, view, state.lens.get()), view);
        }
        placeCards(view);
        List<Mark> marks = new ArrayList<>();
        card.area().ifPresent(area -> area.shape().forEach(part -> marks.add(new Mark.Fill(part, Ink.HOVER))));
        marks.addAll(EditorPicture.moving(workspace));
        marks.addAll(state.tool.get().feedback());
        marks.addAll(Sheet.northArrow(view, workspace.document().plan().north()));
        if (workspace.document().plan().elements().isEmpty() && state.tool.get().equals(state.tools.get(0))) {
            marks.add(new Mark.Text(
                    view.centre(),
                    "Press R and drag to draw a room, or import a floorplan from the File menu",
                    Mark.Style.TITLE,
                    Ink.QUIET_TEXT,
                    Double.POSITIVE_INFINITY));
        }
        moving.clear();
        moving.paint(marks, view);
        Sheet.paintRulers(moving, view);
    }

    /** The card keeps to the side of the canvas that its area is not on. */
    private void placeCards(Viewport view) {
        legend.relocate(Sheet.RULER + 8, getHeight() - legend.getHeight() - 8);
        boolean left =
                card.area().filter(area -> area.node().x() > view.centre().x()).isPresent();
        card.setMaxHeight(getHeight() - Sheet.RULER - 16);
        card.relocate(left ? Sheet.RULER + 8 : getWidth() - card.getWidth() - 60, Sheet.RULER + 8);
    }

    private void resizeLayers() {
        for (Canvas layer : List.of(stillLayer, movingLayer)) {
            layer.setWidth(getWidth());
            layer.setHeight(getHeight());
        }
        boolean refit = fitted;
        state.viewport.set(state.viewport.get().resized(getWidth(), getHeight()));
        if (refit) {
            fit();
        }
    }
}
