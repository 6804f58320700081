package dev.enfilade.plan.rules;

import dev.enfilade.plan.Spot;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Something that must be so, or not so, for a rule to fire. Only the components that its kind has arguments for count.
 *
 * @param thing the id of a landmark, a door or stairs
 */
@RecordBuilder
public record Condition(
        Kind kind,
        boolean negated,
        @Nullable String thing,
        @Nullable Spot place,
        String flag) implements ConditionBuilder.With {
    public enum Kind {
        /** In the player's hands or worn, and not in a bag. */
        HELD,
        WORN,
        /** Directly in a place, or in or on a holder. */
        PLACED,
        OPEN,
        LOCKED,
        ON,
        REVEALED,
        FLAG,
        PLAYER_IN;

        public List<Argument> arguments() {
            return switch (this) {
                case HELD -> List.of(Argument.PORTABLE);
                case WORN -> List.of(Argument.WEARABLE);
                case PLACED -> List.of(Argument.THING, Argument.PLACE_OR_HOLDER);
                case OPEN, LOCKED -> List.of(Argument.OPENABLE);
                case ON -> List.of(Argument.SWITCH);
                case REVEALED -> List.of(Argument.SECRET);
                case FLAG -> List.of(Argument.FLAG);
                case PLAYER_IN -> List.of(Argument.PLACE);
            };
        }
    }

    public static Condition of(Kind kind, @Nullable String thing) {
        return new Condition(kind, false, thing, null, "");
    }

    public static Condition flag(String flag) {
        return of(Kind.FLAG, null).withFlag(flag);
    }

    public Condition not() {
        return withNegated(!negated);
    }

    /** The ids of the elements that it names. */
    public Stream<String> references() {
        return Stream.concat(Stream.ofNullable(thing), Spot.ids(Stream.ofNullable(place)).stream());
    }

    public Condition moved(UnaryOperator<Spot> map) {
        return place == null ? this : withPlace(map.apply(place));
    }
}
