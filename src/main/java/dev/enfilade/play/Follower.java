package dev.enfilade.play;

import dev.enfilade.plan.Direction;
import dev.enfilade.story.Action;
import dev.enfilade.story.Grammar;
import dev.enfilade.story.Side;
import dev.enfilade.story.Wording;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Follows directions like {@link Briefing}'s, with nothing but their words and the game's. It skips a sentence that it cannot read. */
final class Follower {
    private final Deque<String> sentences;
    private final Wording wording;
    private final Grammar grammar;
    private Optional<Cue> awaited = Optional.empty();

    Follower(String instructions, Wording wording, Grammar grammar) {
        this.sentences =
                new ArrayDeque<>(instructions.lines().map(String::strip).toList());
        this.wording = wording;
        this.grammar = grammar;
    }

    Optional<String> next(String text) {
        // A walk is over at its cue, or where the way ahead ends without one.
        if (awaited.filter(cue ->
                        !cue.shownBy().test(text) && !Cue.end(wording).shownBy().test(text))
                .isPresent()) {
            return Optional.of(move(Side.FRONT));
        }
        awaited = Optional.empty();
        Optional<String> command = Optional.empty();
        while (command.isEmpty() && !sentences.isEmpty()) {
            command = read(sentences.remove());
        }
        return command;
    }

    private Optional<String> read(String sentence) {
        for (Side side : Side.values()) {
            String turn = wording.say("turn." + side.keyword());
            Optional<Map<String, String>> walk =
                    wording.read("brief.walk", sentence).filter(blanks -> turn.equalsIgnoreCase(blanks.get("turn")));
            if (walk.isPresent()) {
                awaited = Cue.read(walk.get().getOrDefault("cue", ""), wording);
            }
            if (walk.isPresent()
                    || Stream.of("brief.step", "brief.door", "brief.opening", "brief.border")
                            .anyMatch(key -> wording.say(key, Map.of("turn", turn, "side", wording.side(side)))
                                    .equals(sentence))) {
                return Optional.of(move(side));
            }
        }
        return Stream.of(Direction.UP, Direction.DOWN)
                .filter(way -> wording.read("brief." + way.word(), sentence).isPresent())
                .findFirst()
                .map(way -> grammar.command(Action.GO, way.word()));
    }

    private String move(Side side) {
        return grammar.command(Action.towards(side), "");
    }
}
