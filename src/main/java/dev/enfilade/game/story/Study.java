package dev.enfilade.game.story;

import dev.enfilade.game.language.Action;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;

/** A user study, and what its participants are allowed. Only the researcher ends a study, so they can never quit. */
public record Study(Set<Aid> allowed) {
    /** Commands that make the task easier. */
    public enum Aid {
        WAYFINDING(Action.GO_TO, Action.DIRECTIONS),
        SECOND_CHANCES(Action.UNDO, Action.RESTART, Action.SAVE, Action.RESTORE),
        HINTS(Action.HINT);

        @SuppressWarnings("ImmutableEnumChecker")
        private final Set<Action> actions;

        Aid(Action... actions) {
            this.actions = Set.of(actions);
        }
    }

    public Study {
        allowed = Set.copyOf(allowed);
    }

    /** The commands that a participant is refused. */
    public Set<Action> withheld() {
        Set<Action> withheld = EnumSet.of(Action.QUIT);
        Arrays.stream(Aid.values()).filter(aid -> !allowed.contains(aid)).forEach(aid -> withheld.addAll(aid.actions));
        return withheld;
    }
}
