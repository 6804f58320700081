package dev.enfilade.bench;

import dev.enfilade.game.engine.Game;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.solver.DeadEnd;
import dev.enfilade.game.solver.DeadEnds;
import dev.enfilade.game.solver.LargePuzzles;
import dev.enfilade.game.solver.Solution;
import dev.enfilade.game.solver.Solver;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Story;
import dev.enfilade.incremental.Work;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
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

/** Solving and play in games of 30 rooms, 60 things and 40 rules, as {@link LargePuzzles} makes them. */
@State(Scope.Benchmark)
@Fork(value = 1, jvmArgs = "-Xmx1g")
@Warmup(iterations = 6, time = 2)
@Measurement(iterations = 3, time = 2)
public class PuzzleBenchmark {
    private static final int GAMES = 8;

    private final Random random = new Random(1);
    private List<Story> stories;
    private List<Solution> solutions;
    private Game game;
    private int next;

    @Setup
    public void make() {
        stories = IntStream.range(0, GAMES)
                .mapToObj(seed -> Narration.of(LargePuzzles.plan(seed)).story())
                .toList();
        solutions = stories.stream()
                .map(story -> Solver.solve(story, story.requireQuest("q1")))
                .toList();
        game = new Game(stories.get(0), stories.get(0).requireQuest("q1"));
        // All but the winning move, so that every door is open and the player's hands are full.
        List<String> commands = solutions.get(0).found().orElseThrow();
        commands.subList(0, commands.size() - 1).forEach(game::play);
    }

    @Benchmark
    @BenchmarkMode(Mode.AverageTime)
    @OutputTimeUnit(TimeUnit.MILLISECONDS)
    public List<String> solved() {
        Story story = stories.get(next++ % GAMES);
        return Solver.solve(story, story.requireQuest("q1")).found().orElseThrow();
    }

    @Benchmark
    @BenchmarkMode(Mode.AverageTime)
    @OutputTimeUnit(TimeUnit.MILLISECONDS)
    public List<DeadEnd> deadEndsFound() {
        int index = next++ % GAMES;
        Story story = stories.get(index);
        return DeadEnds.of(story, story.requireQuest("q1"), solutions.get(index), Work.TO_THE_END);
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
}
