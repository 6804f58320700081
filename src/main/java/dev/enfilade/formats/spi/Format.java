package dev.enfilade.formats.spi;

import java.util.Optional;

/** A file format. One object names it, and is an {@link ImportFormat}, an {@link ExportFormat} or both. */
public interface Format {
    /** Its name in menus, dialogs and reports. */
    String title();

    /** How to know a file of this format that holds someone's own work, which no other format may replace. */
    default Optional<ProtectedWork> protectedWork() {
        return Optional.empty();
    }

    /** Whether a file is plainly one of this format and can be made again, so that any export may replace it. */
    default boolean isDisposable(RoughText file) {
        return false;
    }
}
