package dev.enfilade.game.agents;

import dev.enfilade.game.language.Action;
import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.language.RelativeDirection;
import dev.enfilade.game.language.Wording;
import dev.enfilade.plan.Direction;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An agent that follows {@link AgentInstructions}, with nothing but their words and the game's. It skips a sentence
 * that it cannot read.
 */
final class InstructionFollower {
    private final Deque<String> sentences;
    private final Wording wording;
    private final Grammar grammar;
    private Optional<StopCue> awaited = Optional.empty();

    InstructionFollower(String instructions, Wording wording, Grammar grammar) {
        this.sentences =
                new ArrayDeque<>(instructions.lines().map(String::strip).toList());
        this.wording = wording;
        this.grammar = grammar;
    }

    Optional<String> next(String text) {
        // A walk is over at its cue, or where the way ahead ends without one.
        if (awaited.filter(cue -> !cue.shownBy().test(text)
                        && !StopCue.end(wording).shownBy().test(text))
                .isPresent()) {
            return Optional.of(move(RelativeDirection.FRONT));
        }
        awaited = Optional.empty();
        Optional<String> command = Optional.empty();
        while (command.isEmpty() && !sentences.isEmpty()) {
            command = read(sentences.remove());
        }
        return command;
    }

    private Optional<String> read(String sentence) {
        for (RelativeDirection side : RelativeDirection.values()) {
            String turn = wording.say("turn." + side.keyword());
            Optional<Map<String, String>> walk =
                    wording.read("brief.walk", sentence).filter(blanks -> turn.equalsIgnoreCase(blanks.get("turn")));
            if (walk.isPresent()) {
                awaited = StopCue.read(walk.get().getOrDefault("cue", ""), wording);
            }
            if (walk.isPresent()
                    || Stream.of("brief.step", "brief.door", "brief.opening", "brief.border")
                            .anyMatch(key -> wording.say(key, Map.of("turn", turn, "side", wording.side(side)))
                                    .equals(sentence))) {
                return Optional.of(move(side));
            }
        }
        return Arrays.stream(Direction.values())
                .filter(way -> sentence.equals(AgentInstructions.byCompass(way, grammar))
                        || (!way.isCompass()
                                && wording.read("brief." + way.word(), sentence).isPresent()))
                .findFirst()
                .map(way -> grammar.command(Action.GO, way.word()));
    }

    private String move(RelativeDirection side) {
        return grammar.command(Action.towards(side), "");
    }
}
