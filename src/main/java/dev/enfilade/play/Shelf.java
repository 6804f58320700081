package dev.enfilade.play;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;

/** Where a saved game is kept, so that it outlasts the playing. */
public interface Shelf {
    /** A game that cannot be saved or restored, with a sentence for the player. */
    final class UnusableException extends Exception {
        private static final long serialVersionUID = 1;

        public UnusableException(String why, Throwable cause) {
            super(why, cause);
        }
    }

    void put(State state) throws UnusableException;

    /** The state that was kept; empty if there is none. The story may have been edited since. */
    Optional<State> get() throws UnusableException;

    static Shelf inMemory() {
        AtomicReference<Optional<State>> kept = new AtomicReference<>(Optional.empty());
        return new Shelf() {
            @Override
            public void put(State state) {
                kept.set(Optional.of(state));
            }

            @Override
            public Optional<State> get() {
                return requireNonNull(kept.get());
            }
        };
    }
}
