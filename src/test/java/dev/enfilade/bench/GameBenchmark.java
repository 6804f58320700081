package dev.enfilade.bench;

import dev.enfilade.Plans;
import dev.enfilade.cli.Cli;
import dev.enfilade.cli.Terminal;
import dev.enfilade.game.engine.Game;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.solver.Solver;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Story;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Quest;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.parts.DoorAccess;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.repair.FloorNetwork;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Play and solving in a building whose last office lies behind a chain of three locked doors. */
@State(Scope.Benchmark)
@Fork(value = 1, jvmArgs = "-Xmx1g")
@Warmup(iterations = 4, time = 2)
@Measurement(iterations = 3, time = 2)
public class GameBenchmark {
    private static final int JSON_LINES = 100_000;

    @Param({"1000", "10000"})
    public int rooms;

    private final Random random = new Random(1);
    private Path building;
    private Story story;
    private Game game;

    @Setup
    public void read() throws IOException {
        building = Inputs.building(rooms);
        Plan plan = Plans.read(building);
        FloorNetwork floorNetwork = Analysis.of(plan).floorNetwork();
        List<Room> offices = plan.all(Room.class)
                .filter(room -> room.name().startsWith("Office"))
                .toList();
        List<Room> chain = Stream.of(0.5, 0.9, 0.1, 0.999)
                .map(share -> offices.get((int) (share * offices.size())))
                .toList();
        for (int i = 0; i < 3; i++) {
            String key = "key" + i;
            Point at = chain.get(i).outline().centroid();
            plan = plan.with(Plans.thing(key, List.of("brass", "iron", "tin").get(i) + " key", at.x(), at.y()))
                    .withAll(floorNetwork
                            .doorwaysOf(
                                    floorNetwork.floors().get(chain.get(i + 1).id()))
                            .stream()
                            .map(doorway ->
                                    doorway.door().withState(Door.State.LOCKED).withAccess(new DoorAccess(key, null)))
                            .toList());
        }
        story = Narration.of(plan.with(new Quest(
                        "q1",
                        "Keys",
                        "",
                        new Spot.In(offices.get(0).id()),
                        Direction.NORTH,
                        new Spot.In(chain.get(3).id()),
                        0)))
                .story();
        game = new Game(story, story.requireQuest(null));
    }

    @Benchmark
    @BenchmarkMode(Mode.AverageTime)
    @OutputTimeUnit(TimeUnit.MILLISECONDS)
    public List<String> threeKeysSolved() {
        return Solver.solve(story, story.requireQuest("q1")).found().orElseThrow();
    }

    /** One of the exits at random, typed as a player would. */
    @Benchmark
    @BenchmarkMode(Mode.Throughput)
    @OutputTimeUnit(TimeUnit.MILLISECONDS)
    public String moveWithText() {
        List<Place.Exit> exits = game.scene().place().exits();
        return game.play(
                "go " + exits.get(random.nextInt(exits.size())).direction().word());
    }

    /** The whole command in this process, reading the plan included. Each line is a move by the compass, which may fail. */
    @Benchmark
    @BenchmarkMode(Mode.Throughput)
    @OutputTimeUnit(TimeUnit.MILLISECONDS)
    @OperationsPerInvocation(JSON_LINES)
    @Warmup(iterations = 2, time = 1)
    @Measurement(iterations = 2, time = 1)
    public int moveThroughJson() {
        String lines = Stream.generate(() ->
                        "go " + Direction.COMPASS.get(2 * random.nextInt(4)).word())
                .limit(JSON_LINES)
                .collect(Collectors.joining("\n"));
        return Cli.run(
                new Terminal(
                        new BufferedReader(new StringReader(lines)),
                        new PrintWriter(Writer.nullWriter()),
                        new PrintWriter(Writer.nullWriter())),
                "play",
                building.toString(),
                "--json");
    }
}
