package dev.enfilade.geometry;

import dev.enfilade.geometry.WavefrontVertex.Wall;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One attempt at a straight skeleton. Every event is handled alike: whatever is at the event's point ends there, and
 * the edges that reach the point are paired anew by the order of their angles. Edge, split and vertex events, and any
 * number of them at once, are all cases of that. Where two edges meet along their length, the strip between them is
 * zipped shut before time moves on.
 */
final class Wavefront {
    /** An edge that reaches an event: its wall, and the corner at its far end. */
    private record Ray(Wall wall, WavefrontVertex far) {}

    private record Wedge(Ray in, Ray out, double angle) {}

    private final double tolerance;
    private final List<Skeleton.Node> nodes = new ArrayList<>();
    private final List<Skeleton.Arc> arcs = new ArrayList<>();
    private final List<WavefrontVertex> corners = new ArrayList<>();
    private final Deque<WavefrontVertex> stripTips = new ArrayDeque<>();
    private double now;

    /** Node and wall {@code i} are the outline's corner {@code i} and the edge that leaves it. */
    Wavefront(Outline outline, double tolerance) {
        this.tolerance = tolerance;
        for (List<Point> ring : outline.rings()) {
            int first = nodes.size();
            int count = ring.size();
            List<Wall> walls = new ArrayList<>();
            for (Segment edge : Segment.round(ring)) {
                Point direction = edge.direction();
                walls.add(new Wall(first + walls.size(), direction.x(), direction.y()));
            }
            for (int i = 0; i < count; i++) {
                nodes.add(new Skeleton.Node(ring.get(i), 0));
                corners.add(new WavefrontVertex(
                        walls.get((i + count - 1) % count), walls.get(i), first + i, ring.get(i), 0, false));
            }
            for (int i = 0; i < count; i++) {
                corners.get(first + i).linkTo(corners.get(first + (i + 1) % count));
            }
        }
    }

    /** The skeleton, not yet verified; empty if the wavefront stalls or fails to close. */
    Optional<Skeleton> run(Runnable checkpoint) {
        for (WavefrontVertex corner : corners) {
            corner.predictCollapse(0);
            predictHits(corner);
        }
        int events = 10 * corners.size() + 50;
        while (!corners.isEmpty()) {
            checkpoint.run();
            if (events-- == 0 || !step()) {
                return Optional.empty();
            }
        }
        return Optional.of(new Skeleton(nodes, arcs));
    }

    private boolean step() {
        stripTips.removeIf(tip -> tip.ended);
        if (!stripTips.isEmpty()) {
            zip(stripTips.remove());
            return true;
        }
        WavefrontVertex first = soonest();
        while (first.hitTime < first.collapseTime && first.hitIsStale()) {
            predictHits(first);
            first = soonest();
        }
        double time = Math.min(first.hitTime, first.collapseTime);
        if (!Double.isFinite(time)) {
            return false;
        }
        now = Math.max(now, time);
        for (WavefrontVertex corner : corners) {
            corner.advanceTo(now);
        }
        if (first.hitTime < first.collapseTime) {
            hit(first);
        } else {
            WavefrontVertex slower = first.squaredSpeed() < first.next.squaredSpeed() ? first : first.next;
            resolve(slower.position(), List.of(first, first.next));
        }
        return true;
    }

    private WavefrontVertex soonest() {
        WavefrontVertex first = corners.get(0);
        double least = Double.POSITIVE_INFINITY;
        for (WavefrontVertex corner : corners) {
            if (corner.hitTime < least || corner.collapseTime < least) {
                least = Math.min(corner.hitTime, corner.collapseTime);
                first = corner;
            }
        }
        return first;
    }

    private void zip(WavefrontVertex tip) {
        Point at = tip.position();
        WavefrontVertex nearer =
                tip.previous.position().distance(at) < tip.next.position().distance(at) ? tip.previous : tip.next;
        resolve(nearer.position(), List.of(tip, nearer));
    }

    private void hit(WavefrontVertex corner) {
        Point at = corner.position();
        List<WavefrontVertex> meeting = new ArrayList<>(List.of(corner));
        for (WavefrontVertex end : List.of(corner.hitFrom, corner.hitTo)) {
            if (end.isNear(at, 2 * tolerance)) {
                meeting.add(end);
            }
        }
        resolve(at, meeting);
    }

