package dev.enfilade.plan;

import java.util.List;
import java.util.stream.Stream;

/**
 * What the designer says of how the building is used.
 *
 * @param assertions edges to add to the common sense that suggestions come from, or to ban from it
 * @param weighting how much what a room is called counts, from 0 to 1, against what is in it
 */
public record Usage(
        List<Assertion> assertions, double weighting, List<Booking> bookings, List<Motivation> motivations) {
    public static final Usage USUAL = new Usage(
            List.of(), 0.5, List.of(), List.of(new Motivation(Activity.EAT, new Hours(12 * 60, 13 * 60 + 30), 1)));

    /**
     * So many people are expected at an activity.
     *
     * @param where a room's name, or a label whose rooms share them
     */
    public record Booking(String where, Hours hours, int people, Activity activity) {
        public Booking {
            if (where.isBlank() || people < 1) {
                throw new IllegalArgumentException("a booking needs a room or a label, and one person or more");
            }
        }
    }

    /** A share of the people, from 0 to 1, would rather be at an activity. */
    public record Motivation(Activity activity, Hours hours, double share) {
        public Motivation {
            if (!(share > 0 && share <= 1)) {
                throw new IllegalArgumentException(
                        "a motivation's share of the people must be over 0 and at most 100%");
            }
        }
    }

    public Usage {
        if (!(weighting >= 0 && weighting <= 1)) {
            throw new IllegalArgumentException("the weighting must be from 0 to 1");
        }
        assertions = List.copyOf(assertions);
        bookings = List.copyOf(bookings);
        motivations = List.copyOf(motivations);
    }

    /** This usage with an edge added or banned, in place of anything said of that edge before. */
    public Usage asserting(Assertion assertion) {
        return withAssertions(Stream.concat(
                        assertions.stream().filter(old -> !old.sentence().equals(assertion.sentence())),
                        Stream.of(assertion))
                .toList());
    }

    public Usage withAssertions(List<Assertion> assertions) {
        return new Usage(assertions, weighting, bookings, motivations);
    }

    public Usage withWeighting(double weighting) {
        return new Usage(assertions, weighting, bookings, motivations);
    }

    public Usage withSchedule(List<Booking> bookings, List<Motivation> motivations) {
        return new Usage(assertions, weighting, bookings, motivations);
    }
}
