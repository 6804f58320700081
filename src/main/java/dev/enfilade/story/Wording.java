package dev.enfilade.story;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Every message of the game, by key, each a text with named blanks. */
public final class Wording {
    public static final Wording STANDARD = new Wording(Resource.properties("text/wording.properties"));

    /** A piece of a message: literal text, or the name of a blank and whether its filling takes a capital. */
    public record Part(String text, boolean blank, boolean capital) {}

    private final Map<String, List<Part>> messages = new HashMap<>();

    private final Map<String, Pattern> patterns = new ConcurrentHashMap<>();

    private final List<String> sides;
    private final List<String> onwards;

    private Wording(Map<String, String> templates) {
        templates.forEach((key, template) -> messages.put(key, parse(template)));
        sides = Arrays.stream(Side.values())
                .map(side -> say("side." + side.keyword()))
                .toList();
        onwards = Arrays.stream(Side.values())
                .map(side -> say("onward." + side.keyword()))
                .toList();
    }

    private static List<Part> parse(String template) {
        List<Part> parts = new ArrayList<>();
        Matcher matcher = Pattern.compile("\\{([A-Za-z-]+)}|[^{]+").matcher(template);
        while (matcher.find()) {
            String blank = matcher.group(1);
            parts.add(
                    blank == null
                            ? new Part(matcher.group(), false, false)
                            : new Part(blank.toLowerCase(Locale.ROOT), true, Character.isUpperCase(blank.charAt(0))));
        }
        return List.copyOf(parts);
    }

    public List<Part> parts(String key) {
        return requireNonNull(messages.get(key), key);
    }

    public String say(String key) {
        return say(key, Map.of());
    }

    public String say(String key, Map<String, String> fillings) {
        StringBuilder text = new StringBuilder(96);
        for (Part part : parts(key)) {
            String piece = part.blank ? requireNonNull(fillings.get(part.text), part.text) : part.text;
            text.append(part.capital ? capitalised(piece) : piece);
        }
        return text.toString();
    }

    /** What fills each blank of a message in a text that is that message; empty if it is not. */
    public Optional<Map<String, String>> read(String key, String text) {
        List<Part> parts = parts(key);
        Matcher matcher = patterns.computeIfAbsent(
                        key,
                        same -> Pattern.compile(parts.stream()
                                .map(part -> part.blank ? "(.*?)" : Pattern.quote(part.text))
                                .collect(Collectors.joining())))
                .matcher(text);
        if (!matcher.matches()) {
            return Optional.empty();
        }
        Map<String, String> fillings = new HashMap<>();
        List<Part> blanks = parts.stream().filter(Part::blank).toList();
        IntStream.range(0, blanks.size()).forEach(i -> fillings.put(blanks.get(i).text, matcher.group(i + 1)));
        return Optional.of(fillings);
    }

    /** Where something lies from the player: {@code on your left}. */
    public String side(Side side) {
        return sides.get(side.number());
    }

    public String definite(String name) {
        return say("name.definite", Map.of("name", name));
    }

    /** The side as the way that a room goes on: {@code to your left}. */
    public String onward(Side side) {
        return onwards.get(side.number());
    }

    /** Items joined as {@code a, b and c}, by the conjunction under a key. */
    public String list(List<String> items, String conjunction) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " " + say(conjunction) + " " + items.get(last);
    }

    public static String capitalised(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }
}
