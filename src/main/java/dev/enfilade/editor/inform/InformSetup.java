package dev.enfilade.editor.inform;

import dev.enfilade.editor.document.Preferences;
import dev.enfilade.formats.inform.InformInstallation;
import java.nio.file.Path;
import java.util.Optional;

/** Where Inform 7 and an interpreter are, and where each plan was last exported to. */
public record InformSetup(Preferences preferences) {
    private static final String FOLDER = "inform.folder";
    private static final String INTERPRETER = "inform.interpreter";

    /** The folder that Inform is in: as set, or as {@code INFORM7_HOME} says, or where its app is installed. Empty if none is known. */
    public String folder() {
        return chosenFolder().or(InformSetup::foundFolder).orElse("");
    }

    public Optional<String> chosenFolder() {
        return preferences.text(FOLDER).filter(folder -> !folder.isBlank());
    }

    /** The folder that is used if none is set. */
    public static Optional<String> foundFolder() {
        return Optional.ofNullable(System.getenv("INFORM7_HOME"))
                .filter(folder -> !folder.isBlank())
                .or(() -> InformInstallation.usualFolder().map(Path::toString));
    }

    /** The command that runs a story file, as it was typed. */
    public String interpreter() {
        return preferences.text(INTERPRETER).orElse("");
    }

    public void set(String folder, String interpreter) {
        preferences.put(FOLDER, folder.strip());
        preferences.put(INTERPRETER, interpreter.strip());
        preferences.store();
    }

    /** The file or project that holds the author's own code for a plan file. */
    Optional<Path> exportOf(Path plan) {
        return preferences.text(key(plan)).map(Path::of);
    }

    void noteExport(Path plan, Path export) {
        preferences.put(key(plan), export.toAbsolutePath().toString());
        preferences.store();
    }

    /** Notes which plan last wrote an export. A plan that has no file yet is the empty path. */
    void noteWriter(Path export, Path plan) {
        preferences.put(writerKey(export), plan.normalize().toString());
        preferences.store();
    }

    boolean isWriter(Path export, Path plan) {
        return preferences
                .text(writerKey(export))
                .orElse("")
                .equals(plan.normalize().toString());
    }

    private static String writerKey(Path export) {
        return "inform.writer." + export.toAbsolutePath().normalize();
    }

    private static String key(Path plan) {
        return "inform.export." + plan.toAbsolutePath().normalize();
    }
}
