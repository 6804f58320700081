package dev.enfilade.plan;

import java.util.Collection;
import java.util.HashSet;
import java.util.Set;

/** How the designer has set the plan up for drawing. None of it bears on the game. */
public record Drafting(LengthUnit unit, Set<String> hidden, Set<String> locked) {
    public static final Drafting USUAL = new Drafting(LengthUnit.METRES, Set.of(), Set.of());

    public Drafting {
        hidden = Set.copyOf(hidden);
        locked = Set.copyOf(locked);
    }

    public Drafting withUnit(LengthUnit unit) {
        return new Drafting(unit, hidden, locked);
    }

    public Drafting withHidden(Collection<String> ids, boolean on) {
        return new Drafting(unit, switched(hidden, ids, on), locked);
    }

    public Drafting withLocked(Collection<String> ids, boolean on) {
        return new Drafting(unit, hidden, switched(locked, ids, on));
    }

    private static Set<String> switched(Set<String> before, Collection<String> ids, boolean on) {
        Set<String> after = new HashSet<>(before);
        ids.forEach(on ? after::add : after::remove);
        return after;
    }
}
