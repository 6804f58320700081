package dev.enfilade.editor.edits;

import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.snap.Snap;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.parts.FlightForm;
import dev.enfilade.plan.parts.FlightShape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lays flights out in a room: square to its walls, flush against those that are near, and clear of its doors. */
public final class StairPlacement {
    /** A flight whose middle is up to this many metres into a wall is taken to be meant for the room's side of it. */
    private static final double INTO_WALL = 0.3;

    /** A flight that is put down with a click goes to a wall that is within this many metres of its side. */
    private static final double CLICK_REACH = 0.4;

    /** A drag within this many degrees of the walls' direction follows them. */
    private static final double SQUARE_DEGREES = 10;

    private final Document document;
    private final Optional<Outline> room;
    private final Point axis;

    /** For the room that is at a point of a level. Where there is none, flights follow the grid. */
    public StairPlacement(Document document, int level, Point at) {
        this.document = document;
        this.room = roomAt(level, at);
        this.axis = room.flatMap(outline -> outline.edges().stream()
                        .filter(wall -> wall.length() > 0.5)
                        .min(Comparator.comparingDouble(wall -> wall.distance(at))))
                .map(Segment::direction)
                .orElse(new Point(0, 1));
    }

    private Optional<Outline> roomAt(int level, Point at) {
        return near(level, Box.around(at, INTO_WALL), Room.class)
                .map(each -> each.outline().oriented())
                .filter(outline -> outline.distance(at) <= INTO_WALL)
                .min(Comparator.comparingDouble(outline -> outline.distance(at)));
    }

    private <T> Stream<T> near(int level, Box box, Class<T> type) {
        return document.elements().near(box, element -> element.isOn(level) && type.isInstance(element)).stream()
                .map(type::cast);
    }

    /** The direction along or across the nearest wall that is closest to a vector. */
    public Point square(Point way) {
        return Collections.max(axes(), Comparator.comparingDouble(way::dot));
    }

    private List<Point> axes() {
        return List.of(axis, axis.times(-1), axis.left(), axis.left().times(-1));
    }

    /** The direction of a straight flight that is dragged along a vector: square to the walls, or else at a step of angle. */
    public Point heading(Point way) {
        Point square = square(way);
        return square.dot(way.unit()) > Math.cos(Math.toRadians(SQUARE_DEGREES))
                ? square
                : Point.towards(Snap.ANGLE_STEP * Math.rint(way.bearing() / Snap.ANGLE_STEP));
    }

    /**
     * A flight's line with each leg moved flush against a wall that it overlaps or is close to.
     *
     * @param reach how many metres of gap are closed
     */
    public List<Point> flush(List<Point> line, double width, double reach) {
        List<Point> moved = new ArrayList<>(line);
        for (int i = 0; i + 1 < moved.size(); i++) {
            Point shift = shiftToWall(new Segment(moved.get(i), moved.get(i + 1)), width, reach);
            List<Point> tried = new ArrayList<>(moved);
            // The first leg takes the rest with it, so that a U keeps its gap.
            for (int j = i; j < (i == 0 ? tried.size() : i + 2); j++) {
                tried.set(j, tried.get(j).plus(shift));
            }
            if (keepsItsTurns(moved, tried, width)) {
                moved = tried;
            }
        }
        return moved;
    }

    private Point shiftToWall(Segment leg, double width, double reach) {
        return room.stream()
                .flatMap(outline -> outline.edges().stream())
                .filter(wall -> Math.abs(wall.direction().cross(leg.direction())) < 0.002
                        && wall.nearest(leg.from()).distance(wall.nearest(leg.to())) > 0.1)
                .flatMap(wall -> {
                    double inside = wall.side(leg.at(0.5)) / wall.length();
                    return inside >= -INTO_WALL && inside <= width / 2 + reach
                            ? Stream.of(wall.outward().times(inside - width / 2))
                            : Stream.empty();
                })
                .min(Comparator.comparingDouble(Point::length))
                .orElse(Point.ORIGIN);
    }

    /** Whether a line that has been reshaped still has room for each of its landings. */
    static boolean keepsItsTurns(List<Point> before, List<Point> after, double width) {
        List<Segment> old = Segment.along(before);
        List<Segment> legs = Segment.along(after);
        return IntStream.range(0, legs.size()).allMatch(i -> {
            double least = i == 0 || i == legs.size() - 1 ? width / 2 : width;
            return legs.get(i).to().minus(legs.get(i).from()).dot(old.get(i).direction())
                    >= Math.min(least, old.get(i).length()) - 1e-6;
        });
    }

    /** The metres of slope that make stairs, a ramp or an escalator comfortable for what they climb. */
    public static double usualSlope(Stairs stairs, Plan plan) {
        double rise = stairs.rise(plan);
        return switch (stairs.type()) {
            case STAIRS, LIFT -> FlightShape.GOING * (stairs.withinLevel() ? 3 : FlightShape.risersFor(rise) - 1);
            // One in twelve, for a wheelchair.
            case RAMP -> 12 * (stairs.withinLevel() ? 0.3 : rise);
            // Thirty degrees, with a level plate at each end.
            case ESCALATOR -> Math.rint(10 * (rise * Math.sqrt(3) + 1.6)) / 10;
        };
    }

