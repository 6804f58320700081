package dev.enfilade.formats;

import static java.util.Objects.requireNonNull;

import dev.enfilade.formats.enfilade.PlanFile;
import dev.enfilade.formats.geojson.GeoJsonReader;
import dev.enfilade.formats.geojson.ThreeFilesFormat;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.InputFile;
import dev.enfilade.formats.io.Json;
import dev.enfilade.formats.io.JsonValue;
import dev.enfilade.formats.io.Limits;
import dev.enfilade.formats.io.Zip;
import dev.enfilade.formats.spi.ImportFormat;
import dev.enfilade.incremental.Work;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the files that make up a plan among those that were named, and in their folders and zips. */
final class InputCollector {
    private static final List<ImportFormat> FORMATS = Formats.all(ImportFormat.class);
    private static final List<ImportFormat.OfJson> JSON_FORMATS = Formats.all(ImportFormat.OfJson.class);
    private static final List<ImportFormat.OfXml> XML_FORMATS = Formats.all(ImportFormat.OfXml.class);

    /** A file of a folder or a zip, which is read only if it proves to be wanted. */
    private interface Entry {
        InputFile read() throws FileException;
    }

    private final Work work;
    private final List<JsonValue> json = new ArrayList<>();
    private final List<InputFile> others = new ArrayList<>();
    private final List<Path> sources = new ArrayList<>();
    private final List<String> passedOver = new ArrayList<>();

    private long features;

    InputCollector(Work work) {
        this.work = work;
    }

    List<JsonValue> json() {
        return json;
    }

    /** The files that are not JSON, each of which is a whole building. */
    List<InputFile> others() {
        return others;
    }

    /** The files on disk that were read. */
    List<Path> sources() {
        return List.copyOf(sources);
    }

    /** The names of the files and folders that lay beside those and were not read. */
    List<String> passedOver() {
        return passedOver;
    }

    static boolean isOneOfThreeFiles(Path file) {
        return ThreeFilesFormat.isOneOfThem(name(file));
    }

    /** Whether a name has an extension, its own or a shared one, of any of some formats. */
    private static boolean isNamedFor(List<? extends ImportFormat> formats, String name) {
        return formats.stream()
                .flatMap(format -> Stream.concat(format.extensions().stream(), format.sharedExtensions().stream()))
                .anyMatch(name::endsWith);
    }

    private static boolean isNamedLikePicture(String name) {
        return FORMATS.stream()
                .flatMap(format -> format.pictureExtensions().stream())
                .anyMatch(name::endsWith);
    }

    private static boolean isNamedLikeJson(String name) {
        return isNamedFor(JSON_FORMATS, name);
    }

    /** Whether a name is that of a zip, or of a file that is a whole building by itself. */
    private static boolean isNamedLikeBuilding(String name) {
        return !isNamedLikeJson(name)
                && (name.endsWith(Zip.EXTENSION) || FORMATS.stream().anyMatch(format -> format.ownsName(name)));
    }

    private static boolean isCompanion(Path file) {
        return JSON_FORMATS.stream().anyMatch(format -> format.isCompanion(name(file)));
    }

    private static boolean isPartOfBuilding(JsonValue file) {
        return isCompanion(file.file()) || JSON_FORMATS.stream().anyMatch(format -> format.holdsFeatures(file));
    }

