package dev.enfilade.editor.edits;

import dev.enfilade.editor.document.Document;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.CornerChain;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.WallOpening;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds which drawn wall a door or another opening sits in, and which openings a wall has. */
public final class OpeningPlacement {
    /** An opening within this many metres of a wall is in it. */
    static final double IN_WALL = 0.3;

    /** An edge that turns by less than about 25 degrees carries a wall on, as on a curve. */
    private static final double SMOOTH = 0.9;

    private OpeningPlacement() {}

    /**
     * Where an opening can sit.
     *
     * @param leg the straight part of the wall there; of a room's, with the room on its left
     * @param length of the whole wall, from corner to corner
     */
    public record Seat(PlacedElement owner, Segment leg, Point at, double length) {}

    /**
     * The seat for an opening of some width in the nearest wall within a distance, clear of its corners. A wall that is too short
     * is taken only if all are.
     *
     * @param at chooses the wall
     * @param wanted chooses the place along it
     */
    public static Optional<Seat> seat(Point at, Point wanted, double width, double reach, Document document) {
        record Candidate(PlacedElement owner, List<Point> line) {}
        return document.shown(Box.around(at, reach)).stream()
                .filter(WallSpan::isHandled)
                .map(element -> element instanceof Room room
                        ? room.withOutline(room.outline().oriented())
                        : element)
                .flatMap(owner -> owner.chains().stream()
                        .flatMap(chain -> smoothLines(chain).stream())
                        .map(line -> new Candidate(owner, line)))
                .filter(wall -> Polylines.distance(wall.line, at) <= reach)
                .min(Comparator.<Candidate, Boolean>comparing(
                                wall -> Polylines.length(wall.line) < width - CornerChain.SAME)
                        .thenComparingLong(wall -> Math.round(Polylines.distance(wall.line, at) / CornerChain.SAME))
                        .thenComparing(wall -> !(wall.owner instanceof Room room
                                && room.outline().contains(at))))
                .map(wall -> {
                    double length = Polylines.length(wall.line);
                    double margin = Math.min(width, length) / 2;
                    Point seat = Polylines.after(
                                    wall.line,
                                    Math.max(margin, Math.min(length - margin, Polylines.along(wall.line, wanted))))
                            .from();
                    return new Seat(
                            wall.owner,
                            Collections.min(
                                    Segment.along(wall.line), Comparator.comparingDouble(leg -> leg.distance(seat))),
                            seat.rounded(),
                            length);
                });
    }

    /** A chain cut at its sharp corners. */
    private static List<List<Point>> smoothLines(CornerChain chain) {
        List<List<Point>> lines = new ArrayList<>();
        Point way = Point.ORIGIN;
        for (Segment edge :
                chain.edges().stream().filter(each -> each.length() > 0).toList()) {
            if (edge.direction().dot(way) < SMOOTH) {
                lines.add(new ArrayList<>(List.of(edge.from())));
            }
            lines.get(lines.size() - 1).add(edge.to());
            way = edge.direction();
        }
        if (chain.closed()
                && lines.size() > 1
                && Segment.along(lines.get(0)).get(0).direction().dot(way) >= SMOOTH) {
            List<Point> first = lines.remove(0);
            lines.get(lines.size() - 1).addAll(first.subList(1, first.size()));
        }
        return lines;
    }

    public static Optional<Segment> wallNear(Point at, double reach, Document document) {
        return document.shown(Box.around(at, reach)).stream()
                .flatMap(element -> element.edges().stream())
                .filter(wall -> wall.length() > 0 && wall.distance(at) <= reach)
                .min(Comparator.comparingDouble(wall -> wall.distance(at)));
    }

    /** Whether two openings that are near each other are in the same wall, and not round a corner from each other. */
    public static boolean inOneWall(WallOpening one, WallOpening other, Document document) {
        return wallNear(one.at(), IN_WALL, document)
                .flatMap(wall -> wallNear(other.at(), IN_WALL, document)
                        .map(theirs -> Math.abs(wall.direction().dot(theirs.direction())) > SMOOTH))
                .orElse(true);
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
