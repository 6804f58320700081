package dev.enfilade.ui.panels;

import dev.enfilade.editor.document.Derived;
import dev.enfilade.editor.document.Listeners;
import dev.enfilade.editor.tools.Tool;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.layout.Region;

/** A titled part of the window that is not always in view. It does not know where it is put, which each workspace decides. */
public abstract class Panel {
    private final StringProperty title = new SimpleStringProperty();
    private final Listeners showingListeners = new Listeners();
    private final Listeners frontListeners = new Listeners();
    private final Listeners roomListeners = new Listeners();
    private final BooleanProperty idle = new SimpleBooleanProperty();
    private Node content = new Region();
    private Optional<Tool> tool = Optional.empty();
    private boolean showing;

    protected Panel(String title) {
        this.title.set(title);
    }

    /** A panel that only shows some controls. */
    public static Panel of(String title, Node content) {
        Panel panel = new Panel(title) {};
        panel.setContent(content);
        return panel;
    }

    public final ReadOnlyStringProperty title() {
        return title;
    }

    protected final void setTitle(String text) {
        title.set(text);
    }

    /** Whether it has nothing to say of this plan, and so should take no room unless it is asked for. */
    public final ReadOnlyBooleanProperty idle() {
        return idle;
    }

    protected final void setIdle(boolean now) {
        idle.set(now);
    }

    public final Node content() {
        return content;
    }

    /** Sets what the panel shows. Its constructor must call this. */
    protected final void setContent(Node node) {
        content = node;
    }

    /** The tool whose picking brings the panel forward. */
    public final Optional<Tool> tool() {
        return tool;
    }

    protected final void comeForwardWith(Tool paired) {
        tool = Optional.of(paired);
    }

    public final boolean isShowing() {
        return showing;
    }

    /** Tells the panel whether it is in view. Whatever holds the panel calls this. */
    public final void setShowing(boolean now) {
        if (showing != now) {
            showing = now;
            showingListeners.fire();
        }
    }

    public final void onShowingChange(Runnable listener) {
        showingListeners.add(listener);
    }

    /** Has a value worked out only while the panel is in view. */
    protected final void whileShowing(Derived<?> value) {
        value.setWanted(showing);
        onShowingChange(() -> value.setWanted(showing));
    }

    /** Asks to be put in view, with room to work in. */
    public final void bringToFront() {
        frontListeners.fire();
    }

    /** Asks for its place to be made larger, if that is small. */
    protected final void askForRoom() {
        roomListeners.fire();
    }

    public final void onAskForRoom(Runnable listener) {
        roomListeners.add(listener);
    }

    public final void onBringToFront(Runnable listener) {
        frontListeners.add(listener);
    }
}
