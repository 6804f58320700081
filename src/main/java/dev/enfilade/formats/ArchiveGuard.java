package dev.enfilade.formats;

import dev.enfilade.formats.imdf.ImdfWriter;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.InputFile;
import dev.enfilade.formats.io.Json;
import dev.enfilade.formats.io.Zip;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Keeps an export of several files from spoiling an archive that is already there: someone else's IMDF, which holds more than a plan
 * does, or a folder in another format, which would become a mixture of the two.
 */
final class ArchiveGuard {

    private static final String MANIFEST = "manifest.json";

    private ArchiveGuard() {}

    /**
     * Refuses a target that the files may not be written to.
     *
     * @param imdf whether they are an IMDF archive
     */
    static void check(Path target, boolean imdf) throws FileException {
        Optional<InputFile> manifest = manifestIn(target);

        if (manifest.isPresent() && !(imdf && isOurs(manifest.get()))) {
            throw new FileException(target, "holds an IMDF archive that an export would spoil. Choose another name");
        }
        if (imdf && Files.exists(target.resolve("env.geojson"))) {
            throw new FileException(target, "holds a floorplan in another format. Choose another name");
        }
    }

    private static Optional<InputFile> manifestIn(Path target) throws FileException {
        if (Files.isRegularFile(target.resolve(MANIFEST))) {
            return Optional.of(InputFile.read(target.resolve(MANIFEST)));
        }
        return Files.isRegularFile(target) && Zip.recognises(InputFile.read(target))
                ? Zip.read(target, MANIFEST::equals).stream().findFirst()
                : Optional.empty();
    }

    private static boolean isOurs(InputFile manifest) throws FileException {
        return Json.parse(manifest.bytes(), manifest.file())
                .get("generated_by")
                .textOrEmpty()
                .equals(ImdfWriter.GENERATOR);
    }
}
