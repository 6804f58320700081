package dev.enfilade;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;

/**
 * Runs a short command in a second JVM that is tuned for short runs. The usual JVM spends more processor time
 * optimising such a run than the run itself takes, and a jar cannot carry JVM options. A JVM that the user has given
 * options of their own is left to do the work.
 */
final class QuickJvm {
    private static final List<String> SHORT_COMMANDS = List.of("check", "export", "locate", "route", "solve");
    private static final List<String> OPTIONS =
            List.of("-XX:+IgnoreUnrecognizedVMOptions", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");
    private static final List<String> OPTION_VARIABLES =
            List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    private QuickJvm() {}

    /** The command's exit status; empty if this JVM should run it. */
    static OptionalInt run(List<String> arguments) throws InterruptedException {
        if (!suits(arguments)) {
            return OptionalInt.empty();
        }
        List<String> launch = List.of(ProcessHandle.current().info().arguments().orElse(new String[0]));
        if (launch.size() < 2 || !launch.get(0).equals("-jar")) {
            return OptionalInt.empty();
        }
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(OPTIONS);
        command.addAll(launch.subList(0, 2));
        command.addAll(arguments);
        try {
            Process child = new ProcessBuilder(command).inheritIO().start();
            Runtime.getRuntime().addShutdownHook(new Thread(child::destroy));
            return OptionalInt.of(child.waitFor());
        } catch (IOException e) {
            return OptionalInt.empty();
        }
    }

    private static boolean suits(List<String> arguments) {
        for (String argument : arguments) {
            // A child inherits only the three standard streams, so it could not open the shell's other descriptors.
            if (argument.contains("/dev/fd/") || argument.contains("/proc/")) {
                return false;
            }
        }
        return !arguments.isEmpty()
                && SHORT_COMMANDS.contains(arguments.get(0))
                && Collections.disjoint(System.getenv().keySet(), OPTION_VARIABLES);
    }
}
