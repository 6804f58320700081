package dev.enfilade.plan;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A task for the player. Without a goal it cannot be won; a turn limit of zero is no limit. Its accepted transcript is empty if it has none. */
public record Quest(
        String id,
        String name,
        String briefing,
        Spot start,
        Direction facing,
        Stakes stakes,
        int turnLimit,
        List<Exchange> accepted)
        implements Element {
    /** A quest with at most one goal, which is to reach a spot. */
    public Quest(
            String id, String name, String briefing, Spot start, Direction facing, @Nullable Spot goal, int turnLimit) {
        this(
                id,
                name,
                briefing,
                start,
                facing,
                Stakes.NONE.withGoals(goal == null ? List.of() : List.of(Goal.reach(goal))),
                turnLimit,
                List.of());
    }

    public Quest {
        accepted = List.copyOf(accepted);
        if (turnLimit < 0) {
            throw new IllegalArgumentException("a turn limit cannot be less than 0");
        }
        if (!facing.isCompass()) {
            throw new IllegalArgumentException("the player cannot face " + facing.word());
        }
    }

    @Override
    public ElementKind kind() {
        return ElementKind.QUEST;
    }

    @Override
    public List<String> references() {
        return Stream.concat(Spot.ids(Stream.of(start)).stream(), stakes.references())
                .toList();
    }

    @Override
    public Quest withName(String name) {
        return new Quest(id, name, briefing, start, facing, stakes, turnLimit, accepted);
    }

    public Quest withBriefing(String briefing) {
        return new Quest(id, name, briefing, start, facing, stakes, turnLimit, accepted);
    }

    public Quest withStart(Spot start) {
        return new Quest(id, name, briefing, start, facing, stakes, turnLimit, accepted);
    }

    public Quest withFacing(Direction facing) {
        return new Quest(id, name, briefing, start, facing, stakes, turnLimit, accepted);
    }

    public Quest withStakes(Stakes stakes) {
        return new Quest(id, name, briefing, start, facing, stakes, turnLimit, accepted);
    }

    public Quest withTurnLimit(int turnLimit) {
        return new Quest(id, name, briefing, start, facing, stakes, turnLimit, accepted);
    }

    public Quest withAccepted(List<Exchange> accepted) {
        return new Quest(id, name, briefing, start, facing, stakes, turnLimit, accepted);
    }
}
