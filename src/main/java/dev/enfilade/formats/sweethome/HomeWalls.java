package dev.enfilade.formats.sweethome;

import dev.enfilade.formats.importing.RawImport;
import dev.enfilade.geometry.BoxIndex;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Wall;
import dev.enfilade.plan.settings.WallSettings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The walls of one level of a home. */
final class HomeWalls {
    /** A part of a room that is narrower than this many metres is no floor of its own. */
    private static final double NARROWEST = 0.3;

    /** Walls that cover less of a room than this many square metres only graze it. */
    private static final double GRAZE = 0.01;

    /** Outlines that are closer than this many metres touch. */
    private static final double SEAM = 0.005;

    /** A wall, along its middle line. */
    record Drawn(List<Point> line, double thickness, Wall.Form form) {
        /** Its end at a point, from further along it. */
        private Segment endAt(Point end) {
            return new Segment(line.get(line.get(0).equals(end) ? 1 : line.size() - 2), end);
        }
    }

    private final List<Drawn> walls;
    private final Map<List<Long>, List<Map.Entry<Point, Drawn>>> ends = new LinkedHashMap<>();
    private final BoxIndex<Outline> solids;

    HomeWalls(List<Drawn> walls) {
        this.walls = walls;
        for (Drawn wall : walls) {
            Stream.of(wall.line.get(0), wall.line.get(wall.line.size() - 1))
                    .forEach(end -> ends.computeIfAbsent(cell(end), fresh -> new ArrayList<>())
                            .add(Map.entry(end, wall)));
        }
        this.solids = new BoxIndex<>(
                Stream.concat(
                                walls.stream().map(wall -> Polygons.strip(wall.line, wall.thickness)),
                                ends.values().stream()
                                        .filter(meeting -> meeting.size() == 2)
                                        .flatMap(meeting -> mitre(meeting.get(0), meeting.get(1)).stream()))
                        .toList(),
                Outline::box);
    }

    /** Ends in one square centimetre meet. */
    private static List<Long> cell(Point point) {
        return List.of(Math.round(100 * point.x()), Math.round(100 * point.y()));
    }

    /** The outer corner where two walls meet. */
    private static Optional<Outline> mitre(Map.Entry<Point, Drawn> one, Map.Entry<Point, Drawn> other) {
        Point at = one.getKey();
        Point in = one.getValue().endAt(at).direction();
        Point out = other.getValue().endAt(other.getKey()).direction();
        double thickness = Math.min(one.getValue().thickness, other.getValue().thickness);
        return Math.abs(in.cross(out)) < 0.05
                ? Optional.empty()
                : Optional.of(Polygons.strip(
                        List.of(at.minus(in.times(thickness)), at, at.minus(out.times(thickness))), thickness));
    }

    /** Adds the walls, each running on to the outer corner where it meets another. */
    void addTo(RawImport rawImport, int level) {
        for (Drawn wall : walls) {
            List<Point> line = new ArrayList<>(wall.line);
            for (int end : List.of(0, line.size() - 1)) {
                Point at = wall.line.get(end);
                Point onward = wall.endAt(at).direction();
                double further = ends.getOrDefault(cell(at), List.of()).stream()
                        .mapToDouble(other -> other.getValue().thickness
                                / 2
                                * Math.abs(other.getValue()
                                        .endAt(other.getKey())
                                        .direction()
                                        .cross(onward)))
                        .max()
                        .orElse(0);
                line.set(end, at.plus(onward.times(further)));
            }
            rawImport.addWall(level, line, wall.thickness, wall.form);
        }
    }

