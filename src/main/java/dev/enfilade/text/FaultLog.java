package dev.enfilade.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;

/**
 * Keeps the stack traces of faults, which are the exceptions that are not {@linkplain RefusalException refusals}, in a file that the
 * user can send with a report. Until the program names that file, as in a test or when Enfilade is used as a library, faults go to
 * {@code java.util.logging}.
 */
public final class FaultLog {
    /** A log of this size is moved aside before the next entry, in the place of the one that was moved aside before. */
    static final int MOST_BYTES = 1 << 20;

    /** An overflowing stack prints a thousand lines, and a message may quote a whole shape. */
    static final int LONGEST_ENTRY = 1 << 15;

    private static final int LONGEST_SUMMARY = 200;

    private static volatile Supplier<Optional<Path>> file = Optional::empty;

    private FaultLog() {}

    /** Names the file, which is asked for only once there is a fault. */
    public static void keepIn(Supplier<Optional<Path>> log) {
        file = log;
    }

    /** What to tell the user of any failure, as a clause: a refusal's reason, or else where the fault has been logged. */
    public static String explain(Throwable failure) {
        if (failure instanceof RefusalException refusal) {
            return refusal.why();
        }
        String summary = failure.toString().lines().findFirst().orElse("");
        String what = failure instanceof OutOfMemoryError
                ? "Enfilade needs more memory than Java was given; start it with a larger -Xmx"
                : "something went wrong inside Enfilade (" + cut(summary, LONGEST_SUMMARY) + ")";
        return log(failure) ? what + whereToLook() : what;
    }

    /** The end of a message about a logged fault, such as “. The details are in faults.log”; empty if no file is kept. */
    public static String whereToLook() {
        return file.get().map(log -> ". The details are in " + log).orElse("");
    }

    /** Logs a fault, and says whether it reached the file. */
    public static synchronized boolean log(Throwable fault) {
        try {
            Optional<Path> log = file.get();
            if (log.isPresent()) {
                append(log.get(), entry(fault));
                return true;
            }
        } catch (IOException | InvalidPathException unwritable) {
            fault.addSuppressed(unwritable);
        }
        Logger.getLogger("dev.enfilade").log(Level.SEVERE, "Something went wrong inside Enfilade", fault);
        return false;
    }

    /** The JDK's FileHandler moves a full log aside after an entry, so the file that the message names could be empty. */
    private static void append(Path log, String entry) throws IOException {
        Files.createDirectories(log.toAbsolutePath().getParent());
        if (Files.exists(log) && Files.size(log) >= MOST_BYTES) {
            Files.move(log, log.resolveSibling(log.getFileName() + ".old"), StandardCopyOption.REPLACE_EXISTING);
        }
        Files.write(log, entry.getBytes(UTF_8), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    private static String entry(Throwable fault) {
        StringWriter trace = new StringWriter();
        fault.printStackTrace(new PrintWriter(trace));
        return String.format(
                "%s Enfilade %s, Java %s, %s, thread %s%n%s%n",
                Instant.now(),
                Resources.version(),
                Runtime.version(),
                System.getProperty("os.name"),
                Thread.currentThread().getName(),
                cut(trace.toString(), LONGEST_ENTRY));
    }

    private static String cut(String text, int longest) {
        return text.length() > longest ? text.substring(0, longest) + "…" : text;
    }
}
