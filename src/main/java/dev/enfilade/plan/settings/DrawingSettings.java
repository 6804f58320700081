package dev.enfilade.plan.settings;

import dev.enfilade.text.LengthUnit;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;

/** How the designer has set the plan up for drawing. None of it bears on the game. */
public record DrawingSettings(LengthUnit unit, Set<String> hidden, Set<String> locked) {
    public static final DrawingSettings USUAL = new DrawingSettings(LengthUnit.METRES, Set.of(), Set.of());

    public DrawingSettings {
        hidden = Set.copyOf(hidden);
        locked = Set.copyOf(locked);
    }

    public DrawingSettings withUnit(LengthUnit unit) {
        return new DrawingSettings(unit, hidden, locked);
    }

    public DrawingSettings withHidden(Collection<String> ids, boolean on) {
        return new DrawingSettings(unit, switched(hidden, ids, on), locked);
    }

    public DrawingSettings withLocked(Collection<String> ids, boolean on) {
        return new DrawingSettings(unit, hidden, switched(locked, ids, on));
    }

    private static Set<String> switched(Set<String> before, Collection<String> ids, boolean on) {
        Set<String> after = new HashSet<>(before);
        ids.forEach(on ? after::add : after::remove);
        return after;
    }
}
