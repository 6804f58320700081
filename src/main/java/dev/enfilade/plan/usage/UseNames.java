package dev.enfilade.plan.usage;

import dev.enfilade.text.Resources;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The plain names of what rooms are for, such as "toilet" or "meeting room", and the other words that maps, drawings and people have
 * for them.
 */
public final class UseNames {

    public static final String CORRIDOR = "corridor";
    public static final String STAIRS = "stairs";
    public static final String LIFT = "lift";
    public static final String TOILET = "toilet";
    public static final String DUCT = "duct";

    /** Marks the names in the table that count only where they stand alone. */
    private static final String ALONE = "=";

    private static final Map<String, String> BY_WORDS = read(Resources.text("text/uses.txt"));

    /** A category made only of these says that something is a room, and not what for. */
    private static final Pattern VAGUE = Pattern.compile(
            "(\\b(rooms?|units?|spaces?|areas?|zones?|indoor|interior|general|generic|normal|default|other|misc|miscellaneous|none|null|yes|no|un\\w*known|unspecified|unassigned|undefined|nonpublic|polygon|feature|\\p{Alpha}{1,2})\\b ?)*");

    /** In "office by the stairs", what follows such a word says where the room is. */
    private static final Pattern QUALIFIER = Pattern.compile(" (by|near|beside|under|at|on|in|to|for|with) .*");

    private UseNames() {}

    private static Map<String, String> read(String table) {
        Map<String, String> uses = new HashMap<>();
        table.lines().filter(line -> !line.isBlank() && !line.startsWith("#")).forEach(line -> {
            List<String> names =
                    Pattern.compile("\\s*[:,]\\s*").splitAsStream(line).toList();
            names.forEach(name -> uses.put(name, names.get(0)));
        });
        return Map.copyOf(uses);
    }

    /** A tag or a name as small words with spaces between: {@code Meeting_Room 2} and {@code meetingRoom} are both "meeting room". */
    public static String words(String text) {
        return text.replaceAll("(\\p{Ll})(\\p{Lu})", "$1 $2")
                .toLowerCase(Locale.ROOT)
                .replaceAll("['’]", "")
                .replaceAll("[^\\p{L}\\p{M}]+", " ")
                .strip();
    }

    /** The use that a text ends with, as "staff toilets" does, or in some cases begins with, as "restroom.female" does. */
    public static Optional<String> named(String text) {
        List<String> words =
                List.of(QUALIFIER.matcher(words(text)).replaceFirst("").split(" ", -1));
        Stream<String> byEnd = IntStream.range(0, words.size())
                .mapToObj(from -> words.subList(from, words.size()))
                .flatMap(end -> find(String.join(" ", end)).stream());
        // A "kitchen supplies" shop is no kitchen, but "WC Damen" and "Stairs north" are what they begin with.
        Stream<String> byStart =
                find(words.get(0)).filter(use -> isPassedThrough(use) || text.matches("\\p{L}+\\..*")).stream();
        return exactly(text).or(() -> Stream.concat(byEnd, byStart).findFirst());
    }

    /** The use that some words are a name of, in the singular or the plural. */
    public static Optional<String> exactly(String text) {
        return find(words(text)).or(() -> find(ALONE + words(text)));
    }

    private static Optional<String> find(String name) {
        return Stream.of(name, name.replaceFirst("s$", ""), name.replaceFirst("ies$", "y"))
                .map(BY_WORDS::get)
                .filter(Objects::nonNull)
                .findFirst();
    }

    /** The use that a file's category or tag stands for: one of ours, else its own words. Empty if it says only "room" or the like. */
    public static String ofCategory(String category) {
        String words = words(category);
        return named(category).orElse(VAGUE.matcher(words).matches() ? "" : words);
    }

    /** Whether people only pass through rooms of a use, or call there briefly, and so spend none of their day in them. */
    public static boolean isPassedThrough(String use) {
        return Set.of(CORRIDOR, STAIRS, LIFT, TOILET).contains(use);
    }
}
