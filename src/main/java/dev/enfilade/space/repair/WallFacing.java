package dev.enfilade.space.repair;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Wall;
import dev.enfilade.plan.settings.WallSettings;
import dev.enfilade.space.repair.WallFace.Facing;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Cuts one edge of a floor into {@link WallFace}s, by looking straight out from it. Where another edge faces it within
 * {@link WallSettings#THICKEST}, the wall fills the gap. Elsewhere it is an outer wall.
 */
final class WallFacing {
    /** Edges face each other if their normals are within about 30 degrees of opposite. */
    private static final double OPPOSITE = -0.85;

    /** A stretch's line may lie this many metres outside the wall that it speaks of. */
    private static final double ASTRAY = 0.06;

    private static final double SPECK = 1e-4;
    private static final double RAILING = 0.05;
    private static final double GLASS = 0.08;

    /** Something that runs beside the edge, in the edge's own frame: x along it, and y out from it. */
    private record Beside<T>(T what, Point from, Point to) {

        boolean isSlanting() {
            return Math.abs(to.y() - from.y()) > 0.02 * (to.x() - from.x());
        }

        double depthAt(double along) {
            return from.y() + (to.y() - from.y()) * (along - from.x()) / (to.x() - from.x());
        }
    }

    /** Goes along the edge, keeping only what is beside it there. */
    private static final class Sweep<T> {
        private final Deque<Beside<T>> ahead;
        private final List<Beside<T>> abreast = new ArrayList<>();

        Sweep(List<Beside<T>> all) {
            this.ahead = all.stream()
                    .sorted(Comparator.comparingDouble(each -> each.from.x()))
                    .collect(Collectors.toCollection(ArrayDeque::new));
        }

        /** It is asked for points that are further and further along. */
        @Nullable
        Beside<T> nearestAt(double along) {
            while (!ahead.isEmpty() && ahead.element().from.x() <= along) {
                abreast.add(ahead.remove());
            }
            abreast.removeIf(each -> each.to.x() < along);
            return abreast.isEmpty()
                    ? null
                    : Collections.min(abreast, Comparator.comparingDouble(each -> each.depthAt(along)));
        }
    }

    private final Segment edge;
    private final Point way;
    private final Point outward;
    private final double length;
    private final WallSettings settings;
    private final List<Beside<String>> rooms = new ArrayList<>();
    private final List<Beside<Wall>> stretches = new ArrayList<>(0);

    private WallFacing(Segment edge, WallSettings settings) {
        this.edge = edge;
        this.way = edge.direction();
        this.outward = edge.outward();
        this.length = edge.length();
        this.settings = settings;
    }

    /**
     * The faces, in order along the edge.
     *
     * @param floors those nearby, the edge's own among them
     */
    static List<WallFace> of(
            String floorId, Segment edge, List<RoomFloor> floors, List<Wall> stretches, WallSettings settings) {
        WallFacing facing = new WallFacing(edge, settings);
        Box reach = edge.box().grown(WallSettings.THICKEST + SPECK);
        for (RoomFloor floor : floors) {
            for (Segment other : floor.box().meets(reach) ? floor.walls().edgesNear(reach) : List.<Segment>of()) {
                if (other.direction().dot(facing.way) < OPPOSITE) {
                    // Neighbours may overlap by a sliver. A floor's own edge that is behind this one is only the other
                    // side of a sharp corner.
                    facing.add(facing.rooms, floor.id(), other, floor.id().equals(floorId) ? 0 : WallFace.HAIRLINE);
                }
            }
        }
        for (Wall stretch : stretches) {
            for (Segment leg : stretch.legs()) {
                if (Math.abs(leg.direction().dot(facing.way)) > -OPPOSITE) {
                    facing.add(facing.stretches, stretch, leg, ASTRAY);
                }
            }
        }
        return facing.faces();
    }

    private <T> void add(List<Beside<T>> list, T what, Segment line, double inside) {
        new Segment(local(line.from()), local(line.to()))
                .within(new Box(0, -inside, length, WallSettings.THICKEST + SPECK))
                .filter(part -> part.length() > SPECK)
                .ifPresent(part -> list.add(
                        part.from().x() < part.to().x()
                                ? new Beside<>(what, part.from(), part.to())
                                : new Beside<>(what, part.to(), part.from())));
    }

    private Point local(Point point) {
        Point offset = point.minus(edge.from());
        return new Point(offset.dot(way), offset.dot(outward));
    }

    private List<WallFace> faces() {
        double[] cuts = Stream.concat(rooms.stream(), stretches.stream())
                .flatMapToDouble(
                        beside -> DoubleStream.of(beside.from().x(), beside.to().x()))
                .filter(cut -> cut < length - SPECK)
                .sorted()
                .toArray();
        List<WallFace> faces = new ArrayList<>();
        Sweep<String> roomSweep = new Sweep<>(rooms);
        Sweep<Wall> stretchSweep = new Sweep<>(stretches);
        double start = 0;
        for (int i = 0; i <= cuts.length; i++) {
            double end = i < cuts.length ? cuts[i] : length;
            if (end > start + SPECK || i == cuts.length) {
                double middle = (start + end) / 2;
                append(faces, face(start, end, roomSweep.nearestAt(middle), stretchSweep.nearestAt(middle)));
                start = end;
            }
        }
        return withJunctions(faces);
    }

    /** Adds a face, or lengthens the last one if nothing but a cut parts them. */
    private static void append(List<WallFace> faces, WallFace face) {
        WallFace last = faces.isEmpty() ? null : faces.get(faces.size() - 1);
        if (last != null
                && Objects.equals(last.across(), face.across())
                && Objects.equals(last.stretch(), face.stretch())) {
            WallFace both = last.withLine(
                            new Segment(last.line().from(), face.line().to()))
                    .withToDepth(face.toDepth());
            double between = both.thicknessAt(face.line().from());
            if (Math.abs(between - last.toDepth()) < SPECK && Math.abs(between - face.fromDepth()) < SPECK) {
                faces.set(faces.size() - 1, both);
                return;
            }
        }
        faces.add(face);
    }

    private WallFace face(double start, double end, @Nullable Beside<String> room, @Nullable Beside<Wall> beside) {
        double middle = (start + end) / 2;
        Segment line = new Segment(edge.at(start / length), edge.at(end / length));

        boolean inTheWall = room != null && beside != null && beside.depthAt(middle) <= room.depthAt(middle) + ASTRAY;
        // A railing that bends towards the house is no part of the house's wall, so each side keeps an outer wall of
        // its own.
        boolean parting = room != null
                && beside != null
                && inTheWall
                && beside.what.form() != Wall.Form.SOLID
                && room.isSlanting()
                && room.depthAt(middle) > settings.outer() + ASTRAY;
        if (room != null && !parting) {
            return new WallFace(
                    line,
                    Facing.ROOM,
                    room.what,
                    Math.max(0, room.depthAt(start)),
                    Math.max(0, room.depthAt(end)),
                    beside != null && inTheWall ? beside.what : null);
        }
        Wall stretch =
                beside != null && beside.depthAt(middle) <= Math.max(settings.outer(), beside.what.thickness()) + ASTRAY
                        ? beside.what
                        : null;
        double depth = outerThickness(stretch);
        return new WallFace(line, Facing.OUTSIDE, null, depth, depth, stretch);
    }

    private double outerThickness(@Nullable Wall stretch) {
        if (stretch == null) {
            return settings.outer();
        }
        boolean own = stretch.thickness() > 0;
        return switch (stretch.form()) {
            case SOLID -> own ? stretch.thickness() : settings.outer();
            case GLASS -> own ? stretch.thickness() : GLASS;
            case RAILING -> own ? stretch.thickness() : RAILING;
            case OPEN -> 0;
        };
    }

    /** A short part between two rooms, or just past one at a corner, faces the end of a wall and not the outside. */
    private static List<WallFace> withJunctions(List<WallFace> faces) {
        List<WallFace> marked = new ArrayList<>(faces);
        int first = 0;
        while (first < faces.size()) {
            int past = first;
            while (past < faces.size() && faces.get(past).facing() == Facing.OUTSIDE) {
                past++;
            }
            if (past > first) {
                double depth = Math.max(
                        first > 0 ? faces.get(first - 1).toDepth() : 0,
                        past < faces.size() ? faces.get(past).fromDepth() : 0);
                double gap = faces.get(first)
                        .line()
                        .from()
                        .distance(faces.get(past - 1).line().to());
                if (gap <= (first > 0 && past < faces.size() ? WallSettings.THICKEST : depth) + SPECK) {
                    marked.subList(first, past)
                            .replaceAll(face -> face.withFacing(Facing.JUNCTION)
                                    .withFromDepth(depth)
                                    .withToDepth(depth));
                }
            }
            first = past + 1;
        }
        return marked;
    }
}
