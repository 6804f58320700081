package dev.enfilade.space.areas;

import dev.enfilade.plan.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Chooses a different direction for each of a few doors, at the least cost. There are at most eight, so it tries every way. */
final class DirectionChoice {
    private final List<Map<Direction, Double>> options;
    private final List<Direction> chosen = new ArrayList<>();
    private List<Direction> best = List.of();
    private double least = Double.POSITIVE_INFINITY;

    private DirectionChoice(List<Map<Direction, Double>> options) {
        this.options = options;
    }

    /**
     * A direction for each door; none at all if they cannot differ.
     *
     * @param options for each door, the cost of each direction that it may have
     */
    static List<Direction> cheapest(List<Map<Direction, Double>> options) {
        DirectionChoice choice = new DirectionChoice(options);
        choice.extend(0);
        return choice.best;
    }

    private void extend(double cost) {
        // Of equals the first stays, whatever noise is in the last digits.
        if (cost > least - 1e-3) {
            return;
        }
        if (chosen.size() == options.size()) {
            best = List.copyOf(chosen);
            least = cost;
            return;
        }
        options.get(chosen.size()).forEach((direction, more) -> {
            if (!chosen.contains(direction)) {
                chosen.add(direction);
                extend(cost + more);
                chosen.remove(direction);
            }
        });
    }
}
