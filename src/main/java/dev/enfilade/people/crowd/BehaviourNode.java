package dev.enfilade.people.crowd;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.BooleanSupplier;

/** A node of a behaviour tree. Each tree is built for one person's one activity, and its nodes remember how far they have got. */
interface BehaviourNode {
    enum Status {
        RUNNING,
        SUCCESS,
        FAILURE
    }

    Status tick();

    /** Its children in turn, until one fails. */
    static BehaviourNode sequence(BehaviourNode... children) {
        return composite(Status.SUCCESS, children);
    }

    /** Its children in turn, until one succeeds. */
    static BehaviourNode selector(BehaviourNode... children) {
        return composite(Status.FAILURE, children);
    }

    static BehaviourNode condition(BooleanSupplier holds) {
        return () -> holds.getAsBoolean() ? Status.SUCCESS : Status.FAILURE;
    }

    static BehaviourNode action(Runnable deed) {
        return () -> {
            deed.run();
            return Status.SUCCESS;
        };
    }

    static BehaviourNode optional(BehaviourNode child) {
        return selector(child, () -> Status.SUCCESS);
    }

    private static BehaviourNode composite(Status onward, BehaviourNode... children) {
        Deque<BehaviourNode> left = new ArrayDeque<>(List.of(children));
        return () -> {
            for (; !left.isEmpty(); left.remove()) {
                Status status = left.element().tick();
                if (status != onward) {
                    return status;
                }
            }
            return onward;
        };
    }
}
