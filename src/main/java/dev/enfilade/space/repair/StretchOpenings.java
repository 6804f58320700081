package dev.enfilade.space.repair;

import dev.enfilade.geometry.CornerChain;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Wall;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What a stretch of wall that is not solid lets through. Where it is open it is a door with no leaf, as wide as the edge,
 * so that routes, crowds and the game need know nothing more. Elsewhere it can only be seen through.
 */
record StretchOpenings(List<Door> doors, List<Aperture> apertures) {
    static final StretchOpenings NONE = new StretchOpenings(List.of(), List.of());

    /** Nobody passes a gap narrower than this many metres. */
    private static final double NARROWEST = 0.4;

    static StretchOpenings of(Wall stretch, List<RoomFloor> floors, Function<RoomFloor, FloorWalls> wallsOf) {
        if (stretch.form() == Wall.Form.SOLID) {
            return NONE;
        }
        List<Door> doors = new ArrayList<>();
        List<Aperture> apertures = new ArrayList<>();
        for (RoomFloor floor : floors) {
            for (List<WallFace> run : runs(stretch, floor, wallsOf.apply(floor))) {
                List<Point> line = Stream.concat(
                                Stream.of(run.get(0).line().from()),
                                run.stream().map(face -> face.line().to()))
                        .toList();
                double chord = line.get(0).distance(line.get(line.size() - 1));
                boolean drop = run.get(0).across() == null && stretch.level() != 0;
                if (stretch.form() == Wall.Form.OPEN && !drop && Polylines.length(line) >= NARROWEST) {
                    doors.add(new Door(
                            id(stretch, doors.size()),
                            stretch.level(),
                            stretch.name(),
                            Polylines.after(line, Polylines.length(line) / 2)
                                    .from()
                                    .rounded(),
                            Math.max(NARROWEST, Math.rint(1e6 * chord) / 1e6),
                            Door.State.OPENING));
                } else {
                    run.forEach(face -> apertures.add(aperture(id(stretch, apertures.size()), stretch, floor, face)));
                }
            }
        }
        return new StretchOpenings(List.copyOf(doors), List.copyOf(apertures));
    }

    private static String id(Wall stretch, int index) {
        return index == 0 ? stretch.id() : stretch.id() + Element.RESERVED + (index + 1);
    }

    /** The unbroken runs of a floor's faces that a stretch speaks of, each with one thing beyond it. */
    private static List<List<WallFace>> runs(Wall stretch, RoomFloor floor, FloorWalls walls) {
        List<List<WallFace>> runs = new ArrayList<>();
        WallFace last = null;
        for (WallFace face : walls.faces()) {
            if (stretch.equals(face.stretch()) && face.facing() != WallFace.Facing.JUNCTION && face.leads(floor.id())) {
                if (last == null
                        || !Objects.equals(last.across(), face.across())
                        || last.line().to().distance(face.line().from()) > CornerChain.SAME
                        || last.line().direction().dot(face.line().direction()) < CornerChain.SMOOTH) {
                    runs.add(new ArrayList<>());
                }
                runs.get(runs.size() - 1).add(face);
                last = face;
            }
        }
        return runs;
    }

    private static Aperture aperture(String id, Wall stretch, RoomFloor floor, WallFace face) {
        String across = face.across();
        return new Aperture(
                id,
                stretch,
                new Doorway.Side(floor.id(), face.line().at(0.5), face.line().outward()),
                across == null
                        ? null
                        : new Doorway.Side(
                                across,
                                face.back().at(0.5),
                                face.back().outward().times(-1)),
                face.line().length());
    }
}
