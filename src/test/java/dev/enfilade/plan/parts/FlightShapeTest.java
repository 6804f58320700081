package dev.enfilade.plan.parts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.enfilade.Flights;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.plan.Stairs;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class FlightShapeTest {
    @ParameterizedTest
    @CsvSource({"STRAIGHT, 3.9", "L, 4.64", "U, 5.74", "SPIRAL, 2.568"})
    void theFootprintIsTheTreadsAndTheLandings(FlightForm form, double area) {
        Stairs stairs = Flights.of(form, 2, 2);
        assertThat(Polygons.isValid(stairs.footprint())).isTrue();
        assertThat(stairs.footprint().area()).isCloseTo(area, within(0.005));
        assertThat(stairs.box().grown(1e-5).contains(stairs.footprint().box())).isTrue();
    }

    @ParameterizedTest
    @EnumSource(FlightForm.class)
    void aUsualFlightHasSixteenRisersAndFreeFloorAtBothEnds(FlightForm form) {
        Stairs stairs = Flights.of(form, 2, 2);
        FlightShape shape = stairs.shape().orElseThrow();
        assertThat(FlightForm.of(stairs.flight())).isEqualTo(form);
        assertThat(shape.risers(shape.going(2.8))).hasSize(16);
        for (boolean atHead : List.of(false, true)) {
            assertThat(Polygons.intersection(shape.steppingRoom(atHead), shape.footprint()))
                    .allMatch(part -> part.area() < 1e-4);
        }
    }

    @Test
    void aLandingIsSquareAndHasNoTreads() {
        assertThat(Flights.along("s1", 0, 0, 3, 0, 3, 2).shape().orElseThrow().runs())
                .containsExactly(new FlightShape.Run(0, 2.5), new FlightShape.Run(3.5, 5));
    }

    @Test
    void theLandingOfAUReachesAcrossItsGap() {
        assertThat(Flights.along("s1", 0, 0, 3, 0, 3, 1.3, 0, 1.3)
                        .shape()
                        .orElseThrow()
                        .runs())
                .hasSize(2);
    }

    @Test
    void aSpiralOfAWholeTurnCoversItsCircle() {
        Point post = new Point(4, 3);
        FlightShape shape = new FlightShape(FlightForm.arc(post, new Point(4.5, 3), -400), 0.9, true);
        assertThat(shape.post().orElseThrow().distance(post)).isLessThan(1e-6);
        assertThat(shape.turnsLeft()).isFalse();
        assertThat(shape.footprint().area()).isCloseTo(Math.PI * 0.95 * 0.95, within(0.05));
    }

    @Test
    void aLineThatDoublesBackOrIsNoArcStillHasAFootprint() {
        assertThat(Flights.along("s1", 0, 0, 3, 0, 1, 0).footprint().area()).isGreaterThanOrEqualTo(3);
        assertThat(new FlightShape(List.of(Point.ORIGIN, new Point(1, 0), new Point(2, 0)), 1, true)
                        .footprint()
                        .area())
                .isCloseTo(2, within(1e-6));
    }
}
