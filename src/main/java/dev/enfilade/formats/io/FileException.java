package dev.enfilade.formats.io;

import dev.enfilade.text.FaultLog;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** A file that cannot be read or written. The message is for the user, and names the file and the cause. */
public class FileException extends Exception {
    private static final long serialVersionUID = 1;

    public FileException(Path file, String cause) {
        super(file + ": " + cause);
    }

    public FileException(Path file, String cause, Throwable source) {
        super(file + ": " + cause, source);
    }

    /** What to tell the user of any failure of work on files, as a clause. A fault is logged, and the clause names the log. */
    public static String explain(Throwable failure) {
        if (failure instanceof FileException) {
            return String.valueOf(failure.getMessage());
        }
        return failure instanceof InvalidPathException name ? explainName(name) : FaultLog.explain(failure);
    }

    private static String explainName(InvalidPathException failure) {
        return failure.getInput() + ": "
                + (failure.getReason().contains("unmappable")
                        ? "has letters that the system's locale cannot spell. Start Enfilade in a UTF-8 locale, as with LC_ALL=C.UTF-8, or rename the file"
                        : "cannot be the name of a file: " + failure.getReason());
    }

    /** Explains why a file could not be {@code read} or {@code written}, as the verb says. */
    public static FileException of(Path file, String verb, IOException failure) {
        String why;
        if (failure instanceof NoSuchFileException) {
            why = "there is no such file or folder";
        } else if (failure instanceof AccessDeniedException) {
            why = "permission is denied";
        } else {
            why = failure instanceof FileSystemException system && system.getReason() != null
                    ? system.getReason()
                    : String.valueOf(failure.getMessage());
        }
        return new FileException(file, "cannot be " + verb + ": " + why, failure);
    }
}
