package dev.enfilade.editor.session;

import dev.enfilade.editor.document.Derived;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Scheduler;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.plan.Plan;
import dev.enfilade.space.analysis.Analysis;
import java.time.Duration;

/** The analysis and the story of the open plan, updated in the background after every edit. Confined to one thread. */
public final class LiveAnalysis {
    private record Timed(Narration narration, Duration took) {
        static final Timed NONE = new Timed(Narration.EMPTY, Duration.ZERO);
    }

    private final Document document;
    private final Derived<Timed> result;

    /** The newest narration that the worker has made, which the next one is derived from. */
    private volatile Narration latest = Narration.EMPTY;

    private Plan submitted = Plan.EMPTY;

    LiveAnalysis(Document document, Scheduler scheduler) {
        this.document = document;
        this.result = scheduler.derived(Timed.NONE);
        document.onChange(this::analyse);
    }

    /** The newest that is ready, which may be an edit behind the document. */
    public Narration narration() {
        return result.get().narration;
    }

    public Analysis analysis() {
        return narration().analysis();
    }

    /** How long the last update took. */
    public Duration took() {
        return result.get().took;
    }

    public boolean isBusy() {
        return result.isBusy();
    }

    public void onChange(Runnable listener) {
        result.onChange(listener);
    }

    /** Leaves the overlays and the game as they are until the next edit. */
    public void stop() {
        result.stop();
    }

    /** Nothing is worked out from the author's Inform code. */
    private boolean differsOnlyInCode(Plan plan) {
        return !plan.informCode().equals(submitted.informCode())
                && plan.withInformCode(submitted.informCode()).equals(submitted);
    }

    /** Forgets the analysis, for another plan. */
    void reset() {
        submitted = Plan.EMPTY;
        result.set(Timed.NONE);
    }

    @SuppressWarnings(
            "ReferenceEquality") // Selecting leaves the very same plan, and comparing two costs a walk of both.
    private void analyse() {
        Plan plan = document.plan();
        if (differsOnlyInCode(plan)) {
            submitted = plan;
        } else if (plan != submitted) {
            submitted = plan;
            result.compute(work -> {
                long start = System.nanoTime();
                Narration next = latest.update(plan, work);
                latest = next;
                return new Timed(next, Duration.ofNanos(System.nanoTime() - start));
            });
        }
    }
}
