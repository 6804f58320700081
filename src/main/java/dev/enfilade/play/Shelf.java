package dev.enfilade.play;

import java.util.Optional;

/** Where a saved game is kept, so that it outlasts the playing. */
public interface Shelf {
    /** A game that cannot be saved or restored, with a sentence for the player. */
    final class UnusableException extends Exception {
        private static final long serialVersionUID = 1;

        public UnusableException(String why, Throwable cause) {
            super(why, cause);
        }
    }

    void put(Saved game) throws UnusableException;

    /** The game that was kept; empty if there is none. */
    Optional<Saved> get() throws UnusableException;

    final class InMemory implements Shelf {
        private Optional<Saved> kept = Optional.empty();

        @Override
        public void put(Saved game) {
            kept = Optional.of(game);
        }

        @Override
        public Optional<Saved> get() {
            return kept;
        }

        public InMemory copy() {
            InMemory copy = new InMemory();
            copy.kept = kept;
            return copy;
        }
    }
}
