package dev.enfilade.formats.inform;

import dev.enfilade.formats.io.AtomicFile;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.plan.settings.StoryMetadata;
import dev.enfilade.text.Resources;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;

/** A project as the Inform apps lay one out: {@code NAME.inform}, with {@code NAME.materials} beside it. */
record ProjectFolder(Path folder) {
    /** The apps complain if these are missing, and write them again themselves. The settings ask for Glulx and a Blorb. */
    private static final List<String> APP_FILES = List.of("Settings.plist", "Skein.skein");

    Path story() {
        return folder.resolve("Source").resolve("story.ni");
    }

    Path build() {
        return folder.resolve("Build");
    }

    Path identity() {
        return folder.resolve("uuid.txt");
    }

    Path materials() {
        return folder.resolveSibling(
                FilenameUtils.removeExtension(String.valueOf(folder.getFileName())) + ".materials");
    }

    Path file(InformExtension extension) {
        return materials().resolve(extension.file());
    }

    /** The IFID in {@code uuid.txt}, if that holds one. */
    Optional<String> ifid() throws FileException {
        return Optional.of(InformFiles.existing(identity()).strip().toUpperCase(Locale.ROOT))
                .filter(StoryMetadata::isIfid);
    }

    /** Makes whichever of its folders and of the apps' files are missing. An empty {@code uuid.txt} counts as missing. */
    void prepare(String ifid) throws FileException {
        for (Path each : List.of(folder, folder.resolve("Source"), build(), folder.resolve("Index"), materials())) {
            AtomicFile.makeFolder(each);
        }
        for (InformExtension extension : InformExtension.values()) {
            AtomicFile.makeFolder(Objects.requireNonNull(file(extension).getParent()));
        }
        if (InformFiles.existing(identity()).isBlank()) {
            AtomicFile.replace(identity(), ifid);
        }
        for (String name : APP_FILES) {
            if (!Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
                AtomicFile.replace(folder.resolve(name), Resources.text("inform/project/" + name));
            }
        }
    }
}
