package dev.enfilade.furnishing.catalogue;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * A tagged shape that goes with an object, and follows its size.
 *
 * @param reach how far a feature at a side stands out
 * @param relative whether the reach is a share of the object's own size, and not metres
 * @param part the shares of the object's width and depth that it covers; at a side, only those along it count
 * @param every the width of one place, where it is a row of places; else 0
 */
public record ObjectFeature(String tag, Face face, double reach, boolean relative, Box part, double every) {
    public static final String OFF_LIMIT = "off-limit";
    public static final String CLEARANCE = "clearance";
    public static final String AREA = "area";

    public static final String WINDOW = "window";

    /** One car's width of a garage door, or of any outer door that a car can pass. */
    public static final String GARAGE_DOOR = "garage-door";

    /** The tags that a room's own walls have. Unlike a {@link RoomPart}, a class or a feature may have the same name. */
    static final Set<String> IN_WALLS = Set.of(WINDOW, GARAGE_DOOR);

    public enum Face {
        FRONT,
        BACK,
        LEFT,
        RIGHT,
        TOP,
        FLOOR,
        AROUND
    }

    /** Its shapes on a body. One at a side faces the body. */
    public List<OrientedRectangle> on(OrientedRectangle body) {
        boolean flank = face == Face.LEFT || face == Face.RIGHT;
        double out = relative ? reach * (flank ? body.width() : body.depth()) : reach;
        return switch (face) {
            case AROUND -> List.of(body.grown(out));
            case TOP, FLOOR ->
                List.of(new OrientedRectangle(
                        body.share(part.centre().x(), part.centre().y()),
                        body.ahead(),
                        part.width() * body.width(),
                        part.height() * body.depth()));
            case FRONT ->
                row(
                        body.share(part.minX(), 1),
                        body.share(part.maxX(), 1),
                        body.ahead().times(-1),
                        out);
            case BACK -> row(body.share(part.minX(), 0), body.share(part.maxX(), 0), body.ahead(), out);
            case LEFT -> row(body.share(0, part.minY()), body.share(0, part.maxY()), body.right(), out);
            case RIGHT ->
                row(
                        body.share(1, part.minY()),
                        body.share(1, part.maxY()),
                        body.ahead().left(),
                        out);
        };
    }

    private List<OrientedRectangle> row(Point from, Point to, Point inward, double out) {
        int places = every == 0 ? 1 : Math.max(1, (int) (from.distance(to) / every + 1e-6));
        List<OrientedRectangle> row = new ArrayList<>(places);
        for (int i = 0; i < places; i++) {
            Point middle = from.part(to, (i + 0.5) / places).minus(inward.times(out / 2));
            row.add(new OrientedRectangle(middle, inward, from.distance(to) / places, out));
        }
        return row;
    }
}
