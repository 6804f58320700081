package dev.enfilade.game.solver;

import static java.util.Objects.requireNonNull;

import dev.enfilade.game.engine.GameState;
import dev.enfilade.game.engine.Outcome;
import dev.enfilade.game.engine.Scene;
import dev.enfilade.game.engine.WorldState;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Story;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A state of the game, with the moves that led to it. Steps are told apart by identity. */
public final class Step {
    private final GameState state;
    private final @Nullable Move move;
    private final @Nullable Step before;

    /** The start of a game. */
    Step(GameState state) {
        this(state, null, null);
    }

    Step(GameState state, @Nullable Move move, @Nullable Step before) {
        this.state = state;
        this.move = move;
        this.before = before;
    }

    GameState state() {
        return state;
    }

    public WorldState world() {
        return state.world();
    }

    public String place() {
        return state.place();
    }

    int turn() {
        return state.turn();
    }

    boolean isWon() {
        return state.outcome() == Outcome.WON;
    }

    boolean isPlaying() {
        return state.outcome() == Outcome.PLAYING;
    }

    boolean isStart() {
        return before == null;
    }

    Move move() {
        return requireNonNull(move);
    }

    public Step before() {
        return requireNonNull(before);
    }

    /** The exit that the move tried, if it was a step in a direction. */
    public Optional<Place.Exit> exit(Story story) {
        return Optional.ofNullable(move().direction()).flatMap(story.place(before().place())::exit);
    }

    /** Each step after the start, up to this one. */
    public List<Step> path() {
        Deque<Step> steps = new ArrayDeque<>();
        for (Step step = this; !step.isStart(); step = step.before()) {
            steps.addFirst(step);
        }
        return List.copyOf(steps);
    }

    List<String> commands(Story story) {
        return path().stream()
                .map(step -> step.move().typed(new Scene(story, step.before().state)))
                .toList();
    }
}
