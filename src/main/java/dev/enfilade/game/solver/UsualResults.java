package dev.enfilade.game.solver;

import dev.enfilade.game.engine.ActionRules;
import dev.enfilade.game.language.Action;
import dev.enfilade.game.language.Verb;
import dev.enfilade.game.language.VerbRow;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryDoor;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.parts.LandmarkTraits;
import dev.enfilade.plan.rules.Argument;
import dev.enfilade.plan.rules.Condition;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** When the usual result of a deed succeeds, so that a rule can follow it. */
record UsualResults(Story story, StoryIndex index) {
    /** What else a deed needs if its usual result is to succeed; empty if it never does. */
    Optional<List<Fact>> toSucceed(Verb verb, StoryObject object, @Nullable StoryObject with) {
        String id = object.id();
        if (verb instanceof VerbRow row) {
            return row.becomes().isEmpty() || !ActionRules.suits(row.suits(), object)
                    ? Optional.of(List.of())
                    : toSucceed(story.grammar().verb(row.becomes()).orElseThrow(), object, null);
        }
        boolean hinged = object.canOpen() && !object.isStairs();
        Optional<Thing> key = index.keyTo(object)
                .filter(own -> object.canOpen() && (with == null || with.id().equals(own.id())));
        Fact held = Fact.so(Condition.Kind.HELD, id);
        return switch ((Action) verb) {
            case TAKE -> only(object.canBe(Argument.PORTABLE), Fact.not(Condition.Kind.HELD, id));
            case DROP -> only(object.canBe(Argument.PORTABLE), held);
            case PUT_IN, PUT_ON ->
                only(
                                object.canBe(Argument.PORTABLE)
                                        && (with == null
                                                || (with instanceof Thing holder
                                                        && (verb == Action.PUT_IN
                                                                ? holder.holds().isContainer()
                                                                : holder.holds() == LandmarkTraits.Holds.SURFACE))),
                                held)
                        .map(needs -> with == null
                                ? needs
                                : Way.of(needs).needing(open(with)).needs());
            case WEAR -> only(object.canBe(Argument.WEARABLE), held, Fact.not(Condition.Kind.WORN, id));
            case REMOVE -> only(object.canBe(Argument.WEARABLE), Fact.so(Condition.Kind.WORN, id));
            case OPEN -> only(hinged, Fact.not(Condition.Kind.LOCKED, id), Fact.not(Condition.Kind.OPEN, id));
            case CLOSE -> only(hinged, Fact.so(Condition.Kind.OPEN, id));
            case UNLOCK_WITH ->
                key.map(own -> List.of(Fact.so(Condition.Kind.HELD, own.id()), Fact.so(Condition.Kind.LOCKED, id)));
            case LOCK_WITH ->
                key.map(own -> List.of(Fact.so(Condition.Kind.HELD, own.id()), Fact.not(Condition.Kind.LOCKED, id)));
            case SWITCH_ON -> only(object.canBe(Argument.SWITCH), Fact.not(Condition.Kind.ON, id));
            case SWITCH_OFF -> only(object.canBe(Argument.SWITCH), Fact.so(Condition.Kind.ON, id));
            case SEARCH -> Optional.of(object instanceof Thing ? open(object) : List.of());
            case TALK -> only(ActionRules.suits(VerbRow.Suits.PERSON, object));
            case GO_THROUGH -> only(object instanceof StoryDoor);
            default -> Optional.of(List.of());
        };
    }

    private static Optional<List<Fact>> only(boolean possible, Fact... needs) {
        return possible ? Optional.of(List.of(needs)) : Optional.empty();
    }

    /** That an object is open, if it is one that can be shut. */
    static List<Fact> open(StoryObject object) {
        return object.canOpen() ? List.of(Fact.so(Condition.Kind.OPEN, object.id())) : List.of();
    }
}
