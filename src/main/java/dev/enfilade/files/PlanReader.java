package dev.enfilade.files;

import dev.enfilade.formats.FileException;
import dev.enfilade.formats.Imported;
import dev.enfilade.formats.Json;
import dev.enfilade.formats.JsonValue;
import dev.enfilade.formats.enfilade.PlanFile;
import dev.enfilade.formats.geojson.GeoJsonReader;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Opens a plan from a file, several files or a folder. */
public final class PlanReader {
    private static final Pattern PAPER_FILE = Pattern.compile("(env|doors|landmarks)\\.(geo)?json");

    /** What was read and from where. Only a plan file is one that saving may write back to. */
    public record Opened(
            Plan plan, List<Problem> problems, @Nullable Path planFile, List<Path> sources) {
        public static final Opened NOTHING = new Opened(Plan.EMPTY, List.of(), null, List.of());
    }

    private PlanReader() {}

    public static Opened read(Path path) throws FileException {
        return read(List.of(path), "");
    }

    /**
     * Reads the paths as one plan.
     *
     * @param crs {@code metres} or a system's name, to override what the files claim; else empty
     */
    public static Opened read(List<Path> paths, String crs) throws FileException {
        List<JsonValue> files = new ArrayList<>();
        for (Path path : paths.stream().distinct().toList()) {
            files.addAll(Files.isDirectory(path) ? readFolder(path) : List.of(readFile(path)));
        }
        for (JsonValue file : files) {
            if (PlanFile.recognises(file)) {
                if (files.size() > 1) {
                    throw file.complaint("is a whole plan, and cannot be opened together with other files");
                }
                return new Opened(
                        PictureFile.gathered(PlanFile.read(file), file.file()),
                        List.of(),
                        file.file(),
                        List.of(file.file()));
            }
        }
        Imported imported = GeoJsonReader.read(files, title(paths), crs);
        return new Opened(
                imported.plan(),
                imported.problems(),
                null,
                files.stream().map(JsonValue::file).toList());
    }

    private static JsonValue readFile(Path file) throws FileException {
        if (PictureFile.isNamedLikeOne(file) && Files.isRegularFile(file)) {
            throw new FileException(
                    file, "is a picture, not a plan. To draw over it, choose File ▸ Trace a picture in the editor");
        }
        JsonValue root = Json.read(file);
        if (!PlanFile.recognises(root) && !GeoJsonReader.recognises(root)) {
            throw root.complaint(
                    "is neither an Enfilade plan nor GeoJSON: it has no \"format\": \"enfilade\" and no \"type\": \"FeatureCollection\"");
        }
        return root;
    }

    /** The paper's three files if the rooms' is there; else the one plan file; else all the GeoJSON but analyses. */
    private static List<JsonValue> readFolder(Path folder) throws FileException {
        List<Path> entries;
        try (Stream<Path> listing = Files.list(folder)) {
            entries = listing.filter(Files::isRegularFile)
                    .filter(file -> !name(file).startsWith("."))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw FileException.of(folder, "read", e);
        }
        List<Path> paper = entries.stream()
                .filter(file -> PAPER_FILE.matcher(name(file)).matches())
                .toList();
        boolean threeFiles = paper.stream().anyMatch(file -> name(file).startsWith("env"));
        List<JsonValue> found = new ArrayList<>();
        for (Path file : threeFiles ? paper : entries) {
            if (threeFiles || name(file).endsWith(".geojson")) {
                found.add(readFile(file));
            } else if (name(file).endsWith(".json")) {
                geoJsonIn(file).ifPresent(found::add);
            }
        }
        found.removeIf(GeoJsonReader::isAnalysis);
        List<Path> plans = entries.stream()
                .filter(file -> name(file).endsWith(PlanFile.EXTENSION))
                .toList();
        if (!threeFiles && plans.size() == 1) {
            return List.of(readFile(plans.get(0)));
        }
        if (found.isEmpty()) {
            throw new FileException(
                    folder,
                    plans.isEmpty()
                            ? "holds no GeoJSON and no Enfilade plan"
                            : "holds " + plans.size() + " Enfilade plans; name the one to open");
        }
        return found;
    }

    /** A {@code .json} file in a folder may be anything, and counts only if it proves to be GeoJSON. */
    private static Optional<JsonValue> geoJsonIn(Path file) {
        try {
            return Optional.of(Json.read(file)).filter(GeoJsonReader::recognises);
        } catch (FileException e) {
            return Optional.empty();
        }
    }

    private static String title(List<Path> paths) {
        Path first = paths.get(0).toAbsolutePath().normalize();
        Path named = !Files.isDirectory(first)
                        && (paths.size() > 1 || PAPER_FILE.matcher(name(first)).matches())
                ? first.getParent()
                : first;
        return named == null || named.getFileName() == null
                ? Plan.EMPTY.title()
                : named.getFileName().toString().replaceFirst("(?i)\\.(geo)?json$", "");
    }

    private static String name(Path file) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    }
}
