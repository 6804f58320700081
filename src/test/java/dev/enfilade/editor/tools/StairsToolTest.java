package dev.enfilade.editor.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.enfilade.Flights;
import dev.enfilade.Plans;
import dev.enfilade.editor.Desk;
import dev.enfilade.editor.edits.LevelEdits;
import dev.enfilade.editor.edits.PlanClipboard;
import dev.enfilade.editor.edits.SelectionEdits;
import dev.enfilade.editor.edits.StairEdits;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.parts.FlightForm;
import dev.enfilade.plan.parts.StairAccess;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StairsToolTest {
    private Desk desk = new Desk(Flights.twoStoreys());

    private Stairs stairs() {
        return desk.get(Stairs.class, "s1");
    }

    /** Drags through x and y in turn, a little at a time. */
    private void trace(String form, double... xy) {
        Tool tool = desk.tool("Stairs");
        tool.pickForm(form);
        tool.press(Desk.at(xy[0], xy[1]));
        for (int i = 2; i < xy.length; i += 2) {
            for (int step = 1; step <= 10; step++) {
                Point at = new Point(xy[i - 2], xy[i - 1]).part(new Point(xy[i], xy[i + 1]), step / 10.0);
                tool.drag(Desk.at(at.x(), at.y()));
                assertThat(tool.feedback()).isNotEmpty();
            }
        }
        tool.release(Desk.at(xy[xy.length - 2], xy[xy.length - 1]));
    }

    private void assertLine(double... xy) {
        assertThat(stairs().line()).isEqualTo(Flights.along("s1", xy).line());
    }

    @Test
    void aDragAlongAWallMakesAStraightFlightFlushWithIt() {
        trace("Straight", 2, 0, 6, 0.2);
        assertLine(2, 0.55, 6, 0.55);
        assertThat(desk.problems()).isEmpty();
    }

    @Test
    void aFlightFollowsAnObliqueWall() {
        desk = new Desk(
                Plans.of(Plans.room("r1", "Hall", Outline.rectangle(0, 0, 10, 6).map(corner -> corner.turned(22)))));
        Point foot = new Point(2, 0.4).turned(22);
        Point head = new Point(6, 0.7).turned(22);
        trace("Straight", foot.x(), foot.y(), head.x(), head.y());
        assertThat(stairs().line())
                .allSatisfy(point -> assertThat(point.turned(-22).y()).isCloseTo(0.55, within(1e-4)));
    }

    @Test
    void anLIsDrawnRoundACorner() {
        trace("L", 7, 0.5, 9.6, 0.4, 9.5, 3);
        assertLine(7, 0.55, 9.45, 0.55, 9.45, 3.05);
    }

    @Test
    void aUIsDrawnByWalkingItOrByDraggingToItsLanding() {
        trace("U", 3, 2, 6, 2, 6, 3.1, 4, 3.1);
        assertLine(3, 2, 6, 2, 6, 3.2, 4, 3.2);
        desk.document.undo();
        trace("U", 3, 3, 6, 2.5);
        assertLine(3, 3, 6, 3, 6, 1.8, 3, 1.8);
    }

    @Test
    void aSpiralIsDrawnOutFromItsPostAndWoundByItsHead() {
        trace("Spiral", 5, 3, 5.9, 3);
        assertThat(stairs().width()).isCloseTo(0.9, within(1e-9));
        assertThat(stairs().head()).isEqualTo(new Point(5, 2.5));
        desk.drag("Select", 5, 2.5, 4.5, 3);
        assertThat(stairs().head().distance(new Point(4.5, 3))).isLessThan(1e-4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Straight", "L", "U", "Spiral", "Steps", "Ramp", "Escalator", "Lift"})
    void aClickAnywhereInARoomGivesSomethingThatFits(String form) {
        desk.tool("Stairs").pickForm(form);
        for (Point at : List.of(new Point(0.2, 0.2), new Point(5, 3), new Point(9.7, 3), new Point(5, 5.8))) {
            desk.click("Stairs", at.x(), at.y());
            assertThat(stairs().withinLevel()).isEqualTo(form.equals("Steps") || form.equals("Ramp"));
            assertThat(desk.problems()).as("at " + at).noneMatch(code -> code.startsWith("stairs-"));
            desk.document.undo();
        }
    }

    @Test
    void aClickGivesALongerFlightUnderAHigherCeilingAndTurnsWhereAStraightOneWillNotFit() {
        desk.document.edit(
                "Raise", plan -> plan.withLevel(plan.level(0).orElseThrow().withHeight(3.6)));
        desk.click("Stairs", 2, 0.3);
        assertThat(StairEdits.pitch(stairs(), desk.document.plan()))
                .containsExactly("20 risers of 0.18 m", "treads of 0.26 m");
        desk = new Desk(Plans.of(
                Plans.room("r1", "Hall", 0, 0, 4, 4),
                Plans.room("r2", "Landing", 0, 0, 4, 4).placed("r2", 1)));
        desk.click("Stairs", 1, 0.5);
        assertThat(FlightForm.of(stairs().flight())).isEqualTo(FlightForm.L);
        assertThat(desk.problems()).isEmpty();
    }

    @Test
    void handlesMoveTheFootTheTurnAndTheHeadAndKeepTheTurnSquare() {
        desk = new Desk(Flights.twoStoreys().with(Flights.along("s1", 2, 2, 5, 2, 5, 4)));
        desk.click("Select", 3, 2);
        desk.drag("Select", 2, 2, 1, 2.05);
        desk.drag("Select", 5, 2, 6, 1.5);
        desk.drag("Select", 6, 4, 6, 4.5);
        assertLine(1, 1.5, 6, 1.5, 6, 4.5);
        assertThatThrownBy(() -> desk.set("Leg 2", "0.2")).hasMessage("that leaves no room for the landing");
    }

    @Test
    void theInspectorShapesPointStairsAndKeepsThemFlushAsTheyWiden() {
        desk = new Desk(Flights.twoStoreys().with(new Stairs("s1", 0, "", new Point(2, 0.6), 1, false, 1.1)));
        desk.select("s1");
        desk.set("Form", "Straight");
        assertLine(2, 0.55, 5.9, 0.55);
        desk.set("Form", "U-shaped");
        for (String width : List.of("1.4", "0.8")) {
            desk.set("Width", width);
            assertThat(stairs().box().minY()).isCloseTo(0, within(1e-6));
            assertThat(stairs().box().height()).isCloseTo(2 * stairs().width() + FlightForm.GAP, within(1e-6));
        }
        desk.set("Type", "Escalator");
        assertThat(stairs().access().travel()).isEqualTo(StairAccess.Travel.UP);
        desk.set("Type", "Lift");
        assertThat(stairs().flight()).isNull();
        assertThat(stairs().access()).isEqualTo(StairAccess.ANY);
    }

    @Test
    void aFlightTurnsFlipsAndIsCopiedAsAWhole() {
        desk = new Desk(Flights.twoStoreys().with(Flights.along("s1", 2, 2, 5, 2, 5, 5)));
        desk.select("s1");
        Box box = stairs().box();
        SelectionEdits.flip(desk.document, true);
        assertLine(5.5, 2, 2.5, 2, 2.5, 5);
        SelectionEdits.rotate(desk.document, 90);
        assertThat(stairs().box()).isEqualTo(box);
        PlanClipboard.duplicate(desk.document);
        assertThat(desk.get(Stairs.class, "s2").flight()).isEqualTo(stairs().flight());
    }

    @Test
    void stepsWithinALevelAreCopiedAndMovedWithIt() {
        trace("Steps", 4, 3, 5, 3);
        LevelEdits.copy(desk.document);
        LevelEdits.move(desk.document, true);
        assertThat(desk.document.plan().all(Stairs.class))
                .extracting(steps -> steps.level() + " to " + steps.top())
                .containsExactly("0 to 0", "2 to 2");
    }
}
