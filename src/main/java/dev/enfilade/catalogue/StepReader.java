package dev.enfilade.catalogue;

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
record StepReader(
        Map<String, FurnitureClass> classes,
        Set<String> properties,
        SitingReader sitings,
        BiFunction<String, Clause, LayoutPlan> subPlans) {

    private static final int MOST_STEPS = 300;

    LayoutPlan read(String id, LayoutPlan.Kind kind, Clause definition) {
        List<String> labels = new ArrayList<>(List.of(id.replace('-', ' ')));
        Map<String, Double> score = new TreeMap<>(LayoutPlan.USUAL_SCORE);
        List<Clause> statements = new ArrayList<>();
        for (Clause clause : definition.body()) {
            switch (clause.keyword()) {
                case "for" -> labels.addAll(clause.alone().items());
                case "score" -> readScore(Words.after(clause.alone()), score);
                default -> statements.add(clause);
            }
        }
        List<Step> steps = steps(definition, statements);
        if (LayoutPlan.unrolled(steps).count() > MOST_STEPS) {
            throw definition.mistake("with its sub-plans, it has more than " + MOST_STEPS + " steps");
        }
        return new LayoutPlan(id, kind, List.copyOf(labels), steps, Collections.unmodifiableMap(score));
    }

    private void readScore(Words words, Map<String, Double> score) {
        do {
            String part = LayoutPlan.USUAL_SCORE.keySet().stream()
                    .filter(words::accept)
                    .findFirst()
                    .orElseGet(() -> property(words));
            score.put(part, words.number("a weight", -1000, 1000));
        } while (words.accept(","));
        words.end();
    }

    private List<Step> steps(Clause above, List<Clause> clauses) {
        if (clauses.isEmpty()) {
            throw above.mistake("“" + above.keyword() + "” needs some steps indented under it");
        }
        List<Step> steps = new ArrayList<>();
        Deque<Clause> left = new ArrayDeque<>(clauses);
        while (!left.isEmpty()) {
            Clause clause = left.remove();
            Words words = Words.after(clause);
            steps.add(
                    switch (clause.keyword()) {
                        case "place" -> place(Words.after(clause.alone()));
                        case "use" -> new Step.Use(subPlans.apply(words.name("a plan or a block"), clause.alone()));
                        case "try" -> new Step.Repeat(1, null, steps(clause, clause.body()));
                        case "repeat" -> repeat(words);
                        case "if" -> new Step.Choice(criterion(words), steps(clause, clause.body()), otherwise(left));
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

    private List<Step> otherwise(Deque<Clause> left) {
        if (left.isEmpty() || !left.element().keyword().equals("else")) {
            return List.of();
        }
        Clause clause = left.remove();
        Words.after(clause).end();
        return steps(clause, clause.body());
    }

    private Step repeat(Words words) {
        int most = Step.MOST;
        if (words.atNumber()) {
            most = words.count(Step.MOST);
            words.expect("times");
        }
        return new Step.Repeat(
                most,
                words.accept("until") ? criterion(words) : null,
                steps(words.clause(), words.clause().body()));
    }

    private Step place(Words words) {
        int least = 0;
        int most = Step.MOST;
        if (words.accept("up")) {
            words.expect("to");
            most = words.count(Step.MOST);
        } else if (words.atNumber()) {
            least = words.count(Step.MOST);
            most = words.accept("to") ? (int) words.number("a number", least, Step.MOST) : least;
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
        Siting siting = words.accept(":") ? sitings.read(words) : Siting.NONE;
        words.end();
        if (choices.isEmpty()) {
            throw words.clause().mistake("no class that can be placed is such a " + String.join(" or ", names));
        }
        return new Step.Place(least, most, choices, siting);
    }

    private Predicate<FurnitureClass> constraints(Words words) {
        String property = property(words);
        Bound bound = bound(words);
        Predicate<FurnitureClass> first = each -> bound.admits(each.property(property));
        return words.accept("and") ? first.and(constraints(words)) : first;
    }

    private Criterion criterion(Words words) {
        Criterion.Measure measure = words.oneOf(Criterion.Measure.class);
        return switch (measure) {
            case COUNT -> new Criterion(measure, className(words), bound(words));
            case SUM -> new Criterion(measure, property(words), bound(words));
            case AREA, OPEN -> new Criterion(measure, "", bound(words));
            case CHANCE -> new Criterion(measure, "", new Bound("<", words.number("a chance", 0, 1)));
        };
    }

    private static Bound bound(Words words) {
        String sign = Bound.SIGNS.stream()
                .filter(words::accept)
                .findFirst()
                .orElseThrow(() -> words.expected("one of " + String.join(" ", Bound.SIGNS)));
        return new Bound(sign, words.number("a number", -1e6, 1e6));
    }

    private String className(Words words) {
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

    private String property(Words words) {
        String name = words.name("a property");
        if (!properties.contains(name)) {
            throw words.clause()
                    .mistake("there is no property “" + name + "”: there are " + String.join(", ", properties));
        }
        return name;
    }
}
