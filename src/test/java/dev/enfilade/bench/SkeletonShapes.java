package dev.enfilade.bench;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** The outlines whose straight skeletons are timed. Each is the same every time. */
final class SkeletonShapes {
    private SkeletonShapes() {}

    static Outline named(String name) {
        Outline outline = switch (name) {
            case "crescent" -> crescent();
            case "star-100" -> star(100);
            case "star-1000" -> star(1000);
            case "comb-1000" -> comb(1000);
            case "pillars-100" -> pillaredHall(10);
            default -> throw new IllegalArgumentException("no shape is called " + name);
        };
        return outline.map(Point::rounded);
    }

    /** Half a ring of 20 m radius and 3 m width, with a corner every three degrees. */
    private static Outline crescent() {
        List<Point> corners = new ArrayList<>();
        for (int degrees = 0; degrees <= 180; degrees += 3) {
            corners.add(polar(20, degrees));
        }
        for (int degrees = 180; degrees >= 0; degrees -= 3) {
            corners.add(polar(17, degrees));
        }
        return Outline.of(corners);
    }

    /** Corners about a metre apart round a centre, each at 60 to 100% of the radius. */
    private static Outline star(int corners) {
        Random random = new Random(1);
        double radius = corners / 5.0;
        return Outline.of(IntStream.range(0, corners)
                .mapToObj(i ->
                        polar(radius * random.nextDouble(0.6, 1), 360 * (i + random.nextDouble(-0.3, 0.3)) / corners))
                .toList());
    }

    /** A corridor 2 m wide, with a tooth of uneven width and length every 4 m. */
    private static Outline comb(int corners) {
        Random random = new Random(1);
        int teeth = corners / 4;
        List<Point> shell = new ArrayList<>();
        for (int tooth = teeth - 1; tooth >= 0; tooth--) {
            double west = 4.0 * tooth;
            double east = west + random.nextDouble(1.6, 2.4);
            double tip = random.nextDouble(6, 12);
            shell.add(new Point(east, tooth == teeth - 1 ? 0 : 2));
            shell.add(new Point(east, tip));
            shell.add(new Point(west, tip));
            shell.add(new Point(west, tooth == 0 ? 0 : 2));
        }
        return Outline.of(shell);
    }

    /** A square hall with rows of pillars 0.6 m thick and 6 m apart, in which many events coincide. */
    private static Outline pillaredHall(int rows) {
        List<List<Point>> pillars = new ArrayList<>();
        for (int column = 1; column <= rows; column++) {
            for (int row = 1; row <= rows; row++) {
                pillars.add(Box.around(new Point(column, row).times(6), 0.3).corners());
            }
        }
        double side = 6.0 * (rows + 1);
        return new Outline(Outline.rectangle(0, 0, side, side).shell(), pillars);
    }

    private static Point polar(double radius, double degrees) {
        double angle = Math.toRadians(degrees);
        return new Point(Math.cos(angle), Math.sin(angle)).times(radius);
    }
}
