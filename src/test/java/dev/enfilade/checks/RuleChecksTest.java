package dev.enfilade.checks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.solver.TradePuzzle;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Rule;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.rules.Condition;
import dev.enfilade.plan.rules.Effect;
import dev.enfilade.plan.rules.Trigger;
import dev.enfilade.plan.settings.CustomVerb;
import dev.enfilade.plan.settings.NarrationSettings;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class RuleChecksTest {
    private static final Plan PUZZLE = TradePuzzle.plan();
    private static final Effect SAY = Effect.say("So.");

    private static List<Problem> problems(Plan plan, String code) {
        return Checks.of(Narration.of(plan), List.of()).stream()
                .filter(problem -> problem.code().equals(code))
                .toList();
    }

    private static Plan fixed(Plan plan, String code) {
        Plan fixed = problems(plan, code).get(0).fix().applyTo(plan);
        assertThat(problems(fixed, code)).isEmpty();
        return fixed;
    }

    @Test
    void whatRulesOpenGiveOrLeadToIsNoProblem() {
        Plan plan = PUZZLE.withAll(List.of(
                PUZZLE.find(Landmark.class, "key").orElseThrow().withAt(new Point(50, 50)),
                Plans.room("cell", "Cell", 20, 0, 24, 4),
                Rule.insteadOf(
                        "u4",
                        Trigger.doing(null, "xyzzy"),
                        Effect.of(Effect.Kind.MOVE_PLAYER, null).withPlace(new Spot.In("cell")))));

        assertThat(Checks.withoutDeadEnds(Narration.of(plan), List.of())).isEmpty();
        assertThat(problems(plan, "dead-end")).extracting(Problem::element).containsExactlyInAnyOrder("u4", "lamp");
    }

    static Stream<Arguments> idle() {
        Rule push = Rule.insteadOf("u9", Trigger.doing("lever", "push"), SAY);
        Condition held = Condition.of(Condition.Kind.HELD, "lamp");
        return Stream.of(
                Arguments.of(
                        push.withTrigger(TradePuzzle.LEVER.trigger()),
                        "another rule on pulling the lever always fires in its place"),
                Arguments.of(push.provided(held, held.not()), "the rule's conditions cannot all be so at once"),
                Arguments.of(
                        push.provided(Condition.flag("oiled")),
                        "the player must first set the flag “oiled”, and no rule sets it"),
                Arguments.of(
                        Rule.after("u9", Trigger.doing("lever", "take"), SAY),
                        "the rule comes after taking the lever, which never succeeds"),
                Arguments.of(
                        push.withTrigger(Trigger.doing("urn", "push")),
                        "the urn is in the Crypt; no way leads to the Crypt"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("idle")
    void aRuleThatCanNeverFireSaysWhy(Rule rule, String why) {
        Plan plan = PUZZLE.withAll(
                List.of(Plans.room("crypt", "Crypt", 20, 0, 24, 4), Plans.thing("urn", "urn", 22, 2), rule));

        assertThat(problems(plan, "rule-never-fires")).singleElement().satisfies(problem -> {
            assertThat(problem.element()).isEqualTo("u9");
            assertThat(problem.message()).endsWith("can never fire: " + why + ".");
        });
    }

    @Test
    void aRuleThatNamesSomethingDeletedLosesThatPartOrGoes() {
        assertThat(fixed(PUZZLE.without(List.of("lever")), "rule-flawed").find("u1"))
                .isEmpty();
        assertThat(fixed(PUZZLE.without(List.of("key")), "rule-flawed")
                        .find(Rule.class, "u2")
                        .orElseThrow()
                        .effects())
                .hasSize(1);
    }

    @Test
    void secretsNeedARuleAndDarknessALight() {
        assertThat(problems(PUZZLE.without(List.of("u1", "u2")), "secret-never-revealed"))
                .extracting(Problem::element)
                .containsExactlyInAnyOrder("hatch", "key");
        assertThat(problems(fixed(PUZZLE.without(List.of("u1")), "secret-never-revealed"), "quest-unwinnable"))
                .isEmpty();
        assertThat(problems(fixed(PUZZLE.without(List.of("lamp")), "dark-without-light"), "quest-unwinnable"))
                .isEmpty();
    }

    @Test
    void aVerbWithAFaultIsTold() {
        Plan plan = PUZZLE.withNarrationSettings(
                NarrationSettings.USUAL.withVerbs(List.of(new CustomVerb("bless", "", ""))));

        assertThat(problems(plan, "verb-unusable"))
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains("it needs a phrase");
    }

    @Test
    void aGameThatOnlyARuleWinsIsSolvedToo() {
        Rule wins = Rule.after(
                "u4", Trigger.at(Trigger.Kind.ENTER, new Spot.In("study")), Effect.worded(Effect.Kind.WIN, ""));
        Plan plan = PUZZLE.without(List.of("q1", "u2")).with(wins);

        assertThat(problems(plan, "quest-unwinnable"))
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .startsWith("The game cannot be won: to win, the player must enter the Study; ");
    }
}
