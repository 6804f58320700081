package dev.enfilade.formats.importing;

import static java.util.Objects.requireNonNull;

import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Limits;
import dev.enfilade.plan.Level;
import dev.enfilade.text.Numbers;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gives whole numbers to the levels that a file's rooms are on, whatever it calls them. */
public final class LevelNumbers {
    private static final String NUMBER = "-?\\d{1,6}(?:\\.\\d{1,6})?";
    private static final Pattern RANGE = Pattern.compile("(" + NUMBER + ")\\s*(?:-|\\.\\.)\\s*(" + NUMBER + ")");
    private static final Pattern GROUND = Pattern.compile("(?i)g|gf|0?f|eg|rdc|pb|ground( floor| level)?|erdgeschoss");
    private static final Pattern BELOW =
            Pattern.compile("(?i)(?:(\\d{1,3})\\.? ?)?(?:b|ug|kg|basement|keller|cellar)[ _-]?(\\d{0,3})f?");
    private static final Pattern ABOVE =
            Pattern.compile("(?i)(?:l|f|e|og|lvl|level|floor|storey|story|etage|étage)?[ _.]*(" + NUMBER
                    + ")(?:st|nd|rd|th|\\.)? ?(?:f|og|floor|층|楼)?");

    private static final List<String> ORDINALS = List.of(
            "first",
            "second",
            "third",
            "fourth",
            "fifth",
            "sixth",
            "seventh",
            "eighth",
            "ninth",
            "tenth",
            "eleventh",
            "twelfth");
    private static final Map<String, Double> BETWEEN =
            Map.of("lower ground", -0.5, "lg", -0.5, "upper ground", 0.5, "mezzanine", 0.5);

    private final Map<String, Double> unknown = new LinkedHashMap<>();
    private final NavigableMap<Double, Integer> numbers = new TreeMap<>();

    /** Numbers the levels that some texts name. A mezzanine gets a number of its own, and so moves those beyond it. */
    public LevelNumbers(Collection<String> ofRooms, RawImport rawImport) throws FileException {
        NavigableSet<Double> all = new TreeSet<>();
        ofRooms.forEach(text -> all.addAll(parse(text)));
        for (String text : new TreeSet<>(ofRooms)) {
            if (!text.isBlank() && parse(text).isEmpty()) {
                unknown.put(text, all.isEmpty() ? 0 : Math.floor(all.last()) + 1);
                all.add(unknown.get(text));
                rawImport.report().repaired("Levels with no number, stacked in the order of their names", text);
            }
        }
        Limits.LEVELS.check(all.size(), rawImport.file());
        int above = -1;
        for (double level : all.tailSet(0.0, true)) {
            above = Math.max(above + 1, (int) Math.ceil(level));
            numbers.put(level, above);
        }
        int below = 0;
        for (double level : all.headSet(0.0, false).descendingSet()) {
            below = Math.min(below - 1, (int) Math.floor(level));
            numbers.put(level, below);
        }
        numbers.forEach((level, number) -> {
            if (level != number.doubleValue()) {
                rawImport.change(plan -> plan.withLevel(new Level(number, "Level " + Numbers.format(level, 3))));
                rawImport
                        .report()
                        .repaired(
                                "Levels numbered afresh to make room for a mezzanine",
                                Numbers.format(level, 3) + " is " + number);
            }
        });
        unknown.forEach((name, level) ->
                rawImport.change(plan -> plan.withLevel(new Level(numbers.getOrDefault(level, 0), name))));
    }

    /** The levels that a text names: one, a list such as {@code 0;1}, or a range such as {@code -1-3}. */
    public static SortedSet<Double> parse(String text) {
        SortedSet<Double> levels = new TreeSet<>();
        for (String piece : text.replaceFirst("^(-?\\d+),5$", "$1.5").split("[;,]", Limits.LEVELS.most())) {
            if (levels.size() > Limits.LEVELS.most()) {
                break;
            }
            String word = piece.strip().toLowerCase(Locale.ROOT).replaceFirst(" (floor|level|storey|story)$", "");
            String part = piece.strip().replace("+", "").replace('−', '-');
            Matcher range = RANGE.matcher(part);
            Matcher below = BELOW.matcher(part);
            Matcher above = ABOVE.matcher(part);
            if (range.matches()) {
                double low = Math.min(Double.parseDouble(range.group(1)), Double.parseDouble(range.group(2)));
                double high = Math.max(Double.parseDouble(range.group(1)), Double.parseDouble(range.group(2)));
                DoubleStream.iterate(Math.ceil(low), level -> level <= high, level -> level + 1)
                        .limit(Limits.LEVELS.most() + 1L)
                        .forEach(level -> levels.add(level + 0.0));
                levels.addAll(List.of(low + 0.0, high + 0.0));
            } else if (ORDINALS.contains(word) || BETWEEN.containsKey(word)) {
                levels.add(BETWEEN.getOrDefault(word, ORDINALS.indexOf(word) + 1.0));
            } else if (GROUND.matcher(part).matches()) {
                levels.add(0.0);
            } else if (below.matches()) {
                String depth = below.group(1) == null ? below.group(2) : below.group(1);
                levels.add(depth.isEmpty() ? -1.0 : 0.0 - Integer.parseInt(depth));
            } else if (above.matches()) {
                levels.add(Double.parseDouble(above.group(1)) + 0.0);
            }
        }
        return levels;
    }

    /** The words at the end of a file's name that name one level, as in {@code rooms_L2}; empty if none do. */
    public static String inFileName(String stem) {
        List<String> words = List.of(stem.split("[_ ]+|(?<=\\p{L}{4})-(?=\\p{L})", -1));
        return IntStream.range(0, words.size())
                .mapToObj(i -> String.join(" ", words.subList(i, words.size())))
                .filter(tail -> parse(tail).size() == 1 && Math.abs(parse(tail).first()) < 200)
                .findFirst()
                .orElse("");
    }

    /** The plan's levels that a text names. One that has no rooms stands for those on either side of it. */
    public SortedSet<Integer> of(String text) {
        SortedSet<Integer> found = new TreeSet<>();
        for (double level : unknown.containsKey(text) ? Set.of(requireNonNull(unknown.get(text))) : parse(text)) {
            if (numbers.containsKey(level) || level != Math.rint(level)) {
                Stream.of(numbers.floorEntry(level), numbers.ceilingEntry(level))
                        .filter(Objects::nonNull)
                        .forEach(entry -> found.add(entry.getValue()));
            }
        }
        for (String piece : text.split("[;,]", Limits.LEVELS.most())) {
            SortedSet<Double> range = isRange(piece) ? parse(piece) : Collections.emptySortedSet();
            if (!range.isEmpty()) {
                found.addAll(
                        numbers.subMap(range.first(), true, range.last(), true).values());
            }
        }
        return found;
    }

    /** Whether a text is one range, such as {@code 0-2}, which takes in any mezzanine on the way. */
    static boolean isRange(String text) {
        return RANGE.matcher(text.strip().replace("+", "").replace('−', '-')).matches();
    }

    /** Where what has no level goes: the ground, or else the lowest level. */
    public int usual() {
        return numbers.isEmpty() || numbers.containsValue(0)
                ? 0
                : requireNonNull(numbers.firstEntry()).getValue();
    }
}
