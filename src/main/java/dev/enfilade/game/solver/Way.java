package dev.enfilade.game.solver;

import dev.enfilade.game.engine.Deed;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One way in which a fact can come about.
 *
 * @param needs what must have been so, each at some time
 * @param deed what the player does, if it is the usual result of a deed
 * @param precautions what is likely to be needed too, such as what keeps the player from losing by it; these guide a search, and prove nothing
 */
record Way(List<Fact> needs, @Nullable Deed deed, List<Fact> precautions) {
    static Way of(Fact... needs) {
        return of(List.of(needs));
    }

    static Way of(List<Fact> needs) {
        return new Way(needs, null, List.of());
    }

    Way needing(List<Fact> more) {
        List<Fact> all = new ArrayList<>(needs);
        all.addAll(more);
        return new Way(all, deed, precautions);
    }

    Optional<Fact> need(Fact.Kind kind) {
        return needs.stream().filter(need -> need.kind() == kind).findFirst();
    }
}
