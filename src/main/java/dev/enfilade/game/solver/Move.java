package dev.enfilade.game.solver;

import static java.util.Objects.requireNonNull;

import dev.enfilade.game.engine.Deed;
import dev.enfilade.game.engine.ParseResult;
import dev.enfilade.game.engine.Parser;
import dev.enfilade.game.engine.Pronouns;
import dev.enfilade.game.engine.Scene;
import dev.enfilade.game.engine.TypedCommand;
import dev.enfilade.game.language.Action;
import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.language.Verb;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.plan.Direction;
import org.jspecify.annotations.Nullable;

/** What the player does in one turn: a step in a direction, or else a deed. */
public record Move(@Nullable Direction direction, @Nullable Deed deed) {
    static final Move WAIT = of(Action.WAIT, null);

    /** Lets a turn pass without firing a rule on waiting. */
    static final Move LOOK = of(Action.LOOK, null);

    static Move going(Direction direction) {
        return new Move(direction, null);
    }

    static Move of(Deed deed) {
        return new Move(null, deed);
    }

    static Move of(Verb verb, @Nullable StoryObject object) {
        return of(new Deed(verb, object, null));
    }

    /** The move that a command of a walkthrough stands for. */
    static Move read(String command, Scene scene) {
        ParseResult reading = new Parser(scene, Pronouns.NONE)
                .read(TypedCommand.of(Grammar.words(command)), null)
                .reading();
        if (reading instanceof ParseResult.Towards towards) {
            return going(towards.direction());
        }
        if (reading instanceof ParseResult.On on) {
            return of(new Deed(on.verb(), on.objects().get(0), on.with(), on.place()));
        }
        if (reading instanceof ParseResult.Plain plain) {
            return of(plain.verb(), null);
        }
        throw new IllegalArgumentException("“" + command + "” is not a move here");
    }

    @Nullable
    StoryObject object() {
        return deed == null ? null : deed.object();
    }

    boolean is(Action action) {
        return deed != null && deed.verb() == action;
    }

    boolean isIdle() {
        return is(Action.WAIT) || is(Action.LOOK);
    }

    String typed(Scene scene) {
        return deed != null
                ? deed.typed(scene)
                : scene.story()
                        .grammar()
                        .command(Action.GO, requireNonNull(direction).word());
    }
}
