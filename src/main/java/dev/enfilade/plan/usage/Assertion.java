package dev.enfilade.plan.usage;

import dev.enfilade.text.RefusalException;
import io.soabase.recordbuilder.core.RecordBuilder;

/** A piece of common sense, as ConceptNet has them: a desk is at an office. A weight of 0 or less denies it. */
@RecordBuilder
public record Assertion(Kind kind, String start, String end, double weight) implements AssertionBuilder.With {
    public enum Kind {
        AT_LOCATION,
        USED_FOR
    }

    public Assertion {
        if (start.isBlank() || end.isBlank() || !Double.isFinite(weight)) {
            throw new RefusalException("an edge needs a word at each end, and a weight");
        }
    }

    public boolean denies() {
        return weight <= 0;
    }

    public String sentence() {
        return start + (kind == Kind.AT_LOCATION ? " is found in " : " is used for ") + end;
    }
}
