package dev.enfilade.furnishing.catalogue;

import dev.enfilade.text.Keyword;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Where objects of a class belong: the ways that they may stand, and the rules on them.
 *
 * @param stands the ways in which it may stand, the best first; none leaves it to what is inherited
 */
public record Placement(List<StandingOption> stands, List<PlacementRule> rules) {
    public static final Placement NONE = new Placement(List.of(), List.of());
    static final Placement ANYWHERE = new Placement(List.of(StandingOption.FREE), List.of());

    /** This siting over an inherited one. Its stands replace those, and so does a rule of the same kind and target. */
    public Placement over(Placement inherited) {
        Stream<PlacementRule> kept = inherited.rules.stream()
                .filter(old -> rules.stream()
                        .noneMatch(rule ->
                                rule.kind() == old.kind() && rule.target().equals(old.target())));
        return new Placement(
                stands.isEmpty() ? inherited.stands : stands,
                Stream.concat(kept, rules.stream()).toList());
    }

    /** Its stands, to follow "it must stand". */
    public String inWords() {
        return stands.stream()
                .map(stand -> stand.kind() == StandingOption.Kind.FREE
                        ? "on open floor"
                        : stand.kind() == StandingOption.Kind.AT
                                ? (stand.target().endsWith("seating")
                                        ? "at a table with a free place"
                                        : "at a free " + stand.target().replace('-', ' '))
                                : Keyword.words(stand.kind()) + " a "
                                        + stand.target().replace('-', ' '))
                .distinct()
                .collect(Collectors.joining(", or "));
    }
}
