package dev.enfilade.editor.storage;

import dev.enfilade.editor.document.Dialogs;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Notices;
import dev.enfilade.editor.document.Scheduler;
import dev.enfilade.formats.LibraryFile;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.settings.FurnitureLibrary;
import java.nio.file.Path;
import java.util.List;

/** Adds a furniture library from a file to the open plan, or reads it again. */
public record LibraryImport(Document document, Scheduler scheduler, Notices notices, Dialogs dialogs) {
    /** Asks which file. */
    public void choose() {
        dialogs.chooseFile("Add a furniture library", "Furniture libraries", List.of(LibraryFile.EXTENSION))
                .ifPresent(this::add);
    }

    private void add(Path file) {
        Plan plan = document.plan();
        int generation = document.generation();
        scheduler.aside(
                () -> {
                    FurnitureLibrary library = LibraryFile.read(file, plan);
                    return () -> {
                        if (generation == document.generation()) {
                            document.edit("Add furniture library", before -> before.withLibrary(library));
                            notices.tell("The plan now keeps a copy of " + library.file()
                                    + ". Add it again when you have changed it.");
                        }
                    };
                },
                why -> dialogs.showError("That library cannot be used", why));
    }
}
