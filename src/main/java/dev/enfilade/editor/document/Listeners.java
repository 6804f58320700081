package dev.enfilade.editor.document;

import java.util.ArrayList;
import java.util.List;

/** The code to run when something changes, in the order in which it was added. Confined to one thread. */
public final class Listeners {
    private final List<Runnable> all = new ArrayList<>();

    public void add(Runnable listener) {
        all.add(listener);
    }

    public void fire() {
        all.forEach(Runnable::run);
    }
}
