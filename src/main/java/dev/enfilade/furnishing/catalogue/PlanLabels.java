package dev.enfilade.furnishing.catalogue;

import dev.enfilade.plan.usage.UseNames;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds layout plans by their labels, in room names as people write them on drawings. Immutable. */
final class PlanLabels {
    /** What parts the uses of a room that has several: "Kitchen/diner", but not "W/C". */
    private static final Pattern AND =
            Pattern.compile("(?i)(?<=\\p{L}{2}\\.?)\\s*(?:[/&+]|\\band\\b)\\s*(?=\\p{L}{2})");

    /** Letters with stops or strokes between them, which are one word: "W.I.C." */
    private static final Pattern SPELLED = Pattern.compile("(?<![\\p{L}\\d'’])\\p{L}(?:[./] ?\\p{L}(?![\\p{L}\\d]))+");

    /** A word, and the stop that marks it as cut short. Letters after a digit are a part of the number: "2nd", "14a". */
    private static final Pattern WORD = Pattern.compile("(?<![\\p{L}\\d])(\\p{L}{2,})(\\.?)");

    /** Words at the end of a name that do not say what the room is for. */
    private static final Set<String> FILLERS =
            Set.of("room", "rm", "area", "space", "no", "nr", "sq", "ft", "sf", "sqm");

    /**
     * One word of a name.
     *
     * @param clipped whether it is written as an abbreviation may be: with a stop, in capitals or without vowels
     */
    private record Word(String letters, boolean clipped) {
        /** Whether it is the word itself, its beginning ("util"), or its first and last with consonants between ("bdrm"). */
        boolean standsFor(String whole) {
            return whole.equals(letters)
                    || (clipped && ((letters.length() > 2 && whole.startsWith(letters)) || contracts(whole)));
        }

        private boolean contracts(String whole) {
            if (hasVowel(letters.substring(1)) || whole.charAt(0) != letters.charAt(0)) {
                return false;
            }
            int at = 0;
            for (int i = 1; i < letters.length() && at >= 0; i++) {
                at = whole.indexOf(letters.charAt(i), at + 1);
            }
            return at >= 0 && !whole.substring(at + 1).matches(".*[^aeiou].*");
        }
    }

    private final Map<List<String>, LayoutPlan> byLabel = new LinkedHashMap<>();

    /** Of plans with one label, a designer's own wins, then the one that is named so, and then the last. */
    PlanLabels(List<LayoutPlan> plans, Predicate<LayoutPlan> isOwn) {
        for (List<LayoutPlan> some : List.of(
                plans.stream().filter(isOwn.negate()).toList(),
                plans.stream().filter(isOwn).toList())) {
            some.forEach(plan -> plan.labels().forEach(label -> byLabel.put(plain(label), plan)));
            some.forEach(plan -> byLabel.put(plain(plan.name()), plan));
        }
    }

    Optional<LayoutPlan> exactly(String label) {
        return Optional.ofNullable(byLabel.get(plain(label)));
    }

    Optional<LayoutPlan> forRoom(String name) {
        return spelledOut(words(name))
                .or(() -> AND.splitAsStream(name)
                        .flatMap(part -> forOneUse(part).stream())
                        .findFirst());
    }

    private Optional<LayoutPlan> forOneUse(String name) {
        List<Word> words = words(name);
        List<Word> bare = new ArrayList<>(words(name.replaceAll("\\([^()]*\\)", " ")));
        while (!bare.isEmpty() && FILLERS.contains(bare.get(bare.size() - 1).letters)) {
            bare.remove(bare.size() - 1);
        }
        return byEnding(words, this::spelledOut)
                .or(() -> byEnding(bare, this::spelledOut))
                .or(() -> UseNames.named(name).flatMap(use -> roomPlan(plain(use))))
                .or(() -> byEnding(words, this::abbreviated))
                .or(() -> byEnding(bare, this::abbreviated));
    }

    /** The longest end of a name that is a label. */
    private static Optional<LayoutPlan> byEnding(List<Word> words, Function<List<Word>, Optional<LayoutPlan>> find) {
        return IntStream.range(0, words.size())
                .mapToObj(from -> find.apply(words.subList(from, words.size())))
                .flatMap(Optional::stream)
                .findFirst();
    }

    private Optional<LayoutPlan> spelledOut(List<Word> words) {
        return roomPlan(words.stream().map(Word::letters).toList());
    }

    private Optional<LayoutPlan> roomPlan(List<String> label) {
        return Optional.ofNullable(byLabel.get(label)).filter(plan -> plan.kind() == LayoutPlan.Kind.PLAN);
    }

    /** The shortest label that some words may stand for. "STR." may as well be the stairs, and so stands for none. */
    private Optional<LayoutPlan> abbreviated(List<Word> words) {
        if (words.stream().noneMatch(Word::clipped)
                || Stream.of("stair", UseNames.STAIRS, UseNames.CORRIDOR, UseNames.LIFT)
                        .anyMatch(way -> standFor(words, List.of(way)))) {
            return Optional.empty();
        }
        return byLabel.keySet().stream()
                .filter(label -> standFor(words, label))
                .sorted(Comparator.comparingInt(label -> String.join("", label).length()))
                .flatMap(label -> roomPlan(label).stream())
                .findFirst();
    }

    /** Word for word, or as the initials of three words or more. Two initials are too often a number's prefix or a wing. */
    private static boolean standFor(List<Word> words, List<String> label) {
        if (words.size() == label.size()) {
            return (words.size() > 1 || words.get(0).letters.length() > 2)
                    && IntStream.range(0, words.size())
                            .allMatch(i -> words.get(i).standsFor(label.get(i)));
        }
        return words.size() == 1
                && label.size() > 2
                && label.stream()
                        .map(word -> word.substring(0, 1))
                        .collect(Collectors.joining())
                        .equals(words.get(0).letters);
    }

    /** The words of a name, without its numbers and single letters. */
    private static List<Word> words(String name) {
        String joined =
                SPELLED.matcher(name).replaceAll(letters -> letters.group().replaceAll("\\P{L}", "") + ".");
        return WORD.matcher(joined)
                .results()
                .map(word -> {
                    String letters = word.group(1).toLowerCase(Locale.ROOT);
                    boolean capitals = word.group(1).equals(word.group(1).toUpperCase(Locale.ROOT));
                    return new Word(letters, capitals || !word.group(2).isEmpty() || !hasVowel(letters));
                })
                .toList();
    }

    private static boolean hasVowel(String letters) {
        return letters.chars().anyMatch(letter -> "aeiou".indexOf(letter) >= 0);
    }

    private static List<String> plain(String label) {
        return Arrays.stream(label.toLowerCase(Locale.ROOT).split("[^\\p{L}\\d]+"))
                .filter(word -> !word.isEmpty())
                .toList();
    }
}
