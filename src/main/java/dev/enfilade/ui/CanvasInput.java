package dev.enfilade.ui;

import dev.enfilade.drawing.Viewport;
import dev.enfilade.editor.Document;
import dev.enfilade.editor.Pointer;
import dev.enfilade.editor.Tool;
import dev.enfilade.editor.Workspace;
import dev.enfilade.geometry.Point;
import java.util.Optional;
import java.util.function.BiConsumer;
import javafx.scene.Cursor;
import javafx.scene.input.GestureEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Turns the canvas's mouse and keys into panning, zooming and the current tool's gestures. */
final class CanvasInput {
    private final PlanCanvas canvas;
    private final Document document;
    private final ViewState state;
    private final AreaMenu menu;
    private @Nullable Point panningFrom;
    private boolean spaceHeld;

    CanvasInput(PlanCanvas canvas, Workspace workspace, ViewState state, AreaMenu menu) {
        this.canvas = canvas;
        this.document = workspace.document();
        this.state = state;
        this.menu = menu;
    }

    void listen() {
        canvas.setOnMousePressed(this::press);
        canvas.setOnMouseDragged(this::drag);
        canvas.setOnMouseReleased(this::release);
        canvas.setOnMouseMoved(event -> {
            use(event, Tool::move);
            state.hover.set(state.pointer.get().filter(at -> state.tool.get().inspects()));
        });
        canvas.setOnMouseExited(event -> {
            state.pointer.set(Optional.empty());
            state.hover.set(Optional.empty());
        });
        canvas.setOnScroll(event -> zoom(Math.pow(1.2, event.getDeltaY() / 40), event));
        canvas.setOnZoom(event -> zoom(event.getZoomFactor(), event));
        canvas.setOnKeyPressed(this::key);
        canvas.setOnKeyReleased(event -> spaceHeld &= event.getCode() != KeyCode.SPACE);
        canvas.focusedProperty().addListener((property, was, focused) -> spaceHeld = false);
        state.tool.addListener((property, old, tool) -> showCursor());
    }

    private void zoom(double factor, GestureEvent event) {
        state.viewport.set(state.viewport.get().zoomed(factor, event.getX(), event.getY()));
    }

    private void press(MouseEvent event) {
        canvas.requestFocus();
        canvas.hold();
        menu.hide();
        state.hover.set(Optional.empty());
        panningFrom = new Point(event.getX(), event.getY());
        if (event.getButton() == MouseButton.PRIMARY && !spaceHeld) {
            use(event, (tool, pointer) -> {
                if (event.getClickCount() == 2 && event.isStillSincePress() && tool.finish()) {
                    panningFrom = null;
                } else if (tool.press(pointer)) {
                    panningFrom = null;
                }
            });
        }
    }

    private void drag(MouseEvent event) {
        Point from = panningFrom;
        if (from == null) {
            use(event, Tool::drag);
        } else {
            canvas.setCursor(Cursor.CLOSED_HAND);
            state.viewport.set(state.viewport.get().panned(event.getX() - from.x(), event.getY() - from.y()));
            panningFrom = new Point(event.getX(), event.getY());
        }
    }

    private void release(MouseEvent event) {
        if (event.getButton() == MouseButton.PRIMARY) {
            use(event, Tool::release);
            if (panningFrom == null && state.tool.get().asksForName()) {
                menu.askForName();
            }
        } else if (event.getButton() == MouseButton.SECONDARY && event.isStillSincePress()) {
            menu.show(
                    canvas,
                    state.viewport.get().toPlan(event.getX(), event.getY()),
                    event.getScreenX(),
                    event.getScreenY());
        }
        panningFrom = null;
        showCursor();
    }

    private void use(MouseEvent event, BiConsumer<Tool, Pointer> gesture) {
        Viewport view = state.viewport.get();
        Point at = view.toPlan(event.getX(), event.getY());
        gesture.accept(state.tool.get(), new Pointer(at, view, event.isAltDown()));
        state.pointer.set(Optional.of(at));
        showFeedback();
    }

    private void key(KeyEvent event) {
        if (event.isShortcutDown() || event.isAltDown()) {
            return;
        }
        Tool tool = state.tool.get();
        switch (event.getCode()) {
            case SPACE -> spaceHeld = true;
            case ENTER -> tool.finish();
            case ESCAPE -> escape(tool);
            case DELETE, BACK_SPACE -> {
                if (!tool.back() && !tool.cancel()) {
                    document.deleteSelection();
                }
            }
            default -> {
                return;
            }
        }
        event.consume();
        showFeedback();
    }

    /** Each press undoes one thing: the gesture, then the tool, then the selection. */
    private void escape(Tool tool) {
        if (tool.cancel()) {
            return;
        }
        if (tool.equals(state.tools.get(0))) {
            document.select("");
        }
        state.tool.set(state.tools.get(0));
    }

    private void showFeedback() {
        state.hint.set(state.tool.get().hint());
        canvas.requestLayout();
    }

    private void showCursor() {
        canvas.setCursor(state.tool.get().equals(state.tools.get(0)) ? Cursor.DEFAULT : Cursor.CROSSHAIR);
    }
}
