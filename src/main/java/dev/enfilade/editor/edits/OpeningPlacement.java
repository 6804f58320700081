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
import dev.enfilade.plan.Window;
import dev.enfilade.plan.settings.WallSettings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds which drawn wall a door or another opening sits in, and which openings a wall has. */
public final class OpeningPlacement {
    /** An opening within this many metres of an edge is in its wall. One that is further off is only if no floor lies between. */
    static final double IN_WALL = 0.3;

    private OpeningPlacement() {}

    /**
     * Where an opening can sit.
     *
     * @param leg the straight part of the wall there; of a room's, with the room on its left
     * @param line the whole wall, from corner to corner
     */
    public record WallSpot(PlacedElement owner, Segment leg, Point at, List<Point> line) {
        public double length() {
            return Polylines.length(line);
        }

        /** The spot that is some metres along the same wall. */
        public WallSpot along(double metres) {
            Point there = Polylines.after(line, metres).from();
            return new WallSpot(
                    owner,
                    Collections.min(Segment.along(line), Comparator.comparingDouble(each -> each.distance(there))),
                    there.rounded(),
                    line);
        }

        /** The nearest spot to some metres along the wall that leaves an opening of some width clear of the corners. */
        public WallSpot clearOfCorners(double metres, double width) {
            double margin = Math.min(width, length()) / 2;
            return along(Math.max(margin, Math.min(length() - margin, metres)));
        }
    }

    /**
     * The seat for an opening of some width in the nearest wall within a distance, clear of its corners. A wall that is too short
     * is taken only if all are.
     *
     * @param at chooses the wall
     * @param wanted chooses the place along it
     */
    public static Optional<WallSpot> seat(Point at, Point wanted, double width, double reach, Document document) {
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
                .map(wall -> new WallSpot(wall.owner, Segment.along(wall.line).get(0), wall.line.get(0), wall.line)
                        .clearOfCorners(Polylines.along(wall.line, wanted), width));
    }

    /** A chain cut at its sharp corners. */
    private static List<List<Point>> smoothLines(CornerChain chain) {
        List<List<Point>> lines = new ArrayList<>();
        Point way = Point.ORIGIN;
        for (Segment edge :
                chain.edges().stream().filter(each -> each.length() > 0).toList()) {
            if (edge.direction().dot(way) < CornerChain.SMOOTH) {
                lines.add(new ArrayList<>(List.of(edge.from())));
            }
            lines.get(lines.size() - 1).add(edge.to());
            way = edge.direction();
        }
        if (chain.closed()
                && lines.size() > 1
                && Segment.along(lines.get(0)).get(0).direction().dot(way) >= CornerChain.SMOOTH) {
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
                        .map(theirs -> Math.abs(wall.direction().dot(theirs.direction())) > CornerChain.SMOOTH))
                .orElse(true);
    }

    /** The openings in a line of wall, and not those in the walls that meet it. Locked ones stay where they are. */
    static List<WallOpening> in(List<Point> line, Document document) {
        return document.near(Box.of(line).grown(WallSettings.THICKEST)).stream()
                .filter(element -> element instanceof WallOpening && !document.isLocked(element))
                .map(WallOpening.class::cast)
                .filter(opening -> {
                    double distance = Polylines.distance(line, opening.at());
                    double along = Polylines.along(line, opening.at());
                    return Segment.along(line).stream().anyMatch(leg -> isBehind(leg, opening, document))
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

    /** Whether an opening lies in the wall that an edge is a face of, however thick. */
    private static boolean isBehind(Segment edge, WallOpening opening, Document document) {
        Point at = opening.at();
        double share = edge.fraction(at);
        Point foot = edge.at(share);
        return foot.distance(at) <= IN_WALL
                || (foot.distance(at) <= WallSettings.THICKEST
                        && share > 0
                        && share < 1
                        && wallNear(at, foot.distance(at) + CornerChain.SAME, document)
                                .filter(nearest ->
                                        Math.abs(nearest.direction().dot(edge.direction())) > CornerChain.SMOOTH)
                                .isPresent()
                        && !SharedWall.isFloor(foot.part(at, 0.5), document.near(Box.of(foot, at))));
    }

    /** The openings that a new partition along a line would meet, each slid along its wall to one side of it. */
    static List<WallOpening> clearOf(List<Point> line, double thickness, Document document) {
        List<WallOpening> slid = new ArrayList<>();
        for (PlacedElement element :
                document.editable(Box.of(line).grown(WallSettings.THICKEST + Window.USUAL_WIDTH))) {
            if (element instanceof WallOpening opening) {
                wallNear(opening.at(), WallSettings.THICKEST / 2, document)
                        .ifPresent(wall -> Segment.along(line).stream()
                                .filter(wall::meets)
                                .map(leg -> wall.nearest(opening.at())
                                        .minus(wall.at(wall.crossing(leg)))
                                        .dot(wall.direction()))
                                .filter(offset -> Math.abs(offset) < (opening.width() + thickness) / 2)
                                .findFirst()
                                .ifPresent(offset -> slid.add(opening.moved(at -> at.plus(wall.direction()
                                                .times(Math.copySign((opening.width() + thickness) / 2, offset)
                                                        - offset))
                                        .rounded()))));
            }
        }
        return slid;
    }

    /** The rooms or, failing any, the delimiters that an opening is in. */
    static List<PlacedElement> holders(WallOpening opening, Document document) {
        List<PlacedElement> all = document.near(opening.box().grown(WallSettings.THICKEST)).stream()
                .filter(element -> element.edges().stream()
                        .anyMatch(wall -> element instanceof Room
                                ? isBehind(wall, opening, document)
                                : wall.distance(opening.at()) <= IN_WALL))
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
