package dev.enfilade.drawing.elements;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.incremental.Lazy;
import dev.enfilade.space.repair.RoomFloor;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Finds where a label fits on one floor, when it reads in one direction. It works in a frame whose x axis is that direction, and tries
 * a lattice of places from the middle of the floor outwards.
 */
final class LabelSpace {
    /** The lattice has at most this many steps each way. */
    private static final int MOST_STEPS = 24;

    /** The least step of the lattice, in pixels. */
    private static final double FINEST = 3;

    /** How much it matters that a label keeps off something, from the least. */
    enum Weight {
        /** An overlay's symbol, or the edge of a rug. */
        OVERLAY,
        DOOR_SWING,
        THING,
        WALL
    }

    record Obstacle(Outline outline, Weight weight) {}

    /** An obstacle in this frame. Most are upright rectangles, for which the box says it all. */
    private record Turned(Box box, Outline outline, List<Segment> edges, boolean fillsBox, Weight weight) {
        boolean meets(Box label) {
            return box.meets(label)
                    && (fillsBox
                            || outline.contains(label.centre())
                            || edges.stream()
                                    .anyMatch(edge -> edge.within(label).isPresent()));
        }
    }

    private final RoomFloor floor;
    private final Point along;
    private final double scale;
    private final Box bounds;
    private final boolean fillsBounds;
    private final Lazy<Point> wanted;
    private final Lazy<List<Turned>> obstacles;

    /** A space within some range, which may be all of the floor. */
    LabelSpace(RoomFloor floor, Box range, Point along, double scale, Supplier<List<Obstacle>> obstacles) {
        this.floor = floor;
        this.along = along;
        this.scale = scale;
        Box whole = Box.of(floor.outline().shell().stream().map(this::inFrame).toList());
        boolean all = range.contains(floor.box());
        // However it is turned, a square of two thirds of the range stays within it.
        this.bounds = all ? whole : whole.intersection(Box.around(inFrame(range.centre()), range.width() / 3));
        this.fillsBounds = fills(floor.walls().area(), whole);
        this.wanted = new Lazy<>(() -> inFrame(all ? floor.outline().centroid() : range.centre()));
        this.obstacles =
                new Lazy<>(() -> obstacles.get().stream().map(this::turned).toList());
    }

    Point along() {
        return along;
    }

    /** How many pixels the floor reaches in the direction of reading. */
    double width() {
        return bounds.width() * scale;
    }

    /** Whether a label of some pixels is smaller than the floor both ways. */
    boolean mayHold(double width, double height) {
        return width < width() && height < bounds.height() * scale;
    }

    /** The middle of the free place for a label of some pixels that is nearest to the floor's own, off all that has some weight or more. */
    Optional<Point> place(double width, double height, Weight least) {
        Point half = new Point(width, height).times(0.5 / scale);
        double slackX = bounds.width() - 2 * half.x();
        double slackY = bounds.height() - 2 * half.y();
        if (!mayHold(width, height)) {
            return Optional.empty();
        }
        Point centroid = wanted.get();
        if (isFree(centroid, half, least)) {
            return Optional.of(onPlan(centroid));
        }
        int columns = steps(slackX);
        int rows = steps(slackY);
        Point best = null;
        double nearest = Double.POSITIVE_INFINITY;
        for (int column = 0; column < columns; column++) {
            for (int row = 0; row < rows; row++) {
                Point middle = new Point(
                        bounds.minX() + half.x() + slackX * (column + 0.5) / columns,
                        bounds.minY() + half.y() + slackY * (row + 0.5) / rows);
                double distance = middle.distance(centroid);
                if (distance < nearest - 1e-9 && isFree(middle, half, least)) {
                    best = middle;
                    nearest = distance;
                }
            }
        }
        return Optional.ofNullable(best).map(this::onPlan);
    }

    /** An odd number, so that the middle is among the places. */
    private int steps(double slack) {
        return (int) Math.min(MOST_STEPS, slack * scale / FINEST) | 1;
    }

    private boolean isFree(Point middle, Point half, Weight least) {
        Box label = Box.of(middle.minus(half), middle.plus(half));
        for (Turned obstacle : obstacles.get()) {
            if (obstacle.weight.compareTo(least) >= 0 && obstacle.meets(label)) {
                return false;
            }
        }
        if (fillsBounds) {
            return bounds.contains(label);
        }
        return floor.walls().contains(onPlan(middle))
                && floor.walls().edgesNear(Box.around(onPlan(middle), half.length())).stream()
                        .noneMatch(edge -> new Segment(inFrame(edge.from()), inFrame(edge.to()))
                                .within(label)
                                .isPresent());
    }

    private Turned turned(Obstacle obstacle) {
        Outline outline = obstacle.outline.map(this::inFrame);
        Box box = outline.box();
        boolean fillsBox = fills(outline.area(), box);
        return new Turned(box, outline, fillsBox ? List.of() : outline.edges(), fillsBox, obstacle.weight);
    }

    private static boolean fills(double area, Box box) {
        return box.width() * box.height() - area < 1e-4;
    }

    private Point inFrame(Point point) {
        return new Point(along.dot(point), along.cross(point));
    }

    private Point onPlan(Point point) {
        return along.times(point.x()).plus(along.left().times(point.y()));
    }
}
