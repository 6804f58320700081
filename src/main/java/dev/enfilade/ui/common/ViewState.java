package dev.enfilade.ui.common;

import dev.enfilade.drawing.ComputedOverlay;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.Overlay;
import dev.enfilade.drawing.OverlayState;
import dev.enfilade.drawing.Viewport;
import dev.enfilade.drawing.overlays.Overlays;
import dev.enfilade.editor.session.OverlayModel;
import dev.enfilade.editor.session.Playtest;
import dev.enfilade.editor.tools.Tool;
import dev.enfilade.editor.tools.Toolbox;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableSet;
import javafx.collections.SetChangeListener;

/** How the window is looking at the plan: the tool, the viewport, the overlays and the theme. None of it is saved with the plan. */
public final class ViewState {
    public final Toolbox tools;
    public final ObjectProperty<Tool> tool;
    public final ObjectProperty<Viewport> viewport =
            new SimpleObjectProperty<>(new Viewport(new Point(10, 7), 30, 0, 0));
    public final ObservableSet<Overlay> overlays = FXCollections.observableSet(
            new HashSet<>(Overlays.where(overlay -> overlay.has(Overlay.Trait.ON_AT_FIRST))));
    public final BooleanProperty dark = new SimpleBooleanProperty();
    /** Whether the panes round the canvas are put away. */
    public final BooleanProperty canvasOnly = new SimpleBooleanProperty();

    public final StringProperty hint = new SimpleStringProperty("");
    public final ObjectProperty<Optional<Point>> pointer = new SimpleObjectProperty<>(Optional.empty());

    /** The pointer, while it is idle and its tool has no better use for the view. */
    public final ObjectProperty<Optional<Point>> hover = new SimpleObjectProperty<>(Optional.empty());

    /** Where the problem that was last clicked is. */
    public final ObjectProperty<Optional<Point>> problemAt = new SimpleObjectProperty<>(Optional.empty());

    public final ObjectProperty<List<Playtest.Stride>> walkthrough = new SimpleObjectProperty<>(List.of());
    public final DoubleProperty wavefront = new SimpleDoubleProperty();
    private final ObjectProperty<List<ComputedOverlay.Result<?>>> results = new SimpleObjectProperty<>(List.of());
    public final ObjectProperty<List<Mark>> traces = new SimpleObjectProperty<>(List.of());

    /** Whether a crowd is on the canvas, and whether its density is. */
    public final BooleanProperty crowded = new SimpleBooleanProperty();

    public final BooleanProperty density = new SimpleBooleanProperty();

    public final ObjectBinding<OverlayState> overlayState = Bindings.createObjectBinding(
            () -> new OverlayState(Overlays.where(overlays::contains), wavefront.get(), results.get(), traces.get()),
            overlays,
            wavefront,
            results,
            traces);

    /** The overlays that tools have turned on. */
    private final Set<Overlay> unasked = new HashSet<>();

    /** The overlays that are off only while a crowd is shown. */
    private final Set<Overlay> setAside = new HashSet<>();

    public ViewState(Toolbox tools, OverlayModel overlayModel) {
        this.tools = tools;
        this.tool = new SimpleObjectProperty<>(tools.select);
        tool.addListener((property, old, picked) -> {
            old.cancel();
            picked.overlays().stream().filter(overlays::add).forEach(unasked::add);
            hint.set(picked.hint());
        });
        hint.set(tool.get().hint());
        overlayModel.onChange(() -> results.set(overlayModel.results()));
        overlays.addListener((SetChangeListener<Overlay>) change -> overlayModel.show(overlays));
        overlayModel.show(overlays);
        crowded.addListener((property, was, on) -> {
            if (on) {
                overlays.stream()
                        .filter(overlay -> overlay.has(Overlay.Trait.YIELDS_TO_CROWD))
                        .forEach(setAside::add);
                overlays.removeAll(setAside);
            } else {
                overlays.addAll(setAside);
                setAside.clear();
            }
        });
    }

    /** The overlays to begin with next time. */
    public List<Overlay> chosenOverlays() {
        return Overlays.where(overlay -> overlays.contains(overlay) || setAside.contains(overlay));
    }

    /** A switch for an overlay, for any number of controls to share. */
    public BooleanProperty shows(Overlay overlay) {
        BooleanProperty shown = new SimpleBooleanProperty(overlays.contains(overlay));
        shown.addListener((property, was, on) -> {
            if (on) {
                overlays.add(overlay);
            } else {
                overlays.remove(overlay);
            }
        });
        overlays.addListener((SetChangeListener<Overlay>) change -> shown.set(overlays.contains(overlay)));
        return shown;
    }

    /** Turns off what tools turned on for another plan. */
    public void dropUnaskedOverlays() {
        unasked.removeAll(tool.get().overlays());
        overlays.removeAll(unasked);
        unasked.clear();
    }

    public boolean isSelecting() {
        return tool.get().equals(tools.select);
    }

    public void zoom(double factor) {
        Viewport view = viewport.get();
        viewport.set(view.zoomed(factor, view.width() / 2, view.height() / 2));
    }

    /** Pans, if need be, until a point is well inside the view: no further than that if it is close by, and else to the middle. */
    public void reveal(Point point) {
        Viewport view = viewport.get();
        Box inner = view.box().grown(-30 / view.scale());
        if (!inner.contains(point)) {
            Point nearest = new Point(
                    Math.max(inner.minX(), Math.min(inner.maxX(), point.x())),
                    Math.max(inner.minY(), Math.min(inner.maxY(), point.y())));
            boolean close = !inner.isEmpty() && nearest.distance(point) * view.scale() < 150;
            viewport.set(view.centredOn(close ? view.centre().plus(point.minus(nearest)) : point));
        }
    }
}
