package dev.enfilade.editor.writing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.enfilade.Plans;
import dev.enfilade.editor.Desk;
import dev.enfilade.editor.session.Playtest;
import dev.enfilade.game.engine.Game;
import dev.enfilade.game.engine.GameState;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Level;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.Window;
import dev.enfilade.text.RefusalException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class WritingTest {
    private static final Plan HOUSE = Plans.twoRooms()
            .withAll(List.of(
                    Plans.thing("l1", "clock", 1, 1),
                    new Window("w1", 0, new Point(2, 4), 1),
                    new Window("w2", 0, new Point(4, 4), 1),
                    new Window("w3", 0, new Point(0, 2), 1)));

    private final Desk desk = new Desk(HOUSE);
    private final Draft draft = new Draft(desk.document);

    private void write(String id, String text) {
        desk.select(id);
        draft.write(text);
    }

    private List<String> preview() {
        Draft.Page page = draft.page().orElseThrow();
        return Preview.of(desk.session.live().narration(), page.id(), page.passage()).stream()
                .map(Preview.Line::text)
                .toList();
    }

    private void add(Element... elements) {
        desk.document.edit("Add", plan -> plan.withAll(List.of(elements)));
    }

    private String step(boolean forward) {
        draft.stepRoom(forward, desk.session.live().analysis());
        return draft.page().orElseThrow().id();
    }

    @Test
    void aBurstOfTypingIsOneUndoStep() {
        write("r1", "C");
        draft.write("Cold ");
        draft.write("Cold tiles.");
        draft.endBurst();
        draft.write("Cold tiles. Dust.");
        write("r2", "Warm.");
        desk.document.undo();
        assertThat(desk.get(Room.class, "r2").description()).isEmpty();
        assertThat(desk.get(Room.class, "r1").description()).isEqualTo("Cold tiles. Dust.");
        desk.document.undo();
        assertThat(desk.get(Room.class, "r1").description()).isEqualTo("Cold tiles.");
        desk.document.undo();
        assertThat(desk.document.plan()).isEqualTo(HOUSE);
        assertThat(desk.document.undoName()).isEmpty();
    }

    @Test
    void everyPassageOfEverySampleIsReadBackAndReachesThePreview() {
        for (Path sample : List.of(Plans.ADVENTURE, Plans.PUZZLE, Plans.HOUSE)) {
            Narration narration = Narration.of(Plans.read(sample));
            for (Element element : narration.plan().all(Element.class).toList()) {
                for (Passage passage : Passage.of(element)) {
                    Element written = passage.write(element, "Quite unmistakable.");
                    assertThat(passage.read(written)).isEqualTo("Quite unmistakable.");
                    assertThat(passage.write(written, passage.read(element))).isEqualTo(element);
                    assertThat(Preview.of(
                                    narration.update(narration.plan().with(written), Work.TO_THE_END),
                                    element.id(),
                                    passage))
                            .as("%s of %s in %s", passage, element, sample)
                            .anyMatch(line -> line.text().contains("Quite unmistakable."));
                }
            }
        }
    }

    @Test
    void aRoomIsPreviewedAsTheGameTellsItWithoutMovingThePlayer() {
        Playtest playtest = desk.session.playtest();
        playtest.play("wait");
        GameState before = playtest.game().orElseThrow().state();
        List<Playtest.Entry> transcript = List.copyOf(playtest.transcript());
        write("r2", "Pans hang in rows.");
        draft.turnTo(Passage.FIRST_ENTRY);
        draft.write("A cat bolts.");
        String look = Game.describe(
                desk.session.live().narration().story(),
                desk.session
                        .live()
                        .analysis()
                        .areaAt(new Spot.In("r2"))
                        .orElseThrow()
                        .id(),
                Direction.NORTH);
        assertThat(look).startsWith("Kitchen\nPans hang in rows.\n");
        assertThat(String.join("\n", preview())).isEqualTo(look + "\nA cat bolts.");
        assertThat(playtest.game().orElseThrow().state()).isEqualTo(before);
        assertThat(playtest.transcript()).isEqualTo(transcript);
    }

    @Test
    void thingsDoorsAndWindowsAreExamined() {
        write("l1", "It has stopped.");
        assertThat(preview()).startsWith("Hall").endsWith("examine clock", "It has stopped.");
        write("d1", "Green baize.");
        assertThat(preview()).containsSequence("examine door", "Green baize.");
        write("w1", "Cracked.");
        write("w3", "Barred.");
        assertThat(preview()).endsWith("Barred.");
        write("w2", "Frosted.");
        assertThat(preview()).endsWith("Cracked. Frosted.");
    }

    @Test
    void thePreviewSaysWhenAPlayerWouldNotReadTheTextAtOnce() {
        add(Plans.hidden(Plans.thing("l2", "coin", 2, 2)), Plans.thing("l3", "moon", 300, -300));
        write("l2", "Bent.");
        assertThat(preview()).endsWith("Once the player has found it:", "examine coin", "Bent.");
        write("l3", "Full.");
        assertThat(preview()).containsExactly("No player can see this from anywhere, so nobody reads its text.");
        add(Plans.anchor("a1", "hearth", 8, 2, 20));
        write("r2", "Pans.");
        assertThat(preview()).contains("Pans.");
        write("a1", "Embers.");
        desk.select("r2");
        assertThat(preview()).contains("Embers.").last().asString().startsWith("Every part of this room");
    }

    @Test
    void nextRoomGoesLevelByLevelAndRoundAgain() {
        desk.document.edit(
                "Add",
                plan -> plan.withLevel(Level.numbered(-1))
                        .with(Plans.room("r3", "Cellar", 0, 0, 4, 4).placed("r3", -1)));
        assertThat(List.of(step(true), step(true), step(true))).containsExactly("r1", "r2", "r3");
        assertThat(desk.document.level()).isEqualTo(-1);
        assertThat(step(false)).isEqualTo("r2");
        desk.select("l1");
        assertThat(step(true)).isEqualTo("r2");
    }

    @Test
    void roomsComeInTheOrderOfTheirNumbers() {
        add(Plans.room("r3", "Room 10", 0, 4, 4, 8), Plans.room("r4", "Room 9", 4, 4, 8, 8));
        desk.select("r2");
        assertThat(List.of(step(true), step(true), step(true))).containsExactly("r4", "r3", "r1");
    }

    @Test
    void subjectsAreCalledByTheirRoomsAndTheDescribedAreSkipped() {
        write("w2", "Frosted.");
        List<Subject> all = Subject.all(desk.session.live().analysis(), Work.TO_THE_END);
        assertThat(all)
                .contains(
                        new Subject("r1", Subject.Sort.PLACES, "Hall", "", false),
                        new Subject("d1", Subject.Sort.OPENINGS, "Door between Hall and Kitchen", "", false),
                        new Subject("l1", Subject.Sort.THINGS, "Clock", "Hall", false))
                .hasSize(7);
        assertThat(all).filteredOn(Subject::described).extracting(Subject::id).containsExactly("w2");
        List<Subject> windows =
                all.stream().filter(subject -> subject.id().startsWith("w")).toList();
        write("w1", "Cracked.");
        draft.stepUndescribed(windows);
        assertThat(desk.document.selectedIds()).containsExactly("w3");
        draft.write("Barred.");
        assertThatThrownBy(() -> draft.stepUndescribed(windows)).isInstanceOf(RefusalException.class);
    }
}
