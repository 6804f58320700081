package dev.enfilade.plan.settings;

import dev.enfilade.text.LengthUnit;
import dev.enfilade.text.RefusalException;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;

/**
 * How the designer has set the plan up for drawing. None of it bears on the game.
 *
 * @param grid the spacing that is snapped to, in metres; zero for one that follows the zoom
 */
@RecordBuilder
public record DrawingSettings(
        LengthUnit unit, double grid, Set<String> hidden, Set<String> locked, TitleBlock titleBlock)
        implements DrawingSettingsBuilder.With {
    public static final DrawingSettings USUAL =
            new DrawingSettings(LengthUnit.METRES, 0, Set.of(), Set.of(), TitleBlock.NONE);

    public DrawingSettings {
        if (grid != 0 && !(grid >= 0.01 && grid <= 100)) {
            throw new RefusalException("the grid's spacing must be from 1 cm to 100 m");
        }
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
