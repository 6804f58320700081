package dev.enfilade.furnishing.catalogue;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/**
 * Reads the lines of a layout plan.
 *
 * @param subPlans finds the plan that a clause names
 */
record LayoutStepReader(
        Map<String, FurnitureClass> classes,
        Set<String> properties,
        PlacementReader placements,
        BiFunction<String, LibraryClause, LayoutPlan> subPlans) {

    private static final int MOST_STEPS = 300;

    LayoutPlan read(String id, LayoutPlan.Kind kind, LibraryClause definition) {
        List<String> labels = new ArrayList<>(List.of(id.replace('-', ' ')));
        Map<String, Double> score = new TreeMap<>(LayoutPlan.USUAL_SCORE);
        List<LibraryClause> statements = new ArrayList<>();
        for (LibraryClause clause : definition.body()) {
            switch (clause.keyword()) {
                case "for" -> labels.addAll(clause.alone().items());
                case "score" -> readScore(ClauseTokens.after(clause.alone()), score);
                default -> statements.add(clause);
            }
        }
        List<LayoutStep> steps = steps(definition, statements);
        if (LayoutPlan.unrolled(steps).count() > MOST_STEPS) {
            throw definition.mistake("with its sub-plans, it has more than " + MOST_STEPS + " steps");
        }
        return new LayoutPlan(id, kind, List.copyOf(labels), steps, Collections.unmodifiableMap(score));
    }

    private void readScore(ClauseTokens words, Map<String, Double> score) {
        do {
            String part = LayoutPlan.USUAL_SCORE.keySet().stream()
                    .filter(words::accept)
                    .findFirst()
                    .orElseGet(() -> property(words));
            score.put(part, words.number("a weight", -1000, 1000));
        } while (words.accept(","));
        words.end();
    }

    private List<LayoutStep> steps(LibraryClause above, List<LibraryClause> clauses) {
        if (clauses.isEmpty()) {
            throw above.mistake("“" + above.keyword() + "” needs some steps indented under it");
        }
        List<LayoutStep> steps = new ArrayList<>();
        Deque<LibraryClause> left = new ArrayDeque<>(clauses);
        while (!left.isEmpty()) {
            LibraryClause clause = left.remove();
            ClauseTokens words = ClauseTokens.after(clause);
            steps.add(
                    switch (clause.keyword()) {
                        case "place" -> place(ClauseTokens.after(clause.alone()));
                        case "use" ->
                            new LayoutStep.Use(subPlans.apply(words.name("a plan or a block"), clause.alone()));
                        case "try" -> new LayoutStep.Repeat(1, null, steps(clause, clause.body()));
                        case "repeat" -> repeat(words);
                        case "if" ->
                            new LayoutStep.Choice(criterion(words), steps(clause, clause.body()), otherwise(left));
                        case "else" -> throw clause.mistake("“else” must follow an “if”, in line with it");
                        default ->
                            throw clause.mistake("“" + clause.keyword()
                                    + "” is not a step: use place, use, try, repeat, if or else");
                    });
            if (!clause.keyword().equals("place")) {
                words.end();
            }
        }
        return List.copyOf(steps);
    }

    private List<LayoutStep> otherwise(Deque<LibraryClause> left) {
        if (left.isEmpty() || !left.element().keyword().equals("else")) {
            return List.of();
        }
        LibraryClause clause = left.remove();
        ClauseTokens.after(clause).end();
        return steps(clause, clause.body());
    }

    private LayoutStep repeat(ClauseTokens words) {
        int most = LayoutStep.MOST;
        if (words.atNumber()) {
            most = words.count(LayoutStep.MOST);
            words.expect("times");
        }
        return new LayoutStep.Repeat(
                most,
                words.accept("until") ? criterion(words) : null,
                steps(words.clause(), words.clause().body()));
    }

    private LayoutStep place(ClauseTokens words) {
        int least = 0;
        int most = LayoutStep.MOST;
        if (words.accept("up")) {
            words.expect("to");
            most = words.count(LayoutStep.MOST);
        } else if (words.atNumber()) {
            least = words.count(LayoutStep.MOST);
            most = words.accept("to") ? (int) words.number("a number", least, LayoutStep.MOST) : least;
        } else if (!words.accept("many")) {
            throw words.expected("how many: 2, 2 to 4, up to 4, or many");
        }
        List<String> names = new ArrayList<>();
        do {
            names.add(className(words));
        } while (words.accept("or"));
        Predicate<FurnitureClass> suits = words.accept("where") ? constraints(words) : any -> true;
        List<List<FurnitureClass>> choices = names.stream()
                .map(name -> classes.values().stream()
                        .filter(each -> each.isA(name) && !each.isAbstract() && suits.test(each))
                        .toList())
                .filter(group -> !group.isEmpty())
                .toList();
        Placement placement = words.accept(":") ? placements.read(words) : Placement.NONE;
        words.end();
        if (choices.isEmpty()) {
            throw words.clause().mistake("no class that can be placed is such a " + String.join(" or ", names));
        }
        return new LayoutStep.Place(least, most, choices, placement);
    }

    private Predicate<FurnitureClass> constraints(ClauseTokens words) {
        String property = property(words);
        NumberBound bound = bound(words);
        Predicate<FurnitureClass> first = each -> bound.admits(each.property(property));
        return words.accept("and") ? first.and(constraints(words)) : first;
    }

    private RoomCriterion criterion(ClauseTokens words) {
        RoomCriterion.Measure measure = words.oneOf(RoomCriterion.Measure.class);
        return switch (measure) {
            case COUNT ->
                new RoomCriterion(
                        measure,
                        ObjectFeature.IN_WALLS.stream()
                                .filter(words::accept)
                                .findFirst()
                                .orElseGet(() -> className(words)),
                        bound(words));
            case SUM -> new RoomCriterion(measure, property(words), bound(words));
            case AREA, OPEN -> new RoomCriterion(measure, "", bound(words));
            case CHANCE -> new RoomCriterion(measure, "", new NumberBound("<", words.number("a chance", 0, 1)));
        };
    }

    private static NumberBound bound(ClauseTokens words) {
        String sign = NumberBound.SIGNS.stream()
                .filter(words::accept)
                .findFirst()
                .orElseThrow(() -> words.expected("one of " + String.join(" ", NumberBound.SIGNS)));
        return new NumberBound(sign, words.number("a number", -1e6, 1e6));
    }

    private String className(ClauseTokens words) {
        String name = words.name("a class");
        if (!classes.containsKey(name)) {
            throw words.clause()
                    .mistake("there is no class “" + name + "”"
                            + classes.keySet().stream()
                                    .filter(id -> id.startsWith(name + "-"))
                                    .findFirst()
                                    .map(id -> "; did you mean " + id + "?")
                                    .orElse(""));
        }
        return name;
    }

    private String property(ClauseTokens words) {
        String name = words.name("a property");
        if (!properties.contains(name)) {
            throw words.clause()
                    .mistake("there is no property “" + name + "”: there are " + String.join(", ", properties));
        }
        return name;
    }
}
