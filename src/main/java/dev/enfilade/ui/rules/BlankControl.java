package dev.enfilade.ui.rules;

import dev.enfilade.editor.rules.Blank;
import javafx.scene.Node;

/** The control for a blank. It lasts while its form keeps its shape, and so keeps the keyboard. */
interface BlankControl<T> {
    Node node();

    /** Shows a later state of its blank. */
    void show(Blank<T> blank);

    /** Asks the designer to fill it in. */
    default void ask() {
        node().requestFocus();
    }
}
