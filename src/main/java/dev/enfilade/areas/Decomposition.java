package dev.enfilade.areas;

import dev.enfilade.areas.Area.Reason;
import dev.enfilade.areas.Layout.Shortfall;
import dev.enfilade.geometry.MedialAxis;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.Skeleton;
import dev.enfilade.geometry.StraightSkeleton;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.AreaSettings;
import dev.enfilade.plan.AreaSettings.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Divides one floor into areas, after Arabsheibani and others, "From Floorplan to Navigation Concepts", section 4. The
 * paper makes every skeleton node an area. Here the method proposes only the places that a person would name, and more
 * are added where exits would collide, so every method keeps the same promises.
 */
public final class Decomposition {
    private static final int MOST_SPLITS = 6;

    /** A floor with this many areas is split for length only once, since each round solves it all again. */
    private static final int MANY_AREAS = 300;

    private final Brief brief;
    private final Ground ground;
    private final Function<Outline, Optional<Skeleton>> straightSkeleton;
    private final List<Shortfall> shortfalls = new ArrayList<>();
    private Skeleton skeleton = Skeleton.EMPTY;
    private List<List<Point>> spineLines = List.of();

    Decomposition(Brief brief, Function<Outline, Optional<Skeleton>> straightSkeleton, Work work) {
        this.brief = brief;
        this.ground = new Ground(brief.walls(), work);
        this.straightSkeleton = straightSkeleton;
    }

    /**
     * The floor's layout. If the division fails, which is a fault, the floor is one area and says so, and the rest of
     * the building is unharmed.
     *
     * @param known the skeleton of an earlier layout of the same shape, or the empty one
     * @throws CancellationException if the work is called off
     */
    public static Layout of(Brief brief, Skeleton known, Work work) {
        Decomposition decomposition =
                new Decomposition(brief, outline -> StraightSkeleton.of(outline, work::checkpoint), work);
        decomposition.skeleton = known;
        return decomposition.layout();
    }

    Layout layout() {
        try {
            return divide();
        } catch (CancellationException e) {
            throw e;
        } catch (RuntimeException | StackOverflowError e) {
            return undivided();
        }
    }

    private Layout divide() {
        List<Site> seeds = Seat.among(brief.seats(), propose(), ground);
        Exits exits = new Exits(ground, brief);
        Exits.Solution solution = exits.solve(seeds);
        List<List<Outline>> shapes = tile(solution);
        double limit = brief.settings().greatestLength();
        if (limit > 0
                && brief.settings().method().usesSkeleton()
                && brief.walls().box().diagonal() > limit) {
            LengthLimit lengths = new LengthLimit(ground, limit);
            for (int round = 0; round < MOST_SPLITS && (round == 0 || shapes.size() < MANY_AREAS); round++) {
                List<Site> refined = lengths.refine(seeds, solution.sites(), shapes);
                if (refined.equals(seeds)) {
                    break;
                }
                seeds = refined;
                solution = exits.solve(seeds);
                shapes = tile(solution);
            }
        }
        // Pins come last, so that pinning or removing one area leaves the others where they are.
        if (!brief.pins().isEmpty()) {
            List<Site> unpinned = solution.sites();
            solution = exits.solveAround(
                    brief.pins(), solution, Pins.apply(brief.pins(), solution.sites(), ground, shortfalls));
            shapes = tile(solution);
            Pins.reportRefusals(brief.pins(), unpinned, solution.sites(), shortfalls);
        }
        return assemble(solution, shapes);
    }

    private Layout undivided() {
        Site site = new Site(Polygons.interiorPoint(brief.walls().outline()), Reason.MIDDLE);
        shortfalls.add(new Shortfall(Shortfall.Kind.DIVISION_FAILED, site.at()));
        List<Threshold> doors = brief.thresholds();
        Set<Integer> stranded = IntStream.range(0, doors.size())
                .filter(door -> doors.subList(0, door).stream().anyMatch(doors.get(door)::collidesWith))
                .boxed()
                .collect(Collectors.toSet());
        return assemble(
                new Exits.Solution(List.of(site), Collections.nCopies(doors.size(), 0), Map.of(), stranded, true),
                List.of(List.of(brief.walls().outline())));
    }

