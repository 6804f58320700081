package dev.enfilade.editor.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** Tells whether the plan's file has been changed by something else. Confined to the thread that reads and writes files. */
final class DiskWatch {
    enum State {
        SAME,
        CHANGED,
        GONE
    }

    /** A stamp is a file's time and size as text; empty for no file. */
    private String known = "";

    private String told = "";

    /** Takes the file as it now is for the one that the open plan came from. */
    void note(Path file) {
        assume(stamp(file));
    }

    String known() {
        return known;
    }

    void assume(String stamp) {
        known = stamp;
        told = stamp;
    }

    /** Whether writing the file would lose someone else's changes. */
    boolean conflicts(Path file) {
        String now = stamp(file);
        return !now.isEmpty() && !now.equals(known);
    }

    /** What has become of the file since this was last asked. */
    State news(Path file) {
        String before = told;
        told = stamp(file);
        return told.equals(before) ? State.SAME : told.isEmpty() ? State.GONE : State.CHANGED;
    }

    private static String stamp(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return attributes.lastModifiedTime() + " " + attributes.size();
        } catch (IOException e) {
            return "";
        }
    }
}
