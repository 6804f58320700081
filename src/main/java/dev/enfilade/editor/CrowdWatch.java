package dev.enfilade.editor;

import dev.enfilade.analysis.Analysis;
import dev.enfilade.crowd.Outing;
import dev.enfilade.crowd.Programme;
import dev.enfilade.crowd.Scenario;
import dev.enfilade.crowd.Simulation;
import dev.enfilade.formats.AtomicFile;
import dev.enfilade.formats.OutingTables;
import dev.enfilade.plan.Plan;
import dev.enfilade.story.Wording;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.IntSupplier;

/** The last simulated day, the one before it for comparison, and the moment of it that is on the canvas. */
public final class CrowdWatch {

    private final Workspace workspace;

    private final Background running;
    private final List<Runnable> listeners = new ArrayList<>();
    private Optional<Outing> outing = Optional.empty();
    private Optional<Outing> previous = Optional.empty();
    private String failure = "";
    private double progress;
    private double seconds;
    private int generation;

    CrowdWatch(Workspace workspace) {
        this.workspace = workspace;
        this.running = workspace.background();
        workspace.document().onChange(() -> {
            if (generation != workspace.document().generation()) {
                generation = workspace.document().generation();
                stop();
                clear();
            }
        });
    }

    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    public Optional<Outing> outing() {
        return outing;
    }

    /** The run before, which may have been of another plan. */
    public Optional<Outing> previous() {
        return previous;
    }

    public boolean isRunning() {
        return running.isBusy();
    }

    public double progress() {
        return progress;
    }

    /** Why the last run could not be made; empty if it could. */
    public String failure() {
        return failure;
    }

    @SuppressWarnings("ReferenceEquality") // Any edit makes another plan.
    public boolean isStale() {
        return outing.filter(shown -> shown.programme().analysis().plan()
                        != workspace.document().committed())
                .isPresent();
    }

    public double seconds() {
        return seconds;
    }

    public void seek(double to) {
        seconds = Math.max(0, Math.min(outing.map(Outing::seconds).orElse(0.0), to));
        changed();
    }

    /**
     * Simulates the plan in the background.
     *
     * @param scenario makes it from the number of people that would suit the plan
     */
    public void run(Function<IntSupplier, Scenario> scenario) {
        Plan plan = workspace.document().committed();
        Analysis known = workspace.analysis();
        failure = "";
        progress = 0;
        running.<Runnable>submit(
                work -> {
                    try {
                        Programme programme = Programme.of(
                                known.update(plan, work),
                                workspace.commonSense().knowledge());
                        Outing done = Simulation.run(
                                programme,
                                scenario.apply(() -> Simulation.usualCrowd(programme)),
                                work,
                                share -> workspace.home().execute(() -> {
                                    progress = share;
                                    changed();
                                }));
                        return () -> show(done);
                    } catch (CancellationException e) {
                        throw e;
                    } catch (RuntimeException e) {
                        return () -> {
                            failure = e instanceof IllegalArgumentException
                                    ? Wording.capitalised(String.valueOf(e.getMessage())) + "."
                                    : "Something went wrong inside Enfilade: " + e;
                            changed();
                        };
                    }
                },
                Runnable::run);
        changed();
    }

    /** A run with an alarm opens just before it sounds. */
    private void show(Outing done) {
        // The same run again is nothing to compare with.
        previous = outing.filter(last -> isStale() || !last.scenario().equals(done.scenario()))
                .or(() -> previous);
        outing = Optional.of(done);
        seek(60 * done.scenario().alarm().orElse(0) - 3);
    }

    public void stop() {
        running.stop();
        changed();
    }

    /** Takes the crowd off the canvas. It can still be compared with the next. */
    public void clear() {
        previous = outing.or(() -> previous);
        outing = Optional.empty();
        failure = "";
        changed();
    }

    /** Writes the tables into a folder. */
    public void export(Path folder, Dialogs dialogs) {
        Path target = folder.resolve(workspace.document().baseName() + "-crowd");
        outing.ifPresent(shown -> workspace.aside(
                () -> {
                    AtomicFile.writeAll(target, OutingTables.files(shown));
                    return () ->
                            workspace.notices().tell("Wrote rooms, occupancy, doors and tracks to " + target + ".");
                },
                why -> dialogs.showError("The tables could not be written", why)));
    }

    private void changed() {
        listeners.forEach(Runnable::run);
    }
}
