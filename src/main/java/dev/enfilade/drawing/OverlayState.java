package dev.enfilade.drawing;

import dev.enfilade.game.narration.Narration;
import dev.enfilade.incremental.Work;
import java.util.ArrayList;
import java.util.List;

/**
 * What is laid over the plan.
 *
 * @param overlays those that are on, in the order in which they are drawn and explained
 * @param wavefront how many metres the walls have moved inwards; zero shows no wavefront
 * @param results what the computed overlays have ready
 * @param traces what lies between the furniture and the walls: the traces of a crowd, or on paper the walls' filling
 * @param labelled whether rooms, locations and things have their names on them
 */
public record OverlayState(
        List<Overlay> overlays,
        double wavefront,
        List<ComputedOverlay.Result<?>> results,
        List<Mark> traces,
        Emphasis emphasis,
        boolean labelled) {
    public static final OverlayState NONE = of();

    /** At full strength on a labelled plan, as on paper. */
    public OverlayState(
            List<Overlay> overlays, double wavefront, List<ComputedOverlay.Result<?>> results, List<Mark> traces) {
        this(overlays, wavefront, results, traces, Emphasis.FULL, true);
    }

    /** Some overlays, with nothing worked out for them yet. */
    public static OverlayState of(Overlay... overlays) {
        return new OverlayState(List.of(overlays), 0, List.of(), List.of());
    }

    /** Some overlays, with all that they show on a level worked out now. */
    public static OverlayState computed(List<Overlay> overlays, Narration narration, int level) {
        List<ComputedOverlay.Result<?>> results = new ArrayList<>();
        for (Overlay overlay : overlays) {
            if (overlay instanceof ComputedOverlay<?> slow) {
                results.add(slow.resultFor(narration, level, Work.TO_THE_END));
            }
        }
        return new OverlayState(overlays, 0, List.copyOf(results), List.of());
    }

    public OverlayState withTraces(List<Mark> marks) {
        return new OverlayState(overlays, wavefront, results, marks, emphasis, labelled);
    }

    /** Whether the plan is dimmed. It is not while there is nothing to see over it. */
    public boolean dimsThePlan() {
        return emphasis == Emphasis.PLAN_DIMMED
                && overlays.stream().anyMatch(overlay -> overlay.group() != Overlay.Group.AID);
    }

    public boolean shows(Overlay overlay) {
        return overlays.contains(overlay);
    }
}
