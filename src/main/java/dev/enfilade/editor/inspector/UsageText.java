package dev.enfilade.editor.inspector;

import dev.enfilade.plan.usage.Activity;
import dev.enfilade.plan.usage.Assertion;
import dev.enfilade.plan.usage.TimeRange;
import dev.enfilade.plan.usage.UsageSettings;
import dev.enfilade.text.Keyword;
import dev.enfilade.text.Numbers;
import dev.enfilade.text.RefusalException;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Turns a plan's bookings, motivations and assertions into lines of text for the designer to edit, and back. */
public final class UsageText {
    private static final String HOURS = "(\\d{1,2}(?:[:.]\\d+)? ?[-–] ?\\d{1,2}(?:[:.]\\d+)?)";
    private static final Pattern BOOKING = Pattern.compile("(.+?),? " + HOURS + ",? (\\d{1,6})(?: people)?,? (\\w+)");
    private static final Pattern MOTIVATION = Pattern.compile("(\\w+),? " + HOURS + ",? (\\d{1,3}(?:\\.\\d+)?) ?%");
    private static final Pattern EDGE =
            Pattern.compile("(.+?) (?:is|are) (not )?(found in|used for) (.+?)(?: (\\d{1,6}(?:\\.\\d+)?))?");

    /** The weight of an edge that is given none: as much as the heaviest of the starter corpus. */
    private static final double USUAL_WEIGHT = 9;

    private UsageText() {}

    public static String bookings(UsageSettings usage) {
        return lines(
                usage.bookings(),
                booking -> booking.where() + " " + booking.hours().text() + " " + booking.people() + " "
                        + Keyword.of(booking.activity()));
    }

    public static String motivations(UsageSettings usage) {
        return lines(
                usage.motivations(),
                motivation -> Keyword.of(motivation.activity()) + " "
                        + motivation.hours().text() + " " + Numbers.format(100 * motivation.share(), 2) + "%");
    }

    public static String edges(UsageSettings usage) {
        return lines(
                usage.assertions(),
                edge -> edge.denies()
                        ? edge.sentence().replaceFirst(" is (found in|used for) ", " is not $1 ")
                        : edge.sentence() + " " + Numbers.format(edge.weight(), 3));
    }

    private static <T> String lines(List<T> items, Function<T, String> line) {
        return items.stream().map(line).collect(Collectors.joining("\n"));
    }

    /** Each of the readers throws a {@link RefusalException} that names the line. */
    public static List<UsageSettings.Booking> readBookings(String text) {
        return read(
                text,
                BOOKING,
                "classroom 10:00-11:30 40 lecture",
                parts -> new UsageSettings.Booking(
                        parts.group(1),
                        TimeRange.parse(parts.group(2)),
                        Integer.parseInt(parts.group(3)),
                        activity(parts.group(4))));
    }

    public static List<UsageSettings.Motivation> readMotivations(String text) {
        return read(
                text,
                MOTIVATION,
                "eat 12:00-13:30 80%",
                parts -> new UsageSettings.Motivation(
                        activity(parts.group(1)),
                        TimeRange.parse(parts.group(2)),
                        Double.parseDouble(parts.group(3)) / 100));
    }

    public static List<Assertion> readEdges(String text) {
        return read(
                text,
                EDGE,
                "piano is found in office",
                parts -> new Assertion(
                        parts.group(3).equals("found in") ? Assertion.Kind.AT_LOCATION : Assertion.Kind.USED_FOR,
                        parts.group(1),
                        parts.group(4),
                        parts.group(2) != null
                                ? 0
                                : parts.group(5) == null ? USUAL_WEIGHT : Double.parseDouble(parts.group(5))));
    }

    private static Activity activity(String word) {
        return Keyword.parse(Activity.class, word)
                .orElseThrow(
                        () -> new RefusalException("the activity must be one of " + Keyword.choices(Activity.class)));
    }

    private static <T> List<T> read(String text, Pattern form, String example, Function<MatchResult, T> reader) {
        return text.lines()
                .map(line -> line.strip().replaceAll("\\s+", " "))
                .filter(line -> !line.isEmpty())
                .map(line -> {
                    Matcher parts = form.matcher(line);
                    if (!parts.matches()) {
                        throw new RefusalException("“" + line + "” should be like “" + example + "”");
                    }
                    try {
                        return reader.apply(parts);
                    } catch (RefusalException e) {
                        throw new RefusalException("in “" + line + "”, " + e.getMessage(), e);
                    }
                })
                .toList();
    }
}
