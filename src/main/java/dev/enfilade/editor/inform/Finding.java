package dev.enfilade.editor.inform;

import dev.enfilade.formats.inform.IdleAssertion;
import dev.enfilade.formats.inform.InformCompiler;
import dev.enfilade.formats.inform.Rewrite;
import dev.enfilade.plan.Problem;
import java.util.List;

/**
 * Something wrong with the source: a problem that the compiler found, or a name that an edit of the plan has left behind.
 *
 * @param line from 1, in the story; 0 if it has none there
 * @param ownLine the same, counted from the first line of the author's text; 0 if it is not in that
 */
public record Finding(String message, Problem.Severity severity, int line, int ownLine) {
    static List<Finding> of(List<InformCompiler.Fault> faults, Rewrite source) {
        return faults.stream()
                .map(fault -> at(fault.message(), Problem.Severity.ERROR, fault.line(), source))
                .toList();
    }

    static List<Finding> ofStaleNames(Rewrite source) {
        return source.staleNames().stream()
                .map(stale -> at(
                        stale.message(),
                        Problem.Severity.WARNING,
                        stale.file().isEmpty() ? stale.lines().get(0) : 0,
                        source))
                .toList();
    }

    static List<Finding> ofIdleAssertions(Rewrite source) {
        return IdleAssertion.in(source.source()).stream()
                .map(idle -> at(idle.message(), Problem.Severity.WARNING, idle.line(), source))
                .toList();
    }

    private static Finding at(String message, Problem.Severity severity, int line, Rewrite source) {
        return new Finding(message, severity, line, Math.max(0, line - source.firstOwnLine() + 1));
    }
}
