package dev.enfilade.formats.dxf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DxfCurvesTest {
    @TempDir
    Path folder;

    private List<Point> points(String groups) throws Exception {
        return new Sketch(folder).add(groups).points();
    }

    private static void assertRound(List<Point> points, double radius, double turns, double tolerance) {
        assertThat(points).allSatisfy(point -> assertThat(point.length()).isCloseTo(radius, within(tolerance)));
        assertThat(Polylines.length(points)).isCloseTo(turns * 2 * Math.PI * radius, withinPercentage(0.5));
    }

    @ParameterizedTest
    @CsvSource({
        "ARC 40 3 50 0 51 360, 1",
        "ARC 40 3 50 -180 51 180, 1",
        "ARC 40 3 50 90 51 450.0001, 1",
        "ARC 40 3 50 270 51 0, 0.25",
        "CIRCLE 40 3, 1",
        "ELLIPSE 11 3 21 0 40 1 41 0 42 6.2832, 1",
        "ELLIPSE 11 0 21 3 40 1 41 0 42 6.28, 1",
        "ELLIPSE 11 3 21 0 40 1 41 4.712389 42 1.570796, 0.5",
        "SPLINE 71 2 40 0 40 0 40 0 40 1 40 1 40 1 41 1 41 0.70710678 41 1 10 3 20 0 10 3 20 3 10 0 20 3, 0.25",
        "POLYLINE 70 3 0 VERTEX 10 3 20 0 42 1 0 VERTEX 70 1 10 -3 20 0 42 1 0 SEQEND, 1"
    })
    void aCircleIsRoundHoweverItIsWritten(String groups, double turns) throws Exception {
        assertRound(points("0 " + groups), 3, turns, 1e-5);
    }

    private static String hexagon(int code) {
        return IntStream.range(0, 6)
                .mapToObj(i -> new Point(6, 0).turned(60 * i))
                .map(corner -> " " + code + " " + corner.x() + " " + (code + 10) + " " + corner.y())
                .collect(Collectors.joining());
    }

    @Test
    void aClosedSplinePassesSmoothlyThroughItsFitPoints() throws Exception {
        List<Point> points = points("0 SPLINE 70 1" + hexagon(11));
        assertRound(points, 6, 1, 0.03);
        assertThat(points).contains(new Point(-6, 0));
    }

    /** A uniform cubic passes through a sixth of each neighbour and two thirds of the control point: 5 from the centre. */
    @ParameterizedTest
    @ValueSource(strings = {"", "40 0 40 1 40 2 40 3 40 4 40 5 40 6"})
    void aPeriodicSplineWrapsRound(String knots) throws Exception {
        assertRound(points("0 SPLINE 70 3 71 3 " + knots + hexagon(10)), 5, 1, 0.03);
    }

    @Test
    void anOpenSplineFollowsItsTangentsOrEndsStraight() throws Exception {
        assertThat(points("0 SPLINE 12 0 22 1 13 0 23 -1 11 0 21 0 11 8 21 0")).contains(new Point(4, 2));
        assertThat(points("0 SPLINE 11 0 21 0 11 4 21 3 11 8 21 0")).contains(new Point(2, 2.0625));
    }

    @Test
    void aSplineWithTooFewKnotsIsRefused() {
        assertThatThrownBy(() -> points("0 SPLINE 71 3 40 0 40 1" + hexagon(10)))
                .hasMessageContainingAll("SPLINE at line", "2 knots where it needs 10");
    }

    @Test
    void theFrameOfASplineFitPolylineIsNotDrawn() throws Exception {
        String frame =
                "0 POLYLINE 70 4 75 5 0 VERTEX 70 16 10 0 20 0 0 VERTEX 70 16 10 2 20 4 0 VERTEX 70 16 10 4 20 0";
        assertThat(points(frame + " 0 VERTEX 70 8 10 0 20 0 0 VERTEX 70 8 10 2 20 2 0 VERTEX 70 8 10 4 20 0 0 SEQEND"))
                .containsExactly(new Point(0, 0), new Point(2, 2), new Point(4, 0));
        assertThat(points(frame + " 0 SEQEND")).contains(new Point(2, 2)).doesNotContain(new Point(2, 4));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "POLYLINE 70 64 0 VERTEX 70 192 0 VERTEX 70 192 10 4 0 VERTEX 70 192 10 4 20 3 0 VERTEX 70 192 20 3"
                        + " 0 VERTEX 70 128 71 1 72 2 73 -3 0 VERTEX 70 128 71 -1 72 4 73 3",
                "POLYLINE 70 16 71 2 72 3 0 VERTEX 0 VERTEX 10 2 0 VERTEX 10 4"
                        + " 0 VERTEX 20 3 0 VERTEX 10 2 20 3 0 VERTEX 10 4 20 3",
                "POLYLINE 70 17 71 4 72 2 0 VERTEX 0 VERTEX 30 2 0 VERTEX 10 4 0 VERTEX 10 4 30 2"
                        + " 0 VERTEX 10 4 20 3 0 VERTEX 10 4 20 3 30 2 0 VERTEX 20 3 0 VERTEX 20 3 30 2",
                "MESH 92 4 10 0 20 0 10 4 20 0 10 4 20 3 10 0 20 3 93 8 90 3 90 0 90 1 90 2 90 3 90 0 90 2 90 3 94 0"
            })
    void aMeshGivesItsOutlineWithoutSeams(String groups) throws Exception {
        assertThat(new Sketch(folder)
                        .add("0 " + groups).strokes().stream()
                                .mapToDouble(stroke -> Polylines.length(stroke.points()))
                                .sum())
                .as("the perimeter of 4 by 3")
                .isEqualTo(2 * (4 + 3));
    }

    @ParameterizedTest
    @CsvSource({
        "LWPOLYLINE 10 0 20 0 10 2 20 1 230 -1, -2, 1",
        "LINE 11 2 21 1 230 -1, 2, 1",
        "LWPOLYLINE 38 5 10 0 20 0 10 2 20 1 210 1 220 0 230 0, 5, 2",
        "ARC 10 5 40 1 50 0 51 90 230 -1, -5, 1",
        "POLYLINE 70 8 230 -1 0 VERTEX 0 VERTEX 10 2 20 1, 2, 1",
        "ELLIPSE 10 5 11 2 40 0.5 41 0 42 1.57079632679 230 -1, 5, -1",
        "INSERT 2 B 10 10 20 0, 12, 1",
        "INSERT 2 B 10 10 41 -2 42 3, 6, 3",
        "INSERT 2 B 10 10 230 -1, -12, 1",
        "INSERT 2 B 41 2 50 90 70 3 71 2 44 10 45 5, -6, 24",
        "INSERT 2 Outer 50 90, -1, -3",
        "INSERT 2 B 30 4 210 0 220 -1 230 0, 2, -4"
    })
    void anEntityEndsWhereItsAxesPutIt(String groups, double x, double y) throws Exception {
        assertThat(new Sketch(folder)
                        .block("B", "10 7 20 7" + Sketch.line("0", 7, 7, 9, 8))
                        .block("Outer", "0 INSERT 2 b 10 1 230 -1")
                        .add("0 " + groups)
                        .points())
                .last()
                .isEqualTo(new Point(x, y));
    }
}