    /** A room's clear floor. The program lets a room run under walls, and gives each the half of its doorways. */
    List<Outline> clearFloor(Outline room) {
        List<Outline> near = room.shell().size() < 3 || !Polygons.isValid(room) ? List.of() : solids.near(room.box());
        if (near.isEmpty()) {
            return List.of(room);
        }
        List<Outline> left = Polygons.difference(List.of(room), Polygons.union(near));
        if (room.area() - left.stream().mapToDouble(Outline::area).sum() < GRAZE) {
            return List.of(room);
        }
        List<Outline> floors = Polygons.opened(left, 0.02).stream()
                .filter(part -> part.breadth() > NARROWEST / 2)
                .map(part -> Polygons.simplified(part, 0.002).map(Point::rounded))
                .sorted(Comparator.comparingDouble(Outline::area).reversed())
                .toList();
        return floors.isEmpty() ? List.of(room) : floors;
    }

    /**
     * The floors of a level, with each stairwell that was left out of them given to the room that it opens on. A plan's wells come from its
     * stairs, and its walls from its rooms, so the walls round such a hole would be lost.
     *
     * @param wells the ground that the stairs up to this level take
     */
    List<Outline> withStairwells(List<Outline> floors, List<Outline> wells) {
        List<Outline> whole = new ArrayList<>(floors);
        List<Outline> spaces = wells.isEmpty() ? List.of() : enclosed();
        if (spaces.isEmpty()
                || !floors.stream().allMatch(floor -> floor.shell().size() >= 3 && Polygons.isValid(floor))) {
            return whole;
        }
        for (Outline hole : Polygons.opened(Polygons.difference(spaces, Polygons.union(floors)), NARROWEST)) {
            if (2
                            * Polygons.intersection(Polygons.union(wells), hole).stream()
                                    .mapToDouble(Outline::area)
                                    .sum()
                    > hole.area()) {
                for (int i = 0; i < whole.size(); i++) {
                    List<Outline> joined = whole.get(i).box().meets(hole.box().grown(SEAM))
                            ? Polygons.closed(Polygons.union(List.of(whole.get(i), hole)), SEAM)
                            : List.of();
                    if (joined.size() == 1) {
                        whole.set(i, Polygons.simplified(joined.get(0), SEAM).map(Point::rounded));
                        break;
                    }
                }
            }
        }
        return whole;
    }

    /**
     * The spaces that solid walls shut in, that have no floor, and that have a wall with no floor behind it either, such as a duct in a
     * corner of the house. A plan's walls come from its rooms, so that wall would be lost. A courtyard has rooms all round it.
     */
    List<Outline> floorless(List<Outline> floors) {
        BoxIndex<Outline> drawn = new BoxIndex<>(
                floors.stream()
                        .flatMap(floor -> floor.shell().size() < 3 ? Stream.empty() : Polygons.valid(floor).stream())
                        .toList(),
                Outline::box);
        return enclosedBy(walls.stream().filter(wall -> wall.form == Wall.Form.SOLID))
                .filter(space -> space.breadth() > NARROWEST / 2)
                .filter(space -> drawn.near(space.box()).stream()
                        .flatMap(floor -> Polygons.intersection(floor, space).stream())
                        .allMatch(shared -> shared.breadth() < 2 * SEAM))
                .filter(space -> Segment.round(space.shell()).stream()
                        .anyMatch(edge -> edge.length() > NARROWEST && !hasFloorBehind(edge, drawn)))
                .map(space -> Polygons.simplified(space, SEAM).map(Point::rounded))
                .toList();
    }

    private static boolean hasFloorBehind(Segment face, BoxIndex<Outline> floors) {
        Segment probe =
                new Segment(face.at(0.5), face.at(0.5).plus(face.outward().times(WallSettings.THICKEST)));
        return floors.near(probe.box()).stream()
                .flatMap(floor -> floor.edges().stream())
                .anyMatch(probe::meets);
    }

    /** The spaces that the walls shut in. */
    List<Outline> enclosed() {
        return enclosedBy(walls.stream())
                .filter(room -> room.breadth() > NARROWEST)
                .toList();
    }

    private static Stream<Outline> enclosedBy(Stream<Drawn> walls) {
        return Polygons.enclosedBy(Polygons.union(
                        walls.flatMap(wall -> Polygons.thickened(wall.line, wall.thickness / 2).stream())
                                .toList()))
                .stream();
    }
}
