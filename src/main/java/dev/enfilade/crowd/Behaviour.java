package dev.enfilade.crowd;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.BooleanSupplier;

/** A node of a behaviour tree. Each tree is built for one person's one activity, and its nodes remember how far they have got. */
interface Behaviour {
    enum Status {
        RUNNING,
        SUCCESS,
        FAILURE
    }

    Status tick();

    /** Its children in turn, until one fails. */
    static Behaviour sequence(Behaviour... children) {
        return composite(Status.SUCCESS, children);
    }

    /** Its children in turn, until one succeeds. */
    static Behaviour selector(Behaviour... children) {
        return composite(Status.FAILURE, children);
    }

    static Behaviour condition(BooleanSupplier holds) {
        return () -> holds.getAsBoolean() ? Status.SUCCESS : Status.FAILURE;
    }

    static Behaviour action(Runnable deed) {
        return () -> {
            deed.run();
            return Status.SUCCESS;
        };
    }

    static Behaviour optional(Behaviour child) {
        return selector(child, () -> Status.SUCCESS);
    }

    private static Behaviour composite(Status onward, Behaviour... children) {
        Deque<Behaviour> left = new ArrayDeque<>(List.of(children));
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
