package dev.enfilade.people.knowledge;

import dev.enfilade.furnishing.catalogue.Catalogue;
import dev.enfilade.furnishing.catalogue.FurnitureClass;
import dev.enfilade.furnishing.catalogue.LayoutPlan;
import dev.enfilade.furnishing.catalogue.LayoutStep;
import dev.enfilade.furnishing.catalogue.NumberBound;
import dev.enfilade.furnishing.catalogue.Placement;
import dev.enfilade.furnishing.catalogue.PlacementRule;
import dev.enfilade.furnishing.catalogue.RoomCriterion;
import dev.enfilade.furnishing.catalogue.RoomPart;
import dev.enfilade.furnishing.catalogue.StandingOption;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.text.Keyword;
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
    private static final RoomCriterion FULL =
            new RoomCriterion(RoomCriterion.Measure.OPEN, "", new NumberBound("<", 0.8));

    private SuggestedPlan() {}

    /** The catalogue's plan for a room's use or name, or else one made of what is suggested for it. */
    public static Optional<LayoutPlan> forRoom(Room room, Plan plan, KnowledgeBase knowledge) {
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
                .filter(type -> stands(type, StandingOption.Kind.AT, SEATING))
                .limit(1)
                .toList();
        Set<String> faced = classes.stream()
                .flatMap(type -> type.placement().rules().stream())
                .filter(rule -> rule.kind() == PlacementRule.Kind.FACING)
                .map(PlacementRule::target)
                .collect(Collectors.toSet());
        // What others face comes first, and what stands on or by others last.
        List<FurnitureClass> ordered = classes.stream()
                .filter(type -> !seats.contains(type))
                .sorted(Comparator.comparingInt(
                        type -> faced.stream().anyMatch(type::isA) ? 0 : isDependent(type) ? 2 : 1))
                .toList();
        List<LayoutStep> steps = new ArrayList<>();
        ordered.stream()
                .filter(type -> !isDependent(type))
                .forEach(type -> steps.add(new LayoutStep.Repeat(1, null, withSeats(type, seats))));
        classes.stream()
                .filter(ordered::contains)
                .limit(1)
                .filter(SuggestedPlan::comesInNumbers)
                .forEach(main -> steps.add(new LayoutStep.Repeat(LayoutStep.MOST, FULL, withSeats(main, seats))));
        ordered.stream()
                .filter(SuggestedPlan::isDependent)
                .forEach(type -> steps.add(place(0, 2, type, Placement.NONE)));
        return steps.isEmpty() ? Optional.empty() : Optional.of(plan(label, steps));
    }

    /** A block that adds some of a class to a room, by a wall or in the open if there is nowhere better. */
    public static LayoutPlan adding(int count, FurnitureClass type) {
        boolean grounded = type.placement().stands().stream()
                .noneMatch(stand -> stand.kind() == StandingOption.Kind.ON || stand.kind() == StandingOption.Kind.OVER);
        Placement placement = grounded && isDependent(type)
                ? new Placement(
                        Stream.concat(
                                        type.placement().stands().stream(),
                                        Stream.of(
                                                new StandingOption(
                                                        StandingOption.Kind.AGAINST, Keyword.of(RoomPart.WALL), 0),
                                                StandingOption.FREE))
                                .toList(),
                        List.of())
                : Placement.NONE;
        return plan(type.name(), List.of(place(count, count, type, placement)));
    }

    private static LayoutPlan plan(String label, List<LayoutStep> steps) {
        return new LayoutPlan(label, LayoutPlan.Kind.BLOCK, List.of(label), steps, LayoutPlan.USUAL_SCORE);
    }

    private static LayoutStep place(int least, int most, FurnitureClass type, Placement placement) {
        return new LayoutStep.Place(least, most, List.of(List.of(type)), placement);
    }

    private static List<LayoutStep> withSeats(FurnitureClass type, List<FurnitureClass> seats) {
        LayoutStep itself = place(1, 1, type, Placement.NONE);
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
                                new Placement(
                                        List.of(new StandingOption(StandingOption.Kind.AT, SEATING, 0)), List.of())));
    }

    private static boolean stands(FurnitureClass type, StandingOption.Kind kind, String target) {
        return type.placement().stands().stream()
                .anyMatch(stand -> stand.kind() == kind && stand.target().equals(target));
    }

    private static boolean isDependent(FurnitureClass type) {
        return type.placement().stands().stream()
                .noneMatch(stand ->
                        stand.kind() == StandingOption.Kind.FREE || stand.kind() == StandingOption.Kind.AGAINST);
    }

    private static boolean comesInNumbers(FurnitureClass type) {
        return Stream.of("wall-seat", "single-bed", "round-table", "workbench", "machine", "school-desk")
                        .anyMatch(type::isA)
                || type.placement().stands().stream()
                        .anyMatch(stand -> stand.kind() == StandingOption.Kind.BESIDE
                                && stand.target().equals(type.id()));
    }
}
