package dev.enfilade.editor.document;

import dev.enfilade.formats.spi.ExportFormat;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The questions that the editor asks the designer in dialogs. An empty answer means that they cancelled. */
public interface Dialogs {
    enum Unsaved {
        SAVE,
        DISCARD,
        CANCEL
    }

    Optional<Path> chooseToOpen();

    List<Path> chooseFilesToImport();

    Optional<Path> chooseFolder(String title);

    /** A file to write, of a kind whose names have an ending. */
    Optional<Path> chooseToWrite(String title, String suggestedName, String kind, String ending);

    default Optional<Path> chooseToWrite(String title, String suggestedName, ExportFormat format) {
        return chooseToWrite(title, suggestedName, format.title(), format.extension());
    }

    /** A file with one of some extensions. */
    Optional<Path> chooseFile(String title, String kind, List<String> extensions);

    /** Which page of a PDF to trace, from 1. */
    Optional<Integer> askForPage(String file, int pages);

    /** Lets the designer change a print. Whether it is then to be made. */
    boolean askHowToPrint(PrintPreview preview);

    Unsaved askAboutUnsaved(String title);

    void showError(String heading, String message);
}
