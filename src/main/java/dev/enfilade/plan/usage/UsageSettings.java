package dev.enfilade.plan.usage;

import dev.enfilade.text.RefusalException;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.stream.Stream;

/**
 * The designer's settings for suggesting what rooms are used for, and for simulating a crowd in them.
 *
 * @param assertions edges to add to the common sense that suggestions come from, or to ban from it
 * @param weighting how much what a room is called counts, from 0 to 1, against what is in it
 */
@RecordBuilder
public record UsageSettings(
        List<Assertion> assertions, double weighting, List<Booking> bookings, List<Motivation> motivations)
        implements UsageSettingsBuilder.With {
    public static final UsageSettings USUAL = new UsageSettings(
            List.of(), 0.5, List.of(), List.of(new Motivation(Activity.EAT, new TimeRange(12 * 60, 13 * 60 + 30), 1)));

    /**
     * So many people are expected at an activity.
     *
     * @param where a room's name, or a label whose rooms share them
     */
    @RecordBuilder
    public record Booking(String where, TimeRange hours, int people, Activity activity)
            implements UsageSettingsBookingBuilder.With {
        public Booking {
            if (where.isBlank() || people < 1) {
                throw new RefusalException("a booking needs a room or a label, and one person or more");
            }
        }
    }

    /** A share of the people, from 0 to 1, would rather be at an activity. */
    @RecordBuilder
    public record Motivation(Activity activity, TimeRange hours, double share)
            implements UsageSettingsMotivationBuilder.With {
        public Motivation {
            if (!(share > 0 && share <= 1)) {
                throw new RefusalException("a motivation's share of the people must be over 0 and at most 100%");
            }
        }
    }

    public UsageSettings {
        if (!(weighting >= 0 && weighting <= 1)) {
            throw new RefusalException("the weighting must be from 0 to 1");
        }
        assertions = List.copyOf(assertions);
        bookings = List.copyOf(bookings);
        motivations = List.copyOf(motivations);
    }

    /** This usage with an edge added or banned, in place of anything said of that edge before. */
    public UsageSettings asserting(Assertion assertion) {
        return withAssertions(Stream.concat(
                        assertions.stream().filter(old -> !old.sentence().equals(assertion.sentence())),
                        Stream.of(assertion))
                .toList());
    }
}
