package dev.enfilade.editor.inform;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.Chunk;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The lines of two texts that the other lacks or has in another form, counted from 0. */
public record DifferingLines(Set<Integer> ours, Set<Integer> theirs) {
    public static final DifferingLines NONE = new DifferingLines(Set.of(), Set.of());

    public static DifferingLines of(String ours, String theirs) {
        List<AbstractDelta<String>> deltas =
                DiffUtils.diff(ours.lines().toList(), theirs.lines().toList()).getDeltas();
        return new DifferingLines(
                linesOf(deltas.stream().map(AbstractDelta::getSource)),
                linesOf(deltas.stream().map(AbstractDelta::getTarget)));
    }

    private static Set<Integer> linesOf(Stream<Chunk<String>> chunks) {
        return chunks.flatMap(chunk ->
                        IntStream.rangeClosed(chunk.getPosition(), chunk.last()).boxed())
                .collect(Collectors.toSet());
    }
}
