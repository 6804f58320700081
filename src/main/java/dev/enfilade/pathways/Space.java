package dev.enfilade.pathways;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.Walls;
import dev.enfilade.incremental.Lazy;
import dev.enfilade.plan.Delimiter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The free ground of one room's floor, or of one level's outdoors. It is worked out when first needed, and kept while its makings are the same. */
final class Space {
    /** Outdoor locations that are this close are walked between. */
    private static final double SEAM = 3 * Delimiter.THICKNESS;

    /** All that a space depends on. */
    record Makings(
            int level,
            boolean outdoors,
            List<Walls> floors,
            List<List<Point>> barriers,
            List<List<Point>> steps,
            List<Outline> furniture) {}

    private final Makings makings;
    private final Box box;
    private final Lazy<List<Patch>> onFoot;
    private final Lazy<List<Patch>> withoutSteps;

    Space(Makings makings) {
        this.makings = makings;
        this.box = makings.floors.stream().map(Walls::box).reduce(Box.EMPTY, Box::union);
        this.onFoot = new Lazy<>(() -> patches(makings.barriers));
        this.withoutSteps = makings.steps.isEmpty()
                ? onFoot
                : new Lazy<>(() -> patches(Stream.concat(makings.barriers.stream(), makings.steps.stream())
                        .toList()));
    }

    private List<Patch> patches(List<List<Point>> lines) {
        List<Outline> taken = new ArrayList<>(makings.furniture);
        lines.forEach(line -> taken.addAll(Polygons.thickened(line, Delimiter.THICKNESS / 2)));
        if (taken.isEmpty() && makings.floors.size() == 1 && !makings.outdoors) {
            return List.of(new Patch(makings.floors.get(0)));
        }
        List<Outline> ground = makings.floors.stream().map(Walls::outline).toList();
        return Polygons.difference(makings.outdoors ? Polygons.closed(ground, SEAM) : ground, Polygons.union(taken))
                .stream()
                .filter(part -> part.breadth() > Delimiter.THICKNESS)
                .map(part -> new Patch(new Walls(part.canonical())))
                .toList();
    }

    int level() {
        return makings.level;
    }

    Box box() {
        return box;
    }

    List<Patch> patches(boolean stepFree) {
        return stepFree ? withoutSteps.get() : onFoot.get();
    }

    Optional<Patch> patchAt(Point point, double within, boolean stepFree) {
        return Walls.holding(patches(stepFree), Patch::walls, point, within);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Space space && box.equals(space.box) && makings.equals(space.makings);
    }

    @Override
    public int hashCode() {
        return box.hashCode();
    }
}
