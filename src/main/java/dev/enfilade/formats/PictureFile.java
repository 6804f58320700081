package dev.enfilade.formats;

import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.tracing.Underlays;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.settings.Underlay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Locale;

/** Reads the file of a picture that is to lie under a level and be traced. */
public final class PictureFile {
    public static final List<String> EXTENSIONS = List.of(".png", ".jpg", ".jpeg", ".svg", ".pdf");

    private PictureFile() {}

    public static boolean isNamedLikeOne(Path file) {
        return EXTENSIONS.stream().anyMatch(file.toString().toLowerCase(Locale.ROOT)::endsWith);
    }

    /** A file's bytes in Base64, as an underlay keeps them. */
    public static String read(Path file) throws FileException {
        try {
            long size = Files.size(file);
            if (size > Underlays.LARGEST || size == 0) {
                throw new FileException(
                        file,
                        size == 0
                                ? "is empty"
                                : "is larger than the limit of " + (Underlays.LARGEST >> 20) + " MB for a picture");
            }
            return Base64.getEncoder().encodeToString(Files.readAllBytes(file));
        } catch (IOException e) {
            throw FileException.of(file, "read", e);
        }
    }

    /** A plan with the pictures that it names but does not hold, where they lie beside its file. The rest stay missing. */
    static Plan gathered(Plan plan, Path planFile) {
        return plan.withLevels(plan.levels().stream()
                .map(level -> {
                    Underlay underlay = level.underlay();
                    return underlay != null && underlay.isMissing()
                            ? level.withUnderlay(underlay.withData(beside(planFile, underlay.file())))
                            : level;
                })
                .toList());
    }

    private static String beside(Path planFile, String name) {
        try {
            Path file = planFile.resolveSibling(name.replaceFirst("(?s).*[/\\\\]", ""));
            return isNamedLikeOne(file) && Files.isRegularFile(file) ? read(file) : "";
        } catch (FileException | InvalidPathException e) {
            return "";
        }
    }
}
