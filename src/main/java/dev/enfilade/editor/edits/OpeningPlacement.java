package dev.enfilade.editor.edits;

import dev.enfilade.editor.document.Document;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.WallOpening;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds which drawn wall a door or another opening sits in, and which openings a wall has. */
public final class OpeningPlacement {
    /** An opening within this many metres of a wall is in it. */
    static final double IN_WALL = 0.3;

    private OpeningPlacement() {}

    public static Optional<Segment> wallNear(Point at, double reach, Document document) {
        return document.shown(Box.around(at, reach)).stream()
                .flatMap(element -> element.edges().stream())
                .filter(wall -> wall.length() > 0 && wall.distance(at) <= reach)
                .min(Comparator.comparingDouble(wall -> wall.distance(at)));
    }

    /** The openings in a line of wall, and not those in the walls that meet it. Locked ones stay where they are. */
    static List<WallOpening> in(List<Point> line, Document document) {
        return document.near(Box.of(line).grown(IN_WALL)).stream()
                .filter(element -> element instanceof WallOpening && !document.isLocked(element))
                .map(WallOpening.class::cast)
                .filter(opening -> {
                    double distance = Polylines.distance(line, opening.at());
                    double along = Polylines.along(line, opening.at());
                    return distance <= IN_WALL
                            && along > 0
                            && along < Polylines.length(line) - 1e-9
                            && (distance < 0.05
                                    || wallNear(opening.at(), distance, document)
                                            .map(wall -> Math.abs(wall.direction()
                                                            .dot(Polylines.after(line, along)
                                                                    .direction()))
                                                    > 0.7)
                                            .orElse(true));
                })
                .toList();
    }

    /** The rooms or, failing any, the delimiters that an opening is in. */
    static List<PlacedElement> holders(WallOpening opening, Document document) {
        List<PlacedElement> all = document.near(opening.box().grown(IN_WALL)).stream()
                .filter(element -> element.edges().stream().anyMatch(wall -> wall.distance(opening.at()) <= IN_WALL))
                .toList();
        return all.stream().anyMatch(Room.class::isInstance)
                ? all.stream().filter(Room.class::isInstance).toList()
                : all;
    }

    /** An opening at another point, turned as its wall is from one direction to another. */
    static WallOpening carried(WallOpening opening, Point to, Point wallWas, Point wallIs) {
        return opening.moved(at -> to.rounded())
                .turned(bearing -> bearing + wallIs.bearing() - wallWas.bearing(), false);
    }
}
