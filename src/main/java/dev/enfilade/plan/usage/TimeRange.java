package dev.enfilade.plan.usage;

import dev.enfilade.text.RefusalException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Part of a day, in minutes after midnight. */
public record TimeRange(int from, int to) {
    private static final int DAY = 24 * 60;
    private static final Pattern TIME = Pattern.compile("(\\d{1,2})(?:[:.]([0-5]\\d))?");

    public TimeRange {
        if (from < 0 || to <= from || to > DAY) {
            throw new RefusalException("a time of day must end after it begins, and by 24:00");
        }
    }

    /** Reads {@code 9:30-11}. */
    public static TimeRange parse(String text) {
        List<String> ends = List.of(text.split("[-–]", -1));
        if (ends.size() != 2) {
            throw new RefusalException("“" + text.strip() + "” is not two times, such as 9:30-11:00");
        }
        return new TimeRange(minutes(ends.get(0)), minutes(ends.get(1)));
    }

    /** Reads {@code 9:30}. */
    public static int minutes(String text) {
        Matcher time = TIME.matcher(text.strip());
        int minutes = time.matches()
                ? 60 * Integer.parseInt(time.group(1)) + (time.group(2) == null ? 0 : Integer.parseInt(time.group(2)))
                : -1;
        if (minutes < 0 || minutes > DAY) {
            throw new RefusalException("“" + text.strip() + "” is not a time of day, such as 14:30");
        }
        return minutes;
    }

    /** The minutes from one time of day until a clock next reads {@code 9:30}. */
    public static int until(int from, String text) {
        return Math.floorMod(minutes(text) - from, DAY);
    }

    public static String clock(int minutes) {
        return String.format(Locale.ROOT, "%02d:%02d", minutes / 60, minutes % 60);
    }

    public String text() {
        return clock(from) + "-" + clock(to);
    }

    public boolean includes(double minute) {
        return from <= minute && minute < to;
    }
}
