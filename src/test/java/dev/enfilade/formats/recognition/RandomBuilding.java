package dev.enfilade.formats.recognition;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.BoxIndex;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A seeded building of rectangular rooms, by the middle lines of its walls. A door leads into it, every room can be reached, and
 * the outer walls have windows.
 */
record RandomBuilding(List<Box> rooms, List<Segment> walls, List<Segment> doors, List<Segment> windows) {
    static final List<String> NAMES = List.of(
            "Kitchen", "Study", "Bedroom", "Parlour", "Library", "Nursery", "Pantry", "Gallery", "Laundry", "Studio",
            "Cellar", "Office");

    static RandomBuilding of(long seed) {
        Random random = new Random(seed * 7919 + 1);
        Box whole = new Box(2, 2, 11 + random.nextInt(6), 9 + random.nextInt(4));
        RandomBuilding building = new RandomBuilding(
                new ArrayList<>(),
                new ArrayList<>(Segment.round(whole.corners())),
                new ArrayList<>(),
                new ArrayList<>());
        building.divide(whole, random);
        List<Segment> partitions = List.copyOf(building.walls.subList(4, building.walls.size()));
        partitions.forEach(wall ->
                building.doors.add(building.clearPart(wall, 0.85, random).orElseThrow()));
        building.doors.add(
                building.clearPart(building.walls.get(0), 0.9, random).orElseThrow());
        for (int tries = 0; tries < 6; tries++) {
            building.clearPart(building.walls.get(1 + tries % 3), 1 + random.nextInt(3) * 0.3, random)
                    .ifPresent(building.windows::add);
        }
        return building;
    }

    /** A row of like buildings with their walls in common, as one of any size. */
    static RandomBuilding street(int houses) {
        RandomBuilding all =
                new RandomBuilding(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (int house = 0; house < houses; house++) {
            RandomBuilding one = of(house % 20);
            Point shift = new Point(15 * (house % 25), 12 * Math.floorDiv(house, 25));
            UnaryOperator<Segment> move =
                    line -> new Segment(line.from().plus(shift), line.to().plus(shift));
            one.rooms.forEach(room -> all.rooms.add(
                    Box.of(room.corners().stream().map(shift::plus).toList())));
            all.walls.addAll(one.walls.stream().map(move).toList());
            all.doors.addAll(one.doors.stream().map(move).toList());
            all.windows.addAll(one.windows.stream().map(move).toList());
        }
        return all;
    }

    private void divide(Box room, Random random) {
        boolean across = room.width() > room.height();
        double length = across ? room.width() : room.height();
        if (length < 6) {
            rooms.add(room);
            return;
        }
        double cut = (across ? room.minX() : room.minY()) + 2.5 + 0.5 * random.nextInt((int) (2 * (length - 5)) + 1);
        walls.add(
                across
                        ? new Segment(new Point(cut, room.minY()), new Point(cut, room.maxY()))
                        : new Segment(new Point(room.minX(), cut), new Point(room.maxX(), cut)));
        divide(new Box(room.minX(), room.minY(), across ? cut : room.maxX(), across ? room.maxY() : cut), random);
        divide(new Box(across ? cut : room.minX(), across ? room.minY() : cut, room.maxX(), room.maxY()), random);
    }

    /** A part of a wall that is clear of the other walls, and of the doors and windows so far. */
    private Optional<Segment> clearPart(Segment wall, double width, Random random) {
        return random.doubles(200, 0, wall.length() - width)
                .mapToObj(
                        start -> new Segment(wall.at(start / wall.length()), wall.at((start + width) / wall.length())))
                .filter(part -> walls.stream().allMatch(other -> other.equals(wall) || other.distance(part) > 0.45)
                        && Stream.concat(doors.stream(), windows.stream()).allMatch(other -> other.distance(part) > 1))
                .findFirst();
    }

    /** The walls without their doors and windows. */
    List<Segment> pieces() {
        BoxIndex<Segment> gaps =
                new BoxIndex<>(Stream.concat(doors.stream(), windows.stream()).toList(), Segment::box);
        List<Segment> pieces = new ArrayList<>();
        for (Segment wall : walls) {
            Point from = wall.from();
            for (Segment gap : gaps.near(wall.box().grown(0.01)).stream()
                    .filter(gap -> wall.distance(gap.at(0.5)) < 0.01)
                    .sorted(Comparator.comparingDouble(gap -> wall.fraction(gap.from())))
                    .toList()) {
                pieces.add(new Segment(from, gap.from()));
                from = gap.to();
            }
            pieces.add(new Segment(from, wall.to()));
        }
        return pieces;
    }
}
