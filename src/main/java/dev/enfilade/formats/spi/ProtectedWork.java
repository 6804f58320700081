package dev.enfilade.formats.spi;

import java.util.List;
import java.util.function.Predicate;

/**
 * A kind of file that holds someone's own work, which only a file of the same kind may replace.
 *
 * @param description what a message calls it, such as “a CAD drawing”; it also tells one kind from another
 * @param isIn looks for telltale text and does not parse, so that a damaged file is protected too
 * @param extensions those that protect a file whose content says nothing
 */
public record ProtectedWork(String description, Predicate<RoughText> isIn, List<String> extensions) {
    public ProtectedWork(String description, Predicate<RoughText> isIn, String... extensions) {
        this(description, isIn, List.of(extensions));
    }
}
