package dev.enfilade.formats.inform;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A source name in the author's code that an edit of the plan has taken away or divided.
 *
 * @param file the name of the extension that uses it; empty for the story itself
 * @param lines those of the new file that use it, from 1
 * @param change what has become of it, as the rest of a sentence
 */
public record StaleName(String name, String file, List<Integer> lines, boolean gone, String change) {
    /**
     * Those that are used in a file.
     *
     * @param generated what of that file's text is not the author's
     */
    static List<StaleName> in(String file, String text, String generated, PlanNames earlier, PlanNames now) {
        // Usually nothing was added to the generated part, which is long, and so it need not be read.
        int skipped = text.startsWith(generated) ? generated.length() : 0;
        String rest = text.substring(skipped);
        Set<String> notAuthors = Statement.split(generated.substring(skipped)).stream()
                .map(Statement::text)
                .collect(Collectors.toSet());
        NavigableMap<String, NavigableSet<Integer>> uses = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        Set<String> ownNames = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        int[] lineEnds = IntStream.range(0, text.length())
                .filter(at -> text.charAt(at) == '\n')
                .toArray();
        int mark = InformWriter.markIn(rest);
        for (Statement statement : Statement.split(rest)) {
            if ((mark < 0 || statement.start() < mark) && notAuthors.contains(statement.text())) {
                continue;
            }
            for (MatchResult use : InformSyntax.names(statement.text())) {
                int line = -Arrays.binarySearch(lineEnds, skipped + statement.start() + use.start());
                uses.computeIfAbsent(use.group(), name -> new TreeSet<>()).add(line);
                if (statement.text().startsWith(" is a ", use.end())
                        || statement.text().startsWith(" is an ", use.end())) {
                    ownNames.add(use.group());
                }
            }
        }
        List<StaleName> stale = new ArrayList<>();
        uses.forEach((name, lines) -> {
            boolean gone = !now.has(name);
            if (earlier.has(name) && !(gone && ownNames.contains(name))) {
                changeOf(name, earlier, now)
                        .ifPresent(change -> stale.add(new StaleName(name, file, List.copyOf(lines), gone, change)));
            }
        });
        stale.sort(Comparator.comparing(each -> each.lines.get(0)));
        return stale;
    }

    private static Optional<String> changeOf(String name, PlanNames earlier, PlanNames now) {
        if (!now.has(name)) {
            return Optional.of(now.successorOf(name, earlier)
                    .map(successor -> "is now called " + successor)
                    .orElse("no longer names anything in the plan"));
        }
        List<String> instead = now.inPlaceOf(name, earlier);
        if (!instead.isEmpty()) {
            return Optional.of("now names another part of its room. Where it was, you now find " + listed(instead));
        }
        List<String> others = now.cutFrom(name, earlier);
        return others.isEmpty()
                ? Optional.empty()
                : Optional.of("is now only part of what it was, and shares that with " + listed(others));
    }

    private static String listed(List<?> items) {
        List<String> words = items.stream().map(String::valueOf).toList();
        int last = words.size() - 1;
        return (last == 0 ? "" : String.join(", ", words.subList(0, last)) + " and ") + words.get(last);
    }

    /** A sentence that says where it is used and what has become of it. */
    public String message() {
        return (lines.size() == 1 ? "Line " : "Lines ") + listed(lines) + (file.isEmpty() ? "" : " of " + file) + ": "
                + name + " " + change + ".";
    }
}
