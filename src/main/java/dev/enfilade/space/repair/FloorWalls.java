package dev.enfilade.space.repair;

import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.incremental.Lazy;
import dev.enfilade.plan.Wall;
import dev.enfilade.plan.settings.WallSettings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The walls round one floor. They depend only on the floors and stretches nearby, and are worked out when they are first
 * asked for.
 */
public final class FloorWalls {
    /** A corner may reach this many times its walls' thickness before it is cut off. */
    private static final double MITRE_LIMIT = 3;

    /** How far a floor's walls can reach from it, in metres. */
    public static final double REACH = MITRE_LIMIT * WallSettings.THICKEST;

    /**
     * A convex part of the ground that walls stand on, counterclockwise. Pieces overlap each other, and at a slanting
     * corner one may run under a floor, so floors are drawn over them. {@link WallSolid} has the exact shape.
     */
    public record Piece(Outline outline, Wall.Form form) {}

    private final Lazy<List<List<WallFace>>> rings;
    private final Lazy<List<Piece>> pieces = new Lazy<>(this::findPieces);

    FloorWalls(RoomFloor floor, List<RoomFloor> near, List<Wall> stretches, WallSettings settings) {
        this.rings = new Lazy<>(() -> floor.outline().rings().stream()
                .map(ring -> Segment.round(ring).stream()
                        .flatMap(edge -> WallFacing.of(edge, near, stretches, settings).stream())
                        .toList())
                .toList());
    }

    /** In order round the outline, and then round each hole. */
    public List<WallFace> faces() {
        return rings.get().stream().flatMap(List::stream).toList();
    }

    /** The face that is nearest to a point. */
    public WallFace faceAt(Point point) {
        return Collections.min(
                faces(), Comparator.comparingDouble(face -> face.line().distance(point)));
    }

    public List<Piece> pieces() {
        return pieces.get();
    }

    private List<Piece> findPieces() {
        List<Piece> found = new ArrayList<>();
        for (List<WallFace> ring : rings.get()) {
            for (int i = 0; i < ring.size(); i++) {
                WallFace face = ring.get(i);
                if (Math.max(face.fromDepth(), face.toDepth()) > 1e-6) {
                    found.add(new Piece(face.body(), face.form()));
                }
                corner(face, ring.get((i + 1) % ring.size())).ifPresent(found::add);
            }
        }
        return List.copyOf(found);
    }

    /** What fills the wedge between two walls where a floor's corner points outwards. The more solid one turns it. */
    private static Optional<Piece> corner(WallFace in, WallFace out) {
        Point before = in.line().direction();
        Point after = out.line().direction();
        double sine = before.cross(after);
        if (sine < 1e-6) {
            return Optional.empty();
        }
        Point at = in.line().to();
        Point first = in.back().to();
        Point last = out.back().from();
        double cosine = before.dot(after);
        // How far each outer face runs on to meet the other. One is negative where a thick wall meets a thin one at a
        // slant.
        double onward = (out.fromDepth() - in.toDepth() * cosine) / sine;
        double backward = (in.toDepth() - out.fromDepth() * cosine) / sine;
        double limit = (MITRE_LIMIT - 1) * Math.max(in.toDepth(), out.fromDepth());
        Outline outline = Outline.of(
                        Math.min(onward, backward) < 0
                                ? List.of(at, first, last)
                                : List.of(
                                        at,
                                        first,
                                        first.plus(before.times(Math.min(onward, limit))),
                                        last.minus(after.times(Math.min(backward, limit))),
                                        last))
                .withoutRepeats(1e-7);
        return outline.shell().size() < 3 || outline.area() < 1e-9
                ? Optional.empty()
                : Optional.of(new Piece(outline, Collections.min(List.of(in.form(), out.form()))));
    }
}
