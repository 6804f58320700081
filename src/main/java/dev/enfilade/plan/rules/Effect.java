package dev.enfilade.plan.rules;

import dev.enfilade.plan.Spot;
import dev.enfilade.text.RefusalException;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a rule does. Only the components that its kind has arguments for count.
 *
 * @param thing the id of a landmark, a door or stairs
 * @param text what is said, the name of a flag, or the words that the story ends with
 */
@RecordBuilder
public record Effect(
        Kind kind, @Nullable String thing, @Nullable Spot place, String text, int points)
        implements EffectBuilder.With {
    public enum Kind {
        SAY,
        /** It unlocks and reveals first, if need be. */
        OPEN,
        CLOSE,
        /** It closes first. */
        LOCK,
        UNLOCK,
        REVEAL,
        /** Takes a thing out of the game, or shuts a secret door or secret stairs and makes them secret again. */
        REMOVE,
        MOVE,
        /** Puts a thing in the player's hands. */
        GIVE,
        SWITCH_ON,
        SWITCH_OFF,
        /** Lights a whole room. */
        LIGHT,
        DARKEN,
        MOVE_PLAYER,
        SET_FLAG,
        CLEAR_FLAG,
        /** A rule gives its points only once. */
        SCORE,
        WIN,
        LOSE;

        public List<Argument> arguments() {
            return switch (this) {
                case SAY, WIN, LOSE -> List.of(Argument.TEXT);
                case OPEN, CLOSE, LOCK, UNLOCK -> List.of(Argument.OPENABLE);
                case REVEAL -> List.of(Argument.SECRET);
                case REMOVE -> List.of(Argument.THING);
                case MOVE -> List.of(Argument.THING, Argument.PLACE_OR_HOLDER);
                case GIVE -> List.of(Argument.PORTABLE);
                case SWITCH_ON, SWITCH_OFF -> List.of(Argument.SWITCH);
                case LIGHT, DARKEN, MOVE_PLAYER -> List.of(Argument.PLACE);
                case SET_FLAG, CLEAR_FLAG -> List.of(Argument.FLAG);
                case SCORE -> List.of(Argument.POINTS);
            };
        }
    }

    public Effect {
        if (points < 0 || points > 1_000_000) {
            throw new RefusalException("a rule gives from 0 to a million points");
        }
    }

    public static Effect of(Kind kind, @Nullable String thing) {
        return new Effect(kind, thing, null, "", 0);
    }

    /** An effect that takes only a text or a flag. */
    public static Effect worded(Kind kind, String text) {
        return of(kind, null).withText(text);
    }

    public static Effect say(String text) {
        return worded(Kind.SAY, text);
    }

    public static Effect score(int points) {
        return of(Kind.SCORE, null).withPoints(points);
    }

    /** The ids of the elements that it names. */
    public Stream<String> references() {
        return Stream.concat(Stream.ofNullable(thing), Spot.ids(Stream.ofNullable(place)).stream());
    }

    public Effect moved(UnaryOperator<Spot> map) {
        return place == null ? this : withPlace(map.apply(place));
    }
}
