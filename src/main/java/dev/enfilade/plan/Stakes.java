package dev.enfilade.plan;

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
public record Stakes(
        List<Goal> goals,
        boolean inOrder,
        boolean announced,
        List<Goal> failures,
        @Nullable Fire fire,
        String won,
        String lost) {
    public static final int MOST_GOALS = 60;
    public static final Stakes NONE = new Stakes(List.of(), true, true, List.of(), null, "", "");

    public Stakes {
        goals = List.copyOf(goals);
        failures = List.copyOf(failures);
        if (goals.size() > MOST_GOALS) {
            throw new IllegalArgumentException("a quest has at most " + MOST_GOALS + " goals");
        }
    }

    public Stakes withGoals(List<Goal> goals) {
        return new Stakes(goals, inOrder, announced, failures, fire, won, lost);
    }

    public Stakes withInOrder(boolean inOrder) {
        return new Stakes(goals, inOrder, announced, failures, fire, won, lost);
    }

    public Stakes withAnnounced(boolean announced) {
        return new Stakes(goals, inOrder, announced, failures, fire, won, lost);
    }

    public Stakes withFailures(List<Goal> failures) {
        return new Stakes(goals, inOrder, announced, failures, fire, won, lost);
    }

    public Stakes withFire(@Nullable Fire fire) {
        return new Stakes(goals, inOrder, announced, failures, fire, won, lost);
    }

    public Stakes withClosing(String won, String lost) {
        return new Stakes(goals, inOrder, announced, failures, fire, won, lost);
    }

    /** These stakes with each spot mapped. */
    public Stakes moved(UnaryOperator<Spot> map) {
        UnaryOperator<List<Goal>> each = list -> list.stream()
                .map(goal -> goal.withWhere(
                        Optional.ofNullable(goal.where()).map(map).orElse(null)))
                .toList();
        return withGoals(each.apply(goals))
                .withFailures(each.apply(failures))
                .withFire(fire == null ? null : fire.withOrigin(map.apply(fire.origin())));
    }

    Stream<String> references() {
        List<Goal> all = Stream.concat(goals.stream(), failures.stream()).toList();
        Stream<Spot> spots = Stream.concat(
                all.stream().flatMap(goal -> Stream.ofNullable(goal.where())),
                Stream.ofNullable(fire).map(Fire::origin));
        return Stream.concat(all.stream().map(Goal::thing), Spot.ids(spots).stream());
    }
}
