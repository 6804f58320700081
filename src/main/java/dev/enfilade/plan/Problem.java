package dev.enfilade.plan;

import dev.enfilade.geometry.Point;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Something that the designer should know about a plan.
 *
 * @param code a stable keyword for the kind of problem
 * @param element the id of the element that it concerns; absent if none
 * @param remedy the kind of fix to look for, if the fix is not known where the problem is found
 */
@RecordBuilder
public record Problem(
        Severity severity,
        String code,
        String message,
        @Nullable String element,
        int level,
        @Nullable Point at,
        @Nullable Remedy<?> remedy,
        @Nullable Fix fix)
        implements ProblemBuilder.With {
    /** An edit that would put a problem right: elements to stand in place of those with their ids, and ids to delete. */
    public record Fix(String name, List<? extends Element> elements, List<String> deleted) {
        public Fix(String name, List<? extends Element> elements) {
            this(name, elements, List.of());
        }

        /** The fix that makes one plan's elements into another's. */
        public static Fix between(String name, Plan before, Plan after) {
            List<Plan.Change> changes = after.changesSince(before);
            return new Fix(
                    name,
                    changes.stream()
                            .flatMap(change -> Stream.ofNullable(change.after()))
                            .toList(),
                    changes.stream()
                            .filter(change -> change.after() == null)
                            .map(Plan.Change::id)
                            .toList());
        }

        public Plan applyTo(Plan plan) {
            return plan.withAll(elements).without(deleted);
        }
    }

    public Problem(
            Severity severity, String code, String message, @Nullable String element, int level, @Nullable Point at) {
        this(severity, code, message, element, level, at, null, null);
    }

    public enum Severity {
        /** The game is not what was drawn, or cannot be won. */
        ERROR,
        /** Probably a mistake. */
        WARNING,
        /** A repair that was made, or a guess. */
        NOTE
    }

    public static Problem of(Severity severity, String code, PlacedElement element, Point at, String message) {
        return new Problem(severity, code, message, element.id(), element.level(), at);
    }

    /** This problem with a remedy, which the compiler checks against the type of the element that it concerns. */
    public <E extends Element> Problem remediedBy(Remedy<E> remedy, E concerned) {
        return withElement(concerned.id()).withRemedy(remedy);
    }
}
