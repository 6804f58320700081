package dev.enfilade.analysis;

import dev.enfilade.areas.Area;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Landmark;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a landmark is, and where it is seen from.
 *
 * @param at its position, moved into its room if it was drawn in the wall
 * @param area the area that holds it; absent outside every room
 * @param consulted the ground that the answer depends on
 */
public record Sighting(
        Landmark landmark, Point at, @Nullable Area area, List<Area> visibleFrom, Box consulted) {}
