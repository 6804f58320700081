package dev.enfilade.checks;

import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.solver.Solutions;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.AreaPin;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Problem.Severity;
import dev.enfilade.plan.Remedy;
import dev.enfilade.plan.Rule;
import dev.enfilade.plan.rules.Effect;
import dev.enfilade.plan.settings.Underlay;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.sight.Sighting;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Runs every check on a plan, and lists what was repaired and what is wrong, each with its fix if there is one. Errors
 * come first.
 */
public final class Checks {
    private static final Comparator<Problem> ORDER = Comparator.comparing(Problem::severity)
            .thenComparing(Problem::element, Comparator.nullsFirst(Element.ID_ORDER))
            .thenComparing(Problem::message);

    private Checks() {}

    public static List<Problem> of(Narration narration, List<Problem> fromReading) {
        return of(narration, fromReading, Work.TO_THE_END);
    }

    public static List<Problem> of(Narration narration, List<Problem> fromReading, Work work) {
        Solutions solutions = new Solutions();
        return together(withoutDeadEnds(narration, fromReading, solutions, work), deadEnds(narration, solutions, work));
    }

    /** The moves that make a game unwinnable, which are slow to find and would give its puzzles away to a player. */
    public static List<Problem> deadEnds(Narration narration, Solutions solutions, Work work) {
        return new QuestChecks(narration, solutions, work).deadEnds().toList();
    }

    /** Two lists of problems as one, in order. */
    public static List<Problem> together(List<Problem> some, List<Problem> more) {
        return more.isEmpty()
                ? some
                : Stream.concat(some.stream(), more.stream()).sorted(ORDER).toList();
    }

    public static List<Problem> withoutDeadEnds(Narration narration, List<Problem> fromReading) {
        return withoutDeadEnds(narration, fromReading, new Solutions(), Work.TO_THE_END);
    }

    public static List<Problem> withoutDeadEnds(
            Narration narration, List<Problem> fromReading, Solutions solutions, Work work) {
        Analysis analysis = narration.analysis();

        List<Problem> found = Stream.of(
                        fromReading.stream(),
                        missingPictures(narration.plan()),
                        analysis.problems(),
                        Reachability.of(analysis),
                        LocationChecks.of(narration),
                        strayPointElements(analysis),
                        StoryChecks.of(narration),
                        RuleChecks.of(narration, work),
                        FurnitureChecks.of(analysis, work),
                        StairChecks.of(analysis, work),
                        TranscriptChecks.of(narration, solutions, work),
                        OpeningChecks.of(analysis),
                        WallChecks.of(analysis, work),
                        new QuestChecks(narration, solutions, work).problems())
                .flatMap(problems -> problems)
                .sorted(ORDER)
                .toList();
        return found.stream().map(new Fixes(narration, solutions, work)::offer).toList();
    }

    private static Stream<Problem> missingPictures(Plan plan) {
        return plan.levels().stream()
                .flatMap(level -> Stream.ofNullable(level.underlay())
                        .filter(Underlay::isMissing)
                        .map(underlay -> new Problem(
                                Severity.WARNING,
                                "picture-missing",
                                "The picture “" + underlay.file() + "” under " + level.name()
                                        + " is missing. Put it beside the plan, or trace it again: it keeps its place and scale.",
                                null,
                                level.number(),
                                underlay.frame().middle())));
    }

    private static Stream<Problem> strayPointElements(Analysis analysis) {
        Set<String> brought = analysis.plan()
                .all(Rule.class)
                .flatMap(rule -> rule.effects().stream())
                .filter(effect -> effect.kind() == Effect.Kind.GIVE || effect.kind() == Effect.Kind.MOVE)
                .flatMap(effect -> Stream.ofNullable(effect.thing()))
                .collect(Collectors.toSet());
        Stream<Problem> landmarks = analysis.sightings().all().stream()
                .filter(sighting ->
                        sighting.area() == null && sighting.landmark().traits().within() == null)
                .map(Sighting::landmark)
                .filter(landmark -> !brought.contains(landmark.id()))
                .map(landmark -> Problem.of(
                                Severity.WARNING,
                                "landmark-outside",
                                landmark,
                                landmark.at(),
                                "The landmark “" + landmark.label()
                                        + "” lies outside every room and location, so nobody can reach it.")
                        .remediedBy(Remedy.MOVE_INDOORS, landmark));
        Stream<Problem> pins = analysis.plan()
                .all(AreaPin.class)
                .filter(pin -> analysis.floorNetwork()
                        .floorAt(pin.level(), pin.at(), 0)
                        .isEmpty())
                .map(pin -> Problem.of(
                                Severity.WARNING,
                                "pin-outside",
                                pin,
                                pin.at(),
                                "A pin lies outside every room, so it does nothing.")
                        .remediedBy(Remedy.DELETE, pin));
        Stream<Problem> moved = analysis.sightings().all().stream()
                .filter(sighting -> sighting.at().distance(sighting.landmark().at()) > 0.025)
                .map(sighting -> Problem.of(
                        Severity.NOTE,
                        "landmark-moved",
                        sighting.landmark(),
                        sighting.at(),
                        "The landmark “" + sighting.landmark().label()
                                + "” lies in a wall, and was moved into its room."));
        return Stream.concat(Stream.concat(landmarks, moved), pins);
    }
}
