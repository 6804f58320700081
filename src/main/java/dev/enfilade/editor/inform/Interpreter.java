package dev.enfilade.editor.inform;

import dev.enfilade.editor.document.Scheduler;
import dev.enfilade.formats.io.FileException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;

/** A compiled story being run by the user's interpreter. One with a window of its own prints nothing here. */
public final class Interpreter {
    private static final int MOST_KEPT = 100_000;

    private final Process process;
    private final Runnable onChange;
    private final StringBuilder text = new StringBuilder();
    private final AtomicBoolean pending = new AtomicBoolean();
    private boolean running = true;

    private Interpreter(Process process, Runnable onChange) {
        this.process = process;
        this.onChange = onChange;
    }

    /**
     * Starts a story, in a folder that is deleted when it ends.
     *
     * @param home runs things on the thread that uses this, where {@code onChange} is run when there is more output
     */
    static Interpreter start(List<String> command, byte[] compiled, Executor home, Runnable onChange)
            throws FileException {
        BuildFolder scratch = BuildFolder.make();
        Process process;
        try {
            Path story = Files.write(scratch.folder().resolve("story.ulx"), compiled);
            process = new ProcessBuilder(Stream.concat(command.stream(), Stream.of(story.toString()))
                            .toList())
                    .directory(scratch.folder().toFile())
                    .redirectErrorStream(true)
                    .start();
        } catch (IOException e) {
            scratch.delete();
            throw new FileException(Path.of(command.get(0)), "could not be run as an interpreter", e);
        }
        Interpreter interpreter = new Interpreter(process, onChange);
        Scheduler.thread("enfilade-interpreter").execute(() -> {
            interpreter.listen(home);
            scratch.delete();
        });
        return interpreter;
    }

    private void listen(Executor home) {
        try (Reader reader = new InputStreamReader(process.getInputStream(), StandardCharsets.UTF_8)) {
            char[] piece = new char[8192];
            for (int count = reader.read(piece); count >= 0; count = reader.read(piece)) {
                keep(new String(piece, 0, count));
                // A story that prints without end must not fill the window's queue.
                if (!pending.getAndSet(true)) {
                    home.execute(() -> {
                        pending.set(false);
                        onChange.run();
                    });
                }
            }
        } catch (IOException e) {
            // It was stopped while printing.
        }
        home.execute(() -> {
            running = false;
            add("");
        });
    }

    private synchronized void keep(String printed) {
        text.append(printed).delete(0, Math.max(0, text.length() - MOST_KEPT));
    }

    private void add(String printed) {
        keep(printed);
        onChange.run();
    }

    /** What it has printed, with what was typed. */
    public synchronized String text() {
        return text.toString();
    }

    public boolean isRunning() {
        return running;
    }

    public void type(String line) {
        add(line + "\n");
        try {
            process.getOutputStream().write((line + "\n").getBytes(StandardCharsets.UTF_8));
            process.getOutputStream().flush();
        } catch (IOException e) {
            add("[The interpreter has ended.]\n");
        }
    }

    void stop() {
        process.destroy();
    }
}
