package dev.enfilade.drawing.overlays;

import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Lazy;
import dev.enfilade.locations.Crossing;
import dev.enfilade.locations.Crossings;
import dev.enfilade.locations.Location;
import dev.enfilade.locations.LocationPiece;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.repair.RoomFloor;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A piece of a location as the location graph draws it: a node, and its half of each edge, as far as the door or border that makes the edge. */
final class LocationNode {
    /** An edge runs straight for this many metres on each side of a door. */
    private static final double THRESHOLD = 0.35;

    private final LocationPiece piece;
    private final Point at;
    private final List<Crossing> crossings;
    private final List<Point> stairs;
    private final List<List<Point>> spine;
    private final Lazy<WayTree> ways;

    LocationNode(LocationPiece piece, Crossings finder, Analysis analysis) {
        Location location = piece.location();
        this.piece = piece;
        this.at = piece.walkable().contains(location.at())
                ? location.at()
                : piece.walkable().middle();
        this.crossings = finder.doorsAndBorders(piece);
        Optional<RoomFloor> floor = analysis.floorNetwork().floorAt(location.level(), at, 0);
        this.stairs = floor.stream()
                .flatMap(found -> analysis.stairLinksOn(found.id()).stream())
                .map(link -> link.footLevel() == location.level()
                        ? link.stairs().firstStep()
                        : link.stairs().lastStep())
                .filter(piece.walkable()::contains)
                .distinct()
                .toList();
        this.spine = floor.filter(found -> !found.outdoors() && found.walls().equals(piece.walkable()))
                .map(found -> analysis.floors().get(found.id()).layout().spine())
                .orElse(List.of());
        this.ways = new Lazy<>(() -> WayTree.of(
                piece.walkable(),
                spine,
                at,
                Stream.concat(crossings.stream().map(this::entry), stairs.stream())
                        .toList()));
    }

    LocationPiece piece() {
        return piece;
    }

    Point at() {
        return at;
    }

    /** Its doors and borders. */
    List<Crossing> crossings() {
        return crossings;
    }

    /** Where stairs and lifts leave it for other levels. */
    List<Point> stairs() {
        return stairs;
    }

    /** The lines from the node to some of its own crossings and stairs. What several share is in only one of them. */
    List<List<Point>> linesTo(List<Crossing> some, List<Point> steps) {
        Set<Point> passed = new HashSet<>();
        List<List<Point>> lines = new ArrayList<>();
        for (Crossing crossing : some) {
            List<Point> line = ways.get().from(entry(crossing), passed);
            line.add(0, crossing.kind() == Crossing.Kind.OUTER_DOOR ? crossing.beyond() : crossing.middle());
            lines.add(line);
        }
        steps.forEach(step -> lines.add(ways.get().from(step, passed)));
        return lines;
    }

    /** The line to a crossing that is not one of its doors or borders, if it is straight. Otherwise it is only a stub. */
    List<Point> lineToWall(Crossing wall) {
        Point entry = entry(wall);
        return piece.walkable().sees(at, entry) ? List.of(wall.middle(), entry, at) : List.of(wall.middle(), entry);
    }

    private Point entry(Crossing crossing) {
        if (crossing.kind() == Crossing.Kind.OPEN_BORDER || crossing.kind() == Crossing.Kind.BARRIER) {
            return crossing.inside();
        }
        Point inward = crossing.outward().times(-1);
        return crossing.inside()
                .plus(inward.times(piece.walkable().freeRun(crossing.inside(), inward, 2 * THRESHOLD) / 2));
    }
}
