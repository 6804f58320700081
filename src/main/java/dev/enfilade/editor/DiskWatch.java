package dev.enfilade.editor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Optional;

/** Tells whether the plan's file has been changed by something else. Confined to the thread that reads and writes files. */
final class DiskWatch {
    private record Stamp(FileTime modified, long size) {}

    enum State {
        SAME,
        CHANGED,
        GONE
    }

    private Optional<Stamp> known = Optional.empty();
    private Optional<Stamp> told = Optional.empty();

    /** Takes the file as it now is for the one that the open plan came from. */
    void note(Path file) {
        known = stamp(file);
        told = known;
    }

    /** The same, unless the file is newer than the plan. */
    void noteIfOlder(Path file, Instant plan) {
        known = stamp(file).filter(stamp -> !stamp.modified.toInstant().isAfter(plan));
        told = known;
    }

    /** Whether writing the file would lose someone else's changes. */
    boolean conflicts(Path file) {
        return stamp(file).filter(now -> !known.equals(Optional.of(now))).isPresent();
    }

    /** What has become of the file since this was last asked. */
    State news(Path file) {
        Optional<Stamp> before = told;
        told = stamp(file);
        return told.equals(before) ? State.SAME : told.isEmpty() ? State.GONE : State.CHANGED;
    }

    private static Optional<Stamp> stamp(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return Optional.of(new Stamp(attributes.lastModifiedTime(), attributes.size()));
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
