package dev.enfilade.game.engine;

import java.util.Optional;

/** Where a saved game is kept, so that it outlasts the playing. */
public interface SaveStore {
    /** A game that cannot be saved or restored, with a sentence for the player. */
    final class UnusableException extends Exception {
        private static final long serialVersionUID = 1;

        public UnusableException(String why, Throwable cause) {
            super(why, cause);
        }
    }

    void put(SavedGame game) throws UnusableException;

    /** The game that was kept; empty if there is none. */
    Optional<SavedGame> get() throws UnusableException;

    final class InMemory implements SaveStore {
        private Optional<SavedGame> kept = Optional.empty();

        @Override
        public void put(SavedGame game) {
            kept = Optional.of(game);
        }

        @Override
        public Optional<SavedGame> get() {
            return kept;
        }

        public InMemory copy() {
            InMemory copy = new InMemory();
            copy.kept = kept;
            return copy;
        }
    }
}
