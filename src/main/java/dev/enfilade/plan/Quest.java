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
        @Nullable Spot goal,
        int turnLimit,
        List<Exchange> accepted)
        implements Element {
    public Quest(
            String id, String name, String briefing, Spot start, Direction facing, @Nullable Spot goal, int turnLimit) {
        this(id, name, briefing, start, facing, goal, turnLimit, List.of());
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
        return Spot.ids(Stream.concat(Stream.of(start), Stream.ofNullable(goal)));
    }

    @Override
    public Quest withName(String name) {
        return new Quest(id, name, briefing, start, facing, goal, turnLimit, accepted);
    }

    public Quest withBriefing(String briefing) {
        return new Quest(id, name, briefing, start, facing, goal, turnLimit, accepted);
    }

    public Quest withStart(Spot start) {
        return new Quest(id, name, briefing, start, facing, goal, turnLimit, accepted);
    }

    public Quest withFacing(Direction facing) {
        return new Quest(id, name, briefing, start, facing, goal, turnLimit, accepted);
    }

    public Quest withGoal(@Nullable Spot goal) {
        return new Quest(id, name, briefing, start, facing, goal, turnLimit, accepted);
    }

    public Quest withTurnLimit(int turnLimit) {
        return new Quest(id, name, briefing, start, facing, goal, turnLimit, accepted);
    }

    public Quest withAccepted(List<Exchange> accepted) {
        return new Quest(id, name, briefing, start, facing, goal, turnLimit, accepted);
    }
}