    private static String name(Path file) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    }

    void add(Path path) throws FileException {
        if (Files.isDirectory(path)) {
            Map<Path, Entry> entries = new LinkedHashMap<>();
            listing(path).forEach(file -> entries.put(file, () -> InputFile.read(file)));
            addAmong(path, entries);
        } else {
            add(InputFile.read(path));
        }
    }

    /** A folder that holds only another, as unpacking a zip often leaves, stands for that. */
    private List<Path> listing(Path folder) throws FileException {
        try (Stream<Path> all = Files.list(folder)) {
            List<Path> paths = all.filter(
                            path -> !name(path).startsWith(".") && !name(path).equals("__macosx"))
                    .sorted()
                    .toList();
            if (paths.size() == 1 && Files.isDirectory(paths.get(0), LinkOption.NOFOLLOW_LINKS)) {
                return listing(paths.get(0));
            }
            paths.stream().filter(Files::isDirectory).forEach(inner -> passedOver.add(inner.getFileName() + "/"));
            return paths.stream().filter(Files::isRegularFile).toList();
        } catch (IOException e) {
            throw FileException.of(folder, "read", e);
        }
    }

    private void add(InputFile input) throws FileException {
        work.checkpoint();
        String head = input.head();
        noteSource(input.file());
        if (Zip.recognises(input) && Files.isRegularFile(input.file())) {
            addZip(input.file());
            return;
        }
        if (head.startsWith("<")
                || Formats.all(ImportFormat.OfBytes.class).stream().anyMatch(format -> format.recognises(input))) {
            others.add(input);
            return;
        }

        for (ImportFormat format : FORMATS) {
            format.refuseRelative(input);
        }
        // A file that is named like XML or JSON goes to that parser, which says best what is wrong with it.
        if (!head.startsWith("{") && isNamedFor(XML_FORMATS, input.name())) {
            others.add(input);
        } else if (isNamedLikePicture(input.name()) && !head.startsWith("{")) {
            throw new FileException(
                    input.file(),
                    input.bytes().length == 0
                            ? "is empty"
                            : "is damaged, or is not the kind of picture that its name says");
        } else if (head.isEmpty()
                || head.startsWith("{")
                || head.startsWith("[")
                || isNamedLikeJson(input.name())
                || input.name().endsWith(PlanFile.EXTENSION)) {
            addJson(Json.parse(input.bytes(), input.file()));
        } else {
            throw new FileException(input.file(), "is not an Enfilade plan, " + Formats.titles(ImportFormat.class));
        }
    }

    private void addJson(JsonValue root) throws FileException {
        for (ImportFormat format : FORMATS) {
            format.refuseRelative(root);
        }
        if (!PlanFile.recognises(root) && !isPartOfBuilding(root)) {
            throw root.complaint(
                    "is neither an Enfilade plan nor GeoJSON: it has no \"format\": \"enfilade\" and no \"type\": \"FeatureCollection\"");
        }
        features += root.node().path("features").size();
        Limits.FEATURES.check(features, root.file());
        json.add(root);
    }

    private void noteSource(Path file) {
        if (Files.isRegularFile(file)) {
            sources.add(file);
        }
    }

    private void addZip(Path file) throws FileException {
        List<String> names = new ArrayList<>();
        Map<Path, Entry> entries = new LinkedHashMap<>();
        List<InputFile> files = new ArrayList<>(Zip.read(
                file, name -> names.add(name) && (name.endsWith(PlanFile.EXTENSION) || isNamedFor(FORMATS, name))));
        // A zip may hold many pictures beside its plan, and those are not unpacked.
        if (files.isEmpty()) {
            files.addAll(Zip.read(file, InputCollector::isNamedLikePicture));
        }
        for (InputFile entry : files) {
            if (entries.put(entry.file(), () -> entry) != null) {
                throw new FileException(
                        file, "holds more than one " + entry.name() + "; unpack it, and open one building's files");
            }
        }

        for (ImportFormat format : FORMATS) {
            format.mainEntry(file, names)
                    .ifPresent(main ->
                            entries.keySet().removeIf(entry -> !name(entry).equals(main)));
        }
        addAmong(file, entries);
    }

    /**
     * Chooses among the files of a folder or a zip. It takes the three files of rooms, doors and landmarks if that of rooms is there;
     * else the one plan file; else all the GeoJSON but analyses; else the one other floorplan; else the one picture.
     */
    private void addAmong(Path container, Map<Path, Entry> entries) throws FileException {
        Function<Predicate<String>, List<Path>> named = test ->
                entries.keySet().stream().filter(file -> test.test(name(file))).toList();
        List<Path> three = named.apply(ThreeFilesFormat::isOneOfThem);
        List<Path> plans = named.apply(name -> name.endsWith(PlanFile.EXTENSION));
        List<Path> known = named.apply(InputCollector::isNamedLikeBuilding);
        List<Path> buildings = Stream.of(
                        known,
                        named.apply(name -> isNamedFor(FORMATS, name) && !isNamedLikeJson(name)),
                        plans.isEmpty() ? named.apply(InputCollector::isNamedLikePicture) : List.<Path>of())
                .filter(files -> !files.isEmpty())
                .findFirst()
                .orElse(List.of());
        List<Path> chosen = three.stream().anyMatch(file -> name(file).startsWith("env"))
                ? three
                : plans.size() == 1 ? plans : List.of();
        int before = json.size();
        for (Path file : chosen.isEmpty() ? named.apply(InputCollector::isNamedLikeJson) : chosen) {
            InputFile input = requireNonNull(entries.get(file)).read();
            if (!chosen.isEmpty()
                    || JSON_FORMATS.stream().anyMatch(format -> format.ownsName(name(file)))
                    || isOfUse(input)) {
                add(input);
            } else {
                passedOver.add(String.valueOf(file.getFileName()));
            }
        }
        named.apply(InputCollector::isNamedLikeJson).stream()
                .filter(file -> !chosen.isEmpty() && !chosen.contains(file))
                .forEach(file -> passedOver.add(String.valueOf(file.getFileName())));
        json.subList(before, json.size()).removeIf(GeoJsonReader::isAnalysis);
        if (json.stream().skip(before).anyMatch(file -> !isCompanion(file.file()))) {
            known.forEach(file -> passedOver.add(String.valueOf(file.getFileName())));
        } else if (buildings.size() == 1 && plans.isEmpty()) {
            json.subList(before, json.size()).clear();
            add(requireNonNull(entries.get(buildings.get(0))).read());
        } else {
            int count = plans.size() + buildings.size();
            throw new FileException(
                    container,
                    count == 0
                            ? "holds no floorplan that Enfilade reads"
                            : "holds " + count + " plans; name the one to open");
        }
    }

    /** A {@code .json} file among others may be anything, and counts only if it proves to be part of a building. */
    private static boolean isOfUse(InputFile input) throws FileException {
        try {
            return isPartOfBuilding(Json.parse(input.bytes(), input.file()));
        } catch (Limits.ExceededException e) {
            throw e;
        } catch (FileException e) {
            return false;
        }
    }
}
