package dev.enfilade.editor.session;

import dev.enfilade.checks.Checks;
import dev.enfilade.editor.document.BackgroundLane;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Notices;
import dev.enfilade.formats.PlanReader;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.game.language.Wording;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.text.RefusalException;
import java.nio.file.InvalidPathException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** All that a window shows: the document, and the analysis, problems and game that follow it. Confined to one thread. */
public final class Workspace {
    private static final int MOST_CHECKED_LIVE = 400;

    private record Timed(Narration narration, Duration took) {}

    /** Work on files. */
    public interface Job<T> {
        T run() throws FileException;
    }

    private final Notices notices = new Notices();
    private final Document document = new Document();
    private final Playtest playtest = new Playtest();
    private final Supplier<Executor> workers;
    private final Executor queue;
    private final Executor slowQueue;
    private final Executor home;
    private final Consumer<Throwable> onFailure;
    private final BackgroundLane analysing;
    private final BackgroundLane checking;
    private final RouteModel routeModel;
    private final SuggestionModel commonSense;
    private final CrowdModel crowd;
    private final List<Runnable> analysisListeners = new ArrayList<>();
    private final List<Runnable> problemListeners = new ArrayList<>();

    /** The newest narration that the worker has made, which the next one is derived from. */
    private volatile Narration latest = Narration.EMPTY;

    private Plan submitted = Plan.EMPTY;
    private Narration narration = Narration.EMPTY;
    private Duration took = Duration.ZERO;
    private List<Problem> fromReading = List.of();
    private List<Problem> problems = List.of();
    private boolean unchecked;

    /**
     * An empty workspace.
     *
     * @param workers makes a serial executor for each kind of background work
     * @param home runs things on the workspace's own thread
     */
    public Workspace(Supplier<Executor> workers, Executor home, Consumer<Throwable> onFailure) {
        this.workers = workers;
        this.queue = workers.get();
        this.slowQueue = workers.get();
        this.home = home;
        this.onFailure = onFailure;
        this.analysing = new BackgroundLane(workers.get(), home, onFailure);
        this.checking = new BackgroundLane(workers.get(), home, onFailure);
        this.routeModel = new RouteModel(new BackgroundLane(workers.get(), home, onFailure));
        this.commonSense = new SuggestionModel(this);
        this.crowd = new CrowdModel(this);
        document.onChange(this::analyse);
        document.onChange(this::check);
    }

    /** A lane for more background work. */
    public BackgroundLane background() {
        return new BackgroundLane(workers.get(), home, onFailure);
    }

    /**
     * Runs a job after all those before it, and is never overtaken. What the job returns is then run at home.
     *
     * @param refused is told, at home, why a file could not be read or written
     */
    public void inOrder(Job<Runnable> job, Consumer<String> refused) {
        run(queue, job, refused);
    }

    /** The same, for slow work that must not hold up a save. */
    public void aside(Job<Runnable> job, Consumer<String> refused) {
        run(slowQueue, job, refused);
    }

    private void run(Executor lane, Job<Runnable> job, Consumer<String> refused) {
        lane.execute(() -> {
            try {
                home.execute(job.run());
            } catch (FileException e) {
                home.execute(() -> refused.accept(e.getMessage() + "."));
            } catch (InvalidPathException e) {
                home.execute(() -> refused.accept(FileException.explain(e) + "."));
            } catch (RefusalException e) {
                home.execute(() -> refused.accept(Wording.capitalised(String.valueOf(e.getMessage())) + "."));
            } catch (RuntimeException | OutOfMemoryError e) {
                home.execute(() -> onFailure.accept(e));
            }
        });
    }

    /** A still layer for a canvas, which says when it has something new to show. */
    public CanvasBackdrop backdrop(Runnable onReady) {
        return new CanvasBackdrop(workers.get(), home, onFailure, onReady);
    }

    /** Runs things on the workspace's own thread. */
    public Executor home() {
        return home;
    }

    public Notices notices() {
        return notices;
    }

    public Document document() {
        return document;
    }

    public RouteModel routeModel() {
        return routeModel;
    }

    public SuggestionModel commonSense() {
        return commonSense;
    }

    public CrowdModel crowd() {
        return crowd;
    }

    public Playtest playtest() {
        return playtest;
    }

    /** The newest that is ready, which may be an edit behind the document. */
    public Narration narration() {
        return narration;
    }

    public Analysis analysis() {
        return narration.analysis();
    }

    public Duration analysisTime() {
        return took;
    }

    public boolean isAnalysing() {
        return analysing.isBusy();
    }

    public List<Problem> problems() {
        return problems;
    }

    public void onAnalysis(Runnable listener) {
        analysisListeners.add(listener);
    }

    public void onProblems(Runnable listener) {
        problemListeners.add(listener);
    }

    /** Puts a problem right as one undo step. If the plan has been edited since it was found, it is looked for again first. */
    public void fix(Problem problem) {
        Plan plan = document.plan();
        Narration known = narration;
        Consumer<Optional<Problem.Fix>> apply =
                found -> found.ifPresent(fix -> document.edit(fix.name(), fix::applyTo));
        if (!unchecked && !checking.isBusy() && known.plan().equals(plan)) {
            apply.accept(Optional.ofNullable(problem.fix()));
        } else {
            aside(
                    () -> {
                        Optional<Problem.Fix> fresh = Checks.of(known.update(plan, Work.TO_THE_END), List.of()).stream()
                                .filter(each -> each.code().equals(problem.code())
                                        && each.element().equals(problem.element()))
                                .findFirst()
                                .map(Problem::fix);
                        return () ->
                                apply.accept(fresh.filter(fix -> document.plan().equals(plan)));
                    },
                    notices::tell);
        }
    }

    /** Leaves the overlays and the game as they are until the next edit. */
    public void stopAnalysing() {
        analysing.stop();
        analysisListeners.forEach(Runnable::run);
    }

    public void open(PlanReader.Opened opened) {
        analysing.stop();
        checking.stop();
        fromReading = opened.problems();
        submitted = Plan.EMPTY;
        playtest.reset();
        routeModel.setEnds(List.of());
        publish(new Timed(Narration.EMPTY, Duration.ZERO));
        document.open(opened.plan(), opened.planFile());
    }

    @SuppressWarnings(
            "ReferenceEquality") // Selecting leaves the very same plan, and comparing two costs a walk of both.
    private void analyse() {
        Plan plan = document.plan();
        if (plan != submitted) {
            submitted = plan;
            analysing.submit(
                    work -> {
                        long start = System.nanoTime();
                        Narration next = latest.update(plan, work);
                        latest = next;
                        return new Timed(next, Duration.ofNanos(System.nanoTime() - start));
                    },
                    this::publish);
        }
    }

    private void publish(Timed timed) {
        narration = timed.narration;
        took = timed.took;
        playtest.follow(narration);
        routeModel.follow(narration);
        analysisListeners.forEach(Runnable::run);
        unchecked = true;
        check();
    }

    /** The checks look at the whole plan, so for a large one they wait until a drag has ended. */
    private void check() {
        if (unchecked
                && !analysing.isBusy()
                && (!document.isPreviewing() || narration.story().places().size() <= MOST_CHECKED_LIVE)) {
            unchecked = false;
            Narration checked = narration;
            List<Problem> earlier = fromReading;
            checking.submit(work -> Checks.of(checked, earlier, work), found -> {
                problems = found;
                problemListeners.forEach(Runnable::run);
            });
        }
    }
}
