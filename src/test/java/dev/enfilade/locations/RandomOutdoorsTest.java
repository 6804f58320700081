package dev.enfilade.locations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.enfilade.BruteWalks;
import dev.enfilade.Plans;
import dev.enfilade.Shapes;
import dev.enfilade.checks.Checks;
import dev.enfilade.formats.geojson.LocationWriter;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Anchor;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.analysis.Promises;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

class RandomOutdoorsTest {
    /** A point that is nearer than this to a border may fall on either side of it. */
    private static final double GOOD_TO = 0.05;

    @Property(tries = 40, seed = "1", shrinking = ShrinkingMode.OFF)
    void locationsAgreeWithBruteForceWalkingDistances(@ForAll long seed) {
        Plan plan = new RandomOutdoors(seed).plan();
        BruteWalks walks = new BruteWalks(
                Stream.concat(
                                plan.all(Delimiter.class).flatMap(line -> line.legs().stream()),
                                plan.all(Room.class).flatMap(room -> room.outline().edges().stream()))
                        .toList(),
                0.006);
        // An anchor on a line could flood either side of it.
        List<Anchor> anchors = plan.all(Anchor.class)
                .filter(anchor -> walks.clearance(new Segment(anchor.at(), anchor.at())) > 0.02)
                .sorted(Comparator.comparing(Anchor::id))
                .toList();
        LocationGraph graph = LocationGraph.of(
                plan.without(plan.all(Anchor.class).map(Anchor::id).toList()).withAll(anchors));
        List<ToDoubleFunction<Point>> floods =
                anchors.stream().map(anchor -> walks.from(anchor.at())).toList();
        Random random = new Random(seed);
        for (int i = 0; i < 250; i++) {
            Point point = new Point(random.nextDouble(-5, 45), random.nextDouble(-5, 45));
            Location found = graph.locate(0, point.x(), point.y());
            String owner = found.origin() == Location.Origin.ANCHOR ? found.id() : "";
            if (!owner.equals(owner(point, anchors, floods)) && walks.clearance(new Segment(point, point)) > GOOD_TO) {
                assertThat(IntStream.range(0, 16)
                                .mapToObj(step -> owner(
                                        point.plus(Point.towards(22.5 * step).times(GOOD_TO)), anchors, floods)))
                        .as("the owners round %s", point)
                        .contains(owner);
            }
        }
    }

    private static String owner(Point point, List<Anchor> anchors, List<ToDoubleFunction<Point>> floods) {
        String owner = "";
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < anchors.size(); i++) {
            Anchor anchor = anchors.get(i);
            double distance = anchor.at().distance(point) > anchor.radius()
                    ? Double.POSITIVE_INFINITY
                    : floods.get(i).applyAsDouble(point);
            if (distance <= anchor.radius() && distance < least - 1e-7) {
                least = distance;
                owner = anchor.id();
            }
        }
        return owner;
    }

    @Property(tries = 30, seed = "2", shrinking = ShrinkingMode.OFF)
    void locationsAreValidAndNeverOverlapAndTheirAreasKeepEveryPromise(@ForAll long seed) {
        RandomOutdoors grounds = new RandomOutdoors(seed);
        Analysis analysis = Analysis.of(grounds.withAnchorsOnDelimiters(grounds.plan()));
        List<Geometry> parts = analysis.locations().graph().locations().stream()
                .flatMap(location -> location.shape().stream())
                .<Geometry>map(Shapes::polygon)
                .toList();

        assertThat(parts).isNotEmpty().allMatch(Geometry::isValid);
        assertThat(OverlayNGRobust.union(parts).getArea())
                .isCloseTo(parts.stream().mapToDouble(Geometry::getArea).sum(), within(0.005));
        Promises.check(analysis);
    }

    @Property(tries = 12, seed = "3", shrinking = ShrinkingMode.OFF)
    void anEditedPlanHasTheLocationsOfOneReadAfresh(@ForAll long seed) {
        RandomOutdoors grounds = new RandomOutdoors(seed);
        Narration running = Narration.of(grounds.plan());
        for (int edit = 0; edit < 6; edit++) {
            Plan plan = grounds.edit(running.plan());
            running = running.update(plan, Work.TO_THE_END);
            Narration fresh = Narration.of(plan);

            assertThat(LocationWriter.write(running.analysis().locations()))
                    .isEqualTo(LocationWriter.write(fresh.analysis().locations()));
            assertThat(running.story()).isEqualTo(fresh.story());
            assertThat(Checks.of(running, List.of())).isEqualTo(Checks.of(fresh, List.of()));
        }
    }

    @Property(tries = 8, seed = "4", shrinking = ShrinkingMode.OFF)
    void whatIsInViewFollowsADraggedAnchor(@ForAll long seed) {
        RandomOutdoors grounds = new RandomOutdoors(seed);
        Plan plan = grounds.plan();
        for (int i = 0; i < 5; i++) {
            Point at = grounds.point();
            plan = plan.with(Plans.thing("stone" + i, "stone", at.x(), at.y()));
        }
        Narration running = Narration.of(plan);
        for (Anchor anchor : plan.all(Anchor.class).limit(4).toList()) {
            Point to = anchor.at().part(grounds.point(), 0.2).rounded();
            running = running.update(running.plan().with(anchor.moved(at -> to)), Work.TO_THE_END);
            assertThat(running.story()).isEqualTo(Narration.of(running.plan()).story());
        }
    }
}
