package dev.enfilade.furnishing.catalogue;

import dev.enfilade.text.RefusalException;

/** A mistake in a library. The message names the file, the line and the cause. */
public final class LibraryException extends RefusalException {
    private static final long serialVersionUID = 1;

    LibraryException(String file, int line, String cause) {
        super(file + ", line " + line + ": " + cause);
    }
}
