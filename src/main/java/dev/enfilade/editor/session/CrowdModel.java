package dev.enfilade.editor.session;

import dev.enfilade.editor.document.BackgroundLane;
import dev.enfilade.editor.document.Dialogs;
import dev.enfilade.formats.io.AtomicFile;
import dev.enfilade.formats.reports.SimulationTables;
import dev.enfilade.game.language.Wording;
import dev.enfilade.people.crowd.BuildingProgramme;
import dev.enfilade.people.crowd.Scenario;
import dev.enfilade.people.crowd.Simulation;
import dev.enfilade.people.crowd.SimulationResult;
import dev.enfilade.plan.Plan;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.text.FaultLog;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.IntSupplier;

/** The last simulated day, the one before it for comparison, and the moment of it that is on the canvas. */
public final class CrowdModel {

    private final Workspace workspace;

    private final BackgroundLane running;
    private final List<Runnable> listeners = new ArrayList<>();
    private Optional<SimulationResult> result = Optional.empty();
    private Optional<SimulationResult> previous = Optional.empty();
    private String failure = "";
    private double progress;
    private double seconds;
    private int generation;

    CrowdModel(Workspace workspace) {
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

    public Optional<SimulationResult> result() {
        return result;
    }

    /** The run before, which may have been of another plan. */
    public Optional<SimulationResult> previous() {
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
        return result.filter(shown -> shown.programme().analysis().plan()
                        != workspace.document().committed())
                .isPresent();
    }

    public double seconds() {
        return seconds;
    }

    public void seek(double to) {
        seconds = Math.max(0, Math.min(result.map(SimulationResult::seconds).orElse(0.0), to));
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
                        BuildingProgramme programme = BuildingProgramme.of(
                                known.update(plan, work),
                                workspace.commonSense().knowledge());
                        SimulationResult done = Simulation.run(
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
                        String why = Wording.capitalised(FaultLog.explain(e)) + ".";
                        return () -> {
                            failure = why;
                            changed();
                        };
                    }
                },
                Runnable::run);
        changed();
    }

    /** A run with an alarm opens just before it sounds. */
    private void show(SimulationResult done) {
        // The same run again is nothing to compare with.
        previous = result.filter(last -> isStale() || !last.scenario().equals(done.scenario()))
                .or(() -> previous);
        result = Optional.of(done);
        seek(60 * done.scenario().alarm().orElse(0) - 3);
    }

    public void stop() {
        running.stop();
        changed();
    }

    /** Takes the crowd off the canvas. It can still be compared with the next. */
    public void clear() {
        previous = result.or(() -> previous);
        result = Optional.empty();
        failure = "";
        changed();
    }

    /** Writes the tables into a folder. */
    public void export(Path folder, Dialogs dialogs) {
        Path target = folder.resolve(workspace.document().baseName() + "-crowd");
        result.ifPresent(shown -> workspace.aside(
                () -> {
                    AtomicFile.writeAll(target, SimulationTables.files(shown));
                    return () ->
                            workspace.notices().tell("Wrote rooms, occupancy, doors and tracks to " + target + ".");
                },
                why -> dialogs.showError("The tables could not be written", why)));
    }

    private void changed() {
        listeners.forEach(Runnable::run);
    }
}
