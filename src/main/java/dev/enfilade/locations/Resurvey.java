package dev.enfilade.locations;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Segment;
import dev.enfilade.geometry.Walls;
import dev.enfilade.incremental.Indexed;
import dev.enfilade.incremental.Memo;
import dev.enfilade.incremental.Table;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Anchor;
import dev.enfilade.plan.AreaSettings;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Placed;
import dev.enfilade.plan.Plan;
import dev.enfilade.repair.Building;
import dev.enfilade.repair.DoorFitting;
import dev.enfilade.repair.Floor;
import dev.enfilade.repair.Terrain;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One update of the locations of a plan that has anchors or delimiters. */
final class Resurvey {
    private final Locations before;
    private final Plan next;
    private final Building nowBuilding;
    private final Terrain rooms;
    private final Indexed<Anchor> nowAnchors;
    private final Indexed<Delimiter> nowDelimiters;
    private final Work work;
    private final Retread retread;

    Resurvey(
            Locations before,
            Plan next,
            Building nowBuilding,
            Indexed<Anchor> nowAnchors,
            Indexed<Delimiter> nowDelimiters,
            Work work) {
        this.before = before;
        this.next = next;
        this.nowBuilding = nowBuilding;
        this.rooms = nowBuilding.terrain();
        this.nowAnchors = nowAnchors;
        this.nowDelimiters = nowDelimiters;
        this.work = work;
        this.retread = new Retread(before.terrain(), rooms);
    }

    Locations apply(List<Placed> edited) {
        Set<String> floors = new LinkedHashSet<>(rooms.revisedFloors());
        edited.forEach(
                element -> rooms.floorsNear(element.level(), element.box().grown(DoorFitting.RANGE))
                        .forEach(floor -> floors.add(floor.id())));
        if (byLocation(next) != byLocation(before.plan())
                || next.north() != before.plan().north()) {
            floors.addAll(before.indoors().keySet());
        }
        // A floor that comes or goes may take an anchor from the one beside it.
        rooms.revisedFloors()
                .forEach(id -> Stream.of(before.building().terrain(), rooms)
                        .flatMap(version -> version.floors().find(id).stream())
                        .flatMap(floor -> nowAnchors.near(floor.box().grown(Piece.ON_THE_LINE)).stream())
                        .forEach(anchor -> floors.addAll(
                                rooms.floors().keysNear(anchor.box().grown(Piece.ON_THE_LINE)))));
        Table<Indoors> nowIndoors = surveyIndoors(floors);
        Map<Integer, Grounds> nowGrounds = surveyGrounds(edited);
        Terrain walked = retread.result(
                id -> Optional.ofNullable(nowIndoors.get(id))
                        .map(surveyed -> surveyed.cut().floors())
                        .orElse(List.of()),
                nowDelimiters,
                edited.stream()
                        .filter(Delimiter.class::isInstance)
                        .map(Placed::box)
                        .toList());
        Set<String> touched = new LinkedHashSet<>(walked.revisedFloors());
        floors.stream()
                .filter(id -> before.indoors().containsKey(id) || nowIndoors.containsKey(id))
                .forEach(id -> cut(id, nowIndoors, rooms).floors().forEach(floor -> touched.add(floor.id())));
        edited.stream()
                .filter(Delimiter.class::isInstance)
                .forEach(delimiter ->
                        touched.addAll(walked.floors().keysNear(delimiter.box().grown(Delimiter.THICKNESS))));
        return new Locations(next, nowBuilding, nowAnchors, nowDelimiters, nowIndoors, nowGrounds, walked, touched);
    }

    private static boolean byLocation(Plan of) {
        return of.areas().method() != AreaSettings.Method.ROOMS;
    }

    private Table<Indoors> surveyIndoors(Set<String> floors) {
        Map<String, Indoors> surveyed =
                work.each(floors, id -> rooms.floors().find(id).flatMap(this::survey));
        Map<String, Optional<Indoors>> edits = new LinkedHashMap<>();
        floors.stream()
                .filter(id -> surveyed.containsKey(id) || before.indoors().containsKey(id))
                .forEach(id -> edits.put(id, Optional.ofNullable(surveyed.get(id))));
        Table<Indoors> now = before.indoors().with(edits);
        floors.forEach(id ->
                retread.replace(cut(id, before.indoors(), before.building().terrain()), cut(id, now, rooms)));
        return now;
    }

