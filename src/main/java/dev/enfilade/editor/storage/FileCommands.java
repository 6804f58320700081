package dev.enfilade.editor.storage;

import dev.enfilade.editor.document.Dialogs;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Notices;
import dev.enfilade.editor.document.Offer;
import dev.enfilade.editor.document.Preferences;
import dev.enfilade.editor.document.Scheduler;
import dev.enfilade.editor.edits.LevelEdits;
import dev.enfilade.formats.Formats;
import dev.enfilade.formats.PictureFile;
import dev.enfilade.formats.PlanReader;
import dev.enfilade.formats.Sample;
import dev.enfilade.formats.enfilade.PlanFile;
import dev.enfilade.formats.importing.ImportChoices;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.settings.NarrationSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;

/** The commands New, Open, Import and Save. Files are read and written in the background, and a failure changes nothing. */
public final class FileCommands {
    private static final String ON_DISK = "disk";

    private final Document document;
    private final Scheduler scheduler;
    private final Notices notices;
    private final FileDialogs dialogs;
    private final Preferences preferences;
    private final Autosave autosave;
    private final DiskWatch watch = new DiskWatch();
    private final Consumer<PlanReader.Opened> opener;
    private Consumer<Path> tracer = picture -> {};
    private int saves;

    /**
     * The commands for one document.
     *
     * @param drafts the folder for copies of unsaved work
     * @param opener puts a plan that has been read into the document
     */
    public FileCommands(
            Document document,
            Scheduler scheduler,
            Notices notices,
            FileDialogs dialogs,
            Preferences preferences,
            Path drafts,
            Consumer<PlanReader.Opened> opener) {
        this.document = document;
        this.scheduler = scheduler;
        this.notices = notices;
        this.dialogs = dialogs;
        this.preferences = preferences;
        this.autosave = new Autosave(document, scheduler, notices, drafts, watch);
        this.opener = opener;
    }

    /** Says what lays a picture down to be traced, when the designer would rather do that than import it. */
    public void traceWith(Consumer<Path> byHand) {
        tracer = byHand;
    }

    /** Chooses a picture, and shows the plan that is found in it. */
    public void importPicture() {
        dialogs.chooseFile("Make a plan from a picture", "Pictures", PictureFile.EXTENSIONS)
                .ifPresent(file -> open(List.of(file)));
    }

    /** Offers back any work that a crash left unsaved. */
    public void offerRecovery() {
        autosave.offerOrphans((draft, then) -> whenSafe(() -> {
            Path origin = draft.origin();
            show(new PlanReader.Opened(draft.plan(), List.of(), origin, List.of()));
            document.markUnsaved();
            if (origin != null) {
                quietly(() -> watch.assume(draft.stamp()));
            }
            then.run();
        }));
    }

    /** Autosaves, and looks whether the plan's file has changed. To be called every second or so. */
    public void keepWatch() {
        autosave.update(() -> {});
        int generation = document.generation();
        document.file()
                .ifPresent(file -> scheduler.inOrder(
                        () -> {
                            DiskWatch.State state = watch.news(file);
                            return () -> {
                                if (state != DiskWatch.State.SAME
                                        && generation == document.generation()
                                        && document.file().equals(Optional.of(file))) {
                                    tellOf(file, state);
                                }
                            };
                        },
                        notices::tell));
    }

    private void tellOf(Path file, DiskWatch.State state) {
        document.markUnsaved();
        if (state == DiskWatch.State.GONE) {
            notices.post(
                    ON_DISK,
                    "“" + file.getFileName() + "” is no longer on disk.",
                    new Offer("Save it again", this::save));
        } else {
            notices.post(
                    ON_DISK,
                    "“" + file.getFileName() + "” has been changed by another program.",
                    new Offer("Reload", () -> reload(file)),
                    new Offer("Save mine over it", () -> write(file, false, () -> {})),
                    new Offer("Save mine as…", this::saveAs));
        }
    }

    /** Reloading is an edit, so that undo brings back what it replaces. */
    private void reload(Path file) {
        int generation = document.generation();
        attempt("That could not be reloaded", () -> {
            PlanReader.Opened opened = PlanReader.read(file);
            watch.note(file);
            return () -> {
                if (generation == document.generation()) {
                    document.edit("Reload", plan -> opened.plan());
                    document.markSaved(document.committed(), file);
                    notices.dismiss(ON_DISK);
                }
            };
        });
    }

    public void startNew() {
        whenSafe(() -> show(PlanReader.Opened.NOTHING));
    }

    /** Begins a plan for a study or for agents, which is no story. */
    public void startNewForWayfinding() {
        whenSafe(() -> show(PlanReader.Opened.blank(NarrationSettings.Style.WAYFINDING)));
    }

