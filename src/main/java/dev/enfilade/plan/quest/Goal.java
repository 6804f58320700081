package dev.enfilade.plan.quest;

import dev.enfilade.plan.Spot;
import dev.enfilade.text.Keyword;
import dev.enfilade.text.RefusalException;
import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * Something that the player must do to win a quest or, among its failures, must not do.
 *
 * @param thing the id of the landmark or door that is acted on; absent for reaching
 * @param where the spot to reach, or the spot or landmark to put the thing in; absent for anywhere out of doors
 * @param text told when it happens, in place of the standard message
 */
@RecordBuilder
public record Goal(
        Verb verb, @Nullable String thing, @Nullable Spot where, int points, String text) implements GoalBuilder.With {
    public enum Verb {
        REACH,
        TAKE,
        PUT,
        OPEN,
        READ;

        public boolean needsPlace() {
            return this == REACH || this == PUT;
        }
    }

    public Goal {
        if (points < 0 || points > 1_000_000) {
            throw new RefusalException("a goal is worth from 0 to a million points");
        }
        if ((thing == null) != (verb == Verb.REACH)) {
            throw new RefusalException(
                    "a goal to " + Keyword.of(verb) + (thing == null ? " needs a thing" : " takes no thing"));
        }
        if (where != null && !verb.needsPlace()) {
            throw new RefusalException("a goal to " + Keyword.of(verb) + " takes no place");
        }
    }

    public static Goal reach(@Nullable Spot where) {
        return new Goal(Verb.REACH, null, where, 1, "");
    }

    public static Goal of(Verb verb, @Nullable String thing) {
        return new Goal(verb, thing, null, 1, "");
    }
}
