package dev.enfilade.formats.inform;

import dev.enfilade.text.ThreeWayMerge;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;

/**
 * Merges two versions of an author's text. A sentence may lean on the one before it, as "It is scenery." does, so where the two versions
 * cannot be reconciled, each is kept as a whole paragraph.
 */
final class Paragraphs {
    /** How a sentence begins that speaks of whatever was last named. */
    private static final Pattern REFERS_BACK = Pattern.compile(
            "(?i)\"|(it|its|they|their|he|his|she|her|here)\\b|the ((?! of )[a-z -])+ (is|are) \"|(a|an|the|some) [^.\"\n]* (is|are) here\\b");

    /** A paragraph, with any after it that refer back to it. */
    private record Passage(String text, List<String> statements) {
        boolean beginsWith(Passage other) {
            return Collections.indexOfSubList(statements, other.statements) == 0;
        }
    }

    private Paragraphs() {}

    /** The changes that each side has made to a text that both began from. All three have line feeds alone. */
    static String merge(String base, String ours, String theirs) {
        List<String> merged = ThreeWayMerge.of(texts(base), texts(ours), texts(theirs), Paragraphs::mergeByLines)
                .orElseThrow();
        return String.join("\n\n", merged) + "\n";
    }

    private static List<String> texts(String source) {
        return split(source).stream().map(Passage::text).toList();
    }

    private static Optional<List<String>> mergeByLines(List<String> base, List<String> ours, List<String> theirs) {
        String mine = String.join("\n\n", ours);
        String other = String.join("\n\n", theirs);
        Optional<List<String>> lines = base.isEmpty() || ours.isEmpty() || theirs.isEmpty()
                ? Optional.empty()
                : ThreeWayMerge.of(
                        String.join("\n\n", base).lines().toList(),
                        mine.lines().toList(),
                        other.lines().toList(),
                        Paragraphs::oneAfterTheOther);
        return Optional.of(texts(lines.map(all -> String.join("\n", all)).orElseGet(() -> merge(mine, other))));
    }

    /** Lines that both sides have put in at one place, unless theirs must come straight after what is above. */
    private static Optional<List<String>> oneAfterTheOther(List<String> base, List<String> ours, List<String> theirs) {
        String other = String.join("\n", theirs).replaceFirst("\\A\n+", "");
        if (!base.isEmpty()
                || other.startsWith("\t")
                || other.startsWith(" ")
                || REFERS_BACK.matcher(other).lookingAt()) {
            return Optional.empty();
        }
        return Optional.of(merge(String.join("\n", ours), other).lines().toList());
    }

    /**
     * Our text, with each of their paragraphs that it lacks put before the next one that the two share. Of a paragraph that one side has
     * only added to at its end, the longer is kept. Both texts have line feeds alone.
     */
    static String merge(String ours, String theirs) {
        List<Passage> merged = split(ours);
        List<Passage> others = split(theirs);
        int[] twins = new int[others.size()];
        Arrays.fill(twins, -1);
        pair(others, merged, twins, (one, other) -> one.statements.equals(other.statements));
        pair(others, merged, twins, (one, other) -> one.beginsWith(other) || other.beginsWith(one));

        Map<Integer, List<String>> before = new HashMap<>();
        List<String> waiting = new ArrayList<>();
        for (int i = 0; i < others.size(); i++) {
            Passage passage = others.get(i);
            if (twins[i] < 0) {
                waiting.add(passage.text);
                continue;
            }
            before.put(twins[i], waiting);
            waiting = new ArrayList<>();
            if (!merged.get(twins[i]).beginsWith(passage)) {
                merged.set(twins[i], passage);
            }
        }
        List<String> texts = new ArrayList<>();
        for (int i = 0; i < merged.size(); i++) {
            texts.addAll(before.getOrDefault(i, List.of()));
            texts.add(merged.get(i).text);
        }
        texts.addAll(waiting);
        return String.join("\n\n", texts) + "\n";
    }

    /** Gives each of their passages that has no twin yet the first of ours that is alike and is not taken. */
    private static void pair(
            List<Passage> theirs, List<Passage> ours, int[] twins, BiPredicate<Passage, Passage> alike) {
        Set<Integer> taken = new HashSet<>(Arrays.stream(twins).boxed().toList());
        for (int i = 0; i < twins.length; i++) {
            for (int j = 0; j < ours.size() && twins[i] < 0; j++) {
                if (alike.test(theirs.get(i), ours.get(j)) && taken.add(j)) {
                    twins[i] = j;
                }
            }
        }
    }

    private static List<Passage> split(String source) {
        List<Statement> statements = Statement.split(source);
        List<Passage> passages = new ArrayList<>();
        int first = 0;
        for (int next = 1; next <= statements.size(); next++) {
            Statement last = statements.get(next - 1);
            if (next == statements.size() || standsApart(source, last, statements.get(next))) {
                int start = source.lastIndexOf('\n', statements.get(first).start()) + 1;
                passages.add(new Passage(
                        source.substring(start, last.end()),
                        statements.subList(first, next).stream()
                                .map(Statement::text)
                                .toList()));
                first = next;
            }
        }
        return passages;
    }

    /** An indented line after an empty one still belongs to what is above it. */
    private static boolean standsApart(String source, Statement last, Statement next) {
        String gap = source.substring(last.end(), next.start());
        return gap.indexOf('\n') < gap.lastIndexOf('\n')
                && gap.endsWith("\n")
                && !REFERS_BACK.matcher(next.text()).lookingAt();
    }
}
