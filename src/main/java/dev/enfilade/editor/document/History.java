package dev.enfilade.editor.document;

import dev.enfilade.plan.Plan;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The undo and redo stacks, which hold the plans before and after the present one. */
final class History {
    private static final int MOST_STEPS = 500;

    /** A plan, the name of the edit that lies between it and the present, and the level on which that was made. */
    record Step(String name, Plan plan, int level) {}

    private final Deque<Step> past = new ArrayDeque<>();
    private final Deque<Step> future = new ArrayDeque<>();

    void clear() {
        past.clear();
        future.clear();
    }

    void push(Step before) {
        past.push(before);
        if (past.size() > MOST_STEPS) {
            past.removeLast();
        }
        future.clear();
    }

    void map(UnaryOperator<Plan> change) {
        for (Deque<Step> steps : List.of(past, future)) {
            List<Step> changed = steps.stream()
                    .map(step -> new Step(step.name, change.apply(step.plan), step.level))
                    .toList();
            steps.clear();
            steps.addAll(changed);
        }
    }

    Optional<String> undoName() {
        return Optional.ofNullable(past.peek()).map(Step::name);
    }

    Optional<String> redoName() {
        return Optional.ofNullable(future.peek()).map(Step::name);
    }

    Optional<Step> undo(Plan present) {
        return travel(past, future, present);
    }

    Optional<Step> redo(Plan present) {
        return travel(future, past, present);
    }

    private static Optional<Step> travel(Deque<Step> from, Deque<Step> to, Plan present) {
        Optional<Step> step = Optional.ofNullable(from.poll());
        step.ifPresent(found -> to.push(new Step(found.name, present, found.level)));
        return step;
    }
}
