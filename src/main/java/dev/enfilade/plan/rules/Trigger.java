package dev.enfilade.plan.rules;

import dev.enfilade.plan.Spot;
import dev.enfilade.text.RefusalException;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The occasion on which a rule may fire. Only the components that its kind uses count.
 *
 * @param verbs the keywords of the verbs, any one of which will do
 * @param thing the id of what is acted on; absent for anything
 * @param other the id of the second object, such as the person who is given something; absent for anything
 * @param topics what is asked or told about, any one of which will do; none for any topic
 * @param place the room or location that is entered, left or described
 */
@RecordBuilder
public record Trigger(
        Kind kind,
        List<String> verbs,
        @Nullable String thing,
        @Nullable String other,
        List<String> topics,
        @Nullable Spot place,
        int turns)
        implements TriggerBuilder.With {
    public static final int MOST_TURNS = 10_000;

    public enum Kind {
        /** The player does something. */
        ACTION,
        ENTER,
        LEAVE,
        /** A place is described. Such a rule can only say something. */
        DESCRIBE,
        /** The rule's conditions have held at the end of so many turns in a row. It then counts afresh. */
        TURNS
    }

    public Trigger {
        verbs = List.copyOf(verbs);
        topics = List.copyOf(topics);
        if (turns < 1 || turns > MOST_TURNS) {
            throw new RefusalException("a rule can wait from 1 to 10,000 turns");
        }
    }

    public static Trigger doing(@Nullable String thing, String... verbs) {
        return new Trigger(Kind.ACTION, List.of(verbs), thing, null, List.of(), null, 1);
    }

    public static Trigger at(Kind kind, @Nullable Spot place) {
        return new Trigger(kind, List.of(), null, null, List.of(), place, 1);
    }

    public static Trigger afterTurns(int turns) {
        return at(Kind.TURNS, null).withTurns(turns);
    }

    /** The ids of the elements that it names. */
    public Stream<String> references() {
        return Stream.of(
                        Stream.ofNullable(thing), Stream.ofNullable(other), Spot.ids(Stream.ofNullable(place)).stream())
                .flatMap(ids -> ids);
    }

    public Trigger moved(UnaryOperator<Spot> map) {
        return place == null ? this : withPlace(map.apply(place));
    }
}
