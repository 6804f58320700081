package dev.enfilade.space.walls;

import dev.enfilade.geometry.CornerChain;
import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.WallOpening;
import dev.enfilade.space.repair.Aperture;
import dev.enfilade.space.repair.Doorway;
import dev.enfilade.space.repair.FloorNetwork;
import dev.enfilade.space.repair.RepairedBuilding;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * How a door or a window sits in its wall.
 *
 * @param sides where it meets the floors, the near one first
 * @param behind how many metres of unbroken wall there are from its middle, against the near side's direction, on both faces
 * @param ahead the same along that direction; both are counted only as far as the opening is wide
 */
public record OpeningFit(WallOpening opening, List<Doorway.Side> sides, double behind, double ahead) {
    /** An opening may overhang by this many metres unnoticed. */
    private static final double SLACK = 0.03;

    /** Surveyed plans have specks of wall this many metres long, which point anywhere. */
    private static final double SPECK = 0.03;

    private static final double NARROWEST = 0.4;

    /** Empty if it is in no room's wall. */
    public static Optional<OpeningFit> of(WallOpening opening, RepairedBuilding building) {
        FloorNetwork floors = building.floorNetwork();
        return floors.doorways()
                .find(opening.id())
                .map(Doorway::sides)
                .or(() -> building.walls().apertures().find(opening.id()).map(Aperture::sides))
                .map(sides -> {
                    double behind = opening.width();
                    double ahead = opening.width();
                    for (int i = 0; i < sides.size(); i++) {
                        IndexedOutline walls =
                                floors.floors().get(sides.get(i).floorId()).walls();
                        // The far face runs the other way.
                        behind = Math.min(behind, run(walls, sides.get(i).foot(), i > 0, opening.width()));
                        ahead = Math.min(ahead, run(walls, sides.get(i).foot(), i == 0, opening.width()));
                    }
                    return new OpeningFit(opening, sides, behind, ahead);
                });
    }

    /** How far a wall runs on from a point on it before it turns a corner, up to a limit. */
    private static double run(IndexedOutline walls, Point from, boolean forwards, double limit) {
        UnaryOperator<Segment> facing = edge -> forwards ? edge : new Segment(edge.to(), edge.from());
        Map<Point, Segment> next = new HashMap<>();
        walls.edgesWithin(limit, from).stream().map(facing).forEach(edge -> next.put(edge.from(), edge));
        Segment edge = facing.apply(walls.nearestEdge(from));
        Point way = edge.direction();
        double metres = from.distance(edge.to());
        for (edge = next.remove(edge.to()); edge != null && metres < limit; edge = next.remove(edge.to())) {
            if (edge.length() >= SPECK && edge.direction().dot(way) < CornerChain.SMOOTH) {
                break;
            }
            metres += Math.max(0, edge.to().minus(edge.from()).dot(way));
            way = edge.length() >= SPECK ? edge.direction() : way;
        }
        return metres;
    }

    /** By how many metres it reaches past an end of its wall; zero if by too little to notice. */
    public double overhang() {
        double metres = opening.width() / 2 - Math.min(behind, ahead);
        return metres > SLACK ? metres : 0;
    }

    /** Whether it is within the ends of its wall, and stands in no room. */
    boolean isSnug() {
        return opening.width() / 2 <= Math.min(behind, ahead) + CornerChain.SAME
                && sides.stream()
                        .allMatch(side -> opening.at().minus(side.foot()).dot(side.outward()) >= -CornerChain.SAME);
    }

    /** Whether its wall is too short for it wherever it is put. */
    public boolean isTooWide() {
        return opening.width() > behind + ahead + SLACK;
    }

    /** The opening slid along its wall until it fits, and narrowed if it must be; empty if the wall is too short for any. */
    public Optional<WallOpening> fitted() {
        double width = Math.min(opening.width(), Math.floor(100 * (behind + ahead) + 1e-6) / 100);
        if (width < Math.min(NARROWEST, opening.width())) {
            return Optional.empty();
        }
        Doorway.Side near = sides.get(0);
        double slide = Math.max(0, width / 2 - behind) - Math.max(0, width / 2 - ahead);
        return Optional.of(opening.resized(width)
                .moved(at ->
                        near.foot().plus(near.outward().left().times(slide)).rounded()));
    }
}
