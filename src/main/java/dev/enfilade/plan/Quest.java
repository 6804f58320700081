package dev.enfilade.plan;

import dev.enfilade.plan.quest.Goal;
import dev.enfilade.plan.quest.QuestConditions;
import dev.enfilade.plan.quest.TranscriptEntry;
import dev.enfilade.text.RefusalException;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A task for the player. Without a goal it cannot be won; a turn limit of zero is no limit. Its accepted transcript is empty if it has none. */
@RecordBuilder
public record Quest(
        String id,
        String name,
        String briefing,
        Spot start,
        Direction facing,
        QuestConditions conditions,
        int turnLimit,
        List<TranscriptEntry> accepted)
        implements UnplacedElement, QuestBuilder.With {
    /** A quest with at most one goal, which is to reach a spot. */
    public Quest(
            String id, String name, String briefing, Spot start, Direction facing, @Nullable Spot goal, int turnLimit) {
        this(
                id,
                name,
                briefing,
                start,
                facing,
                QuestConditions.NONE.withGoals(goal == null ? List.of() : List.of(Goal.reach(goal))),
                turnLimit,
                List.of());
    }

    public Quest {
        accepted = List.copyOf(accepted);
        if (turnLimit < 0) {
            throw new RefusalException("a turn limit cannot be less than 0");
        }
        if (!facing.isCompass()) {
            throw new RefusalException("the player cannot face " + facing.word());
        }
    }

    @Override
    public ElementKind kind() {
        return ElementKind.QUEST;
    }

    @Override
    public Quest renamed(String name) {
        return withName(name);
    }

    @Override
    public List<String> references() {
        return Stream.concat(Spot.ids(Stream.of(start)).stream(), conditions.references())
                .toList();
    }

    @Override
    public Quest withSpots(UnaryOperator<Spot> map) {
        return withStart(map.apply(start)).withConditions(conditions.moved(map));
    }

    @Override
    public boolean needsName() {
        return true;
    }
}
