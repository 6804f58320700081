package dev.enfilade.text;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** How an enum constant is spelled in files and on the command line: {@code MEDIAL_AXIS} is {@code medial-axis}. */
public final class Keyword {
    private Keyword() {}

    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The constant as words: {@code medial axis}. */
    public static String words(Enum<?> constant) {
        return of(constant).replace('-', ' ');
    }

    /** The constant as a label: {@code Medial axis}. */
    public static String title(Enum<?> constant) {
        return constant.name().charAt(0) + words(constant).substring(1);
    }

    public static <E extends Enum<E>> Optional<E> parse(Class<E> type, String keyword) {
        return Arrays.stream(type.getEnumConstants())
                .filter(constant -> of(constant).equalsIgnoreCase(keyword.strip()))
                .findFirst();
    }

    public static String choices(Class<? extends Enum<?>> type) {
        return Arrays.stream(type.getEnumConstants()).map(Keyword::of).collect(Collectors.joining(", "));
    }
}
