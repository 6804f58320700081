package dev.enfilade.text;

import com.github.difflib.DiffUtils;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Merges two lists of lines or paragraphs that were both made from a third. Changes that do not overlap are all taken. */
public final class ThreeWayMerge {
    /** Says what to make of a stretch that the two sides have changed in different ways; empty if nothing can be. */
    public interface Resolver {
        Optional<List<String>> resolve(List<String> base, List<String> ours, List<String> theirs);
    }

    /** Puts some items in the place of those of the base from {@code start} up to {@code end}. */
    private record Change(int start, int end, List<String> items, boolean ours) {}

    private ThreeWayMerge() {}

    /** Empty if some stretch cannot be resolved. */
    public static Optional<List<String>> of(
            List<String> base, List<String> ours, List<String> theirs, Resolver resolver) {
        List<Change> changes = Stream.concat(changes(base, ours, true), changes(base, theirs, false))
                .sorted(Comparator.comparingInt(Change::start).thenComparingInt(Change::end))
                .toList();
        List<String> merged = new ArrayList<>();
        int done = 0;
        int next = 0;
        while (next < changes.size()) {
            int first = next++;
            int start = changes.get(first).start;
            int end = changes.get(first).end;
            // Two insertions at one place overlap too.
            while (next < changes.size() && (changes.get(next).start < end || changes.get(next).end == start)) {
                end = Math.max(end, changes.get(next++).end);
            }
            List<Change> group = changes.subList(first, next);
            List<String> was = base.subList(start, end);
            List<String> mine = applied(was, start, group, true);
            List<String> other = applied(was, start, group, false);
            Optional<List<String>> now = mine.equals(was) || mine.equals(other)
                    ? Optional.of(other)
                    : other.equals(was) ? Optional.of(mine) : resolver.resolve(was, mine, other);
            if (now.isEmpty()) {
                return now;
            }
            merged.addAll(base.subList(done, start));
            merged.addAll(now.get());
            done = end;
        }
        merged.addAll(base.subList(done, base.size()));
        return Optional.of(merged);
    }

    private static Stream<Change> changes(List<String> base, List<String> side, boolean ours) {
        return DiffUtils.diff(base, side).getDeltas().stream()
                .map(delta -> new Change(
                        delta.getSource().getPosition(),
                        delta.getSource().getPosition() + delta.getSource().size(),
                        delta.getTarget().getLines(),
                        ours));
    }

    /** A stretch of the base that begins at {@code start}, with one side's changes. */
    private static List<String> applied(List<String> stretch, int start, List<Change> changes, boolean ours) {
        List<String> result = new ArrayList<>();
        int done = 0;
        for (Change change : changes) {
            if (change.ours == ours) {
                result.addAll(stretch.subList(done, change.start - start));
                result.addAll(change.items);
                done = change.end - start;
            }
        }
        result.addAll(stretch.subList(done, stretch.size()));
        return result;
    }
}
