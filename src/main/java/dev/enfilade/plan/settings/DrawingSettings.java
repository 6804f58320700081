package dev.enfilade.plan.settings;

import dev.enfilade.text.LengthUnit;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;

/** How the designer has set the plan up for drawing. None of it bears on the game. */
@RecordBuilder
public record DrawingSettings(LengthUnit unit, Set<String> hidden, Set<String> locked, TitleBlock titleBlock)
        implements DrawingSettingsBuilder.With {
    public static final DrawingSettings USUAL =
            new DrawingSettings(LengthUnit.METRES, Set.of(), Set.of(), TitleBlock.NONE);

    public DrawingSettings {
        hidden = Set.copyOf(hidden);
        locked = Set.copyOf(locked);
    }

    public DrawingSettings withHidden(Collection<String> ids, boolean on) {
        return withHidden(switched(hidden, ids, on));
    }

    public DrawingSettings withLocked(Collection<String> ids, boolean on) {
        return withLocked(switched(locked, ids, on));
    }

    private static Set<String> switched(Set<String> before, Collection<String> ids, boolean on) {
        Set<String> after = new HashSet<>(before);
        ids.forEach(on ? after::add : after::remove);
        return after;
    }
}