    public void open() {
        dialogs.chooseToOpen().ifPresent(file -> open(List.of(file)));
    }

    public void importFiles() {
        open(dialogs.chooseFilesToImport());
    }

    public void importFolder() {
        dialogs.chooseFolder("Import a folder of GeoJSON or IMDF files").ifPresent(folder -> open(List.of(folder)));
    }

    public void open(Sample sample) {
        open(sample.title(), sample::read);
    }

    public void open(List<Path> paths) {
        if (paths.size() == 1
                && paths.get(0).toString().toLowerCase(Locale.ROOT).endsWith(PlanFile.EXTENSION)) {
            open(String.valueOf(paths.get(0).getFileName()), () -> PlanReader.read(paths.get(0)));
        } else if (!paths.isEmpty()) {
            boolean picture = paths.size() == 1 && PictureFile.isNamedLikeOne(paths.get(0));
            PendingImport pendingImport = new PendingImport(
                    scheduler,
                    paths,
                    picture ? () -> tracer.accept(paths.get(0)) : null,
                    picture && !document.plan().isBlank()
                            ? found -> notices.attempt(() -> LevelEdits.addAll(document, found))
                            : null);
            dialogs.review(pendingImport, opened -> whenSafe(() -> show(opened)));
            pendingImport.choose(ImportChoices.USUAL);
        }
    }

    /** Reads first, and only then asks about unsaved work, so that a bad file costs nothing. */
    private void open(String name, Scheduler.FileJob<PlanReader.Opened> read) {
        notices.tell("Reading " + name + "…");
        attempt("That could not be opened", () -> {
            PlanReader.Opened opened = read.run();
            return () -> {
                notices.tell("");
                int before = saves;
                // What was read may be the very file that has just been saved.
                whenSafe(() -> {
                    if (saves == before) {
                        show(opened);
                    } else {
                        open(name, read);
                    }
                });
            };
        });
    }

    public void show(PlanReader.Opened opened) {
        notices.dismiss(ON_DISK);
        opener.accept(opened);
        if (opened.sources().size() == 1) {
            remember(opened.sources().get(0));
        }
        document.file().ifPresent(file -> quietly(() -> watch.note(file)));
    }

    private void remember(Path file) {
        preferences.noteRecent(file);
        quietly(preferences::store);
    }

    public void save() {
        save(() -> {});
    }

    public void saveAs() {
        saveAs(() -> {});
    }

    /** Quits once nothing would be lost, and every file that is being written is whole. */
    public void quit(Runnable close) {
        whenSafe(() -> {
            Plan settled = document.committed();
            scheduler.aside(
                    () -> () -> {
                        if (document.isModified() && !document.committed().equals(settled)) {
                            quit(close);
                        } else {
                            autosave.end();
                            scheduler.inOrder(() -> close, notices::tell);
                        }
                    },
                    notices::tell);
        });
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
        document.file().ifPresentOrElse(file -> write(file, true, next), () -> saveAs(next));
    }

    private void saveAs(Runnable next) {
        dialogs.chooseToWrite("Save the plan", document.baseName() + PlanFile.EXTENSION, Formats.ENFILADE)
                .ifPresent(file -> write(file, false, next));
    }

    private void write(Path file, boolean wary, Runnable next) {
        int generation = document.generation();
        Plan plan = document.committed();
        scheduler.inOrder(
                () -> {
                    if (wary && watch.conflicts(file)) {
                        return () -> {
                            notices.tell("Not saved, since the file has been changed by another program.");
                            if (document.generation() == generation) {
                                tellOf(file, DiskWatch.State.CHANGED);
                            }
                        };
                    }
                    Formats.WRITER.write(file, PlanFile.write(plan));
                    watch.note(file);
                    return () -> {
                        saves++;
                        notices.tell("Saved " + file);
                        remember(file);
                        if (document.generation() == generation) {
                            notices.dismiss(ON_DISK);
                            document.markSaved(plan, file);
                            next.run();
                        }
                    };
                },
                why -> {
                    notices.tell("");
                    dialogs.showError(
                            "The plan was not saved",
                            why
                                    + "\n\nThe plan is still open, and any earlier file is as it was. File ▸ Save as can put it somewhere else.");
                });
    }

    private void attempt(String heading, Scheduler.FileJob<Runnable> job) {
        scheduler.inOrder(job, why -> {
            notices.tell("");
            dialogs.showError(heading, why);
        });
    }

    private void quietly(Runnable job) {
        scheduler.inOrder(
                () -> {
                    job.run();
                    return () -> {};
                },
                notices::tell);
    }
}
