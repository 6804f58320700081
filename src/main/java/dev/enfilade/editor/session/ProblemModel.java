package dev.enfilade.editor.session;

import dev.enfilade.checks.Checks;
import dev.enfilade.editor.document.Derived;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Notices;
import dev.enfilade.editor.document.Scheduler;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.solver.Solutions;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The problems of the open plan, looked for in the background after each analysis, and the fixing of them. */
public final class ProblemModel {
    /** The checks look at the whole plan, so with more places than this they wait until a drag has ended. */
    private static final int MOST_CHECKED_LIVE = 400;

    private record Input(Narration narration, List<Problem> fromReading) {}

    private final Document document;
    private final LiveAnalysis live;
    private final Scheduler scheduler;
    private final Notices notices;
    private final Derived<List<Problem>> found;

    /** These are sought apart, so that they do not hold up the rest. */
    private final Derived<List<Problem>> deadEnds;

    private List<Problem> fromReading = List.of();

    ProblemModel(Document document, LiveAnalysis live, Scheduler scheduler, Notices notices, Solutions solutions) {
        this.document = document;
        this.live = live;
        this.scheduler = scheduler;
        this.notices = notices;
        this.found = scheduler
                .<List<Problem>>derived(List.of())
                .follow(
                        () -> new Input(live.narration(), fromReading),
                        (input, work) -> Checks.withoutDeadEnds(input.narration, input.fromReading, solutions, work));
        this.deadEnds = scheduler
                .<List<Problem>>derived(List.of())
                .follow(live::narration, (narration, work) -> Checks.deadEnds(narration, solutions, work));
        live.onChange(this::check);
        document.onChange(this::check);
    }

    public List<Problem> all() {
        return Checks.together(found.get(), deadEnds.get());
    }

    public void onChange(Runnable listener) {
        found.onChange(listener);
        deadEnds.onChange(listener);
    }

    /** Puts a problem right as one undo step. If the plan has been edited since it was found, it is looked for again first. */
    public void fix(Problem problem) {
        Plan plan = document.plan();
        Narration known = live.narration();
        if (found.isCurrent() && known.plan().equals(plan)) {
            Optional.ofNullable(problem.fix()).ifPresent(this::apply);
        } else {
            scheduler.aside(
                    () -> {
                        Optional<Problem.Fix> fresh =
                                Checks.withoutDeadEnds(known.update(plan, Work.TO_THE_END), List.of()).stream()
                                        .filter(each -> each.code().equals(problem.code())
                                                && Objects.equals(each.element(), problem.element()))
                                        .findFirst()
                                        .map(Problem::fix);
                        return () -> fresh.filter(fix -> document.plan().equals(plan))
                                .ifPresent(this::apply);
                    },
                    notices::tell);
        }
    }

    private void apply(Problem.Fix fix) {
        document.edit(fix.name(), fix::applyTo);
    }

    /** Begins on another plan, with the problems that were met in reading its file. */
    void reset(List<Problem> met) {
        found.stop();
        deadEnds.set(List.of());
        fromReading = met;
    }

    private void check() {
        if (!live.isBusy()
                && (!document.isPreviewing()
                        || live.narration().story().places().size() <= MOST_CHECKED_LIVE)) {
            found.refresh();
            deadEnds.refresh();
        }
    }
}
