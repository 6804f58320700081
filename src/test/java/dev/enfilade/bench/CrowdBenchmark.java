package dev.enfilade.bench;

import dev.enfilade.Plans;
import dev.enfilade.people.crowd.Crowds;
import dev.enfilade.people.crowd.Scenario;
import dev.enfilade.people.crowd.SimulationResult;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Warmup;

/** From the file to the result, each time in a cold JVM. */
@Fork(value = 3, jvmArgs = "-Xmx1g")
@Warmup(iterations = 0)
@Measurement(iterations = 1)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class CrowdBenchmark {
    @Benchmark
    public SimulationResult twoHundredPeopleForEightHoursInTheLab() {
        return Crowds.run(Crowds.programme(Plans.read(Plans.LAB)), new Scenario(200, 8, 1));
    }

    @Benchmark
    public SimulationResult twoHundredPeopleForEightHoursInAThousandRooms() throws IOException, InterruptedException {
        return Crowds.run(Crowds.programme(Plans.read(Inputs.building(1000))), new Scenario(200, 8, 1));
    }
}
