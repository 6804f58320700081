package dev.enfilade.editor.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.editor.Desk;
import dev.enfilade.game.engine.Completion;
import dev.enfilade.game.engine.Game;
import dev.enfilade.game.engine.GameState;
import dev.enfilade.game.engine.Scene;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Spot;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlaytestTest {
    private final Desk desk = new Desk(Plans.twoRooms().with(Plans.thing("l1", "hat", 1, 1)));
    private final Playtest playtest = desk.session.playtest();

    @Test
    void anEditKeepsThePlayerInPlaceWithWhatTheyCarry() {
        playtest.play("take hat");
        playtest.play("east");

        desk.document.edit("Edit", plan -> plan.with(Plans.room("r2", "Scullery", 6, 0, 11, 4)));
        desk.document.edit("Edit", plan -> plan.with(Plans.door("d2", 11, 2)));

        assertThat(playtest.transcript())
                .filteredOn(entry -> entry.voice() == Playtest.Voice.REVISION)
                .singleElement()
                .extracting(Playtest.Entry::text)
                .asString()
                .startsWith("Scullery\nYou are facing east.\nAhead (east) a closed door");
        assertThat(playtest.game().orElseThrow().state().world().carried()).containsExactly("l1");
        assertThat(playtest.trail()).hasSize(1);
    }

    @Test
    void thePlayerStaysWhereTheyStoodWhenTheRoomIsDividedAfresh() {
        desk.document.edit("Edit", plan -> plan.with(Plans.door("d2", 7, 4)).with(Plans.door("d3", 10, 4)));
        playtest.play("east");
        playtest.play("east");
        Point stood = playtest.stance().orElseThrow().at();

        desk.document.edit("Edit", plan -> plan.with(Plans.door("d4", 8.5, 4)));

        assertThat(playtest.stance().orElseThrow().at()).isEqualTo(stood);
        assertThat(playtest.game().orElseThrow().state().place()).isEqualTo("r2a3");
    }

    @Test
    void anEditThatIsUndoneLeavesThePlayerAndTheQuestAsTheyWere() {
        desk.document.add(Plans.quest(9, 1, Direction.WEST, "r1", 9));
        playtest.play("open door");
        GameState before = playtest.game().orElseThrow().state();

        desk.document.edit("Edit", plan -> plan.without(List.of("r2")));
        assertThat(playtest.transcript().get(3).text()).startsWith("“Errand” cannot be played");
        desk.document.undo();

        assertThat(playtest.game().orElseThrow().state()).isEqualTo(before);
        assertThat(playtest.questId()).contains("q1");
        assertThat(playtest.transcript()).hasSize(3);
    }

    @Test
    void deletingWhatThePlayerHoldsOrStandsInDoesNotEndTheGame() {
        playtest.play("take hat");
        playtest.play("east");

        desk.document.edit("Edit", plan -> plan.without(List.of("l1", "r2")));

        Game game = playtest.game().orElseThrow();
        assertThat(game.scene().place().roomName()).isEqualTo("Hall");
        assertThat(game.play("i")).isEqualTo("You are carrying nothing.");
    }

    @Test
    void steppingBackAndForwardReplaysAndANewCommandDropsWhatWasAhead() {
        Playtest playtest = new Desk(Plans.keyPuzzle()).session.playtest();
        List.of("north", "take key", "go to kitchen").forEach(playtest::play);
        List<Playtest.Entry> whole = List.copyOf(playtest.transcript());
        int strides = playtest.trail().size();
        playtest.step(-1);
        playtest.step(-1);
        assertThat(playtest.game().orElseThrow().state().world().carried()).isEmpty();
        playtest.step(1);
        playtest.step(1);
        assertThat(playtest.transcript()).isEqualTo(whole);
        assertThat(playtest.trail()).hasSize(strides).hasSizeGreaterThan(1);
        playtest.step(-1);
        playtest.play("wait");
        assertThat(playtest.canStep(1)).isFalse();
    }

    @Test
    void playCanBeginAnywhereAndThePromptCompletes() {
        Playtest playtest = new Desk(Plans.keyPuzzle()).session.playtest();
        playtest.startFrom(new Spot.At(0, new Point(1, 6)));
        Scene scene = playtest.game().orElseThrow().scene();
        assertThat(Completion.ofAll(scene).of("TA")).contains("take brass key");
        assertThat(Completion.ofAll(scene).of("go to v")).containsExactly("go to vault");
        assertThat(Completion.shared(Completion.ofAll(scene).of("face"))).isEqualTo("face ");
    }
}
