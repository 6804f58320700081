package dev.enfilade.knowledge;

import dev.enfilade.catalogue.Bound;
import dev.enfilade.catalogue.Catalogue;
import dev.enfilade.catalogue.Criterion;
import dev.enfilade.catalogue.FurnitureClass;
import dev.enfilade.catalogue.LayoutPlan;
import dev.enfilade.catalogue.RoomPart;
import dev.enfilade.catalogue.Rule;
import dev.enfilade.catalogue.Siting;
import dev.enfilade.catalogue.Stand;
import dev.enfilade.catalogue.Step;
import dev.enfilade.plan.Keyword;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes layout plans out of suggestions, so that a label with no plan of its own can be furnished. */
public final class SuggestedPlan {
    private static final int MOST_KINDS = 8;
    private static final int MOST_SEATS = 10;
    private static final String SEATING = "seating";

    /** The main piece is repeated until less than this share of the floor is bare. */
    private static final Criterion FULL = new Criterion(Criterion.Measure.OPEN, "", new Bound("<", 0.8));

    private SuggestedPlan() {}

    /** The catalogue's plan for a room's use or name, or else one made of what is suggested for it. */
    public static Optional<LayoutPlan> forRoom(Room room, Plan plan, Knowledge knowledge) {
        Catalogue catalogue = Catalogue.of(plan);
        return catalogue
                .planFor(room.use().isEmpty() ? room.name() : room.use())
                .or(() -> {
                    RoomUse use = new RoomUse(room, knowledge.labelOf(room, catalogue), RoomUse.said(room), List.of());
                    return of(
                            use.label(),
                            use.suggestions(new Ontology(knowledge, plan, List.of(use.label()))),
                            catalogue);
                });
    }

    /** Empty if nothing is suggested. */
    private static Optional<LayoutPlan> of(
            String label, List<Suggestion<FurnitureClass>> suggestions, Catalogue catalogue) {
        List<FurnitureClass> classes =
                suggestions.stream().limit(MOST_KINDS).map(Suggestion::subject).toList();
        List<FurnitureClass> seats = Stream.concat(classes.stream(), catalogue.find("chair").stream())
                .filter(type -> stands(type, Stand.Kind.AT, SEATING))
                .limit(1)
                .toList();
        Set<String> faced = classes.stream()
                .flatMap(type -> type.siting().rules().stream())
                .filter(rule -> rule.kind() == Rule.Kind.FACING)
                .map(Rule::target)
                .collect(Collectors.toSet());
        // What others face comes first, and what stands on or by others last.
        List<FurnitureClass> ordered = classes.stream()
                .filter(type -> !seats.contains(type))
                .sorted(Comparator.comparingInt(
                        type -> faced.stream().anyMatch(type::isA) ? 0 : isDependent(type) ? 2 : 1))
                .toList();
        List<Step> steps = new ArrayList<>();
        ordered.stream()
                .filter(type -> !isDependent(type))
                .forEach(type -> steps.add(new Step.Repeat(1, null, withSeats(type, seats))));
        classes.stream()
                .filter(ordered::contains)
                .limit(1)
                .filter(SuggestedPlan::comesInNumbers)
                .forEach(main -> steps.add(new Step.Repeat(Step.MOST, FULL, withSeats(main, seats))));
        ordered.stream().filter(SuggestedPlan::isDependent).forEach(type -> steps.add(place(0, 2, type, Siting.NONE)));
        return steps.isEmpty() ? Optional.empty() : Optional.of(plan(label, steps));
    }

    /** A block that adds some of a class to a room, by a wall or in the open if there is nowhere better. */
    public static LayoutPlan adding(int count, FurnitureClass type) {
        boolean grounded = type.siting().stands().stream()
                .noneMatch(stand -> stand.kind() == Stand.Kind.ON || stand.kind() == Stand.Kind.OVER);
        Siting siting = grounded && isDependent(type)
                ? new Siting(
                        Stream.concat(
                                        type.siting().stands().stream(),
                                        Stream.of(
                                                new Stand(Stand.Kind.AGAINST, Keyword.of(RoomPart.WALL), 0),
                                                Stand.FREE))
                                .toList(),
                        List.of())
                : Siting.NONE;
        return plan(type.name(), List.of(place(count, count, type, siting)));
    }

    private static LayoutPlan plan(String label, List<Step> steps) {
        return new LayoutPlan(label, LayoutPlan.Kind.BLOCK, List.of(label), steps, LayoutPlan.USUAL_SCORE);
    }

    private static Step place(int least, int most, FurnitureClass type, Siting siting) {
        return new Step.Place(least, most, List.of(List.of(type)), siting);
    }

    private static List<Step> withSeats(FurnitureClass type, List<FurnitureClass> seats) {
        Step itself = place(1, 1, type, Siting.NONE);
        return seats.isEmpty()
                        || type.features().stream()
                                .noneMatch(feature -> feature.tag().equals(SEATING))
                ? List.of(itself)
                : List.of(
                        itself,
                        place(
                                1,
                                MOST_SEATS,
                                seats.get(0),
                                new Siting(List.of(new Stand(Stand.Kind.AT, SEATING, 0)), List.of())));
    }

    private static boolean stands(FurnitureClass type, Stand.Kind kind, String target) {
        return type.siting().stands().stream()
                .anyMatch(stand -> stand.kind() == kind && stand.target().equals(target));
    }

    private static boolean isDependent(FurnitureClass type) {
        return type.siting().stands().stream()
                .noneMatch(stand -> stand.kind() == Stand.Kind.FREE || stand.kind() == Stand.Kind.AGAINST);
    }

    private static boolean comesInNumbers(FurnitureClass type) {
        return Stream.of("wall-seat", "single-bed", "round-table", "workbench", "machine", "school-desk")
                        .anyMatch(type::isA)
                || type.siting().stands().stream()
                        .anyMatch(stand -> stand.kind() == Stand.Kind.BESIDE
                                && stand.target().equals(type.id()));
    }
}
