package dev.enfilade.editor.edits;

import dev.enfilade.editor.document.Document;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.BoxIndex;
import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Room;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The walls that were found in the picture under the level in view, with the gaps in them and the spaces that they enclose. */
final class PictureWalls {
    /** In metres: how thin and how thick a wall's end may be, and the narrowest and the widest gap beyond it. */
    private static final double THINNEST = 0.03;

    private static final double THICKEST = 0.7;
    private static final double NARROWEST_GAP = 0.4;
    private static final double WIDEST_GAP = 3.2;

    /** In metres. A wider gap is bridged only if the space is otherwise open. */
    private static final double WIDEST_DOORWAY = 1.3;

    /** In metres: the widest leak that is stopped where no wall's end shows a doorway, tried in this order. */
    private static final double[] LEAKS = {0.45, 1, 1.6, 2.6};

    private static final double HAIR = 0.002;
    private static final int MOST_FACES = 4000;
    private static final int RAYS = 24;

    /** A break in a wall, along the wall's middle. */
    record Gap(Segment span, double thickness) {
        Outline plug() {
            Point further = span.direction().times(0.03);
            return OrientedRectangle.along(
                            new Segment(span.from().minus(further), span.to().plus(further)), thickness)
                    .outline()
                    .oriented();
        }
    }

    private final List<Segment> faces;
    private final BoxIndex<Segment> index;

    private PictureWalls(Box box, Document document) {
        faces = document.underlay().map(underlay -> underlay.wallsIn(box)).orElse(List.of());
        index = new BoxIndex<>(faces, Segment::box);
    }

    /** The nearest gap within some metres of a point. Of gaps that are as near, the narrowest. */
    static Optional<Gap> gapAt(Point point, double reach, Document document) {
        return gapsIn(Box.around(point, reach), document).stream()
                .filter(gap -> gap.span.distance(point) <= reach + gap.thickness / 2)
                .min(Comparator.comparingDouble(gap -> gap.span.distance(point) + 0.1 * gap.span.length()));
    }

    /** The gaps that reach into a box, and some beside it. One between two ends of a wall is given from each. */
    static List<Gap> gapsIn(Box box, Document document) {
        return new PictureWalls(box.grown(WIDEST_GAP + THICKEST), document).gaps();
    }

    /** The space round a point that the picture's walls and the plan's rooms and lines close in, once its doorways are bridged. */
    static Optional<Outline> spaceAt(Point point, Document document) {
        for (double range = 8; range < 100; range *= 3) {
            Box box = Box.around(point, range);
            PictureWalls walls = new PictureWalls(box, document);
            if (walls.faces.isEmpty() || walls.faces.size() > MOST_FACES) {
                break;
            }
            Optional<Outline> space =
                    walls.isInTheOpen(point, range, document) ? Optional.empty() : walls.space(point, box, document);
            if (space.isPresent()
                    || document.underlay().stream()
                            .allMatch(underlay ->
                                    box.contains(underlay.frame().outline().box()))) {
                return space;
            }
        }
        return Optional.empty();
    }

    /** A quick test that spares the slow search outdoors: whether nothing stands in the way in half of all directions. */
    private boolean isInTheOpen(Point point, double range, Document document) {
        List<Segment> walls = Stream.concat(
                        faces.stream(),
                        document.near(Box.around(point, range)).stream().flatMap(element -> element.edges().stream()))
                .toList();
        long clear = IntStream.range(0, RAYS)
                .mapToObj(i -> new Segment(
                        point, point.plus(Point.towards(360.0 * i / RAYS).times(2 * range))))
                .filter(ray -> walls.stream().noneMatch(ray::meets))
                .count();
        return 2 * clear >= RAYS;
    }