    /**
     * Some stairs with a comfortable flight whose foot is as near to theirs as the room allows. It has the first of some forms
     * that fits, and failing that the one that comes nearest to fitting.
     */
    public Stairs fitted(Stairs stairs, List<FlightForm> forms, boolean leftFirst) {
        record Trial(Stairs stairs, int faults, double cost) {}
        double slope = usualSlope(stairs, document.plan());
        List<Trial> trials = new ArrayList<>();
        for (FlightForm form : forms) {
            for (Point heading : axes()) {
                for (boolean left : form == FlightForm.STRAIGHT ? List.of(true) : List.of(leftFirst, !leftFirst)) {
                    boolean spiral = form == FlightForm.SPIRAL;
                    List<Point> line = slidInside(
                            stairs.along(form.line(stairs.at(), heading, left, stairs.width(), slope), spiral));
                    Stairs tried = stairs.along(spiral ? line : flush(line, stairs.width(), CLICK_REACH), spiral);
                    double across = Math.abs(heading.cross(axis));
                    trials.add(new Trial(
                            tried,
                            faults(tried),
                            100 * forms.indexOf(form) + tried.at().distance(stairs.at()) + across));
                }
            }
            if (trials.stream().anyMatch(trial -> trial.faults == 0)) {
                break;
            }
        }
        return Collections.min(
                        trials,
                        Comparator.comparingInt(Trial::faults).thenComparingLong(trial -> Math.round(100 * trial.cost)))
                .stairs;
    }

    /** A flight's line, moved until it and the floor at its ends are within the room's length and breadth. */
    private List<Point> slidInside(Stairs stairs) {
        FlightShape shape = stairs.shape().orElseThrow();
        List<Point> needed = Stream.of(shape.footprint(), shape.steppingRoom(false), shape.steppingRoom(true))
                .flatMap(outline -> outline.shell().stream())
                .toList();
        Point shift = room.map(outline ->
                        slide(needed, outline.shell(), axis).plus(slide(needed, outline.shell(), axis.left())))
                .orElse(Point.ORIGIN);
        return shape.line().stream().map(shift::plus).toList();
    }

    private static Point slide(List<Point> needed, List<Point> corners, Point way) {
        DoubleSummaryStatistics has = corners.stream().mapToDouble(way::dot).summaryStatistics();
        DoubleSummaryStatistics needs = needed.stream().mapToDouble(way::dot).summaryStatistics();
        double forward = has.getMin() - needs.getMin();
        double back = has.getMax() - needs.getMax();
        return way.times(forward > back + 1e-6 ? 0 : Math.max(forward, Math.min(0, back)));
    }

    /** How much is wrong with where a flight stands. Leaving the room counts most. */
    int faults(Stairs stairs) {
        Outline footprint = stairs.footprint();
        Box reach = footprint.box().grown(FlightShape.STEPPING_ROOM);
        long doors = Stream.of(stairs.level(), stairs.top())
                .distinct()
                .flatMap(level -> near(level, reach, Door.class))
                .filter(door -> footprint.distance(door.at()) < FlightShape.STEPPING_ROOM)
                .count();
        long others = near(stairs.level(), reach, Stairs.class)
                .filter(other -> !other.id().equals(stairs.id())
                        && !Polygons.intersection(footprint, other.footprint()).isEmpty())
                .count();
        boolean leaves = room.filter(outline -> !holds(outline, footprint)).isPresent();
        boolean leavesAbove = roomAt(stairs.top(), stairs.lastStep())
                .filter(outline -> !holds(outline, footprint))
                .isPresent();
        return (int) (doors + others)
                + (leaves ? 4 : 0)
                + (leavesAbove ? 1 : 0)
                + (hasRoomAt(stairs, false) ? 0 : 1)
                + (hasRoomAt(stairs, true) ? 0 : 1);
    }

    /** Whether there is floor enough at an end of a flight. Where no room has been drawn above yet, the one below stands for it. */
    private boolean hasRoomAt(Stairs stairs, boolean atHead) {
        Outline needed = stairs.shape().orElseThrow().steppingRoom(atHead);
        return (atHead ? roomAt(stairs.top(), needed.centroid()).or(() -> room) : room)
                .map(outline -> holds(outline, needed))
                .orElse(true);
    }

    private static boolean holds(Outline room, Outline shape) {
        return shape.shell().stream().allMatch(corner -> room.distance(corner) < 0.01)
                && room.corners().stream()
                        .noneMatch(corner -> shape.contains(corner)
                                && shape.edges().stream().allMatch(edge -> edge.distance(corner) > 0.01));
    }
}
