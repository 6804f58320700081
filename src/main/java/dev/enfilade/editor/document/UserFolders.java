package dev.enfilade.editor.document;

import dev.dirs.ProjectDirectories;
import java.nio.file.Path;

/** The user's folders for what is not part of any plan: preferences, drafts, saved games and the log of faults. */
public record UserFolders(Path preferences, Path drafts) {
    /** The platform's usual places. */
    public static UserFolders usual() {
        // On Windows the library would start PowerShell, which is slow and may be forbidden.
        String roaming = System.getenv("APPDATA");
        String local = System.getenv("LOCALAPPDATA");
        if (System.getProperty("os.name", "").startsWith("Windows") && roaming != null && local != null) {
            return new UserFolders(
                    Path.of(roaming, "Enfilade", "config"), Path.of(local, "Enfilade", "data", "drafts"));
        }
        ProjectDirectories folders = ProjectDirectories.from("dev", "", "Enfilade");
        return new UserFolders(Path.of(folders.configDir), Path.of(folders.dataLocalDir, "drafts"));
    }

    /** Where the terminal keeps saved games. */
    public Path savedGames() {
        return drafts.resolveSibling("saved-games");
    }

    /** The file in which the stack traces of faults are kept. */
    public Path faultLog() {
        return drafts.resolveSibling("faults.log");
    }
}
