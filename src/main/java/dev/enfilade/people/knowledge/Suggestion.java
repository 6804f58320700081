package dev.enfilade.people.knowledge;

import dev.enfilade.plan.usage.Assertion;
import dev.enfilade.text.Numbers;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A piece of equipment or an activity, with the edges behind it, the heaviest first.
 *
 * @param weight its share, from 0 to 1, of all that is said of its room or its equipment
 */
public record Suggestion<T>(T subject, double weight, List<Assertion> because) {
    /** Some of its edges in words. */
    public String reasons(int most) {
        return because.stream()
                        .limit(most)
                        .map(edge -> edge.sentence() + " (" + Numbers.format(edge.weight(), 1) + ")")
                        .collect(Collectors.joining("; "))
                + (because.size() > most ? "; and " + (because.size() - most) + " more" : "");
    }
}
