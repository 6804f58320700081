package dev.enfilade.bench;

import dev.enfilade.Plans;
import dev.enfilade.game.directions.RouteDirections;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.parts.Footprint;
import dev.enfilade.space.pathways.RouteOptions;
import dev.enfilade.space.pathways.RouteResult;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Routes from an office in the first tenth of the building to one in the last. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgs = "-Xmx1g")
@Warmup(iterations = 4, time = 2)
@Measurement(iterations = 4, time = 2)
public class RouteBenchmark {
    @Param("1000")
    public int rooms;

    private final Random random = new Random(1);
    private Narration narration;
    private Plan plan;
    private List<Room> offices;

    @Setup
    public void read() throws IOException {
        plan = Plans.read(Inputs.building(rooms));
        offices = plan.all(Room.class)
                .filter(room -> room.name().startsWith("Office"))
                .toList();
        narration = Narration.of(plan);
    }

    @Benchmark
    public RouteDirections shortestRoute() {
        return across(RouteOptions.SHORTEST);
    }

    @Benchmark
    public RouteDirections wheelchairRouteAlongTheMiddle() {
        return across(RouteOptions.WHEELCHAIR);
    }

    /** Puts a desk in an office, and finds the route again. */
    @Benchmark
    public RouteDirections editAndRoute() {
        Point at = offices.get(random.nextInt(offices.size())).box().centre();
        narration = narration.update(
                plan.with(Plans.thing("desk", "desk", at.x(), at.y()).withFootprint(new Footprint(1.2, 0.6, 0))),
                Work.TO_THE_END);
        return across(RouteOptions.SHORTEST);
    }

    private RouteDirections across(RouteOptions options) {
        int tenth = offices.size() / 10;
        RouteResult routeResult = narration
                .analysis()
                .pathways()
                .routeToNearest(
                        in(random.nextInt(tenth)),
                        List.of(in(offices.size() - 1 - random.nextInt(tenth))),
                        options,
                        Work.TO_THE_END);
        return RouteDirections.of((RouteResult.Route) routeResult, narration);
    }

    private Spot.At in(int office) {
        return new Spot.At(
                0,
                offices.get(office)
                        .outline()
                        .centroid()
                        .plus(new Point(random.nextDouble(-0.5, 0.5), random.nextDouble(-0.5, 0.5))));
    }
}
