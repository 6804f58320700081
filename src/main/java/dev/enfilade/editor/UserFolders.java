package dev.enfilade.editor;

import dev.dirs.ProjectDirectories;
import java.nio.file.Path;

/** Where the editor keeps what is not part of any plan. */
public record UserFolders(Path preferences, Path drafts) {
    /** The platform's usual places. */
    public static UserFolders usual() {
        ProjectDirectories folders = ProjectDirectories.from("dev", "", "Enfilade");
        return new UserFolders(Path.of(folders.configDir), Path.of(folders.dataLocalDir, "drafts"));
    }

    public static UserFolders under(Path folder) {
        return new UserFolders(folder, folder.resolve("drafts"));
    }

    /** Where the terminal keeps saved games. */
    public Path savedGames() {
        return drafts.resolveSibling("saved-games");
    }
}
