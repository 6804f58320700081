package dev.enfilade.editor;

import dev.enfilade.analysis.GraphKind;
import dev.enfilade.files.ExportFormat;
import dev.enfilade.files.PlanReader;
import dev.enfilade.formats.AtomicFile;
import dev.enfilade.formats.FileException;
import dev.enfilade.formats.enfilade.PlanFile;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Keyword;
import dev.enfilade.plan.Plan;
import dev.enfilade.story.Narration;
import dev.enfilade.story.Story;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** New, open, import, save and export. Files are read and written in the background, and a failure changes nothing. */
public final class Filing {
    private interface Task<T> {
        T run() throws FileException;
    }

    private final Workspace workspace;
    private final Document document;
    private final Dialogs dialogs;
    private final Consumer<String> status;
    private final Runnable onOpened;

    public Filing(Workspace workspace, Dialogs dialogs, Consumer<String> status, Runnable onOpened) {
        this.workspace = workspace;
        this.document = workspace.document();
        this.dialogs = dialogs;
        this.status = status;
        this.onOpened = onOpened;
    }

    public void startNew() {
        whenSafe(() -> show(PlanReader.Opened.NOTHING));
    }

    public void open() {
        dialogs.chooseToOpen().ifPresent(file -> open(List.of(file)));
    }

    public void importFiles() {
        open(dialogs.chooseFilesToImport());
    }

    public void importFolder() {
        dialogs.chooseFolderToImport().ifPresent(folder -> open(List.of(folder)));
    }

    /** Reads first, and only then asks about unsaved work, so that a bad file costs nothing. */
    public void open(List<Path> paths) {
        if (!paths.isEmpty()) {
            status.accept("Reading " + paths.get(0).getFileName() + "…");
            attempt("That could not be opened", () -> PlanReader.read(paths, ""), opened -> {
                status.accept("");
                whenSafe(() -> show(opened));
            });
        }
    }

    public void show(PlanReader.Opened opened) {
        workspace.open(opened);
        onOpened.run();
    }

    public void save() {
        save(() -> {});
    }

    public void saveAs() {
        saveAs(() -> {});
    }

    public void export(ExportFormat format, GraphKind graph) {
        dialogs.chooseToWrite(
                        "Export " + format.title(),
                        baseName()
                                + (format == ExportFormat.GRAPHML ? "." + Keyword.of(graph) : "")
                                + format.extension(),
                        format)
                .ifPresent(file -> {
                    Plan plan = document.plan();
                    Narration known = workspace.narration();
                    String questId = workspace.playtest().questId();
                    attempt(
                            "Nothing was exported",
                            () -> {
                                AtomicFile.write(
                                        file,
                                        format.text(plan, () -> known.update(plan, Work.TO_THE_END), questId, graph));
                                return file;
                            },
                            written -> status.accept("Exported " + written));
                });
    }

    /** Quits once nothing would be lost, and every file that is being written is whole. */
    public void quit(Runnable close) {
        whenSafe(() -> workspace.inOrder(() -> close));
    }

    /** Goes on once nothing would be lost: at once, after saving, or by the designer's leave. */
    private void whenSafe(Runnable next) {
        switch (document.isModified() ? dialogs.askAboutUnsaved(document.name()) : Dialogs.Unsaved.DISCARD) {
            case SAVE -> save(() -> whenSafe(next));
            case DISCARD -> next.run();
            case CANCEL -> {}
        }
    }

    private void save(Runnable next) {
        document.file().ifPresentOrElse(file -> write(file, next), () -> saveAs(next));
    }

    private void saveAs(Runnable next) {
        dialogs.chooseToWrite("Save the plan", baseName() + PlanFile.EXTENSION, ExportFormat.ENFILADE)
                .ifPresent(file -> write(file, next));
    }

    private void write(Path file, Runnable next) {
        int generation = document.generation();
        Plan plan = document.plan();
        attempt(
                "The plan was not saved",
                () -> {
                    AtomicFile.write(file, PlanFile.write(plan));
                    return file;
                },
                written -> {
                    status.accept("Saved " + written);
                    if (document.generation() == generation) {
                        document.markSaved(plan, written);
                        next.run();
                    }
                });
    }

    private String baseName() {
        return document.file()
                .map(file -> file.getFileName().toString().replaceFirst("\\.[^.]*$", ""))
                .orElse(document.plan().title().replaceAll("[\\\\/:*?\"<>|\\p{Cntrl}]", "-"));
    }

    private <T> void attempt(String heading, Task<T> task, Consumer<T> done) {
        workspace.inOrder(() -> {
            try {
                T result = task.run();
                return () -> done.accept(result);
            } catch (FileException | Story.CannotStartException e) {
                return () -> {
                    status.accept("");
                    dialogs.showError(heading, String.valueOf(e.getMessage()));
                };
            }
        });
    }
}
