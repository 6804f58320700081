package dev.enfilade.game.solver;

import static java.util.Objects.requireNonNull;

import dev.enfilade.game.engine.GameState;
import dev.enfilade.game.engine.RuleLogic;
import dev.enfilade.game.engine.WorldState;
import dev.enfilade.game.story.GoalTarget;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryCondition;
import dev.enfilade.game.story.StoryGoal;
import dev.enfilade.plan.rules.Condition;
import org.jspecify.annotations.Nullable;

/**
 * Something that can be so, or can happen, in a game. Some kinds can be read from a state, and the rest follow from those.
 *
 * @param subject the id of a thing, door, place or rule, or the index of a goal
 * @param where the id of a place or a holder
 */
public record Fact(
        Kind kind, String subject, String where, @Nullable StoryCondition condition) {
    static final Fact WON = of(Kind.WON, "");
    static final Fact LAMP = of(Kind.LAMP, "");
    static final Fact SEEING = of(Kind.SEEING, "");

    public enum Kind {
        /** A condition, such as a rule has. */
        SO,
        AT,
        /** A thing lies directly in a place or a holder. */
        LIES,
        /** A place has light of its own. */
        BRIGHT,
        READ,
        FIRED,
        UNFIRED,
        MET,
        /** An object can be named and touched. */
        NEAR,
        /** A thing can be named, perhaps from afar. */
        SEEN,
        /** The player is at a door that is no secret, perhaps in the dark. */
        BESIDE,
        /** A thing is in hand, or in something open that is. */
        BROUGHT,
        /** A thing is in a place, on the floor or in something open. */
        STANDS,
        /** A search turns a thing up. */
        SEARCHED,
        /** There is some light in a place. */
        LIT,
        /** The player carries a light. */
        LAMP,
        /** The player is somewhere with light. */
        SEEING,
        FIRES,
        /** A rule would not fire on its occasion. */
        QUIET,
        WON;

        boolean isInState() {
            return compareTo(MET) <= 0;
        }
    }

    public static Fact of(Kind kind, String subject) {
        return new Fact(kind, subject, "", null);
    }

    public static Fact of(Kind kind, String subject, String where) {
        return new Fact(kind, subject, where, null);
    }

    static Fact so(StoryCondition condition) {
        return new Fact(Kind.SO, condition.subject(), "", condition);
    }

    static Fact so(Condition.Kind kind, String subject) {
        return so(StoryCondition.of(kind, subject));
    }

    public static Fact not(Condition.Kind kind, String subject) {
        return so(StoryCondition.of(kind, subject).not());
    }

    static Fact playerIn(GoalTarget target) {
        return so(new StoryCondition(Condition.Kind.PLAYER_IN, false, "", target));
    }

    static Fact met(int goal) {
        return of(Kind.MET, String.valueOf(goal));
    }

    /** What a goal asks to be so. */
    static Fact askedBy(StoryGoal goal) {
        return switch (goal.verb()) {
            case REACH -> playerIn(requireNonNull(goal.target()));
            case TAKE -> so(Condition.Kind.HELD, requireNonNull(goal.thing()));
            case OPEN -> so(Condition.Kind.OPEN, requireNonNull(goal.thing()));
            case READ -> of(Kind.READ, requireNonNull(goal.thing()));
            case PUT ->
                so(new StoryCondition(Condition.Kind.PLACED, false, requireNonNull(goal.thing()), goal.target()));
        };
    }

    boolean is(Condition.Kind asked, boolean so) {
        return condition != null && condition.kind() == asked && condition.negated() != so;
    }

    StoryCondition requireCondition() {
        return requireNonNull(condition);
    }

    public int goal() {
        return Integer.parseInt(subject);
    }

    /** Whether it can be read from a state that it is so. */
    boolean holds(GameState state, RuleLogic logic) {
        Story story = logic.story();
        WorldState world = state.world();
        return switch (kind) {
            case SO -> logic.holds(requireCondition(), state);
            case AT -> state.place().equals(subject);
            case LIES -> where.equals(world.holderOf(story.thing(subject), story));
            case BRIGHT -> !world.isDark(story.place(subject));
            case READ -> world.read().contains(subject);
            case FIRED -> world.fired().contains(subject);
            case UNFIRED -> !world.fired().contains(subject);
            case MET -> state.standing().hasMet(goal());
            default -> false;
        };
    }
}
