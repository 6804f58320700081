package dev.enfilade.play;

import dev.enfilade.story.Action;
import dev.enfilade.story.Grammar;
import dev.enfilade.story.Place;
import dev.enfilade.story.Wording;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Something that plays an errand, one command at a time. */
public interface Agent {
    /** Hears of a new errand, before its opening is shown. */
    default void begin(Errand errand) {}

    /** The next command, given the game and its last reply; empty to give up. It is also shown the reply that ends the game. */
    Optional<String> next(Game game, String text);

    /** Takes any of the exits that can be passed. */
    static Agent random(long seed) {
        Random random = new Random(seed);
        return (game, text) -> {
            Scene scene = game.scene();
            List<Place.Exit> exits = scene.exits().stream()
                    .filter(exit -> scene.isPassable(scene.state().place(), exit))
                    .toList();
            return exits.isEmpty()
                    ? Optional.empty()
                    : Optional.of(scene.story()
                            .grammar()
                            .command(
                                    Action.GO,
                                    exits.get(random.nextInt(exits.size()))
                                            .direction()
                                            .word()));
        };
    }

    /** Follows an errand's instructions by rule, knowing only them and the game's text. */
    static Agent follower(Wording wording, Grammar grammar) {
        return new Agent() {
            private Follower follower = new Follower("", wording, grammar);

            @Override
            public void begin(Errand errand) {
                follower = new Follower(errand.mission().briefing(), wording, grammar);
            }

            @Override
            public Optional<String> next(Game game, String text) {
                return follower.next(text);
            }
        };
    }
}
