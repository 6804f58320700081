package dev.enfilade.furnishing.layout;

import dev.enfilade.furnishing.catalogue.FurnitureClass;
import dev.enfilade.furnishing.catalogue.LayoutPlan;
import dev.enfilade.furnishing.catalogue.LayoutStep;
import dev.enfilade.furnishing.catalogue.Placement;
import dev.enfilade.furnishing.catalogue.RoomCriterion;
import dev.enfilade.furnishing.catalogue.StandingOption;
import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Work;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs a layout plan. When a step falls short it goes back a step, then further, and tries those steps again; and it runs
 * the whole plan a few times and keeps the layout with the best score. Effort is counted in placings and not in time, so a
 * seed always gives the same layout. Not thread-safe.
 */
final class LayoutPlanner {
    private static final int RUNS = 4;
    private static final int RETRIES = 3;

    /** A repeat ends after so many rounds in a row that fall short. */
    private static final int PATIENCE = 5;

    /** After so many placings there is no more going back, and no other run. */
    private static final int EFFORT = 260;

    /** However a plan nests its repeats, it gets no more steps than this. */
    private static final int MOST_STEPS = 50_000;

    /**
     * A layout, with what did not fit.
     *
     * @param unclaimed the pieces that were there already, and that no step has yet counted as its own
     */
    record Draft(RoomLayout layout, List<UnmetStep> missing, List<LayoutItem> unclaimed) {
        Draft lacking(UnmetStep unmetStep) {
            return new Draft(
                    layout,
                    Stream.concat(missing.stream(), Stream.of(unmetStep)).toList(),
                    unclaimed);
        }

        double lack() {
            return missing.stream().mapToDouble(UnmetStep::gravity).sum();
        }
    }

    private final LayoutPlan plan;
    private final Random random;
    private final @Nullable Point focus;
    private final Work work;
    private final Comparator<Draft> quality;
    private final List<LayoutItem> spurned = new ArrayList<>();
    private int effort;
    private int taken;

    /** How many of a class's larger sizes are passed over, because what came after did not fit. */
    private int squeeze;

    /**
     * A planner for one plan.
     *
     * @param focus the point that a block is dropped on, if it is
     */
    LayoutPlanner(LayoutPlan plan, long seed, @Nullable Point focus, Work work) {
        this.plan = plan;
        // Generators with neighbouring seeds begin alike, so the seed is stirred first.
        this.random = new Random(new SplittableRandom(seed).nextLong());
        this.focus = focus;
        this.work = work;
        this.quality = Comparator.<Draft>comparingDouble(draft -> -draft.lack())
                .thenComparingDouble(draft -> score(draft.layout));
    }

    /** Pieces that are there already count towards the plan. */
    Draft best(RoomLayout start) {
        Draft best = once(start);
        for (int run = 1; run < (best.missing.isEmpty() ? RUNS : 2 * RUNS) && effort < EFFORT; run++) {
            squeeze = best.missing.isEmpty() ? 0 : run;
            best = Collections.max(List.of(best, once(start)), quality);
        }
        return best;
    }

    Draft once(RoomLayout start) {
        return run(plan.steps(), new Draft(start, List.of(), start.items()), 0);
    }

    /** Adds to a layout. What is there already does not count towards the plan. */
    Draft extend(RoomLayout start) {
        return run(
                plan.steps(),
                new Draft(start, List.of(), List.of()),
                start.items().size());
    }

    double score(RoomLayout layout) {
        double score = 0;
        for (Map.Entry<String, Double> part : plan.score().entrySet()) {
            score += part.getValue()
                    * switch (part.getKey()) {
                        case LayoutPlan.OBJECTS -> layout.items().size();
                        case LayoutPlan.OPEN -> layout.walkable();
                        case LayoutPlan.HARMONY ->
                            layout.items().stream()
                                    .mapToDouble(LayoutItem::merit)
                                    .sum();
                        default -> layout.sum(part.getKey());
                    };
        }
        return score;
    }

    private Draft run(List<LayoutStep> steps, Draft start, int scope) {
        return run(steps, start, scope, RETRIES);
    }

    private Draft run(List<LayoutStep> steps, Draft start, int scope, int mostRetries) {
        List<Draft> trail = new ArrayList<>(List.of(start));
        int retries = mostRetries;
        for (int i = 0; i < steps.size(); i++) {
            double before = trail.get(i).lack();
            trail.add(take(steps.get(i), trail.get(i), scope));
            for (int back = 1;
                    i > 0 && retries > 0 && effort < EFFORT && trail.get(i + 1).lack() > before;
                    back *= 2) {
                retries--;
                List<Draft> again = new ArrayList<>(trail.subList(0, Math.max(0, i - back) + 1));
                for (int j = again.size() - 1; j <= i; j++) {
                    again.add(take(steps.get(j), again.get(j), scope));
                }
                trail = quality.compare(again.get(i + 1), trail.get(i + 1)) > 0 ? again : trail;
            }
        }
        return trail.get(steps.size());
    }

    private Draft take(LayoutStep step, Draft draft, int scope) {
        work.checkpoint();
        if (++taken > MOST_STEPS) {
            return draft;
        } else if (step instanceof LayoutStep.Place place) {
            return place(place, draft, scope);
        } else if (step instanceof LayoutStep.Repeat repeat) {
            return repeat(repeat, draft);
        } else if (step instanceof LayoutStep.Choice choice) {
            return run(holds(choice.criterion(), draft.layout) ? choice.then() : choice.otherwise(), draft, scope);
        }
        return run(
                ((LayoutStep.Use) step).plan().steps(),
                draft,
                draft.layout.items().size());
    }

