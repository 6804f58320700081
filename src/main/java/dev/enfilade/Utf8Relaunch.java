package dev.enfilade;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/**
 * Starts the program again in a UTF-8 locale where the C locale has garbled its arguments or its working folder. In that
 * locale Java can name no file outside ASCII, and no option changes that. Only Linux shows the arguments as they were given.
 */
final class Utf8Relaunch {
    private static final String LOCALE = "C.UTF-8";

    private Utf8Relaunch() {}

    /** The second run's exit status; empty if this JVM should do the work. */
    static OptionalInt run(List<String> arguments) throws InterruptedException {
        if (!System.getProperty("sun.jnu.encoding", "").equals("ANSI_X3.4-1968")
                || LOCALE.equals(System.getenv("LC_ALL"))
                || QuickJvm.namesDescriptor(arguments)) {
            return OptionalInt.empty();
        }
        try {
            String given = Files.readString(Path.of("/proc/self/cmdline"), ISO_8859_1);
            String folder = Files.readSymbolicLink(Path.of("/proc/self/cwd")).toString();
            if ((given + folder).chars().allMatch(letter -> letter < 0x80)) {
                return OptionalInt.empty();
            }
            List<String> words = List.of(given.split("\0", -1));
            String script = words.subList(1, words.size() - 1).stream()
                    .map(Utf8Relaunch::spelt)
                    .collect(Collectors.joining(" ", "exec \"$(readlink /proc/$PPID/exe)\" ", ""));
            ProcessBuilder again = new ProcessBuilder("/bin/sh", "-c", script);
            again.environment().put("LC_ALL", LOCALE);
            return OptionalInt.of(QuickJvm.handOver(again));
        } catch (IOException e) {
            return OptionalInt.empty();
        }
    }

    /** A shell word for some bytes. It spells them in octal, since this JVM can pass on nothing but ASCII. */
    private static String spelt(String bytes) {
        return bytes.chars()
                .mapToObj(each -> String.format("\\%03o", each))
                .collect(Collectors.joining("", "\"$(printf '", "')\""));
    }
}