    /** Ends the given corners, and all else at a point, and starts a corner in each wedge that is left open there. */
    private void resolve(Point at, List<WavefrontVertex> certain) {
        certain.forEach(corner -> corner.ended = true);
        List<WavefrontVertex> ending = new ArrayList<>();
        List<WavefrontVertex> passing = new ArrayList<>();
        for (WavefrontVertex corner : corners) {
            if (corner.ended || corner.isNear(at, tolerance)) {
                corner.ended = true;
                ending.add(corner);
            } else if (corner.edgePasses(at, tolerance)) {
                passing.add(corner);
            }
        }
        corners.removeIf(corner -> corner.ended);
        int node = nodeAt(at, ending);
        List<Ray> ins = new ArrayList<>();
        List<Ray> outs = new ArrayList<>();
        for (WavefrontVertex corner : ending) {
            if (!nodes.get(corner.node).at().equals(nodes.get(node).at())) {
                arcs.add(new Skeleton.Arc(corner.node, node, corner.in.index(), corner.out.index()));
            }
            if (!corner.previous.ended) {
                ins.add(new Ray(corner.in, corner.previous));
            }
            if (!corner.next.ended) {
                outs.add(new Ray(corner.out, corner.next));
            }
        }
        for (WavefrontVertex corner : passing) {
            if (!corner.next.ended) {
                ins.add(new Ray(corner.out, corner));
                outs.add(new Ray(corner.out, corner.next));
            }
        }
        predictAround(start(wedges(at, ins, outs), node, at));
    }

    private int nodeAt(Point at, List<WavefrontVertex> ending) {
        for (WavefrontVertex corner : ending) {
            Skeleton.Node known = nodes.get(corner.node);
            if (known.at().distance(at) <= tolerance) {
                return corner.node;
            }
        }
        nodes.add(new Skeleton.Node(at, now));
        return nodes.size() - 1;
    }

    /** The inside lies counterclockwise from each leaving edge, as far as the next arriving one. */
    private List<Wedge> wedges(Point at, List<Ray> ins, List<Ray> outs) {
        List<Wedge> candidates = new ArrayList<>();
        for (Ray out : outs) {
            for (Ray in : ins) {
                double angle = Math.atan2(-out.wall.cross(in.wall), -out.wall.dot(in.wall));
                candidates.add(new Wedge(in, out, isShut(at, in, out) ? 0 : angle > 0 ? angle : angle + 2 * Math.PI));
            }
        }
        if (candidates.size() == 1) {
            return candidates;
        }
        candidates.sort(Comparator.comparingDouble(Wedge::angle));
        Set<WavefrontVertex> usedIn = new HashSet<>();
        Set<WavefrontVertex> usedOut = new HashSet<>();
        List<Wedge> wedges = new ArrayList<>();
        for (Wedge wedge : candidates) {
            if (!usedIn.contains(wedge.in.far) && usedOut.add(wedge.out.far)) {
                usedIn.add(wedge.in.far);
                wedges.add(wedge);
            }
        }
        return wedges;
    }

    /** Whether two edges lie against each other all the way to the end of the shorter. */
    private boolean isShut(Point at, Ray in, Ray out) {
        if (in.wall.dot(out.wall) > -0.99) {
            return false;
        }
        double shorter =
                Math.min(in.far.position().distance(at), out.far.position().distance(at));
        return in.far == out.far || shorter * Math.abs(in.wall.cross(out.wall)) <= 2 * tolerance;
    }

    private List<WavefrontVertex> start(List<Wedge> wedges, int node, Point at) {
        List<WavefrontVertex> started = new ArrayList<>();
        for (Wedge wedge : wedges) {
            boolean shut = wedge.angle == 0 || wedge.in.far == wedge.out.far;
            WavefrontVertex corner = new WavefrontVertex(wedge.in.wall, wedge.out.wall, node, at, now, shut);
            wedge.in.far.linkTo(corner);
            corner.linkTo(wedge.out.far);
            started.add(corner);
            if (shut) {
                stripTips.add(corner);
            }
        }
        corners.addAll(started);
        return started;
    }

    private void predictAround(List<WavefrontVertex> started) {
        for (WavefrontVertex corner : started) {
            corner.previous.predictCollapse(now);
            corner.predictCollapse(now);
            predictHits(corner);
            for (WavefrontVertex other : corners) {
                if (other.reflex) {
                    other.predictHit(corner.previous, now, tolerance);
                    other.predictHit(corner, now, tolerance);
                }
            }
        }
    }

    private void predictHits(WavefrontVertex corner) {
        corner.hitTime = Double.POSITIVE_INFINITY;
        if (corner.reflex) {
            for (WavefrontVertex from : corners) {
                corner.predictHit(from, now, tolerance);
            }
        }
    }
}
