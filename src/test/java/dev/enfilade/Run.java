package dev.enfilade;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.enfilade.cli.Cli;
import dev.enfilade.cli.Terminal;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;

/** A finished command or process. */
public record Run(int status, String out, String err) {
    public static Run enfilade(String input, Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Terminal terminal = new Terminal(
                new BufferedReader(new StringReader(input)), new PrintWriter(out), new PrintWriter(err, true));
        return new Run(
                Cli.run(terminal, Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new)),
                out.toString(),
                err.toString());
    }

    /** Runs a program without a display, keeping its streams and its data in a scratch folder. */
    public static Run process(Path scratch, String input, Object... command) throws IOException, InterruptedException {
        Path in = Files.writeString(scratch.resolve("stdin"), input);
        Path out = scratch.resolve("stdout");
        Path err = scratch.resolve("stderr");
        ProcessBuilder builder =
                new ProcessBuilder(Arrays.stream(command).map(String::valueOf).toList());
        builder.environment().remove("DISPLAY");
        builder.environment().put("XDG_DATA_HOME", scratch.resolve("data").toString());
        Process process = builder.redirectInput(in.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        if (!process.waitFor(10, TimeUnit.MINUTES)) {
            process.destroyForcibly();
            throw new AssertionError(command[0] + " hangs");
        }
        return new Run(
                process.exitValue(),
                new String(Files.readAllBytes(out), UTF_8),
                new String(Files.readAllBytes(err), UTF_8));
    }
}
