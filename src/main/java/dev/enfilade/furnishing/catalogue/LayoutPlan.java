package dev.enfilade.furnishing.catalogue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A list of steps that furnishes a room, fills a block or lays out a house (Tutenel and others, 2009).
 *
 * @param labels what a designer may call the rooms that it is for, its own name first
 * @param score the weight of each part of a layout's score: {@link #OBJECTS}, {@link #OPEN}, {@link #HARMONY} or a property
 */
public record LayoutPlan(String id, Kind kind, List<String> labels, List<LayoutStep> steps, Map<String, Double> score) {
    public static final String OBJECTS = "objects";
    public static final String OPEN = "open";

    /** How well the attractors and detractors are met. */
    public static final String HARMONY = "harmony";

    public static final Map<String, Double> USUAL_SCORE = Map.of(OBJECTS, 1.0, OPEN, 4.0, HARMONY, 0.5);

    public enum Kind {
        /** It furnishes a whole room. */
        PLAN,
        /** It places a few objects that belong together. */
        BLOCK,
        /** It lays out rooms. */
        HOUSE
    }

    public String name() {
        return labels.get(0);
    }

    /** Every class that it may place, in the order of its steps. */
    public Stream<FurnitureClass> classes() {
        return unrolled(steps)
                .filter(LayoutStep.Place.class::isInstance)
                .flatMap(step -> ((LayoutStep.Place) step).choices().stream().flatMap(List::stream));
    }

    /** Some steps, each followed by those within it. */
    static Stream<LayoutStep> unrolled(List<LayoutStep> steps) {
        List<LayoutStep> all = new ArrayList<>();
        for (LayoutStep step : steps) {
            all.add(step);
            if (step instanceof LayoutStep.Repeat repeat) {
                unrolled(repeat.steps()).forEach(all::add);
            } else if (step instanceof LayoutStep.Choice choice) {
                Stream.concat(unrolled(choice.then()), unrolled(choice.otherwise()))
                        .forEach(all::add);
            } else if (step instanceof LayoutStep.Use use) {
                unrolled(use.plan().steps()).forEach(all::add);
            }
        }
        return all.stream();
    }
}
