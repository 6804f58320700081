package dev.enfilade.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Problem;
import dev.enfilade.text.Keyword;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The streams that commands talk through. */
public record Terminal(BufferedReader in, PrintWriter out, PrintWriter err) {
    /** The process's own streams, in UTF-8 whatever the locale. */
    public static Terminal system() {
        return new Terminal(
                new BufferedReader(new InputStreamReader(System.in, UTF_8)),
                new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out, UTF_8))),
                new PrintWriter(new OutputStreamWriter(System.err, UTF_8), true));
    }

    static String line(Problem problem) {
        Point at = problem.at();
        String where = at == null
                ? ""
                : String.format(Locale.ROOT, " (level %d, at %.2f,%.2f)", problem.level(), at.x(), at.y());
        return Keyword.of(problem.severity()) + ": " + problem.message() + where
                + Optional.ofNullable(problem.fix())
                        .map(fix -> " Fix: " + fix.name() + ".")
                        .orElse("");
    }

    /** Prints the errors and warnings to standard error, the first few in full. */
    void warn(List<Problem> problems) {
        List<Problem> serious = problems.stream()
                .filter(problem -> problem.severity() != Problem.Severity.NOTE)
                .toList();
        serious.stream().limit(5).forEach(problem -> err.println(line(problem)));
        if (serious.size() > 5) {
            err.println("and " + (serious.size() - 5) + " more, which `enfilade check` lists");
        }
    }
}
