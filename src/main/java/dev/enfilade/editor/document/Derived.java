package dev.enfilade.editor.document;

import dev.enfilade.formats.io.FileException;
import dev.enfilade.incremental.Work;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A value that is worked out in the background, such as the analysis, a route or a walkthrough. It keeps its last result until the
 * next is ready. Either it {@linkplain #follow follows} an input, or its owner {@linkplain #compute gives it each job}.
 *
 * <p>Only the newest job counts. One that is overtaken while it waits never runs. One that is overtaken while it runs may finish if it
 * is quick, so that a drag shows results all the way, and is called off if it is slow. Confined to the home thread, apart from {@link
 * #get} and {@link #meanwhile}.
 */
public final class Derived<T> {
    private static final Duration PATIENCE = Duration.ofMillis(200);

    /** Works out the value, away from the home thread. */
    public interface Job<T> {
        T run(Work work) throws FileException;
    }

    private final Executor worker;
    private final Executor home;
    private final Listeners listeners = new Listeners();
    private Consumer<Throwable> onFault;
    private volatile T value;

    /** Jobs are numbered from 1. These are the last to be started, to be called off and to finish. */
    private final AtomicLong newest = new AtomicLong();

    private final AtomicLong abandoned = new AtomicLong();
    private long finished;

    private Supplier<?> input = Optional::empty;
    private Runnable update = () -> {};

    /** The input that the value is of, or will be once the newest job ends. */
    private @Nullable Object asked;

    private boolean wanted = true;

    /** Whether the last job to finish gave no result. */
    private boolean failed;

    Derived(T initial, Executor worker, Executor home, Consumer<Throwable> onFault) {
        this.value = initial;
        this.worker = worker;
        this.home = home;
        this.onFault = onFault;
    }

    /** The newest result, which may be behind its input. */
    public T get() {
        return value;
    }

    /** Calls a listener whenever there is a new result. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Hands faults to the owner, which has a better place to show them than the scheduler has. */
    public void onFault(Consumer<Throwable> handler) {
        onFault = handler;
    }

    public boolean isBusy() {
        return Math.max(finished, abandoned.get()) < newest.get();
    }

    /**
     * Makes this a function of an input, which each {@link #refresh} reads again.
     *
     * @param source gives, at home, something immutable that is quick to compare
     * @param formula runs in the background
     */
    public <I> Derived<T> follow(Supplier<I> source, BiFunction<I, Work, T> formula) {
        input = source;
        update = () -> {
            I now = source.get();
            if (!now.equals(asked)) {
                asked = now;
                compute(work -> formula.apply(now, work));
            }
        };
        return this;
    }

    /** Works the value out again if it is wanted and its input has changed. */
    public void refresh() {
        if (wanted) {
            update.run();
        }
    }

    /** The same, when something that the input does not hold may have changed, such as a file. */
    public void invalidate() {
        asked = null;
        refresh();
    }

    /** Whether the value is that of the input as it is now. */
    public boolean isCurrent() {
        return !isBusy() && !failed && input.get().equals(asked);
    }

    /** Says whether anyone is looking. A value that is not wanted starts no job, and it catches up when it is wanted again. */
    public void setWanted(boolean now) {
        wanted = now;
        refresh();
    }

    /** Starts a job that overtakes those before it. */
    public void compute(Job<T> job) {
        start(job, failure -> onFault.accept(failure));
    }

    /**
     * The same, for a job that may refuse. The value is then left as it was.
     *
     * @param refused is told why, as a sentence
     */
    public void compute(Job<T> job, Consumer<String> refused) {
        start(job, failure -> Scheduler.refusalIn(failure).ifPresentOrElse(refused, () -> onFault.accept(failure)));
    }

    /** Lets a job show its progress: runs something at home, unless the job has been called off by then. */
    public void meanwhile(Work work, Runnable show) {
        home.execute(() -> {
            if (!work.calledOff().getAsBoolean()) {
                show.run();
            }
        });
    }

    /** Gives the value at once, in place of any that is on its way. */
    public void set(T now) {
        stop();
        asked = null;
        publish(now);
    }

    /** Calls off every job so far, and discards any result that is on its way. */
    public void stop() {
        if (isBusy()) {
            asked = null;
        }
        abandoned.set(newest.get());
    }

    private void start(Job<T> job, Consumer<Throwable> onFailure) {
        long ticket = newest.incrementAndGet();
        worker.execute(() -> {
            if (ticket == newest.get() && ticket > abandoned.get()) {
                run(ticket, job, onFailure);
            }
        });
    }

    private void run(long ticket, Job<T> job, Consumer<Throwable> onFailure) {
        long start = System.nanoTime();
        try {
            T result = job.run(new Work(() -> ticket <= abandoned.get()
                    || (ticket != newest.get() && System.nanoTime() - start > PATIENCE.toNanos())));
            deliver(ticket, () -> publish(result));
        } catch (CancellationException e) {
            // Whatever overtook or stopped this job has the last word.
        } catch (FileException | RuntimeException | StackOverflowError | OutOfMemoryError e) {
            deliver(ticket, () -> {
                failed = true;
                onFailure.accept(e);
            });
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

    private void publish(T result) {
        value = result;
        failed = false;
        listeners.fire();
    }
}
