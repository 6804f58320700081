package dev.enfilade.bench;

import dev.enfilade.Plans;
import dev.enfilade.drawing.LevelPicture;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.OverlayState;
import dev.enfilade.drawing.Viewport;
import dev.enfilade.drawing.overlays.Overlays;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.story.Story;
import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import java.io.IOException;
import java.util.ArrayList;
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

    @Setup
    public void read() throws IOException {
        plan = Plans.read(Inputs.building(rooms));
        offices = plan.all(Room.class)
                .filter(room -> room.name().startsWith("Office"))
                .toList();
        narration = Narration.of(plan);
        edited = narration;
    }

    /** Undoes the last move, untimed. Each analysis derives from the one before, as in the editor. */
    @Setup(Level.Invocation)
    public void undo() {
        narration = edited.update(plan, Work.TO_THE_END);
        edited = narration;
    }

    @Benchmark
    @BenchmarkMode(Mode.AverageTime)
    public Story planToStory() {
        return Narration.of(plan).story();
    }

    /** Moves any corner of any office up to half a metre, often into a neighbour. */
    @Benchmark
    @BenchmarkMode(Mode.SampleTime)
    public void cornerMoved(Blackhole sink) {
        Room office = offices.get(random.nextInt(offices.size()));
        Point corner = office.points().get(random.nextInt(office.points().size()));
        Point target = corner.plus(new Point(random.nextDouble(-0.5, 0.5), random.nextDouble(-0.5, 0.5)));

        edited = narration.update(
                plan.with(office.moved(point -> point.equals(corner) ? target : point)), Work.TO_THE_END);

        List<Mark> marks = new ArrayList<>();
        // With no elements to draw, the marks are those of the overlays.
        marks.addAll(new LevelPicture(
                        edited.plan(), LevelPicture.NO_ELEMENTS, edited.analysis(), 0, USUAL_OVERLAYS, Set.of())
                .marks(new Viewport(corner, 25, 1000, 700)));
        sink.consume(marks);
        sink.consume(edited.story());
    }
}
