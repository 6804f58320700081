package dev.enfilade.editor.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.RuleArrows;
import dev.enfilade.editor.Desk;
import dev.enfilade.editor.edits.PlanClipboard;
import dev.enfilade.editor.edits.RoomEdits;
import dev.enfilade.editor.edits.SelectionEdits;
import dev.enfilade.editor.outline.OutlineRow;
import dev.enfilade.editor.outline.OutlineTree;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Rule;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.rules.Condition;
import dev.enfilade.plan.rules.Effect;
import dev.enfilade.plan.rules.Trigger;
import dev.enfilade.text.RefusalException;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RuleFormTest {
    private final Desk desk = new Desk(Cottage.plan());

    private Rule rule() {
        return desk.document.plan().all(Rule.class).findFirst().orElseThrow();
    }

    private List<FormRow<Rule>> rows() {
        return RuleForm.of(rule(), Cottage.sentence(desk));
    }

    /** Fills in the last blank that has a name. */
    private void fill(String name, String value) {
        Blank<Rule> blank = rows().stream()
                .flatMap(row -> row.blanks().stream())
                .filter(each -> each.name().equals(name))
                .reduce((earlier, later) -> later)
                .orElseThrow();
        RuleEdits.change(desk.document, rule().id(), rule -> {
            if (blank instanceof Blank.Pick<Rule> pick) {
                return pick.set().apply(rule, Optional.of(new Spot.In(value)));
            } else if (blank instanceof Blank.Text<Rule> text) {
                return text.set().apply(rule, value);
            } else if (blank instanceof Blank.Choice<Rule> choice) {
                return choice.set().apply(rule, value);
            } else if (blank instanceof Blank.Adder<Rule> adder) {
                return adder.add().apply(rule, value);
            } else if (blank instanceof Blank.Verbs<Rule> verbs) {
                return verbs.set().apply(rule, List.of(value.split(" ", -1)));
            }
            return ((Blank.Command<Rule>) blank).change().apply(rule);
        });
    }

    private void begin(String about) {
        RuleEdits.add(desk.document, desk.document.plan().find(about));
    }

    private String sentence() {
        return Cottage.sentence(desk).of(rule());
    }

    @Test
    void aRuleIsMadeBlankByBlankAndReadsAsASentenceAllTheWay() {
        begin(Cottage.HOOK);
        assertThat(sentence()).isEqualTo("When the player does something to the meat hook, then instead say “…”.");

        fill("Verbs", "pull knock");
        fill("Text", "Clunk.");
        fill("Add a condition", "Something is held");
        assertThat(sentence()).contains("if the player has something,");
        fill("Thing", Cottage.FLINT);
        fill("Is or is not", "is not");
        fill("Add an effect", "Move");
        fill("Thing", Cottage.COOK);
        fill("Place", Cottage.PANTRY);
        fill("Earlier", "");

        assertThat(sentence())
                .isEqualTo("When the player pulls or knocks on the meat hook, if the player does not have the flint,"
                        + " then instead put Mrs Bell in the Pantry and say “Clunk.”");
        assertThat(Cottage.reply(desk, "e", "pull hook", "look")).contains("Mrs Bell");
    }

    @Test
    void everyKindOfConditionAndEffectCanBeFinishedFromItsLists() {
        for (String adder : List.of("Add a condition", "Add an effect")) {
            int kinds = (adder.endsWith("effect") ? Effect.Kind.values() : Condition.Kind.values()).length;
            for (int kind = 0; kind < kinds; kind++) {
                desk.document.open(
                        Cottage.plan().with(Rule.insteadOf("u1", Trigger.doing(null, "jump"), Effect.say("Hop."))),
                        null);
                Blank.Adder<Rule> menu = (Blank.Adder<Rule>) rows().stream()
                        .map(row -> row.blanks().get(0))
                        .filter(blank -> blank.name().equals(adder))
                        .findFirst()
                        .orElseThrow();
                fill(adder, menu.options().get(kind));
                finish();

                assertThat(desk.session.live().narration().story().rules().flaws())
                        .as(sentence())
                        .isEmpty();
                assertThat(sentence()).doesNotContain("something", "somewhere", "null");
            }
        }
    }

    /** Takes the first of each list, and whatever help is offered. */
    private void finish() {
        for (Blank<Rule> gap : rows().stream()
                .flatMap(row -> row.blanks().stream())
                .filter(Blank::isGap)
                .toList()) {
            fill(
                    gap.name(),
                    gap instanceof Blank.Pick<Rule> pick
                            ? pick.wanted()
                                    .candidates(desk.session.live().narration())
                                    .get(0)
                                    .id()
                            : "rung");
        }
        rows().stream()
                .flatMap(row -> row.offers().stream())
                .forEach(help -> desk.document.add(help.adjustment().changed()));
    }

    @Test
    void revealingAPlainDoorOffersToMakeItSecret() {
        begin(Cottage.HOOK);
        fill("Verbs", "pull");
        fill("Effect", "reveal");
        fill("Thing", Cottage.DRESSER);

        assertThat(rows().stream().flatMap(row -> row.offers().stream()))
                .extracting(FormRow.Help::remark)
                .containsExactly("The dresser is not secret.");
        assertThat(RuleListing.of(Cottage.sentence(desk), List.of(), null))
                .extracting(RuleListing::trouble)
                .containsExactly("Not in the game: the dresser is not secret.");

        finish();

        assertThat(desk.get(Door.class, Cottage.DRESSER).access().secret()).isTrue();
        assertThat(rows()).allMatch(row -> row.offers().isEmpty());
    }

    @Test
    void whatIsNoLongerAskedForIsNoLongerNamed() {
        begin(Cottage.HONEY);
        fill("Verbs", "give");
        fill("Other thing", Cottage.COOK);
        fill("Effect", "give");
        fill("Thing", Cottage.SPOON);
        assertThat(rule().references()).containsExactly(Cottage.HONEY, Cottage.COOK, Cottage.SPOON);

        fill("Verbs", "eat");
        fill("Effect", "score");

        assertThat(rule().references()).containsExactly(Cottage.HONEY);
        assertThat(sentence()).endsWith("score 1 point.");
    }

    @Test
    void ofTwoRulesAlikeTheOneThatIsMovedUpFires() {
        desk.document.add(Rule.insteadOf("u1", Trigger.doing(null, "jump"), Effect.say("Hop.")));
        Rule second = Rule.insteadOf("u2", Trigger.doing(null, "jump"), Effect.say("Skip."));
        desk.document.add(second);
        assertThat(Cottage.reply(desk, "jump")).startsWith("Hop.");

        RuleEdits.move(desk.document, second, true);

        assertThat(Cottage.reply(desk, "jump")).startsWith("Skip.");
        assertThat(desk.document.selection()).contains(rule());
        assertThatThrownBy(() -> RuleEdits.move(desk.document, rule(), true)).hasMessageContaining("first");
    }

    @Test
    void aNumberOutOfRangeIsRefused() {
        begin(Cottage.PANTRY);
        assertThat(sentence()).startsWith("After the player enters the Pantry");
        fill("Occasion", "some turns pass");
        fill("Turns", "3");

        assertThatThrownBy(() -> fill("Turns", "0")).isInstanceOf(RefusalException.class);
        assertThat(sentence()).startsWith("Every three turns, say");
    }

    @Test
    void aDuplicatedThingHasItsOwnRulesAndACutOneKeepsItsOld() {
        Cottage.make(desk, Mechanic.FOOD, "Thing", Cottage.CANDLE);
        desk.select(Cottage.CANDLE);
        PlanClipboard.paste(desk.document, PlanClipboard.cut(desk.document), Optional.empty());
        assertThat(desk.document.plan().all(Rule.class)).hasSize(2);

        PlanClipboard.duplicate(desk.document);
        String twin = desk.document.selection().orElseThrow().id();
        PlanClipboard.paste(desk.document, PlanClipboard.copy(desk.document), Optional.empty());
        String pasted = desk.document.selection().orElseThrow().id();

        assertThat(desk.document.plan().all(Rule.class).map(rule -> String.join("+", rule.references())))
                .containsExactly(Cottage.CANDLE, Cottage.CANDLE, twin, twin, pasted, pasted);
    }

    @Test
    void aRuleFollowsItsRoomIntoAMergeAndTheOutlineFollowsANewName() {
        begin("r3");
        desk.select("r3", Cottage.PANTRY);
        RoomEdits.merge(desk.document);
        OutlineTree outline = new OutlineTree(desk.document);
        outline.update(desk.session.live().analysis());
        SelectionEdits.rename(desk.document, Cottage.PANTRY, "Larder");
        outline.update(desk.session.live().analysis());
        outline.filter("enter");

        assertThat(outline.rows()).extracting(OutlineRow::label).containsExactly("Rules", "Enter the Larder");
    }

    @Test
    void anArrowJoinsALeverToItsDoorAndASignTellsOfAnotherLevel() {
        Cottage.make(desk, Mechanic.LEVER, "Lever", Cottage.HOOK, "Acts on", Cottage.DRESSER);
        Cottage.make(desk, Mechanic.LEVER, "Lever", Cottage.HOOK, "Acts on", Cottage.HONEY);
        Plan plan = desk.document.plan();
        IntFunction<List<Mark>> marks =
                level -> new RuleArrows(plan, desk.session.live().analysis().locations(), level, 40)
                        .of(plan.all(Rule.class), DrawingStyle.RULE);

        List<Point> bow = ((Mark.Line) marks.apply(0).get(0)).points();
        assertThat(bow.get(0).distance(new Point(7, 4))).isLessThan(0.4);
        assertThat(bow.get(bow.size() - 1).distance(new Point(10, 2.5))).isLessThan(0.4);
        assertThat(signs(marks.apply(0))).containsExactly("to jar of honey", "(Level -1)");
        assertThat(signs(marks.apply(-1))).containsExactly("from meat hook", "(Ground floor)");
    }

    private static Stream<String> signs(List<Mark> marks) {
        return marks.stream().filter(Mark.Lettering.class::isInstance).map(mark -> ((Mark.Lettering) mark).text());
    }
}
