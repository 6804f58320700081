package dev.enfilade.formats.importing;

import dev.enfilade.plan.Door;
import dev.enfilade.plan.parts.DoorSwing;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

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

    boolean isMainEntrance() {
        return is("entrance", "main");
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
        return new DoorFacts(flow, form(), is("wheelchair", "no"), null);
    }

    private DoorSwing.@Nullable Hinge form() {
        if (is("door", "sliding")) {
            return DoorSwing.Hinge.SLIDING;
        }
        if (is("door", "overhead|garage") || is("entrance", "garage")) {
            return DoorSwing.Hinge.GARAGE;
        }
        return is("door", "double") || is("door:wings", "2") ? DoorSwing.Hinge.DOUBLE : null;
    }

    /** The value of the tag {@code door} that says how a door's leaves move; empty for a single one that swings. */
    public static Optional<String> formOf(Door door) {
        return Optional.ofNullable(door.swing())
                .filter(swing -> door.hasLeaf())
                .flatMap(swing -> switch (swing.hinge()) {
                    case LEFT, RIGHT -> Optional.empty();
                    case DOUBLE -> Optional.of("double");
                    case SLIDING -> Optional.of("sliding");
                    case GARAGE -> Optional.of("overhead");
                });
    }
}
