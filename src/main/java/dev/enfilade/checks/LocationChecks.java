package dev.enfilade.checks;

import dev.enfilade.locations.Location;
import dev.enfilade.locations.Locations;
import dev.enfilade.plan.Anchor;
import dev.enfilade.plan.Claimant;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Problem.Severity;
import dev.enfilade.plan.Relation;
import dev.enfilade.plan.Spot;
import dev.enfilade.story.Narration;
import dev.enfilade.story.Story;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What is wrong with a plan's anchors, delimiters and relations. */
final class LocationChecks {
    private LocationChecks() {}

    static Stream<Problem> of(Narration narration) {
        Plan plan = narration.plan();
        Locations locations = narration.analysis().locations();
        return Stream.of(
                        plan.all(Claimant.class)
                                .flatMap(claimant -> claimant.anchor().stream())
                                .flatMap(anchor -> emptyAnchor(anchor, locations).stream()),
                        plan.all(Delimiter.class)
                                .flatMap(delimiter -> unmeetable(delimiter, narration.story()).stream()),
                        plan.all(Relation.class).flatMap(relation -> dangling(relation, locations).stream()))
                .flatMap(problems -> problems);
    }

    private static Optional<Problem> emptyAnchor(Anchor anchor, Locations locations) {
        return locations.find(new Spot.In(anchor.id())).isPresent()
                ? Optional.empty()
                : Optional.of(Problem.of(
                        Severity.WARNING,
                        "anchor-empty",
                        anchor,
                        anchor.at(),
                        "The anchor “" + anchor.label()
                                + "” makes no location: it lies on another anchor, or inside a wall."));
    }

    private static Optional<Problem> unmeetable(Delimiter delimiter, Story story) {
        return Optional.ofNullable(delimiter.type().condition())
                .filter(condition -> story.needed(condition).isEmpty())
                .map(condition -> Problem.of(
                        Severity.ERROR,
                        "condition-unmeetable",
                        delimiter,
                        delimiter.legs().get(0).at(0.5),
                        "Nobody can cross “" + delimiter.label() + "”: the thing that it asks for "
                                + (!story.things().containsKey(condition.thing())
                                        ? "was deleted."
                                        : condition.worn() ? "cannot be worn." : "cannot be carried.")));
    }

    private static Optional<Problem> dangling(Relation relation, Locations locations) {
        List<Location> ends = Stream.of(relation.from(), relation.to())
                .flatMap(end -> locations.find(end).stream())
                .toList();
        if (ends.size() == 2) {
            return Optional.empty();
        }
        return Optional.of(new Problem(
                Severity.WARNING,
                "relation-dangling",
                "The relation “" + relation.name() + "” has an end in no location, so it is not in the graph.",
                relation.id(),
                ends.isEmpty() ? 0 : ends.get(0).level(),
                ends.isEmpty() ? null : ends.get(0).at()));
    }
}
