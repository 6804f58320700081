package dev.enfilade.catalogue;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One statement of a layout plan. */
public sealed interface Step {
    /** No step places more objects, or repeats more often. */
    int MOST = 400;

    /**
     * Places objects of one class, and falls short if fewer than the least fit.
     *
     * @param choices groups of classes that will do; a later group is tried only if none of an earlier one fits
     */
    record Place(int least, int most, List<List<FurnitureClass>> choices, Siting siting) implements Step {}

    /** Runs its steps again and again, each time whole or not at all, until they no longer fit or a criterion is met. */
    record Repeat(int most, @Nullable Criterion until, List<Step> steps) implements Step {}

    record Choice(Criterion criterion, List<Step> then, List<Step> otherwise) implements Step {}

    /** Runs a sub-plan, whose objects keep together. */
    record Use(LayoutPlan plan) implements Step {}
}
