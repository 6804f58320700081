package dev.enfilade.bench;

import dev.enfilade.formats.PlanReader;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.recognition.Draftsman;
import dev.enfilade.plan.Plan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import javax.imageio.ImageIO;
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

/** Reading a 12-megapixel photograph, and DXF drawings whose walls, doors and furniture are all on one layer. */
@State(Scope.Benchmark)
@Fork(value = 1, jvmArgs = "-Xmx1g")
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.SECONDS)
@Warmup(iterations = 1)
@Measurement(iterations = 3)
public class RecognitionBenchmark {
    /** The drawings are of that many houses, and the larger is 3 MB. */
    @Param({"photograph", "24", "240"})
    public String source;

    private Path file;

    @Setup
    public void draw() throws IOException {
        Path folder = Files.createDirectories(Inputs.WORK);
        if (source.equals("photograph")) {
            file = folder.resolve("photograph.jpg");
            ImageIO.write(Draftsman.house(3930), "jpg", file.toFile());
        } else {
            file = Files.writeString(
                    folder.resolve("street-" + source + ".dxf"),
                    Draftsman.street(Integer.parseInt(source), Draftsman.Style.OUTLINED));
        }
    }

    @Benchmark
    public Plan recognised() throws FileException {
        return PlanReader.read(file).plan();
    }
}
