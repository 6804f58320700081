package dev.enfilade.locations;

import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.space.repair.RoomFloor;
import java.util.List;

/**
 * One connected part of a location.
 *
 * @param walls without the slits of the delimiters that end inside it
 * @param walkable with the slits of those that cannot be crossed freely
 */
public record LocationPiece(Location location, IndexedOutline walls, IndexedOutline walkable) {
    /** A point this near to a location, and in none, is in it: it lies on a wall or a delimiter. */
    static final double ON_THE_LINE = Delimiter.THICKNESS;

    static LocationPiece of(RoomFloor floor) {
        return new LocationPiece(Location.of(floor), floor.walls(), floor.walls());
    }

    /** The location of whichever of some pieces holds a point; {@link Location#VOID} if none does. */
    public static Location locate(List<LocationPiece> pieces, Point point) {
        for (int i = 0; i < pieces.size(); i++) {
            IndexedOutline walls = pieces.get(i).walls;
            if (walls.box().contains(point) && walls.contains(point)) {
                return pieces.get(i).location;
            }
        }
        for (LocationPiece piece : pieces) {
            if (piece.walls.box().distance(point) <= ON_THE_LINE
                    && !piece.walls.edgesWithin(ON_THE_LINE, point).isEmpty()) {
                return piece.location;
            }
        }
        return Location.VOID;
    }

    /** Whether there is room to stand in it. */
    public boolean isRoomy() {
        return walkable.area() >= RoomFloor.CRUMB && walkable.breadth() >= 0.15;
    }
}
