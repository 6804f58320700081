package dev.enfilade.bench;

import dev.enfilade.Plans;
import dev.enfilade.people.crowd.Crowds;
import dev.enfilade.people.crowd.SimulationResult;
import java.io.IOException;
import java.nio.file.Path;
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

/** Times a simulated working day from the plan's file to the result, each time in a cold JVM. */
@State(Scope.Benchmark)
@Fork(value = 3, jvmArgs = "-Xmx1g")
@Warmup(iterations = 0)
@Measurement(iterations = 1)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class CrowdBenchmark {
    private Path building;

    @Setup
    public void write() throws IOException {
        building = Inputs.building(1000);
    }

    @Benchmark
    public SimulationResult twoHundredPeopleForEightHoursInTheLab() {
        return Crowds.run(Crowds.programme(Plans.read(Plans.LAB)), Crowds.scenario(200, 8, 1));
    }

    @Benchmark
    public SimulationResult twoHundredPeopleForEightHoursInAThousandRooms() {
        return Crowds.run(Crowds.programme(Plans.read(building)), Crowds.scenario(200, 8, 1));
    }
}
