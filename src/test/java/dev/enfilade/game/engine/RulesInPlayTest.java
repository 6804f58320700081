package dev.enfilade.game.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.language.Phrase;
import dev.enfilade.game.language.VerbRow;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.story.Rulebook;
import dev.enfilade.game.story.Story;
import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Rule;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.Window;
import dev.enfilade.plan.parts.LandmarkTraits;
import dev.enfilade.plan.rules.Condition;
import dev.enfilade.plan.rules.Effect;
import dev.enfilade.plan.rules.Trigger;
import dev.enfilade.plan.settings.NarrationSettings;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RulesInPlayTest {
    private static final Plan MILL = PuzzlePlans.mill(NarrationSettings.Style.STORY);

    private static Game started(Plan plan) {
        Game game = Plans.game(plan);
        game.start();
        return game;
    }

    private static Game with(Rule... rules) {
        return started(MILL.withAll(List.of(rules)));
    }

    @Test
    void theMillIsWonByItsPuzzles() {
        Game game = started(MILL);
        assertThat(game.scene().story().rules().flaws()).isEmpty();
        game.play("take lamp. pull lever. e. light lamp. take flask. w. n. give flask to miller");
        assertThat(game.play("s. put out lamp. w. read ledger"))
                .contains("It balances.", "*** The books are in order ***", "2 out of 2");
        assertThat(game.state().outcome()).isEqualTo(Outcome.WON);
    }

    @ParameterizedTest
    @EnumSource(NarrationSettings.Style.class)
    void nothingGivesASecretDoorAway(NarrationSettings.Style style) {
        Game game = started(PuzzlePlans.mill(style));
        for (String command : List.of(
                "look",
                "exits",
                "e",
                "look east",
                "x east door",
                "x door to vault",
                "x panel",
                "open panel",
                "unlock panel",
                "enter panel",
                "go to vault",
                "go to panel",
                "directions to vault",
                "x vaul",
                "n. ask miller about vault")) {
            assertThat(game.play(command))
                    .as(command)
                    .doesNotContainIgnoringCase("vault")
                    .doesNotContain("panel is closed", "locked");
        }
        assertThat(game.play("s. pull lever. look east")).contains("Vault");
    }

    @Test
    void inTheDarkOnlyWhatIsCarriedCanBeNamed() {
        Game game = started(MILL);
        assertThat(game.play("take lamp. pull lever. e"))
                .endsWith("Darkness\nIt is pitch dark, and you can see nothing.\nYou can go west.");
        assertThat(game.play("take flask")).isEqualTo("You can't see any such thing.");
        assertThat(game.play("x casks")).isEqualTo("You can't see any such thing.");
        assertThat(game.play("x lamp")).isEqualTo("It is too dark to see.");
        assertThat(game.play("light lamp"))
                .startsWith("The lamp is now lit.\n\nVault")
                .contains("a flask");
        assertThat(game.play("drop lamp")).isEqualTo("You put down the lamp.");
        assertThat(game.play("switch lamp off")).isEqualTo("The lamp is now out.\nIt is now pitch dark.");
    }

    @Test
    void aRuleCannotBeDodgedByAnotherWayOfDoingTheSame() {
        Game game = with(
                Rule.insteadOf("x1", Trigger.doing("d2", "open"), Effect.say("It sticks.")),
                Rule.insteadOf("x2", Trigger.doing("l7", "switch-on"), Effect.say("No power.")));
        for (String command : List.of("n", "open north door", "go through north door")) {
            assertThat(game.play(command)).endsWith("It sticks.");
        }
        for (String command : List.of("turn on fan", "use fan", "flick fan", "push fan")) {
            assertThat(game.play(command)).isEqualTo("No power.");
        }
    }

    @Test
    void theMostParticularRuleFiresWhateverTheOrder() {
        Game game = with(
                Rule.insteadOf("x1", Trigger.doing(null, "rub"), Effect.say("Anything.")),
                Rule.insteadOf("x2", Trigger.doing("l1", "rub"), Effect.say("Lever.")),
                Rule.insteadOf("x3", Trigger.doing("l1", "rub"), Effect.say("First time."))
                        .withOnce(true));
        assertThat(game.play("rub lever. polish lever. rub fan")).isEqualTo("First time.\n\nLever.\n\nAnything.");
    }

    @Test
    void anAfterRuleFollowsOnlySuccessAndGivesItsPointsOnce() {
        Game game = with(Rule.after("x1", Trigger.doing("l2", "take"), Effect.score(5)));
        assertThat(game.play("take lamp")).isEqualTo("You take the lamp.\n[Your score goes up by 5.]");
        assertThat(game.play("take lamp. drop it. take it")).doesNotContain("score");
        assertThat(game.play("score")).isEqualTo("You have scored 5 out of 7.");
        game.play("undo");
        game.play("undo");
        game.play("undo");
        assertThat(game.state().score()).isZero();
    }

    @Test
    void turnsAreCountedWhileTheConditionsHold() {
        Game game = started(MILL);
        assertThat(game.play("z. z. z. switch on fan. z. switch off fan. switch on fan. z"))
                .doesNotContain("coughs");
        assertThat(game.play("z")).endsWith("The fan coughs and stops.");
    }

    @Test
    void roomsThatPassThePlayerToAndFroComeToRest() {
        Spot hall = new Spot.In("r1");
        Spot office = new Spot.In("r4");
        Game game = with(
                Rule.after(
                        "x1",
                        Trigger.at(Trigger.Kind.ENTER, hall),
                        Effect.of(Effect.Kind.MOVE_PLAYER, null).withPlace(office)),
                Rule.after(
                        "x2",
                        Trigger.at(Trigger.Kind.ENTER, office),
                        Effect.of(Effect.Kind.MOVE_PLAYER, null).withPlace(hall)));
        game.play("n. s");
        assertThat(game.state().turn()).isEqualTo(2);
    }

    @Test
    void sceneryIsAtHandInAllOfItsRoomAndNeverListed() {
        Game game = started(MILL);
        assertThat(game.play("n")).doesNotContain("beam").contains("Two bins are to the east.");
        assertThat(game.play("touch beam")).doesNotContain("walking", "too far");
        assertThat(game.play("x beam")).isEqualTo("It runs the whole length.");
        assertThat(game.play("s. x beam")).endsWith("You can't see any such thing.");
    }

    @Test
    void aDescriptionsNounsAnswerAndSlipsAreSuggested() {
        Game game = started(MILL);
        assertThat(game.play("x the dusty rafters")).isEqualTo("You see nothing special about the dusty rafters.");
        assertThat(game.play("take sacks")).isEqualTo("The sacks are only part of the scene.");
        assertThat(game.play("x raftres")).endsWith("Did you mean \"rafters\"?");
        assertThat(game.play("x limp")).as("a short word is seldom a slip").doesNotContain("Did you mean");
        assertThat(game.play("ask miller about rafters")).isEqualTo("You can't see any such thing.");
        assertThat(game.play("pul lever")).endsWith("Did you mean \"pull\"?");
    }

    @Test
    void aFirstAppearanceLastsUntilTheThingIsMoved() {
        Game game = started(MILL);
        assertThat(game.look())
                .contains("A lamp has been left on the step. You can see a lever, a fan and two nails here.");
        assertThat(game.play("take lamp. drop lamp. look"))
                .doesNotContain("step")
                .contains("a lamp");
    }

    @Test
    void aStoryGoesOnlyToPlacesAlreadySeen() {
        Game game = started(MILL);
        assertThat(game.play("go to loft")).startsWith("You have not found your way");
        assertThat(game.play("n. go to green door")).contains("Hall\n");
        assertThat(game.play("go to loft")).startsWith("Loft");
        game.play("e. e. w. w. s. pull lever. e");
        game.play("w. n. e. e");
        assertThat(game.play("go to hall")).as("only the end is described").startsWith("Hall\n");
    }

    @Test
    void aSecretThingIsFoundByNoSearch() {
        assertThat(started(MILL).play("n. search miller. search")).doesNotContain("key");
    }

    @Test
    void firstEntryTextWaitsForLight() {
        Room vault = MILL.find(Room.class, "r2").orElseThrow();
        Game game = started(MILL.with(vault.withData(vault.data().withFirstEntry("Gold glints."))));
        assertThat(game.play("take lamp. pull lever. e")).doesNotContain("Gold");
        assertThat(game.play("light lamp")).containsOnlyOnce("Gold glints.");
    }

    @Test
    void pluralsAndPronounsReachWhatARuleIsAbout() {
        Game game = with(Rule.insteadOf("x1", Trigger.doing("d1", "push"), Effect.of(Effect.Kind.OPEN, "d1")));
        assertThat(game.play("knock on panels")).isEqualTo("It sounds hollow.");
        assertThat(game.play("n. ask miller about keys")).contains("Fetch my flask");
        assertThat(game.play("s. push panel. x it")).endsWith("The oak panel is open.");
    }

    @Test
    void openingRevealsASecretContainer() {
        Landmark safe = PuzzlePlans.with(
                Plans.holder("x2", "safe", 5, 4, LandmarkTraits.Holds.LOCKED), traits -> traits.withSecret(true));
        Game game = started(MILL.with(safe)
                .with(Rule.insteadOf("x1", Trigger.doing("l1", "rub"), Effect.of(Effect.Kind.OPEN, "x2"))));
        assertThat(game.play("rub lever. x safe")).endsWith("The safe is open.");
    }

    @Test
    void aRuleOnOneOfLikeWindowsFiresOnThemAll() {
        List<Window> windows = List.of(GlazedPlans.window("w1", 1.5, 0), GlazedPlans.window("w2", 4.5, 0));
        Game game = started(MILL.withAll(windows)
                .with(Rule.insteadOf("x1", Trigger.doing("w2", "knock"), Effect.say("It rattles."))));
        assertThat(game.play("knock on window")).isEqualTo("It rattles.");
    }

    @Test
    void sceneryThatARuleMovesIsInAllOfItsNewRoom() {
        Landmark mist = PuzzlePlans.with(PuzzlePlans.fixture("x2", "mist", 5, 4), traits -> traits.withScenery(true));
        Game game = started(MILL.with(mist)
                .with(Rule.after(
                        "x1",
                        Trigger.doing(null, "sing"),
                        Effect.of(Effect.Kind.MOVE, "x2").withPlace(new Spot.At(0, new Point(65, 6))))));
        assertThat(game.play("sing. n. x mist")).endsWith("You see nothing special about the mist.");
    }

    @Test
    void reorderingRulesChangesWhichFiresAndKeepsWhatHasFired() {
        Rule first = Rule.insteadOf("x1", Trigger.doing("l1", "rub"), Effect.say("One."))
                .withOnce(true);
        Rule second = first.withId("x2").withEffects(List.of(Effect.say("Two.")));
        Narration before = Narration.of(MILL.withAll(List.of(first, second)));
        Plan swapped = before.plan().withLast(List.of(second, first));
        assertThat(swapped).isNotEqualTo(before.plan());
        Story story = before.update(swapped, Work.TO_THE_END).story();
        assertThat(new Game(story, story.quests().get(0)).play("rub lever")).isEqualTo("Two.");
        Game game = started(before.plan());
        game.play("rub lever");
        assertThat(game.carriedOver(story, story.quests().get(0), Optional::of).play("rub lever. rub lever"))
                .startsWith("Two.")
                .doesNotContain("One.");
    }

    @Test
    void whatRulesHaveDoneOutlastsAnEdit() {
        Game game = started(MILL);
        game.play("take lamp. light lamp. pull lever. e. drink flask");
        Story edited = Narration.of(MILL.withTitle("Mill")).story();
        Game later = game.carriedOver(edited, edited.quests().get(0), Optional::of);
        assertThat(later.state()).isEqualTo(game.state());
    }

    @Test
    void everyStockPhraseIsUnderstoodAsItsOwnVerb() {
        Scene scene = started(MILL).scene();
        for (Phrase phrase : scene.story().grammar().phrases()) {
            if (phrase.verb() instanceof VerbRow) {
                String command = phrase.text()
                        .replace("{thing}", "fan")
                        .replace("{other}", "lever")
                        .replace("{place}", "luck");
                ParseResult reading = new Parser(scene, Pronouns.NONE)
                        .read(TypedCommand.of(Grammar.words(command)), null)
                        .reading();
                assertThat(reading instanceof ParseResult.On on ? on.verb() : ((ParseResult.Plain) reading).verb())
                        .as(command)
                        .isEqualTo(phrase.verb());
            }
        }
    }

    @Test
    void aRuleThatNamesWhatIsGoneIsLeftOutWithItsReason() {
        Rulebook rules = Narration.of(MILL.without(List.of("l5", "r2"))
                        .with(Rule.after("x1", Trigger.afterTurns(2), Effect.say("Tick."))
                                .provided(Condition.of(Condition.Kind.ON, "l1"))))
                .story()
                .rules();
        assertThat(rules.flaws())
                .containsEntry("u3", "it names something that has been deleted")
                .containsEntry("u10", "it names a place that has been deleted")
                .containsEntry("x1", "the lever cannot be switched on or off");
    }
}
