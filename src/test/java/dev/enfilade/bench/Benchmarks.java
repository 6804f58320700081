package dev.enfilade.bench;

import dev.enfilade.geometry.Outline;
import dev.enfilade.ui.shell.CanvasBenchmark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Formatter;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Runs the JMH benchmarks, times CGAL and the whole program beside them, and prints the figures. */
public final class Benchmarks {
    private static final int PROCESS_RUNS = 9;

    private Benchmarks() {}

    public static void main(String[] arguments) throws Exception {
        Pattern wanted = Pattern.compile(arguments.length > 0 ? arguments[0] : "Benchmark");
        boolean noJmh = Set.of("CanvasBenchmark", "StartBenchmark").contains(wanted.pattern());
        if (!noJmh) {
            System.out.println("\n" + String.join("\n", inProcess(wanted)));
        }
        if (wanted.matcher(CanvasBenchmark.class.getName()).find()) {
            System.out.println(canvas(1000, "editing"));
            System.out.println(canvas(10_000, "editing"));
        }
        if (wanted.matcher(CrowdBenchmark.class.getName()).find()) {
            System.out.println(canvas(1000, "crowd"));
        }
        if (wanted.matcher(StartBenchmark.class.getName()).find()) {
            System.out.println(
                    Files.exists(StartBenchmark.LAUNCHER)
                            ? StartBenchmark.measure()
                            : "the .deb is not installed, so its start was not timed");
        }
    }

    private static String canvas(int rooms, String mode) throws IOException, InterruptedException {
        return Inputs.run(
                        "",
                        "xvfb-run",
                        "-a",
                        "-s",
                        "-screen 0 2300x1300x24",
                        Path.of(System.getProperty("java.home"), "bin", "java"),
                        "-Xmx1g",
                        "-Dprism.order=sw",
                        "-Djava.awt.headless=true",
                        "-cp",
                        System.getProperty("java.class.path"),
                        CanvasBenchmark.class.getName(),
                        Inputs.building(rooms),
                        mode)
                .strip();
    }

    private static List<String> inProcess(Pattern wanted) throws Exception {
        List<String> figures = new ArrayList<>();
        List<Double> speedUps = new ArrayList<>();
        for (RunResult result : new Runner(new OptionsBuilder()
                        .include(wanted.pattern())
                        .shouldFailOnError(true)
                        .build())
                .run()) {
            String shape = result.getParams().getParam("shape");
            var times = result.getPrimaryResult().getStatistics();
            if (shape != null) {
                double cgal = cgalMilliseconds(Inputs.shape(shape));
                speedUps.add(cgal / times.getMean());
                figures.add(format(
                        "skeleton of %s: %.2f ms; CGAL %.1f ms; %.1f times faster",
                        shape, times.getMean(), cgal, cgal / times.getMean()));
            } else {
                String rooms = result.getParams().getParam("rooms");
                figures.add(format(
                                "%s%s: mean %.2f %s",
                                result.getPrimaryResult().getLabel(),
                                rooms == null ? "" : " at " + rooms + " rooms",
                                times.getMean(),
                                result.getPrimaryResult().getScoreUnit())
                        + (times.getN() > 100
                                ? format(
                                        ", median %.2f ms, 95th percentile %.2f ms",
                                        times.getPercentile(50), times.getPercentile(95))
                                : ""));
            }
        }
        speedUps.stream()
                .mapToDouble(Math::log)
                .average()
                .ifPresent(
                        mean -> figures.add(format("skeletons, by geometric mean: %.1f times faster", Math.exp(mean))));
        figures.add(exportProcess());
        return figures;
    }

    private static double cgalMilliseconds(Outline outline) throws IOException, InterruptedException {
        Path program = Inputs.WORK.resolve("cgal-skeleton");
        if (!Files.exists(program)) {
            Inputs.run(
                    "", "g++", "-O2", "-DNDEBUG", "src/test/cpp/cgal_skeleton.cpp", "-o", program, "-lgmp", "-lmpfr");
        }
        String rings = outline.oriented().rings().stream()
                .map(ring -> ring.size() + " "
                        + ring.stream()
                                .map(corner -> corner.x() + " " + corner.y())
                                .collect(Collectors.joining(" ")))
                .collect(Collectors.joining("\n"));
        return Double.parseDouble(Inputs.run(rings, program).strip());
    }

    private static String exportProcess() throws IOException, InterruptedException {
        Path plan = Inputs.building(1000);
        double[] seconds = new double[PROCESS_RUNS];
        for (int run = 0; run < PROCESS_RUNS; run++) {
            long start = System.nanoTime();
            Inputs.run(
                    "",
                    Path.of(System.getProperty("java.home"), "bin", "java"),
                    "-jar",
                    "target/enfilade.jar",
                    "export",
                    plan,
                    "--to",
                    "inform7",
                    "-o",
                    Inputs.WORK.resolve("story.ni"));
            seconds[run] = (System.nanoTime() - start) / 1e9;
        }
        Arrays.sort(seconds);
        return format(
                "export --to inform7 at 1000 rooms, whole process: median %.2f s, from %.2f to %.2f",
                seconds[PROCESS_RUNS / 2], seconds[0], seconds[PROCESS_RUNS - 1]);
    }

    private static String format(String pattern, Object... values) {
        return new Formatter(Locale.ROOT).format(pattern, values).toString();
    }
}
