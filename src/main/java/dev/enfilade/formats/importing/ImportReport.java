package dev.enfilade.formats.importing;

import dev.enfilade.formats.io.Decimals;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Problem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An account of an import: all that was repaired, guessed or left out, with each kind counted once. */
public final class ImportReport {
    /** The code of a note that marks a doubtful part of a plan. */
    public static final String DOUBT = "import-doubt";

    private static final int MOST_NAMED = 6;

    private record Kind(Problem.Severity severity, String code, String what) {}

    private final Map<Kind, List<String>> counted = new LinkedHashMap<>();

    private final List<Problem> doubts = new ArrayList<>();
    private String scale = "";

    /** Says one thing, as a sentence. */
    public void guessed(String sentence) {
        counted.putIfAbsent(new Kind(Problem.Severity.NOTE, "import-guess", sentence), List.of());
    }

    /** Says where the scale came from, when the designer should confirm it. */
    public void guessedScale(String sentence) {
        scale = sentence;
        guessed(sentence);
    }

    /** Where the scale came from; empty if it was not guessed. */
    public String scale() {
        return scale;
    }

    public List<Problem> doubts() {
        return List.copyOf(doubts);
    }

    /** Says that something at a point of the plan should be looked at. */
    public void doubted(int level, Point at, String sentence) {
        doubts.add(new Problem(Problem.Severity.NOTE, DOUBT, sentence, null, level, at));
    }

    public void warn(String code, String sentence) {
        counted.putIfAbsent(new Kind(Problem.Severity.WARNING, code, sentence), List.of());
    }

    /**
     * Counts one more of a kind that was added or changed.
     *
     * @param what the kind, in the plural
     * @param name this one's; empty if it has none
     */
    public void repaired(String what, String name) {
        count(new Kind(Problem.Severity.NOTE, "import-repair", what), name);
    }

    /** Counts something that a plan has no use for. */
    public void passedOver(String what, String name) {
        count(new Kind(Problem.Severity.NOTE, "features-ignored", "Left out, " + what), name);
    }

    /** Counts something that belongs in the plan and could not be used. */
    public void skipped(String what, String name) {
        count(new Kind(Problem.Severity.WARNING, "features-skipped", "Left out, " + what), name);
    }

    private void count(Kind kind, String name) {
        counted.computeIfAbsent(kind, fresh -> new ArrayList<>()).add(name);
    }

    /** A few of some names, in brackets after a space; empty if none has one. */
    public static String examples(List<String> names) {
        List<String> known =
                names.stream().filter(name -> !name.isBlank()).distinct().toList();
        return known.isEmpty()
                ? ""
                : known.stream()
                        .limit(MOST_NAMED)
                        .map(Decimals::shortened)
                        .collect(Collectors.joining(", ", " (", known.size() > MOST_NAMED ? ", …)" : ")"));
    }

    List<Problem> problems() {
        Stream<Problem> counts = counted.entrySet().stream()
                .map(entry -> new Problem(
                        entry.getKey().severity,
                        entry.getKey().code,
                        entry.getKey().what
                                + (entry.getValue().isEmpty()
                                        ? ""
                                        : ": " + entry.getValue().size() + examples(entry.getValue()) + "."),
                        null,
                        0,
                        null));
        return Stream.concat(counts, doubts.stream()).toList();
    }
}
