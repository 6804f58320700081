package dev.enfilade.bench;

import dev.enfilade.Plans;
import dev.enfilade.drawing.LevelPicture;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.OverlayState;
import dev.enfilade.drawing.Viewport;
import dev.enfilade.drawing.overlays.Overlays;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Work;
import dev.enfilade.locations.Location;
import dev.enfilade.locations.LocationGraph;
import dev.enfilade.plan.Anchor;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.PropertyMap;
import dev.enfilade.plan.parts.DelimiterType;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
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

/** Anchors 12 m apart, give or take 3, with radii from 9 to 12 m, with a bent fence for every five and a landmark for every ten. */
@State(Scope.Benchmark)
@Fork(value = 1, jvmArgs = "-Xmx1g")
@Warmup(iterations = 20, time = 2)
@Measurement(iterations = 5, time = 2)
public class LocationBenchmark {
    private static final OverlayState OVERLAYS =
            OverlayState.of(Overlays.AREAS, Overlays.LINKS, Overlays.LOCATIONS, Overlays.LOCATION_GRAPH);

    private final Random random = new Random(1);
    private Narration dragged;
    private List<Anchor> anchors;
    private LocationGraph thousand;

    @Setup
    public void draw() {
        dragged = Narration.of(field(20, 10));
        anchors = dragged.plan().all(Anchor.class).toList();
        thousand = LocationGraph.of(field(40, 25));
    }

    private Plan field(int columns, int rows) {
        List<Element> elements = new ArrayList<>();
        for (int i = 0; i < columns * rows; i++) {
            Point at =
                    new Point(i % columns, Math.floorDiv(i, columns)).times(12).plus(jitter());
            elements.add(Plans.anchor("n" + i, "Place " + i, at.x(), at.y(), random.nextDouble(9, 12)));
            if (i % 10 == 3) {
                elements.add(Plans.thing("l" + i, "stone", at.x() + 1, at.y()));
            }
            if (i % 5 == 0) {
                Point bend = at.plus(new Point(6, 6)).plus(jitter());
                elements.add(new Delimiter(
                        "e" + i,
                        0,
                        "",
                        List.of(
                                bend.plus(Point.towards(random.nextDouble(90)).times(7)),
                                bend,
                                bend.plus(Point.towards(random.nextDouble(180, 270))
                                        .times(7))),
                        DelimiterType.FENCE,
                        PropertyMap.NONE));
            }
        }
        return Plan.EMPTY.withAll(elements);
    }

    private Point jitter() {
        return new Point(random.nextDouble(-3, 3), random.nextDouble(-3, 3));
    }

    /** To a fresh story and overlays, with the location graph's. */
    @Benchmark
    @BenchmarkMode(Mode.SampleTime)
    @OutputTimeUnit(TimeUnit.MILLISECONDS)
    public List<Mark> anchorDraggedAmong200() {
        Anchor anchor = anchors.get(random.nextInt(anchors.size()));
        Point step = jitter();
        dragged = dragged.update(dragged.plan().with(anchor.moved(at -> at.plus(step))), Work.TO_THE_END);
        OverlayState overlayState = OverlayState.computed(OVERLAYS.overlays(), dragged, 0);
        // With no elements to draw, the marks are those of the overlays.
        return new LevelPicture(dragged.plan(), LevelPicture.NO_ELEMENTS, dragged.analysis(), 0, overlayState, Set.of())
                .marks(new Viewport(anchor.at(), 10, 1000, 700));
    }

    @Benchmark
    @BenchmarkMode(Mode.Throughput)
    @OutputTimeUnit(TimeUnit.MICROSECONDS)
    public Location pointLocatedAmong1000() {
        return thousand.locate(0, random.nextDouble(470), random.nextDouble(290));
    }
}
