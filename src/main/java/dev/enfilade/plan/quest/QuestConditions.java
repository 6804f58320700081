package dev.enfilade.plan.quest;

import dev.enfilade.plan.Spot;
import dev.enfilade.text.RefusalException;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a quest is won and lost.
 *
 * @param inOrder whether a goal counts only once those before it are met
 * @param announced whether the opening tells the goals
 * @param failures any one of which loses
 * @param won the closing text of a win
 */
@RecordBuilder
public record QuestConditions(
        List<Goal> goals,
        boolean inOrder,
        boolean announced,
        List<Goal> failures,
        @Nullable Fire fire,
        String won,
        String lost)
        implements QuestConditionsBuilder.With {
    public static final int MOST_GOALS = 60;
    public static final QuestConditions NONE = new QuestConditions(List.of(), true, true, List.of(), null, "", "");

    public QuestConditions {
        goals = List.copyOf(goals);
        failures = List.copyOf(failures);
        if (goals.size() > MOST_GOALS) {
            throw new RefusalException("a quest has at most " + MOST_GOALS + " goals");
        }
    }

    /** These conditions with each spot mapped. */
    public QuestConditions moved(UnaryOperator<Spot> map) {
        UnaryOperator<List<Goal>> each = list -> list.stream()
                .map(goal -> goal.withWhere(
                        Optional.ofNullable(goal.where()).map(map).orElse(null)))
                .toList();
        return withGoals(each.apply(goals))
                .withFailures(each.apply(failures))
                .withFire(fire == null ? null : fire.withOrigin(map.apply(fire.origin())));
    }

    public Stream<String> references() {
        List<Goal> all = Stream.concat(goals.stream(), failures.stream()).toList();
        Stream<Spot> spots = Stream.concat(
                all.stream().flatMap(goal -> Stream.ofNullable(goal.where())),
                Stream.ofNullable(fire).map(Fire::origin));
        return Stream.concat(all.stream().flatMap(goal -> Stream.ofNullable(goal.thing())), Spot.ids(spots).stream());
    }
}
