package dev.enfilade.catalogue;

import dev.enfilade.plan.Keyword;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Where an object belongs.
 *
 * @param stands the ways in which it may stand, the best first; none leaves it to what is inherited
 */
public record Siting(List<Stand> stands, List<Rule> rules) {
    public static final Siting NONE = new Siting(List.of(), List.of());
    static final Siting ANYWHERE = new Siting(List.of(Stand.FREE), List.of());

    /** This siting over an inherited one. Its stands replace those, and so does a rule of the same kind and target. */
    public Siting over(Siting inherited) {
        Stream<Rule> kept = inherited.rules.stream()
                .filter(old -> rules.stream()
                        .noneMatch(rule ->
                                rule.kind() == old.kind() && rule.target().equals(old.target())));
        return new Siting(
                stands.isEmpty() ? inherited.stands : stands,
                Stream.concat(kept, rules.stream()).toList());
    }

    /** Its stands, to follow "it must stand". */
    public String inWords() {
        return stands.stream()
                .map(stand -> stand.kind() == Stand.Kind.FREE
                        ? "on open floor"
                        : stand.kind() == Stand.Kind.AT
                                ? (stand.target().endsWith("seating")
                                        ? "at a table with a free place"
                                        : "at a free " + stand.target().replace('-', ' '))
                                : Keyword.words(stand.kind()) + " a "
                                        + stand.target().replace('-', ' '))
                .distinct()
                .collect(Collectors.joining(", or "));
    }
}
