package dev.enfilade.editor.document;

import dev.enfilade.incremental.Work;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Runs one job at a time off the caller's thread, and only ever the newest: one that is overtaken while it waits never
 * runs. One that is overtaken while it runs may finish if it is quick, so that a drag shows results all the way, and is
 * called off if it is slow.
 */
public final class BackgroundLane {
    private static final Duration PATIENCE = Duration.ofMillis(200);

    private final Executor worker;
    private final Executor home;
    private final Consumer<Throwable> onFailure;
    private final AtomicLong newest = new AtomicLong();
    private final AtomicLong abandoned = new AtomicLong();
    private long finished;

    /**
     * Runs jobs on a serial worker.
     *
     * @param home runs things on the thread that submits jobs and is handed their results
     */
    public BackgroundLane(Executor worker, Executor home, Consumer<Throwable> onFailure) {
        this.worker = worker;
        this.home = home;
        this.onFailure = onFailure;
    }

    /** A thread of its own that neither keeps the program alive nor outlasts its work. */
    public static Executor thread(String name) {
        return new ThreadPoolExecutor(0, 1, 30, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), task -> {
            Thread thread = new Thread(task, name);
            thread.setDaemon(true);
            return thread;
        });
    }

    public boolean isBusy() {
        return Math.max(finished, abandoned.get()) < newest.get();
    }

    /** Calls off every job so far, and discards any result on its way. */
    public void stop() {
        abandoned.set(newest.get());
    }

    public <T> void submit(Function<Work, T> job, Consumer<T> done) {
        long ticket = newest.incrementAndGet();
        worker.execute(() -> {
            if (ticket == newest.get() && ticket > abandoned.get()) {
                run(ticket, job, done);
            }
        });
    }

    private <T> void run(long ticket, Function<Work, T> job, Consumer<T> done) {
        long start = System.nanoTime();
        try {
            T result = job.apply(new Work(() -> ticket <= abandoned.get()
                    || (ticket != newest.get() && System.nanoTime() - start > PATIENCE.toNanos())));
            deliver(ticket, () -> done.accept(result));
        } catch (CancellationException e) {
            // Whatever overtook or stopped this job has the last word.
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
            deliver(ticket, () -> onFailure.accept(e));
        }
    }

    private void deliver(long ticket, Runnable outcome) {
        home.execute(() -> {
            if (ticket > abandoned.get()) {
                finished = ticket;
                outcome.run();
            }
        });
    }
}
