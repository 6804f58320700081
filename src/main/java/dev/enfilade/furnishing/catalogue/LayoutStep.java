package dev.enfilade.furnishing.catalogue;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One statement of a layout plan. */
public sealed interface LayoutStep {
    /** No step places more objects, or repeats more often. */
    int MOST = 400;

    /**
     * Places objects of one class, and falls short if fewer than the least fit.
     *
     * @param choices groups of classes that will do; a later group is tried only if none of an earlier one fits
     */
    record Place(int least, int most, List<List<FurnitureClass>> choices, Placement placement) implements LayoutStep {}

    /** Runs its steps again and again, each time whole or not at all, until they no longer fit or a criterion is met. */
    record Repeat(int most, @Nullable RoomCriterion until, List<LayoutStep> steps) implements LayoutStep {}

    record Choice(RoomCriterion criterion, List<LayoutStep> then, List<LayoutStep> otherwise) implements LayoutStep {}

    /** Runs a sub-plan, whose objects keep together. */
    record Use(LayoutPlan plan) implements LayoutStep {}
}
