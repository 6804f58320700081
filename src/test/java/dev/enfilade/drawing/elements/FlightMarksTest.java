package dev.enfilade.drawing.elements;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Flights;
import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.parts.FlightForm;
import dev.enfilade.plan.parts.StairAccess;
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
    void theWordsSayWhichWayOneGoes() {
        assertThat(List.of(words(STRAIGHT.withTop(2), 0), words(STRAIGHT.withTop(2), 1), words(STRAIGHT.withTop(2), 2)))
                .containsExactly(List.of("UP"), List.of("UP", "DN"), List.of("DN"));
        assertThat(words(STRAIGHT.withAccess(StairAccess.ANY.withTravel(StairAccess.Travel.DOWN)), 0))
                .containsExactly("DN");
    }
}
