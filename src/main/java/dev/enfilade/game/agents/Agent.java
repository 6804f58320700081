package dev.enfilade.game.agents;

import dev.enfilade.game.engine.Game;
import dev.enfilade.game.engine.Scene;
import dev.enfilade.game.language.Action;
import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.language.Wording;
import dev.enfilade.game.story.Place;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** A program that plays a quest, one command at a time. */
public interface Agent {
    /** Hears of a new quest, before its opening is shown. */
    default void begin(AgentQuest agentQuest) {}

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

    /** Follows a quest's instructions by rule, knowing only them and the game's text. */
    static Agent follower(Wording wording, Grammar grammar) {
        return new Agent() {
            private InstructionFollower follower = new InstructionFollower("", wording, grammar);

            @Override
            public void begin(AgentQuest agentQuest) {
                follower = new InstructionFollower(agentQuest.quest().briefing(), wording, grammar);
            }

            @Override
            public Optional<String> next(Game game, String text) {
                return follower.next(text);
            }
        };
    }
}
