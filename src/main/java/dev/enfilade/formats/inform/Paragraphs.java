package dev.enfilade.formats.inform;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;

/**
 * Merges two versions of an author's text. A sentence may lean on the one before it, as "It is scenery." does, so nothing smaller than a
 * paragraph is ever left out or moved.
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
