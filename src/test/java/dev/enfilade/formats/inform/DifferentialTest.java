package dev.enfilade.formats.inform;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.furnishing.layout.Furnished;
import dev.enfilade.game.engine.Game;
import dev.enfilade.game.engine.Typist;
import dev.enfilade.game.solver.Solver;
import dev.enfilade.plan.DelimiterType;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.quest.Fire;
import dev.enfilade.plan.quest.Goal;
import dev.enfilade.plan.quest.QuestConditions;
import dev.enfilade.plan.settings.NarrationSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Feeds the same seeded commands, valid and not, to the engine and to the compiled game. */
class DifferentialTest extends InformFixture {
    private static final long SEED = Long.getLong("differential.seed", 1);

    static Stream<String> plans() throws IOException {
        Path reference = Path.of("..", "shared", "plans");
        try (Stream<Path> folders = Files.isDirectory(reference) ? Files.list(reference) : Stream.empty()) {
            return Stream.concat(
                    Plans.SAMPLES.stream(),
                    folders.filter(folder -> Files.exists(folder.resolve("expected.json")))
                            .sorted())
                    .map(Path::toString)
                    .toList()
                    .stream();
        }
    }

    @ParameterizedTest
    @MethodSource("plans")
    void aWanderReadsTheSame(String path) throws Exception {
        wander(Plans.read(Path.of(path)), 400);
    }

    @Test
    void keysAndOneWayDoorsReadTheSame() throws Exception {
        Game game = compile(Plans.keyPuzzle().without(List.of("q1")));
        assertThat(playBoth(
                        game,
                        List.of(
                                "n",
                                "take key",
                                "s",
                                "e",
                                "s",
                                "e",
                                "close door",
                                "lock door",
                                "unlock door",
                                "directions to hall",
                                "undo")))
                .contains("from this side", "first unlocking", "You lock", "You unlock", "To reach", "undone");
        playBoth(game, Typist.commands(game, 1500, SEED));
    }

    @ParameterizedTest
    @EnumSource(NarrationSettings.Bearings.class)
    void thingsOfEveryKindReadTheSameHoweverTheGameIsTold(NarrationSettings.Bearings bearings) throws Exception {
        NarrationSettings narrationSettings = NarrationSettings.USUAL
                .withBearings(bearings)
                .withWalksOver(bearings != NarrationSettings.Bearings.BOTH);
        if (bearings == NarrationSettings.Bearings.COMPASS) {
            narrationSettings = narrationSettings
                    .withWording("take.done", "Got {thing} [it's \"yours\"] {")
                    .withWording("name.definite", "yon {name}")
                    .withWording("look.here", "{List}, here.")
                    .withWording("action.open", "access | prise {thing} ajar | hold")
                    .withWording("action.put-in", "stuff")
                    .withWording("action.go-left", "à gauche");
        }
        Game game = compile(Plans.curiosityShop().withNarrationSettings(narrationSettings));
        assertThat(playBoth(
                        game,
                        List.of(
                                "take brass",
                                "first",
                                "open chest",
                                "search rug",
                                "put it",
                                "chest",
                                "talk to her",
                                "take all",
                                "ask ada about exit",
                                "go to store 2",
                                "out")))
                .contains(
                        "Which do you mean", "What do you want to", "You find", "revealing", "You put", "says", "(2)");
        playBoth(game, Typist.commands(game, 1000, SEED));
    }

    @Test
    void goalsFailuresScoresAndFireReadTheSame() throws Exception {
        QuestConditions conditions = Plans.goals(
                        Goal.of(Goal.Verb.TAKE, "l3"),
                        Goal.of(Goal.Verb.READ, "l16").withPoints(3),
                        Goal.of(Goal.Verb.OPEN, "d4").withText("Creak."),
                        Goal.of(Goal.Verb.PUT, "l3").withWhere(new Spot.In("r2")),
                        Goal.reach(new Spot.In("r6")).withPoints(0))
                .withInOrder(false)
                .withFailures(
                        List.of(Goal.reach(null), Goal.of(Goal.Verb.PUT, "l1").withWhere(new Spot.In("l6"))))
                .withFire(new Fire(new Spot.In("r3"), 3, 3, 7))
                .withWon("Hurrah.")
                .withLost("Alas.");
        Plan plan = Plans.staked(
                Plans.curiosityShop().withNarrationSettings(NarrationSettings.USUAL.withWalksOver(true)),
                3,
                2,
                conditions);
        assertThat(wander(plan, 700))
                .contains(
                        "Flames break out",
                        "is on fire",
                        "caught up with you",
                        "Creak.",
                        "[Done: take the key.]",
                        "Alas.");
        Game game = Plans.game(plan);
        assertThat(playBoth(
                        game,
                        Solver.solve(game.scene().story(), game.quest()).found().orElseThrow()))
                .contains("Hurrah.", "6 out of 6");
    }

    @Test
    void furnitureReadsTheSame() throws Exception {
        Game game = compile(Furnished.wing());
        assertThat(playBoth(
                        game,
                        List.of(
                                "sit on chair",
                                "sit",
                                "table",
                                "x six chairs",
                                "sit down",
                                "seat",
                                "lie on door",
                                "enter chairs",
                                "go through",
                                "door",
                                "go through door",
                                "back",
                                "go to office",
                                "x desk",
                                "x computer",
                                "sit in chairs")))
                .contains("six chairs", "one of the chairs", "cannot sit");
        playBoth(game, Typist.commands(game, 500, SEED));
    }

    @Test
    void aJourneyStopsWhenTimeRunsOut() throws Exception {
        Game game = compile(Plans.keyPuzzle().with(Plans.quest(3, 2, Direction.EAST, "r3", 4)));
        assertThat(playBoth(game, List.of("undo", "g", "n", "take key", "go to the vault")))
                .contains("*** You have lost ***")
                .doesNotContain("first unlocking");
    }

    private String wander(Plan plan, int length) throws Exception {
        Game game = compile(plan);
        return playBoth(game, Typist.commands(game, length, SEED));
    }

    @Test
    void barriersAndFireAreSceneryInBoth() throws Exception {
        Plan yard = Plan.of(
                Plans.anchor("n1", "Yard", 0, 0, 6),
                Plans.anchor("n2", "Field", 8, 0, 6),
                Plans.anchor("n3", "Lane", -8, 0, 6),
                Plans.delimiter("e1", DelimiterType.FENCE, 4, -9, 4, 9).withName("Old fence"));
        QuestConditions conditions =
                Plans.goals(Goal.reach(new Spot.In("n2"))).withFire(new Fire(new Spot.In("n3"), 2, 30, 30));

        assertThat(playBoth(
                                compile(Plans.staked(yard, 0, 0, conditions)),
                                List.of("x fire", "x the", "x old fence", "z", "z", "z", "take FLAMES", "x river"))
                        .split("only part of the scene", -1))
                .hasSize(3);
    }

    @Test
    void goingOutAndTakingTheStairsReadTheSame() throws Exception {
        assertThat(playBoth(
                        compile(Plans.read(Plans.PUZZLE)),
                        List.of("climb stairs", "climb up", "x stairs", "out", "down", "w", "leave", "g")))
                .contains("To take the stairs, type \"up\"", "type \"down\"", "You can go");
        assertThat(playBoth(
                        compile(Plans.read(Plans.FLAT)),
                        List.of("out", "e", "leave", "w", "get on sofa", "search sofa", "take key", "e", "go outside")))
                .contains("locked", "You rest on", "You have won");
    }
}
