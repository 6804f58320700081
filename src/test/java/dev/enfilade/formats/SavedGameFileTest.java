package dev.enfilade.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.enfilade.Plans;
import dev.enfilade.game.engine.FireState;
import dev.enfilade.game.engine.Game;
import dev.enfilade.game.engine.GameState;
import dev.enfilade.game.engine.Outcome;
import dev.enfilade.game.engine.SaveStore;
import dev.enfilade.game.engine.SavedGame;
import dev.enfilade.game.engine.WorldState;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Rule;
import dev.enfilade.plan.rules.Effect;
import dev.enfilade.plan.rules.Trigger;
import java.lang.reflect.RecordComponent;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pcollections.HashTreePMap;
import org.pcollections.HashTreePSet;

class SavedGameFileTest {
    private static final Path FIXTURE = Path.of("src/test/resources/fixtures/saved-game-2.json");
    private static final Plan PLAN = Plans.keyPuzzle().withTitle("The Vault");

    private static final WorldState WORLD = new WorldState(
            HashTreePMap.singleton("d1", Door.State.OPEN),
            HashTreePMap.singleton("l2", WorldState.NOWHERE),
            HashTreePSet.singleton("l1"),
            HashTreePSet.singleton("l3"),
            HashTreePSet.singleton("d4"),
            HashTreePSet.singleton("l4"),
            HashTreePSet.singleton("l5"),
            HashTreePMap.singleton("l6", true),
            HashTreePMap.singleton("r3", false),
            HashTreePSet.singleton("high tide"),
            HashTreePSet.singleton("u1"),
            HashTreePMap.singleton("u2", 3));

    /** The standing is not stored, since it follows from the goals that are met and the rules that have fired. */
    private static final SavedGame GAME = new SavedGame(
            new GameState(
                    "r2a1",
                    Direction.WEST,
                    7,
                    new GameState.Standing(Outcome.PLAYING, 0, 0),
                    WORLD,
                    HashTreePSet.singleton("r1"),
                    HashTreePSet.singleton("r2"),
                    new FireState(HashTreePSet.singleton("r4a1"), Map.of("r1a1", 2))),
            List.of("take l1 "),
            "r4a1 1 2 3");

    @TempDir
    Path folder;

    private static SavedGameFile store(Path file, Plan plan) {
        return new SavedGameFile(file, Narration.of(plan).story());
    }

    /** A new component has to be given above, and this sees that it is not just given empty. */
    @Test
    void everyComponentComesBack() throws ReflectiveOperationException, SaveStore.UnusableException {
        for (Record part : List.of(WORLD, GAME.state(), GAME.state().fire(), GAME)) {
            for (RecordComponent component : part.getClass().getRecordComponents()) {
                assertThat(component.getAccessor().invoke(part))
                        .as(component.getName())
                        .isNotIn(Set.of(), Map.of(), List.of(), "", 0, false, null);
            }
        }
        SavedGameFile store = store(folder.resolve("game.json"), PLAN);
        store.put(GAME);
        assertThat(store.get()).contains(GAME);
    }

    @Test
    void versionTwoIsReadAndWrittenByteForByte() throws SaveStore.UnusableException {
        assertThat(store(FIXTURE, PLAN).get()).contains(GAME);
        store(folder.resolve("game.json"), PLAN).put(GAME);
        assertThat(folder.resolve("game.json")).hasSameBinaryContentAs(FIXTURE);
    }

    @Test
    void anEditedPlanRestoresAndAnotherDoesNot() throws SaveStore.UnusableException {
        Plan retitled = PLAN.withTitle("Second draft").with(Plans.room("r2", "Scullery", 6, 0, 11, 4));
        Plan redrawn = Plans.of(Plans.room("r1", "Cave", 0, 0, 3, 3)).withTitle(PLAN.title());
        assertThat(store(FIXTURE, retitled).get()).isPresent();
        assertThat(store(FIXTURE, redrawn).get()).isPresent();
        assertThatThrownBy(store(FIXTURE, redrawn.withTitle("Caves"))::get)
                .hasMessageContainingAll("not restored", "saved-game-2.json", "is a game of another plan, “The Vault”");
    }

    @Test
    void whatRulesHaveDoneOutlastsTheProcess() {
        Plan plan = Plans.twoRooms()
                .with(Plans.thing("l1", "bell", 1, 1))
                .with(Rule.insteadOf(
                        "u1",
                        Trigger.doing("l1", "push"),
                        Effect.worded(Effect.Kind.SET_FLAG, "rung"),
                        Effect.score(5)));
        Game first = Plans.game(plan);
        Game second = Plans.game(plan);
        for (Game game : List.of(first, second)) {
            game.saveOn(store(folder.resolve("game.json"), plan));
            game.start();
        }
        first.play("push bell. save");
        second.play("restore");
        assertThat(second.state()).isEqualTo(first.state());
        assertThat(second.state().score()).isEqualTo(5);
    }
}