    private static Cut cut(String floorId, Table<Indoors> surveyed, Terrain whole) {
        Indoors found = surveyed.get(floorId);
        return found != null
                ? found.cut()
                : new Cut(whole.floors().find(floorId).stream().toList(), List.of());
    }

    private Optional<Indoors> survey(Floor floor) {
        Box box = floor.box().grown(Piece.ON_THE_LINE);
        List<Anchor> own = nowAnchors.near(
                box, anchor -> anchor.level() == floor.level() && home(anchor).equals(Optional.of(floor)));
        List<Delimiter> lines = nowDelimiters.near(
                box, delimiter -> delimiter.level() == floor.level() && enters(delimiter, floor.walls()));
        if (own.isEmpty() && lines.isEmpty()) {
            return Optional.empty();
        }
        Memo memo = Optional.ofNullable(before.indoors().get(floor.id()))
                .map(old -> old.memo().next())
                .orElseGet(Memo::new);
        List<Door> gates = gates(lines).stream()
                .filter(gate -> floor.walls().contains(gate.at()))
                .toList();
        return Optional.of(Indoors.of(floor, own, lines, gates, byLocation(next), next.north(), memo, work));
    }

    private Optional<Floor> home(Anchor anchor) {
        return rooms.floorAt(anchor.level(), anchor.at(), 0.001);
    }

    /** Whether a delimiter runs through a floor, and not merely along its wall or up to it. */
    private static boolean enters(Delimiter delimiter, Walls walls) {
        return delimiter.legs().stream()
                .flatMap(leg -> walls.stretches(leg).stream())
                .anyMatch(part -> walls.clearance(part.at(0.5)) > Delimiter.THICKNESS);
    }

    private boolean leavesTheRooms(Delimiter delimiter) {
        List<Segment> parts = delimiter.legs();
        for (Floor floor : rooms.floorsNear(delimiter.level(), delimiter.box())) {
            parts = parts.stream()
                    .flatMap(part -> floor.walls().stretches(part).stream())
                    .filter(part -> floor.walls().clearance(part.at(0.5)) < -Delimiter.THICKNESS)
                    .toList();
        }
        return !parts.isEmpty();
    }

    private List<Door> gates(List<Delimiter> lines) {
        return lines.stream()
                .flatMap(line -> nowBuilding.strayDoors(line.level(), line.box().grown(Crossings.IN_THE_FENCE)).stream()
                        .filter(door -> line.distance(door.at()) <= Crossings.IN_THE_FENCE))
                .distinct()
                .toList();
    }

    private Map<Integer, Grounds> surveyGrounds(List<Placed> edited) {
        Set<Integer> rebuilt = rooms.revisedFloors().stream()
                .flatMap(id -> Stream.of(before.building().terrain(), rooms)
                        .flatMap(version -> version.floors().find(id).stream()))
                .map(Floor::level)
                .collect(Collectors.toSet());
        Set<Integer> levels = new TreeSet<>(rebuilt);
        edited.forEach(element -> levels.add(element.level()));
        Map<Integer, Grounds> now = new HashMap<>(before.grounds());
        for (int level : levels) {
            Grounds old = before.grounds().getOrDefault(level, Grounds.NONE);
            Grounds.Contents contents = contents(level);
            now.compute(
                    level,
                    (same, was) -> contents.isEmpty()
                            ? null
                            : old.update(contents, rooms, was == null || rebuilt.contains(level), work));
            retread.replace(old.cut(), now.getOrDefault(level, Grounds.NONE).cut());
        }
        return Map.copyOf(now);
    }

    private Grounds.Contents contents(int level) {
        List<Delimiter> lines = nowDelimiters.all().stream()
                .filter(delimiter -> delimiter.level() == level && leavesTheRooms(delimiter))
                .sorted(Comparator.comparing(Delimiter::id))
                .toList();
        return new Grounds.Contents(
                level,
                nowAnchors.all().stream()
                        .filter(anchor ->
                                anchor.level() == level && home(anchor).isEmpty())
                        .sorted(Comparator.comparing(Anchor::id))
                        .toList(),
                lines,
                gates(lines).stream()
                        .filter(gate -> rooms.floorAt(level, gate.at(), 0).isEmpty())
                        .toList());
    }
}
