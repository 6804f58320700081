package dev.enfilade.editor.storage;

import dev.enfilade.checks.Checks;
import dev.enfilade.editor.document.BackgroundLane;
import dev.enfilade.editor.session.Workspace;
import dev.enfilade.formats.PlanReader;
import dev.enfilade.formats.importing.ImportChoices;
import dev.enfilade.formats.importing.ImportResult;
import dev.enfilade.formats.importing.NoRoomsException;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.geometry.Box;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Room;
import dev.enfilade.text.Counting;
import dev.enfilade.text.Numbers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An import that is not yet accepted. Its files are read again in the background whenever a choice changes. */
public final class PendingImport {
    /** More problems of one kind than this are told as the first and a count. */
    private static final int MOST_ALIKE = 3;

    /** A line of the report. */
    public record Line(Problem.Severity severity, String text) {}

    /** The plan that the present choices give. */
    public record Preview(PlanReader.Opened opened, Narration narration, List<Line> report) {
        public String summary() {
            Plan plan = opened.plan();
            Box box = plan.all(Room.class).map(Room::box).reduce(Box.EMPTY, Box::union);
            return (box.isEmpty()
                            ? ""
                            : Numbers.format(box.width(), 1) + " × " + Numbers.format(box.height(), 1) + " m: ")
                    + String.join(
                            ", ",
                            Counting.of(plan.levels().size(), "level"),
                            Counting.of(plan.all(Room.class).count(), "room"),
                            Counting.of(plan.all(Door.class).count(), "door"),
                            Counting.of(plan.all(Landmark.class).count(), "landmark"));
        }
    }

    private final List<Path> paths;
    private final BackgroundLane reading;
    private final Executor home;
    private final List<Runnable> listeners = new ArrayList<>();
    private final Map<String, Integer> ranks = new HashMap<>();
    private ImportChoices choices = ImportChoices.USUAL;
    private List<ImportResult.Layer> layers = List.of();
    private List<String> properties = List.of();
    private @Nullable Preview preview;
    private String stage = "";
    private String failure = "";
    private int attempts;

    PendingImport(Workspace workspace, List<Path> paths) {
        this.paths = List.copyOf(paths);
        this.reading = workspace.background();
        this.home = workspace.home();
    }

    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    public String name() {
        return paths.get(0).getFileName() + (paths.size() > 1 ? " and " + (paths.size() - 1) + " more" : "");
    }

    public ImportChoices choices() {
        return choices;
    }

    /** Those of the last reading that got as far as finding them, even if it then found no rooms. */
    public List<ImportResult.Layer> layers() {
        return layers;
    }

    public List<String> properties() {
        return properties;
    }

    /** Empty while the files are being read, and if they cannot be. */
    public Optional<Preview> preview() {
        return Optional.ofNullable(preview);
    }

    /** What is being done; empty if nothing. */
    public String stage() {
        return stage;
    }

    /** Why there is no plan; empty if there may be. */
    public String failure() {
        return failure;
    }

    /** Reads the files with some choices, in place of any reading under way. */
    public void choose(ImportChoices wanted) {
        cancel();
        int attempt = attempts;
        choices = wanted;
        reading.submit(work -> read(wanted, attempt, work), Runnable::run);
        show("Reading " + name() + "…", null, "");
    }

    public void cancel() {
        attempts++;
        reading.stop();
    }

    private Runnable read(ImportChoices wanted, int attempt, Work work) {
        try {
            PlanReader.Opened opened = PlanReader.read(paths, wanted, work);
            home.execute(() -> {
                if (attempt == attempts) {
                    show("Dividing " + opened.plan().all(Room.class).count() + " rooms into areas…", null, "");
                }
            });
            Narration narration = Narration.EMPTY.update(opened.plan(), work);
            Preview ready = new Preview(opened, narration, folded(Checks.of(narration, opened.problems(), work)));
            return () -> {
                Optional.ofNullable(opened.imported()).ifPresent(imported -> {
                    list(imported.layers());
                    properties = imported.properties();
                });
                show("", ready, "");
            };
        } catch (FileException e) {
            return () -> {
                if (e instanceof NoRoomsException roomless) {
                    list(roomless.layers());
                }
                show("", null, e.getMessage() + ".");
            };
        } catch (CancellationException e) {
            throw e;
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
            String why = FileException.explain(e);
            return () -> show("", null, name() + " could not be made into a plan: " + why + ".");
        }
    }

    /** The layers that are used come first, but none moves once it is listed. */
    private void list(List<ImportResult.Layer> found) {
        found.stream()
                .sorted(Comparator.comparing(ImportResult.Layer::role))
                .forEach(layer -> ranks.putIfAbsent(layer.name(), ranks.size()));
        layers = found.stream()
                .sorted(Comparator.comparing(layer -> ranks.getOrDefault(layer.name(), 0)))
                .toList();
    }

    private static List<Line> folded(List<Problem> problems) {
        Map<String, Long> counts = problems.stream()
                .filter(problem -> !problem.element().isEmpty())
                .collect(Collectors.groupingBy(PendingImport::kind, Collectors.counting()));
        Set<String> told = new HashSet<>();
        List<Line> lines = new ArrayList<>();
        for (Problem problem : problems) {
            long alike = problem.element().isEmpty() ? 1 : counts.getOrDefault(kind(problem), 1L);
            if (alike <= (problem.severity() == Problem.Severity.NOTE ? MOST_ALIKE : 4 * MOST_ALIKE)) {
                lines.add(new Line(problem.severity(), problem.message()));
            } else if (told.add(kind(problem))) {
                lines.add(new Line(
                        problem.severity(), problem.message() + " There are " + (alike - 1) + " more like this."));
            }
        }
        return List.copyOf(lines);
    }

    private static String kind(Problem problem) {
        return problem.severity() + problem.code();
    }

    private void show(String doing, @Nullable Preview ready, String why) {
        stage = doing;
        preview = ready;
        failure = why;
        listeners.forEach(Runnable::run);
    }
}
