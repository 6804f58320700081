package dev.enfilade.editor;

import dev.enfilade.editor.document.PrintPreview;
import dev.enfilade.editor.storage.FileDialogs;
import dev.enfilade.editor.storage.PendingImport;
import dev.enfilade.formats.PlanReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Dialogs that answer what a test has chosen, and remember the errors shown. */
public final class Answers implements FileDialogs {
    public Consumer<PrintPreview> inPrintDialog = preview -> {};
    public final List<String> errors = new CopyOnWriteArrayList<>();
    public final Deque<Unsaved> aboutUnsaved = new ConcurrentLinkedDeque<>();
    /** The file that every chooser gives; for a folder, saving takes the suggested name in it. */
    public volatile Path chosen;

    public volatile int page = 1;

    /** Who reviews an import; without one, it is accepted as it is first read. */
    public volatile BiConsumer<PendingImport, Consumer<PlanReader.Opened>> reviewer;

    public volatile Path startFolder;

    @Override
    public void startIn(Path plansFolder) {
        startFolder = plansFolder;
    }

    @Override
    public Optional<Path> chooseToOpen() {
        return Optional.ofNullable(chosen);
    }

    @Override
    public List<Path> chooseFilesToImport() {
        return List.of(chosen);
    }

    @Override
    public Optional<Path> chooseFolder(String title) {
        return chooseToOpen();
    }

    @Override
    public void review(PendingImport pendingImport, Consumer<PlanReader.Opened> accepted) {
        if (reviewer != null) {
            reviewer.accept(pendingImport, accepted);
            return;
        }
        pendingImport.onChange(() -> {
            pendingImport.preview().map(PendingImport.Preview::opened).ifPresent(accepted);
            if (!pendingImport.failure().isEmpty()) {
                errors.add(pendingImport.failure());
            }
        });
    }

    @Override
    public Optional<Path> chooseFile(String title, String kind, List<String> extensions) {
        return chooseToOpen();
    }

    @Override
    public Optional<Path> chooseToWrite(String title, String suggestedName, String kind, String ending) {
        return chooseToOpen().map(path -> Files.isDirectory(path) ? path.resolve(suggestedName) : path);
    }

    @Override
    public Optional<Integer> askForPage(String file, int pages) {
        return Optional.of(page);
    }

    @Override
    public boolean askHowToPrint(PrintPreview preview) {
        inPrintDialog.accept(preview);
        return true;
    }

    @Override
    public Unsaved askAboutUnsaved(String title) {
        return Objects.requireNonNullElse(aboutUnsaved.poll(), Unsaved.CANCEL);
    }

    @Override
    public void showError(String heading, String message) {
        errors.add(heading + ": " + message);
    }
}
