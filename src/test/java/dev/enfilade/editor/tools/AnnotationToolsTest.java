package dev.enfilade.editor.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.enfilade.Plans;
import dev.enfilade.drawing.Houses;
import dev.enfilade.drawing.PrintSettings;
import dev.enfilade.drawing.PrintedPage;
import dev.enfilade.drawing.Sheets;
import dev.enfilade.editor.Desk;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Dimension;
import dev.enfilade.plan.Note;
import org.junit.jupiter.api.Test;

class AnnotationToolsTest {
    private final Desk desk = new Desk(Houses.bungalow());

    private Dimension dimension() {
        return desk.get(Dimension.class, "m1");
    }

    private Note note() {
        return desk.get(Note.class, "t1");
    }

    @Test
    void aDimensionSnapsToTheOuterCornersAndItsLineLiesWhereTheThirdClickIs() {
        desk.click("Dimension", -0.4, -0.3, 9.55, -0.4, 4, -1.35);
        assertThat(dimension())
                .isEqualTo(new Dimension("m1", 0, "", new Point(-0.35, -0.35), new Point(9.5, -0.35), -1));
        assertThat(Sheets.texts(PrintedPage.of(Narration.of(desk.document.plan()), PrintSettings.USUAL, false)
                        .get(0)))
                .contains("9.85");
    }

    @Test
    void aDimensionBetweenTwoFacesIsSquareToThemInATurnedHouse() {
        Desk turned = new Desk(Houses.turned(Houses.bungalow(), 30));
        Point from = new Point(4.35, 1.5).turned(30);
        Point to = new Point(5.9, 1.7).turned(30);
        turned.drag("Dimension", from.x(), from.y(), to.x(), to.y());
        turned.type("Dimension", "30 cm");
        assertThat(turned.get(Dimension.class, "m1").line().length()).isCloseTo(1.65, within(1e-4));
        assertThat(turned.get(Dimension.class, "m1").offset()).isEqualTo(0.3);
    }

    @Test
    void draggingADimensionMovesItsLineAndItsHandlesMoveItsEnds() {
        desk.click("Dimension", -0.35, -0.35, 9.5, -0.35, 4, -1.35);
        desk.drag("Select", 3, -1.35, 3, -2.35);
        assertThat(dimension().offset()).isEqualTo(-2);
        desk.drag("Select", 9.5, -0.35, 2.95, -0.38);
        assertThat(dimension().points()).containsExactly(new Point(-0.35, -0.35), new Point(2.9, -0.35));
    }

    @Test
    void escapeAbandonsADimensionAndTwoClicksInOnePlaceMakeNone() {
        desk.click("Dimension", 2, 2, 2, 2, 3, 2);
        assertThat(desk.tool("Dimension").cancel()).isTrue();
        assertThat(desk.document.plan().all(Dimension.class)).isEmpty();
    }

    @Test
    void aDraggedNoteKeepsPointingAtItsWallWhileItsTextIsMoved() {
        desk.drag("Note", 9.55, 3, 12, 5);
        assertThat(desk.tool("Note").asksForName()).isTrue();
        desk.set("Text", "Render\non blockwork");
        desk.drag("Select", 12.6, 5, 13.6, 7);
        assertThat(note().at()).isEqualTo(new Point(13, 7));
        assertThat(note().at().plus(note().leader())).isEqualTo(new Point(9.5, 3));
        desk.drag("Select", 9.5, 3, 9.45, 1);
        assertThat(note().at().plus(note().leader())).isEqualTo(new Point(9.5, 1));
        assertThat(Sheets.texts(Sheets.page(desk.document.plan(), 0))).containsSubsequence("Render", "on blockwork");
    }

    @Test
    void aClickOnANoteEditsItAndMakesNoOther() {
        desk.click("Note", 2, 2, 2.1, 2);
        assertThat(desk.document.plan().all(Note.class)).containsExactly(new Note("t1", 0, "", new Point(2, 2), null));
    }

    @Test
    void notesAndDimensionsInARoomMoveWithIt() {
        Desk alone = new Desk(Plans.of(Plans.room("r1", "Shed", 0, 0, 6, 6)));
        alone.click("Dimension", 0, 1, 6, 1, 3, 1);
        alone.drag("Note", 1, 5, 3, 5);
        alone.drag("Select", 3, 3, 13, 3);
        assertThat(alone.get(Dimension.class, "m1").points()).containsExactly(new Point(10, 1), new Point(16, 1));
        assertThat(alone.get(Note.class, "t1")).isEqualTo(new Note("t1", 0, "", new Point(13, 5), new Point(-2, 0)));
    }
}
