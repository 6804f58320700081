package dev.enfilade.catalogue;

/** A mistake in a library. The message names the file, the line and the cause. */
public final class LibraryException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    LibraryException(String file, int line, String cause) {
        super(file + ", line " + line + ": " + cause);
    }
}
