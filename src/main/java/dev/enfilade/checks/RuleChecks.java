package dev.enfilade.checks;

import dev.enfilade.game.language.VerbRow;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.narration.RuleSentence;
import dev.enfilade.game.solver.IdleRules;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryEffect;
import dev.enfilade.game.story.Thing;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.PointElement;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Rule;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.rules.Condition;
import dev.enfilade.plan.rules.Effect;
import dev.enfilade.plan.settings.CustomVerb;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the rules that are left out of the game or can never fire, and the secrets, dark rooms and verbs that cannot work. */
final class RuleChecks {
    private final Narration narration;
    private final Plan plan;
    private final Story story;

    private RuleChecks(Narration narration) {
        this.narration = narration;
        this.plan = narration.plan();
        this.story = narration.story();
    }

    static Stream<Problem> of(Narration narration, Work work) {
        RuleChecks checks = new RuleChecks(narration);
        return Stream.of(
                        checks.flawed(),
                        checks.idle(work),
                        checks.keptSecrets(),
                        checks.darkRooms(),
                        checks.faultyVerbs())
                .flatMap(problems -> problems);
    }

    private Problem about(Rule rule, String code, String what) {
        return new Problem(
                Problem.Severity.WARNING,
                code,
                "The rule “" + new RuleSentence(narration).title(rule) + "” " + what + ".",
                rule.id(),
                0,
                null);
    }

    private Stream<Problem> flawed() {
        return plan.all(Rule.class)
                .filter(rule -> story.rules().flaws().containsKey(rule.id()))
                .map(rule -> about(
                                rule,
                                "rule-flawed",
                                "is left out of the game: "
                                        + story.rules().flaws().get(rule.id()))
                        .withFix(withoutTheDeleted(rule).orElse(null)));
    }

    /** A rule is kept if it still has its occasion and something to do. */
    private Optional<Problem.Fix> withoutTheDeleted(Rule rule) {
        Predicate<String> deleted = id -> plan.find(id).isEmpty();
        if (rule.references().stream().noneMatch(deleted)) {
            return Optional.empty();
        }
        List<Effect> effects = rule.effects().stream()
                .filter(effect -> effect.references().noneMatch(deleted))
                .toList();
        List<Condition> conditions = rule.conditions().stream()
                .filter(condition -> condition.references().noneMatch(deleted))
                .toList();
        return Optional.of(
                effects.isEmpty() || rule.trigger().references().anyMatch(deleted)
                        ? new Problem.Fix("Delete the rule", List.of(), List.of(rule.id()))
                        : new Problem.Fix(
                                "Leave out what was deleted",
                                List.of(rule.withEffects(effects).withConditions(conditions))));
    }

    private Stream<Problem> idle(Work work) {
        return IdleRules.of(story, work).entrySet().stream()
                .map(idle -> about(
                        plan.find(Rule.class, idle.getKey()).orElseThrow(),
                        "rule-never-fires",
                        "can never fire: " + idle.getValue()));
    }

    private Stream<Problem> keptSecrets() {
        Set<Effect.Kind> revealing = Set.of(Effect.Kind.REVEAL, Effect.Kind.MOVE, Effect.Kind.GIVE);
        // A rule that is left out may have been meant to reveal it, and has a problem of its own.
        Set<String> revealed = Stream.concat(
                        story.rules()
                                .effects()
                                .filter(effect -> revealing.contains(effect.kind()))
                                .map(StoryEffect::subject),
                        plan.all(Rule.class)
                                .filter(rule -> story.rules().flaws().containsKey(rule.id()))
                                .flatMap(rule -> rule.effects().stream())
                                .flatMap(Effect::references))
                .collect(Collectors.toSet());
        return Stream.of(
                        plan.all(Landmark.class)
                                .filter(thing -> thing.traits().secret() && !revealed.contains(thing.id()))
                                .map(thing -> keptSecret(
                                        thing,
                                        "“" + thing.label() + "”",
                                        "reveals, moves or gives it",
                                        thing.withTraits(thing.traits().withSecret(false)))),
                        plan.all(Door.class)
                                .filter(door -> door.access().secret() && !revealed.contains(door.id()))
                                .map(door -> keptSecret(
                                        door,
                                        narration.analysis().locations().names().inSentence(door),
                                        "reveals or opens it",
                                        door.withAccess(door.access().withSecret(false)))),
                        plan.all(Stairs.class)
                                .filter(stairs -> stairs.access().secret() && !revealed.contains(stairs.id()))
                                .map(stairs -> keptSecret(
                                        stairs,
                                        "“" + stairs.label() + "”",
                                        "reveals or opens it",
                                        stairs.withAccess(stairs.access().withSecret(false)))))
                .flatMap(problems -> problems);
    }

    private static Problem keptSecret(PointElement secret, String name, String undone, PointElement plain) {
        return Problem.of(
                        Problem.Severity.WARNING,
                        "secret-never-revealed",
                        secret,
                        secret.at(),
                        "The player will never find " + name + ": it is secret, and no rule " + undone + ".")
                .withFix(new Problem.Fix("Make it no secret", List.of(plain)));
    }

    private Stream<Problem> darkRooms() {
        if (story.things().values().stream().anyMatch(Thing::shines)) {
            return Stream.empty();
        }
        Set<String> settled = story.rules()
                .effects()
                .filter(effect -> effect.kind() == Effect.Kind.LIGHT)
                .map(StoryEffect::subject)
                .collect(Collectors.toCollection(HashSet::new));
        return story.places().values().stream()
                .filter(place -> place.dark() && !settled.contains(place.visitKey()))
                .sorted(Comparator.comparing(Place::id))
                .filter(place -> settled.add(place.visitKey()))
                .map(this::darkRoom);
    }

    private Problem darkRoom(Place place) {
        Optional<Room> room = plan.find(Room.class, place.visitKey())
                .filter(found -> found.data().dark());
        return QuestChecks.in(
                        place,
                        narration,
                        "dark-without-light",
                        place.roomName()
                                + " is dark, and no thing gives light and no rule lights it, so nothing there can be seen.",
                        place.visitKey())
                .withFix(room.map(dark -> new Problem.Fix(
                                "Make it light",
                                List.of(dark.withData(dark.data().withDark(false)))))
                        .orElse(null));
    }

    private Stream<Problem> faultyVerbs() {
        List<CustomVerb> verbs = plan.narrationSettings().verbs();
        return verbs.stream()
                .flatMap(verb -> VerbRow.fault(verb, verbs).stream()
                        .map(why -> new Problem(
                                Problem.Severity.WARNING,
                                "verb-unusable",
                                "The verb “" + verb.keyword() + "” is left out of the game: " + why + ".",
                                null,
                                0,
                                null)))
                .distinct();
    }
}
