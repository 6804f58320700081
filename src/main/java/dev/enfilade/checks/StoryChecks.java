package dev.enfilade.checks;

import dev.enfilade.game.language.Vocabulary;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.story.Story;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.PointElement;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Problem.Severity;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.parts.CrossingCondition;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds keys, holders and wording that the designer has set but that the game cannot use. */
final class StoryChecks {
    private StoryChecks() {}

    static Stream<Problem> of(Narration narration) {
        Plan plan = narration.plan();
        Story story = narration.story();
        Stream<Problem> doors = plan.all(Door.class)
                .filter(door -> isUseless(door.access().key(), story))
                .map(door -> uselessKey(
                        door,
                        narration.analysis().locations().names().inSentence(door),
                        door.withAccess(door.access().withKey(null))));
        Stream<Problem> flights = plan.all(Stairs.class)
                .filter(stairs -> isUseless(stairs.access().key(), story))
                .map(stairs -> uselessKey(
                        stairs,
                        "“" + stairs.label() + "”",
                        stairs.withAccess(stairs.access().withKey(null))));
        Stream<Problem> lids = plan.all(Landmark.class)
                .filter(thing ->
                        thing.holds().hasLid() && isUseless(thing.traits().key(), story))
                .map(thing -> uselessKey(
                        thing,
                        "“" + thing.label() + "”",
                        thing.withTraits(thing.traits().withKey(null))));
        Stream<Problem> strays = plan.all(Landmark.class)
                .filter(thing -> thing.traits().within() != null
                        && !story.containment()
                                .isStowed(narration.thingFor(thing.id()).id()))
                .map(StoryChecks::stray);
        Stream<Problem> wording = plan.narrationSettings().wording().entrySet().stream()
                .flatMap(entry -> Vocabulary.fault(entry.getKey(), entry.getValue()).stream()
                        .map(why -> new Problem(
                                Severity.WARNING,
                                "wording-unusable",
                                "The wording for “" + entry.getKey() + "” is not used: " + why + ".",
                                null,
                                0,
                                null)));
        return Stream.of(doors, flights, lids, strays, wording).flatMap(problems -> problems);
    }

    private static boolean isUseless(@Nullable String key, Story story) {
        return key != null && story.needed(new CrossingCondition(key, false)).isEmpty();
    }

    private static Problem uselessKey(PointElement locked, String name, PointElement keyless) {
        return Problem.of(
                        Severity.WARNING,
                        "key-unusable",
                        locked,
                        locked.at(),
                        "The key to " + name + " was deleted, or cannot be carried.")
                .withFix(new Problem.Fix("Give it no key", List.of(keyless)));
    }

    private static Problem stray(Landmark thing) {
        return Problem.of(
                        Severity.WARNING,
                        "holder-unusable",
                        thing,
                        thing.at(),
                        "What “" + thing.label()
                                + "” is meant to be in or on was deleted, cannot hold it or is inside it, so it lies on the floor.")
                .withFix(new Problem.Fix(
                        "Leave it on the floor",
                        List.of(thing.withTraits(thing.traits().withWithin(null)))));
    }
}
