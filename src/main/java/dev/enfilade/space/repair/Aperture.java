package dev.enfilade.space.repair;

import dev.enfilade.geometry.Box;
import dev.enfilade.plan.PlacedElement;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Somewhere that a wall can be seen through but not passed: a window, or a straight part of a railing, of glass, or of
 * an open edge with a drop beyond it. It has no far side where it looks outside.
 *
 * @param id the element's, with a suffix for the later parts of a stretch of wall
 * @param element a {@link Window} or a {@link Wall}
 */
public record Aperture(String id, PlacedElement element, Doorway.Side near, Doorway.@Nullable Side far, double width) {
    public int level() {
        return element.level();
    }

    public List<Doorway.Side> sides() {
        return far == null ? List.of(near) : List.of(near, far);
    }

    public boolean serves(String floorId) {
        return sides().stream().anyMatch(side -> side.floorId().equals(floorId));
    }

    public Box box() {
        return Box.of(near.foot(), far == null ? near.foot() : far.foot()).grown(width / 2);
    }
}
