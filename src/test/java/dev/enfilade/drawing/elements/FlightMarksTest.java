package dev.enfilade.drawing.elements;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Flights;
import dev.enfilade.Plans;
import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.LabelPlacement;
import dev.enfilade.drawing.LevelPicture;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.OverlayState;
import dev.enfilade.drawing.Typeface;
import dev.enfilade.drawing.Viewport;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Level;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.parts.FlightForm;
import dev.enfilade.plan.parts.FlightShape;
import dev.enfilade.plan.parts.StairAccess;
import dev.enfilade.space.analysis.Analysis;
import java.util.List;
import org.junit.jupiter.api.Test;

class FlightMarksTest {
    private static final Stairs STRAIGHT = Flights.of(FlightForm.STRAIGHT, 2, 2);

    private static List<Mark> marks(Stairs stairs, int level) {
        return FlightMarks.of(stairs, Flights.twoStoreys().with(stairs), level, 50);
    }

    private static List<String> words(Stairs stairs, int level) {
        return marks(stairs, level).stream()
                .filter(Mark.Text.class::isInstance)
                .map(mark -> ((Mark.Text) mark).text())
                .toList();
    }

    private static long lines(Stairs stairs, int level, DrawingStyle style) {
        return marks(stairs, level).stream()
                .filter(mark -> mark instanceof Mark.Line line && line.drawingStyle() == style)
                .count();
    }

    @Test
    void aFlightIsDashedBeyondItsCutAndSeenWholeFromAbove() {
        assertThat(lines(STRAIGHT, 0, DrawingStyle.OVERHEAD)).isPositive();
        assertThat(lines(STRAIGHT, 1, DrawingStyle.OVERHEAD)).isZero();
        assertThat(lines(STRAIGHT, 1, DrawingStyle.TREAD))
                .as("sixteen risers, less the two ends")
                .isEqualTo(14);
        assertThat(lines(STRAIGHT.withType(Stairs.Type.RAMP), 1, DrawingStyle.TREAD))
                .isZero();
    }

    @Test
    void ofTwoFlightsOverEachOtherBothArrowsShowOnTheLevelBetween() {
        for (FlightForm form : List.of(FlightForm.STRAIGHT, FlightForm.SPIRAL)) {
            Stairs lower = Flights.of(form, 3, 3);
            Stairs upper = lower.placed("s0", 1).withLevels(1, 2);
            Plan plan = Flights.twoStoreys()
                    .withAll(List.of(Plans.room("r3", "Attic", 0, 0, 10, 6).placed("r3", 2), upper, lower));
            List<Mark.Fill> fills = LevelPicture.of(Analysis.of(plan), 1, OverlayState.NONE)
                    .marks(new Viewport(new Point(5, 3), 50, 900, 900))
                    .stream()
                    .filter(Mark.Fill.class::isInstance)
                    .map(Mark.Fill.class::cast)
                    .toList();
            List<Mark.Fill> heads = fills.stream()
                    .filter(fill -> fill.drawingStyle() == DrawingStyle.FRAME
                            && fill.outline().shell().size() == 3)
                    .toList();
            assertThat(heads)
                    .hasSize(2)
                    .allSatisfy(head -> assertThat(fills.subList(fills.indexOf(head), fills.size()))
                            .noneMatch(later -> later.drawingStyle() == DrawingStyle.FLOOR
                                    && later.outline().contains(head.outline().centroid())));
        }
    }

    @Test
    void aNameKeepsOffWallsAndLeavesTheWordInPlace() {
        Viewport view = new Viewport(new Point(5, 3), 50, 900, 900);
        for (Stairs flight : List.of(
                Flights.along("s1", 2, 0.5, 6, 0.5),
                Flights.along("s1", 0.5, 1.2, 0.5, 5),
                Flights.along("s1", 5, 1.2, 5, 5))) {
            List<Mark> marks = LevelPicture.of(
                            Analysis.of(Flights.twoStoreys().with(flight.withName("service stairs"))),
                            0,
                            OverlayState.NONE)
                    .marks(view);
            List<LabelPlacement.Placed> placed = LabelPlacement.of(
                    marks,
                    view,
                    text -> Typeface.width(text.text(), text.style().size(), false));
            assertThat(placed).extracting(each -> each.text().text()).containsExactlyInAnyOrder("UP", "service stairs");
            assertThat(placed).allMatch(each -> new Box(0, 0, 10, 6).contains(Mark.extent(List.of(each.text()), 50)));
        }
    }

    @Test
    void eachClimbHasTheTreadsOfItsOwnStorey() {
        Stairs stairs = STRAIGHT.withTop(2);
        Plan plan = Flights.twoStoreys().with(stairs);
        Plan tall = plan.withLevel(Level.numbered(1).withHeight(3.4));
        assertThat(FlightMarks.of(stairs, tall, 0, 50)).isEqualTo(FlightMarks.of(stairs, plan, 0, 50));
        assertThat(treads(stairs, tall, 2)).hasSize(FlightShape.risersFor(3.4) - 2);
        assertThat(treads(stairs, tall, 1))
                .as("the first tread of the climb from the middle level, and the last of the climb to it")
                .startsWith(treads(stairs, tall, 2).get(0))
                .endsWith(treads(stairs, plan, 2).get(13));
    }

    private static List<Mark> treads(Stairs stairs, Plan plan, int level) {
        return FlightMarks.of(stairs, plan, level, 50).stream()
                .filter(mark -> mark instanceof Mark.Line line && line.drawingStyle() == DrawingStyle.TREAD)
                .toList();
    }

    @Test
    void theWordsSayWhichWayOneGoes() {
        assertThat(List.of(words(STRAIGHT.withTop(2), 0), words(STRAIGHT.withTop(2), 1), words(STRAIGHT.withTop(2), 2)))
                .containsExactly(List.of("UP"), List.of("UP", "DN"), List.of("DN"));
        assertThat(words(STRAIGHT.withAccess(StairAccess.ANY.withTravel(StairAccess.Travel.DOWN)), 0))
                .containsExactly("DN");
    }
}
