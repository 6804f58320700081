package dev.enfilade.bench;

import dev.enfilade.Plans;
import dev.enfilade.drawing.LevelPicture;
import dev.enfilade.drawing.OverlayState;
import dev.enfilade.drawing.Viewport;
import dev.enfilade.drawing.overlays.Overlays;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.story.Story;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Window;
import dev.enfilade.space.repair.RepairedBuilding;
import dev.enfilade.space.walls.InnerWalls;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** Times the analysis of an {@link OfficeBuilding}, from nothing and after an edit. */
@State(Scope.Benchmark)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgs = "-Xmx1g")
@Warmup(iterations = 8, time = 3)
@Measurement(iterations = 5, time = 2)
public class PlanBenchmark {
    private static final OverlayState USUAL_OVERLAYS =
            OverlayState.of(Overlays.AREAS, Overlays.LINKS, Overlays.SKELETON, Overlays.LOCATIONS);

    @Param({"1000", "10000"})
    public int rooms;

    private final Random random = new Random(1);
    private Plan plan;
    private List<Room> offices;
    private Narration narration;
    private Narration edited;
    private Plan walled;

    @Setup
    public void read() throws IOException {
        plan = Plans.read(Inputs.building(rooms));
        walled = InnerWalls.withRealWalls(plan, RepairedBuilding.of(plan));
        offices = walled.all(Room.class)
                .filter(room -> room.name().startsWith("Office"))
                .toList();
        walled = walled.withAll(offices.stream().map(PlanBenchmark::windowOf).toList());

        narration = Narration.of(walled);
        edited = narration;
    }

    /** In the back wall of an office, which looks outside or into the next wing. */
    private static Window windowOf(Room office) {
        double back =
                office.name().contains("N") ? office.box().maxY() : office.box().minY();
        Segment wall = office.edges().stream()
                .filter(edge -> edge.at(0.5).y() == back)
                .findFirst()
                .orElseThrow();
        return new Window("w" + office.id(), 0, wall.at(0.5).rounded(), Window.USUAL_WIDTH);
    }

    /** Undoes the last move, untimed. Each analysis derives from the one before, as in the editor. */
    @Setup(Level.Invocation)
    public void undo() {
        narration = edited.update(walled, Work.TO_THE_END);
        edited = narration;
    }

    @Benchmark
    @BenchmarkMode(Mode.AverageTime)
    public Story planToStory() {
        return Narration.of(plan).story();
    }

    /** Moves any corner of any office up to half a metre, often into a neighbour, in the building with real walls and windows. */
    @Benchmark
    @BenchmarkMode(Mode.SampleTime)
    public void cornerMoved(Blackhole sink) {
        Room office = offices.get(random.nextInt(offices.size()));
        Point corner = office.points().get(random.nextInt(office.points().size()));
        Point target = corner.plus(new Point(random.nextDouble(-0.5, 0.5), random.nextDouble(-0.5, 0.5)));

        Plan moved = walled.with(office.moved(point -> point.equals(corner) ? target : point));
        edited = narration.update(moved, Work.TO_THE_END);
        Viewport view = new Viewport(corner, 25, 1000, 700);
        // With no elements to draw, the marks are those of the overlays.
        sink.consume(new LevelPicture(moved, LevelPicture.NO_ELEMENTS, edited.analysis(), 0, USUAL_OVERLAYS, Set.of())
                .marks(view));
        RepairedBuilding building = edited.analysis().locations().building();
        building.floorNetwork()
                .floorsNear(0, view.box())
                .forEach(floor -> sink.consume(
                        building.walls().near(floor.id(), view.box()).pieces()));
        sink.consume(edited.story());
    }
}
