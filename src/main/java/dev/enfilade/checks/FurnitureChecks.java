package dev.enfilade.checks;

import static java.util.Objects.requireNonNull;

import dev.enfilade.furnishing.catalogue.Catalogue;
import dev.enfilade.furnishing.catalogue.FurnitureClass;
import dev.enfilade.furnishing.layout.LayoutAudit;
import dev.enfilade.furnishing.layout.RoomContents;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.parts.Footprint;
import dev.enfilade.plan.parts.Furniture;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.areas.Area;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Finds furniture that is in the way or of an unknown class, and furniture libraries that cannot be used. */
final class FurnitureChecks {
    /** Lengths that differ by less than this many metres are the same. */
    private static final double SAME_SIZE = 0.001;

    private FurnitureChecks() {}

    static Stream<Problem> of(Analysis analysis, Work work) {
        Plan plan = analysis.plan();
        List<Problem> problems = new ArrayList<>();
        Catalogue.mistakeIn(plan)
                .ifPresent(mistake -> problems.add(new Problem(
                        Problem.Severity.WARNING,
                        "library-unusable",
                        "The plan's furniture libraries are not used: " + mistake + ".",
                        null,
                        0,
                        null)));
        Set<String> floors = new TreeSet<>();
        Set<String> strangers = new HashSet<>();
        plan.all(Landmark.class)
                .forEach(piece -> Optional.ofNullable(piece.furniture()).ifPresent(furniture -> {
                    Optional.ofNullable(analysis.sightings().get(piece.id()).area())
                            .map(Area::floorId)
                            .ifPresent(floors::add);
                    if (Catalogue.of(plan).find(furniture.className()).isEmpty()
                            && strangers.add(furniture.className())) {
                        problems.add(Problem.of(
                                Problem.Severity.NOTE,
                                "class-unknown",
                                piece,
                                piece.at(),
                                "No library has the class “" + furniture.className()
                                        + "”, so it is drawn as a box and has no rules."));
                    }
                }));
        floors.stream()
                .map(id ->
                        RoomContents.whole(analysis, analysis.floors().get(id).floor()))
                .distinct()
                .forEach(floor -> {
                    work.checkpoint();
                    for (LayoutAudit.Fault fault : LayoutAudit.of(new RoomContents(analysis, floor))) {
                        Landmark piece =
                                plan.find(Landmark.class, fault.landmark()).orElseThrow();
                        problems.add(Problem.of(
                                fault.serious() && !isRecorded(piece, Catalogue.of(plan))
                                        ? Problem.Severity.WARNING
                                        : Problem.Severity.NOTE,
                                "furniture-in-the-way",
                                piece,
                                piece.at(),
                                "The " + piece.label() + " " + fault.what() + "."));
                    }
                });
        return problems.stream();
    }

    /**
     * Whether a piece is pinned at a size of its own, as an imported one is. It records something that stands so, and its class only
     * guesses at its true shape and height.
     */
    private static boolean isRecorded(Landmark piece, Catalogue catalogue) {
        Furniture furniture = requireNonNull(piece.furniture());
        Footprint footprint = requireNonNull(piece.footprint());
        return furniture.pinned()
                && catalogue
                        .find(furniture.className())
                        .filter(type -> type.sizes().stream()
                                .noneMatch(size ->
                                        Math.abs(size.property(FurnitureClass.WIDTH) - footprint.width()) < SAME_SIZE
                                                && Math.abs(size.property(FurnitureClass.DEPTH) - footprint.depth())
                                                        < SAME_SIZE))
                        .isPresent();
    }
}
