package dev.enfilade.bench;

import dev.enfilade.Plans;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Times the installed editor from its launch until things appear in the frame buffer of an X server of its own. */
final class StartBenchmark {
    private static final Path LAUNCHER = Path.of("/opt/enfilade/bin/enfilade");
    private static final int WIDTH = 1440;
    private static final int HEIGHT = 900;

    private static final int WALL = 0x2B3440;

    private StartBenchmark() {}

    static String measure(int runs) throws IOException, InterruptedException {
        if (!Files.exists(LAUNCHER)) {
            return "StartBenchmark is skipped: it needs the .deb installed";
        }
        if (!Programs.isInstalled("Xvfb")) {
            return "StartBenchmark is skipped: it needs Xvfb";
        }
        Path folder = Files.createTempDirectory(Files.createDirectories(Inputs.WORK), "start");
        Process server = new ProcessBuilder(
                        "Xvfb",
                        "-displayfd",
                        "1",
                        "-screen",
                        "0",
                        WIDTH + "x" + HEIGHT + "x24",
                        "-noreset",
                        "-fbdir",
                        folder.toString())
                .start();
        try (BufferedReader said = server.inputReader(StandardCharsets.UTF_8)) {
            String display = ":" + said.readLine();
            double[][] times = new double[2][runs];
            try (FileChannel file = FileChannel.open(folder.resolve("Xvfb_screen0"))) {
                IntBuffer screen = file.map(
                                FileChannel.MapMode.READ_ONLY, file.size() - 4L * WIDTH * HEIGHT, 4L * WIDTH * HEIGHT)
                        .order(ByteOrder.nativeOrder())
                        .asIntBuffer();
                for (int run = 0; run < runs; run++) {
                    ProcessBuilder launch = new ProcessBuilder(LAUNCHER.toString(), Plans.FLAT.toString());
                    String home = folder.resolve("home" + run).toAbsolutePath().toString();
                    launch.environment()
                            .putAll(Map.of("DISPLAY", display, "XDG_CONFIG_HOME", home, "XDG_DATA_HOME", home));
                    long start = System.nanoTime();
                    Process editor = launch.start();
                    times[0][run] =
                            until(start, () -> row(screen, 17).distinct().count() > 8);
                    times[1][run] = until(start, () -> row(screen, 300).anyMatch(colour -> colour == WALL));
                    editor.descendants().forEach(ProcessHandle::destroyForcibly);
                    editor.destroyForcibly().waitFor();
                    until(System.nanoTime(), () -> row(screen, 17).distinct().count() == 1);
                }
            }
            Stream.of(times).forEach(Arrays::sort);
            return String.format(
                    Locale.ROOT,
                    "installed editor: first frame, median %.2f s, from %.2f to %.2f; the plan painted, median %.2f s",
                    times[0][runs / 2],
                    times[0][0],
                    times[0][runs - 1],
                    times[1][runs / 2]);
        } finally {
            server.destroy();
        }
    }

    private static IntStream row(IntBuffer screen, int y) {
        return IntStream.range(0, 1000).map(x -> screen.get(y * WIDTH + x) & 0xFFFFFF);
    }

    private static double until(long start, BooleanSupplier seen) throws InterruptedException {
        while (!seen.getAsBoolean()) {
            if (System.nanoTime() - start > 30e9) {
                throw new IllegalStateException("the screen did not change");
            }
            Thread.sleep(20);
        }
        return (System.nanoTime() - start) / 1e9;
    }
}
