package dev.enfilade.formats.planjson;

import static dev.enfilade.formats.planjson.JsonType.INTEGER;
import static dev.enfilade.formats.planjson.JsonType.NUMBER;
import static dev.enfilade.formats.planjson.JsonType.TEXT;
import static dev.enfilade.formats.planjson.JsonType.keyword;

import dev.enfilade.formats.io.Json;
import dev.enfilade.plan.usage.Activity;
import dev.enfilade.plan.usage.Assertion;
import dev.enfilade.plan.usage.TimeRange;
import dev.enfilade.plan.usage.UsageSettings;
import dev.enfilade.plan.usage.UsageSettings.Booking;
import dev.enfilade.plan.usage.UsageSettings.Motivation;
import tools.jackson.databind.node.ObjectNode;

/** The fields that say how a plan's building is used. */
public final class UsageJson {
    private static final JsonType<TimeRange> HOURS = TEXT.converted(TimeRange::parse, TimeRange::text);

    /** Stands for the required hours until they have been read. */
    private static final TimeRange ALL_DAY = new TimeRange(0, 24 * 60);

    private static final JsonFields<Assertion> ASSERTION = JsonFields.withDefaults(
                    new Assertion(Assertion.Kind.AT_LOCATION, "start", "end", 1))
            .required("relation", keyword(Assertion.Kind.class), Assertion::kind, Assertion::withKind)
            .required("start", TEXT, Assertion::start, Assertion::withStart)
            .required("end", TEXT, Assertion::end, Assertion::withEnd)
            .required("weight", NUMBER, Assertion::weight, Assertion::withWeight);

    private static final JsonType<Booking> BOOKING = JsonFields.withDefaults(
                    new Booking("room", ALL_DAY, 1, Activity.EAT))
            .required("where", TEXT, Booking::where, Booking::withWhere)
            .required("hours", HOURS, Booking::hours, Booking::withHours)
            .required("people", INTEGER, Booking::people, Booking::withPeople)
            .required("activity", keyword(Activity.class), Booking::activity, Booking::withActivity)
            .asObject();

    private static final JsonType<Motivation> MOTIVATION = JsonFields.withDefaults(
                    new Motivation(Activity.EAT, ALL_DAY, 1))
            .required("activity", keyword(Activity.class), Motivation::activity, Motivation::withActivity)
            .required("hours", HOURS, Motivation::hours, Motivation::withHours)
            .required("share", NUMBER, Motivation::share, Motivation::withShare)
            .asObject();

    static final JsonType<UsageSettings> USAGE = JsonFields.withDefaults(UsageSettings.USUAL)
            .always("weighting", NUMBER, UsageSettings::weighting, UsageSettings::withWeighting)
            .always("assertions", ASSERTION.asObject().list(), UsageSettings::assertions, UsageSettings::withAssertions)
            .always("bookings", BOOKING.list(), UsageSettings::bookings, UsageSettings::withBookings)
            .always("motivations", MOTIVATION.list(), UsageSettings::motivations, UsageSettings::withMotivations)
            .asObject();

    private UsageJson() {}

    public static ObjectNode write(Assertion assertion) {
        return ASSERTION.write(assertion, Json.object());
    }
}
