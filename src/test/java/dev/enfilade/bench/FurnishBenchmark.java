package dev.enfilade.bench;

import dev.enfilade.Plans;
import dev.enfilade.Shapes;
import dev.enfilade.furnishing.catalogue.Catalogue;
import dev.enfilade.furnishing.catalogue.FurnitureClass;
import dev.enfilade.furnishing.layout.Furnished;
import dev.enfilade.furnishing.layout.Furnisher;
import dev.enfilade.furnishing.layout.FurnishingResult;
import dev.enfilade.furnishing.layout.PlacementPreview;
import dev.enfilade.furnishing.layout.RoomContents;
import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.space.analysis.Analysis;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Times placing one piece of furniture, furnishing one room, and furnishing a whole {@link OfficeBuilding}. */
@State(Scope.Benchmark)
@Fork(value = 1, jvmArgs = "-Xmx1g")
@Warmup(iterations = 3, time = 2)
@Measurement(iterations = 3, time = 2)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class FurnishBenchmark {
    private static final List<String> USES = List.of(
            "office", "living room", "bedroom", "kitchen", "meeting room", "dining room", "bathroom", "classroom");

    private final Catalogue catalogue = Catalogue.of(Plan.EMPTY);
    private final Random random = new Random(1);
    private Analysis bare;
    private Analysis furnished;
    private Analysis building;

    @Setup
    public void read() throws IOException {
        Plan plan = Plans.of(
                Plans.room("r1", "Living room", Shapes.outline(0, 0, 7, 0, 7, 3.5, 4.5, 3.5, 4.5, 5.5, 0, 5.5)),
                Plans.door("d1", 1, 0),
                Plans.door("d2", 7, 1));
        bare = Analysis.of(plan);
        furnished = Analysis.of(Furnished.byName(plan, 1));
        building = Analysis.of(Plans.read(Inputs.building(1000)));
    }

    /** From nothing, as when the pointer first enters the room, for any class. */
    @Benchmark
    public PlacementPreview.Ruling validRegion() {
        RoomContents contents =
                new RoomContents(furnished, furnished.floorNetwork().floors().get("r1"));
        List<FurnitureClass> classes = catalogue.furniture();
        return new PlacementPreview(
                        contents.layout(contents.furniture()).orElseThrow(),
                        classes.get(random.nextInt(classes.size())))
                .at(new Point(random.nextDouble(4.5), random.nextDouble(5.5)), 0);
    }

    @Benchmark
    public FurnishingResult livingRoom() {
        return furnish(bare, room -> "living room");
    }

    @Benchmark
    @BenchmarkMode(Mode.SingleShotTime)
    @Warmup(iterations = 0)
    @Measurement(iterations = 1)
    public FurnishingResult thousandRooms() {
        return furnish(
                building, room -> room.name().startsWith("Office") ? USES.get(random.nextInt(USES.size())) : "hall");
    }

    private FurnishingResult furnish(Analysis analysis, Function<Room, String> use) {
        List<Furnisher.Order> orders = analysis.plan()
                .all(Room.class)
                .map(room -> new Furnisher.Order(
                        room, catalogue.planLabelled(use.apply(room)).orElseThrow()))
                .toList();
        return Furnisher.furnish(analysis, orders, random.nextInt(), Work.TO_THE_END);
    }
}