    private Optional<Outline> space(Point point, Box box, Document document) {
        List<Outline> solids = new ArrayList<>();
        faces.forEach(face -> solids.addAll(Polygons.thickened(List.of(face.from(), face.to()), HAIR)));
        for (PlacedElement element : document.near(box)) {
            if (element instanceof Room room) {
                solids.addAll(Polygons.grown(
                        Polygons.valid(room.outline()), document.plan().walls().inner(), 0));
            } else if (element instanceof Delimiter line && !document.isHidden(line)) {
                solids.addAll(Polygons.thickened(line.points(), HAIR));
            }
        }
        List<Outline> free =
                around(point, Polygons.difference(List.of(Outline.of(box.corners())), Polygons.union(solids)));
        List<Gap> gaps = gaps();
        List<List<Outline>> bridged = Stream.of(WIDEST_DOORWAY, WIDEST_GAP)
                .map(widest -> around(
                        point,
                        Polygons.difference(
                                free,
                                Polygons.union(gaps.stream()
                                        .filter(gap -> gap.span.length() <= widest)
                                        .map(Gap::plug)
                                        .toList()))))
                .toList();
        for (double leak : LEAKS) {
            for (List<Outline> space : bridged) {
                Optional<Outline> found = around(point, Polygons.opened(space, leak)).stream()
                        .filter(each -> box.grown(-0.01).contains(each.box()))
                        .flatMap(each -> Polygons.grown(List.of(each), HAIR, 0).stream())
                        .map(each -> Polygons.simplified(each, 0.02).map(Point::rounded))
                        .findFirst();
                if (found.isPresent()) {
                    return found;
                }
            }
        }
        return Optional.empty();
    }

    private static List<Outline> around(Point point, List<Outline> spaces) {
        return spaces.stream().filter(space -> space.contains(point)).toList();
    }

    /** A wall ends where its two faces stop side by side. A gap runs straight on from there to the next face. */
    private List<Gap> gaps() {
        List<Gap> gaps = new ArrayList<>();
        for (Segment face : faces) {
            for (Segment one : bothWays(face)) {
                index.near(Box.around(one.to(), THICKEST)).stream()
                        .flatMap(near -> bothWays(near).stream())
                        .filter(other -> endsBeside(one, other))
                        .min(Comparator.comparingDouble(other -> other.to().distance(one.to())))
                        .flatMap(other -> gapBeyond(one, other))
                        .ifPresent(gaps::add);
            }
        }
        return gaps;
    }

    private static List<Segment> bothWays(Segment face) {
        return List.of(face, new Segment(face.to(), face.from()));
    }

    /** Whether the second of two faces ends to the right of the first, going the same way. */
    private static boolean endsBeside(Segment one, Segment other) {
        Point across = other.to().minus(one.to());
        double thickness = across.dot(one.outward());
        return one.direction().dot(other.direction()) > 0.98
                && thickness >= THINNEST
                && thickness <= THICKEST
                && Math.abs(across.dot(one.direction())) <= 0.1;
    }

    private Optional<Gap> gapBeyond(Segment one, Segment other) {
        Point tip = one.to().part(other.to(), 0.5);
        Point way = (one.length() > other.length() ? one : other).direction();
        Segment ray = new Segment(tip.plus(way.times(0.06)), tip.plus(way.times(WIDEST_GAP)));
        double thickness = other.to().minus(one.to()).dot(one.outward());
        // The far end of a thin wall may have no face of its own, so the ends of its sides stop the ray too.
        return index.near(ray.box().grown(thickness)).stream()
                .filter(face -> !bothWays(face).contains(one) && !bothWays(face).contains(other))
                .flatMap(face -> Stream.concat(
                        face.meets(ray) && Math.abs(face.direction().cross(way)) > 0.1
                                ? Stream.of(ray.at(ray.crossing(face)))
                                : Stream.empty(),
                        Stream.of(face.from(), face.to())
                                .filter(end -> ray.fraction(end) > 0.02 && ray.distance(end) <= thickness / 2 + 0.03)))
                .map(hit -> hit.minus(tip).dot(way))
                .min(Comparator.naturalOrder())
                .filter(length -> length >= NARROWEST_GAP)
                .map(length -> new Gap(new Segment(tip, tip.plus(way.times(length))), thickness));
    }
}
