package dev.enfilade.formats.importing;

import java.util.Locale;
import java.util.function.UnaryOperator;

/**
 * Reads who may pass, and which way, from tags in OpenStreetMap's words, which other GeoJSON borrows.
 *
 * @param tags the value of each tag; empty if it has none
 */
public record AccessTags(UnaryOperator<String> tags) {

    private boolean is(String key, String values) {
        return tags.apply(key).toLowerCase(Locale.ROOT).matches(values);
    }

    /** An emergency exit is often tagged as closed to all, and is a way out all the same. */
    public Restriction restriction() {
        String access = tags.apply("foot").isEmpty() ? "access" : "foot";
        if (is("locked", "yes|true|1")) {
            return Restriction.BARRED;
        }
        if (isEmergencyExit() || is(access, "emergency")) {
            return Restriction.PRIVATE;
        }
        if (is(access, "no|false") || (is("entrance", "no") && is("exit", "|no"))) {
            return Restriction.BARRED;
        }
        return is(access, "private|permit|delivery|staff|employees|residents|restricted|military")
                        || is("restriction", "employeesonly|restricted")
                        || is("private", "yes|true|1")
                        || (is("entrance", "service") && is(access, ""))
                ? Restriction.PRIVATE
                : Restriction.NONE;
    }

    private boolean isEmergencyExit() {
        return is("entrance", "emergency") || (is("exit", "emergency") && is("entrance", "|no"));
    }

    public DoorFacts doorFacts() {
        DoorFacts.Flow flow = DoorFacts.Flow.BOTH_WAYS;
        if (isEmergencyExit()
                || is("entrance", "exit")
                || is("exit", "only")
                || (is("entrance", "no") && is("exit", "yes"))) {
            flow = DoorFacts.Flow.OUT;
        } else if (is("entrance", "entrance") || (is("exit", "no") && !is("entrance", ""))) {
            flow = DoorFacts.Flow.IN;
        }
        return new DoorFacts(flow, is("door", "sliding"), is("wheelchair", "no"));
    }
}
