package dev.enfilade.ui.shell;

import dev.enfilade.text.Keyword;
import dev.enfilade.ui.common.Widgets;
import dev.enfilade.ui.panels.Panel;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.DoubleBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.value.ObservableDoubleValue;
import javafx.geometry.Bounds;
import javafx.geometry.Side;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/**
 * A place beside the canvas that shows one of some panels, under a row of tabs if there is a choice. It takes no room while it has
 * none. The designer drags its inner edge to size it.
 */
final class Dock extends BorderPane {
    /** The least that a dock can be dragged to, in pixels. */
    private static final double LEAST = 110;

    private final HBox tabs = new HBox();
    private final VBox body = new VBox();
    private final Consumer<Panel> close;
    private final DoubleProperty share = new SimpleDoubleProperty();
    /** Whether the panel in front has nothing to say yet, and so needs only the room of its controls. */
    private final BooleanProperty idle = new SimpleBooleanProperty();

    private List<Panel> panels = List.of();
    private Predicate<Panel> closable = panel -> false;
    private @Nullable Panel front;
    private boolean filled;

    /**
     * An empty dock.
     *
     * @param side of the canvas: right or bottom
     * @param whole the size in pixels of which it takes a share
     * @param least its least size in pixels
     */
    Dock(String id, Side side, ObservableDoubleValue whole, double least, Consumer<Panel> close) {
        this.close = close;
        setId(id);
        getStyleClass().add("dock");
        tabs.getStyleClass().add("dock-tabs");
        tabs.setMinSize(0, USE_PREF_SIZE);
        body.setMinSize(0, 0);
        setCenter(body);
        DoubleBinding size = Bindings.max(least, share.multiply(whole));
        Region sash = sash(side, whole);
        if (side == Side.RIGHT) {
            setLeft(sash);
            prefWidthProperty().bind(size);
            setMinSize(least, 0);
        } else {
            setTop(sash);
            prefHeightProperty()
                    .bind(Bindings.when(idle).then(USE_COMPUTED_SIZE).otherwise(size));
            setMinSize(0, Math.min(least, LEAST));
        }
        show(List.of(), panel -> false, null);
    }

    private Region sash(Side side, ObservableDoubleValue whole) {
        Region sash = new Region();
        sash.getStyleClass().addAll("sash", Keyword.of(side));
        sash.setCursor(side == Side.RIGHT ? Cursor.H_RESIZE : Cursor.V_RESIZE);
        sash.setOnMouseDragged(event -> {
            Bounds now = localToScene(getLayoutBounds());
            double pixels = side == Side.RIGHT ? now.getMaxX() - event.getSceneX() : now.getMaxY() - event.getSceneY();
            share.set(Math.min(0.8, Math.max(LEAST, pixels) / whole.get()));
        });
        return sash;
    }

    /** Shares its column with another dock. */
    void holdBelow(Dock lower) {
        VBox.setVgrow(body, Priority.ALWAYS);
        body.setPrefHeight(0);
        setCenter(null);
        VBox column = new VBox(body, lower);
        column.setMinSize(0, 0);
        setCenter(column);
    }

    /** How much of the window it takes, from 0 to 1. */
    DoubleProperty share() {
        return share;
    }

    /** Until this is called it only keeps its place, since styling the panels is much of what starting costs. */
    void fill() {
        filled = true;
        refresh();
    }

    /** Holds some panels, with one of them in front: the one that is asked for, or else the one that was. */
    void show(List<Panel> now, Predicate<Panel> mayClose, @Nullable Panel wanted) {
        panels = now;
        closable = mayClose;
        front = Stream.of(wanted, front)
                .filter(panel -> panel != null && now.contains(panel))
                .findFirst()
                .orElse(now.isEmpty() ? null : now.get(0));
        if (front != null) {
            idle.bind(front.idle());
        }
        setVisible(front != null);
        setManaged(front != null);
        refresh();
    }

    Optional<Panel> front() {
        return Optional.ofNullable(front);
    }

    private void refresh() {
        Panel shown = front;
        if (shown == null || !filled) {
            body.getChildren().clear();
            return;
        }
        tabs.getChildren().setAll(panels.stream().map(this::tab).toList());
        if (closable.test(shown)) {
            tabs.getChildren()
                    .addAll(
                            Widgets.spacer(),
                            Widgets.iconButton(MaterialDesignC.CLOSE, "Close this panel", () -> close.accept(shown)));
        }
        VBox.setVgrow(shown.content(), Priority.ALWAYS);
        List<Node> wanted =
                panels.size() > 1 || closable.test(shown) ? List.of(tabs, shown.content()) : List.of(shown.content());
        // A panel that stays is not taken out and put back, since it would lose the keyboard.
        body.getChildren().retainAll(wanted);
        IntStream.range(0, wanted.size())
                .filter(i -> !body.getChildren().contains(wanted.get(i)))
                .forEach(i -> body.getChildren().add(i, wanted.get(i)));
    }

    private Node tab(Panel panel) {
        ToggleButton tab = new ToggleButton();
        tab.textProperty().bind(panel.title());
        tab.setMinWidth(USE_PREF_SIZE);
        tab.setSelected(panel.equals(front));
        tab.setOnAction(event -> {
            panel.bringToFront();
            tabs.getChildren().get(panels.indexOf(panel)).requestFocus();
        });
        return tab;
    }

    /** Gives the keyboard to the first control of the panel that can take it. Whether there was one. */
    boolean focus() {
        Optional<Node> first = front().flatMap(panel -> firstControl(panel.content()));
        first.ifPresent(Node::requestFocus);
        return first.isPresent();
    }

    private static Optional<Node> firstControl(Node node) {
        if (!node.isVisible() || node.isDisabled()) {
            return Optional.empty();
        }
        if (node.isFocusTraversable()) {
            return Optional.of(node);
        }
        return node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream()
                        .flatMap(child -> firstControl(child).stream())
                        .findFirst()
                : Optional.empty();
    }
}