    /** A round that falls short is undone, and the next does not begin where it did. */
    private Draft repeat(LayoutStep.Repeat repeat, Draft start) {
        RoomCriterion until = repeat.until();
        int earlier = spurned.size();
        int usualSqueeze = squeeze;
        Draft draft = start;
        int failures = 0;
        for (int done = 0;
                done < repeat.most() && failures < PATIENCE && (until == null || !holds(until, draft.layout)); ) {
            int count = draft.layout.items().size();
            squeeze = usualSqueeze + failures;
            Draft next = run(repeat.steps(), draft, count, 0);
            boolean added = next.layout.items().size() > count;
            if (next.missing.size() == draft.missing.size()
                    && (added || next.unclaimed.size() < draft.unclaimed.size() || repeat.most() < LayoutStep.MOST)) {
                draft = next;
                done++;
                failures = 0;
            } else if (added) {
                spurned.add(next.layout.items().get(count));
                failures++;
            } else {
                failures = PATIENCE;
            }
        }
        squeeze = usualSqueeze;
        spurned.subList(earlier, spurned.size()).clear();
        return until != null && !until.subject().isEmpty() && !holds(until, draft.layout)
                ? draft.lacking(UnmetStep.ofSum(until, measure(until, draft.layout)))
                : draft;
    }

    private boolean holds(RoomCriterion criterion, RoomLayout layout) {
        return criterion.bound().admits(measure(criterion, layout));
    }

    private double measure(RoomCriterion criterion, RoomLayout layout) {
        return switch (criterion.measure()) {
            case AREA -> layout.emptyRoom().walls().area();
            case OPEN -> layout.open();
            case COUNT ->
                layout.items().stream()
                                .filter(item -> item.type().isA(criterion.subject()))
                                .count()
                        + layout.emptyRoom().fixed().stream()
                                .filter(part -> part.tag().equals(criterion.subject()))
                                .count();
            case SUM -> layout.sum(criterion.subject());
            case CHANCE -> random.nextDouble();
        };
    }

    /** The objects of one step match: once one is placed, the rest are of its class. */
    private Draft place(LayoutStep.Place step, Draft start, int scope) {
        List<FurnitureClass> classes = new ArrayList<>();
        for (List<FurnitureClass> group : step.choices()) {
            List<FurnitureClass> shuffled = new ArrayList<>(group);
            Collections.shuffle(shuffled, random);
            classes.addAll(shuffled);
        }
        // An extra is left out if the designer has put a thing of that name in the room.
        classes.removeIf(type -> step.least() == 0
                && start.layout.emptyRoom().fixed().stream()
                        .anyMatch(thing -> thing.name().equals("the " + type.name())));
        List<LayoutItem> unclaimed = new ArrayList<>(start.unclaimed);
        List<LayoutItem> claimed = unclaimed.stream()
                .filter(item -> classes.stream()
                        .anyMatch(type -> type.id().equals(item.type().id())))
                .limit(step.most())
                .toList();
        unclaimed.removeAll(claimed);
        int placed = claimed.size();
        RoomLayout layout = start.layout;
        FurnitureClass chosen = step.choices().get(0).get(0);
        for (int i = 0; i < classes.size() && placed == claimed.size(); i++) {
            FurnitureClass type = classes.get(i);
            Optional<RoomLayout> next = Optional.of(layout);
            while (placed < step.most() && next.isPresent()) {
                next = placeLargest(layout, type, step.placement(), scope);
                if (next.isPresent()) {
                    layout = next.get();
                    chosen = type;
                    placed++;
                }
            }
        }
        Draft draft = new Draft(layout, start.missing, unclaimed);
        if (placed >= step.least()) {
            return draft;
        }
        Placement placement = step.placement().over(chosen.placement());
        CandidateZones stands = new CandidateZones(layout, chosen, scope);
        boolean stranded = placement.stands().stream()
                .allMatch(stand -> stand.kind() != StandingOption.Kind.FREE
                        && stand.kind() != StandingOption.Kind.AGAINST
                        && stands.zones(stand).isEmpty());
        return draft.lacking(
                UnmetStep.of(chosen, step.least() - placed, stranded ? " (to stand " + placement.inWords() + ")" : ""));
    }

    /** The object at the largest of its sizes that fits. The least is tried second, as a full room takes none. */
    private Optional<RoomLayout> placeLargest(RoomLayout layout, FurnitureClass type, Placement placement, int scope) {
        List<FurnitureClass> sizes = type.sizes();
        int least = sizes.size() - 1;
        int first = Math.min(squeeze, least);
        Optional<RoomLayout> placed = placeOne(layout, sizes.get(first), placement, scope);
        if (placed.isPresent() || first == least) {
            return placed;
        }
        placed = placeOne(layout, sizes.get(least), placement, scope);
        for (int size = first + 1; size < least && placed.isPresent(); size++) {
            Optional<RoomLayout> larger = placeOne(layout, sizes.get(size), placement, scope);
            if (larger.isPresent()) {
                return larger;
            }
        }
        return placed;
    }

    private Optional<RoomLayout> placeOne(RoomLayout layout, FurnitureClass type, Placement placement, int scope) {
        work.checkpoint();
        effort++;
        return layout.items().size() >= Furnisher.MOST_IN_A_ROOM
                ? Optional.empty()
                : new LayoutSolver(layout, type, placement.over(type.placement()), scope, focus).place(random, spurned);
    }
}
