package dev.enfilade.api;

import dev.enfilade.game.engine.AdmissibleCommands;
import dev.enfilade.game.engine.Game;
import dev.enfilade.game.engine.Outcome;
import java.util.List;

/** One game in progress. Not thread-safe. */
public final class Playthrough {
    private final Game game;
    private final String opening;

    Playthrough(Game game) {
        this.game = game;
        this.opening = game.start();
    }

    /** What the player is told before the first command. */
    public String opening() {
        return opening;
    }

    /** Carries out a line as a player would type it, and gives the reply. */
    public String enter(String line) {
        return game.play(line);
    }

    /** The single steps that would succeed now. */
    public List<String> commands() {
        return AdmissibleCommands.in(game.scene());
    }

    /** The name of the player's room, or outdoors of their location. */
    public String room() {
        return game.scene().place().roomName();
    }

    public int turn() {
        return game.state().turn();
    }

    public int score() {
        return game.state().score();
    }

    public boolean isOver() {
        return game.state().outcome() != Outcome.PLAYING;
    }

    public boolean isWon() {
        return game.state().outcome() == Outcome.WON;
    }
}