    private List<Site> propose() {
        AreaSettings settings = brief.settings();
        Outline outline = brief.walls().outline();
        Outline open = ground.withoutPillars().outline();
        if (!settings.method().usesSkeleton()) {
            return middle(open);
        }
        Outline simple = Polygons.simplified(outline, settings.simplify());
        skeleton = skeleton.hasFaces() ? skeleton : skeletonOf(simple);
        boolean pillars = !open.equals(outline);
        Outline shape = pillars ? Polygons.simplified(open, settings.simplify()) : simple;
        Skeleton bare = pillars ? skeletonOf(shape) : skeleton;
        if (shape.isConvex() && shape.shell().size() <= 4 && bare.hasFaces()) {
            // Most rooms are such, and their spine is the one arc that touches no corner.
            spineLines = bare.arcs().stream()
                    .filter(arc -> bare.nodes().get(arc.from()).offset() > 0)
                    .map(bare::line)
                    .map(arc -> List.of(arc.from(), arc.to()))
                    .toList();
            return middle(open);
        }
        Spine spine = new Spine(bare, ground.withoutPillars(), settings.coarseness());
        spineLines = spine.chains().stream()
                .map(chain -> chain.stream().map(Skeleton.Node::at).toList())
                .toList();
        List<Site> sites = shape.isConvex() ? List.of() : KeyPoints.of(spine, ground, settings.coarseness());
        return sites.isEmpty() ? middle(open) : sites;
    }

    private List<Site> middle(Outline open) {
        return List.of(new Site(
                ground.middle(open.isConvex() ? open.centroid() : Polygons.interiorPoint(open)), Reason.MIDDLE));
    }

    private Skeleton skeletonOf(Outline outline) {
        if (brief.settings().method() == Method.MEDIAL_AXIS) {
            return MedialAxis.of(outline);
        }
        return straightSkeleton.apply(outline).orElseGet(() -> {
            shortfalls.add(new Shortfall(
                    Shortfall.Kind.SKELETON_FALLBACK, brief.walls().box().centre()));
            return MedialAxis.of(outline);
        });
    }

    private List<List<Outline>> tile(Exits.Solution solution) {
        return Tiling.of(brief.walls(), solution.sites().stream().map(Site::at).toList());
    }

    private Layout assemble(Exits.Solution solution, List<List<Outline>> shapes) {
        List<Site> sites = solution.sites();
        Comparator<Integer> westToEast =
                Comparator.comparing(site -> sites.get(site).at().times(1e-3).rounded(), Point.WEST_TO_EAST);
        Area[] bySite = new Area[sites.size()];
        List<Area> areas = new ArrayList<>();
        for (int index :
                IntStream.range(0, sites.size()).boxed().sorted(westToEast).toList()) {
            Site site = sites.get(index);
            bySite[index] = new Area(
                    Area.id(brief.floorId(), areas.size() + 1),
                    brief.floorId(),
                    site.at(),
                    shapes.get(index),
                    site.reason(),
                    site.pin());
            areas.add(bySite[index]);
        }
        List<Link> links = new ArrayList<>();
        solution.ways()
                .forEach((way, direction) -> links.add(
                        new Link(bySite[way.from()].id(), bySite[way.to()].id(), direction, null, way.line())));
        if (!solution.connected()) {
            shortfalls.add(new Shortfall(Shortfall.Kind.EXIT_LOST, areas.get(0).node()));
        }
        Map<String, Layout.Approach> fromNear = new HashMap<>();
        Map<String, Layout.Approach> fromFar = new HashMap<>();
        for (int door = 0; door < brief.thresholds().size(); door++) {
            Threshold threshold = brief.thresholds().get(door);
            Area area = bySite[solution.owners().get(door)];
            Optional<List<Point>> walk = ground.walk(area.node(), ground.sill(threshold));
            if (walk.isEmpty() || solution.stranded().contains(door)) {
                shortfalls.add(new Shortfall(Shortfall.Kind.EXIT_LOST, threshold.foot()));
            } else {
                List<Point> line = new ArrayList<>(walk.get());
                line.set(line.size() - 1, threshold.foot());
                (threshold.far() ? fromFar : fromNear)
                        .put(threshold.doorId(), new Layout.Approach(threshold, area, List.copyOf(line)));
            }
        }
        return new Layout(
                List.copyOf(areas),
                List.copyOf(links),
                Map.copyOf(fromNear),
                Map.copyOf(fromFar),
                skeleton,
                spineLines,
                shortfalls.stream().distinct().toList());
    }
}
