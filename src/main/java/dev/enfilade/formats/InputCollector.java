package dev.enfilade.formats;

import static java.util.Objects.requireNonNull;

import dev.enfilade.formats.dxf.DxfReader;
import dev.enfilade.formats.enfilade.PlanFile;
import dev.enfilade.formats.geojson.GeoJsonReader;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.InputFile;
import dev.enfilade.formats.io.Json;
import dev.enfilade.formats.io.JsonValue;
import dev.enfilade.formats.io.Limits;
import dev.enfilade.formats.io.Zip;
import dev.enfilade.formats.sweethome.SweetHomeReader;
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
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the files that make up a plan among those that were named, and in their folders and zips. */
final class InputCollector {
    private static final Pattern PAPER_FILE = Pattern.compile("(env|doors|landmarks)\\.(geo)?json");
    private static final Pattern JSON = Pattern.compile(".*\\.(geo)?json");
    private static final Pattern WHOLE_BUILDING = Pattern.compile(".*\\.(osm|gml|igml|dxf|sh3d|zip|imdf)|home\\.xml");

    private static final Pattern XML = Pattern.compile(".*\\.(osm|i?gml|xml)");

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

    /** Those in XML or DXF. */
    List<InputFile> others() {
        return others;
    }

    /** The files on disk that were read. */
    List<Path> sources() {
        return List.copyOf(sources);
    }

    /** The names of the floorplans in a folder that were not. */
    List<String> passedOver() {
        return passedOver;
    }

    static boolean isPaperFile(Path file) {
        return PAPER_FILE.matcher(name(file)).matches();
    }

    private static String name(Path file) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    }

    void add(Path path) throws FileException {
        if (Files.isDirectory(path)) {
            Map<Path, Entry> entries = new LinkedHashMap<>();
            listing(path).forEach(file -> entries.put(file, () -> InputFile.read(file)));
            addAmong(path, entries);
        } else if (PictureFile.isNamedLikeOne(path) && Files.isRegularFile(path)) {
            throw new FileException(
                    path, "is a picture, not a plan. To draw over it, choose File ▸ Trace a picture in the editor");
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
        } else if (head.startsWith("<") || DxfReader.recognises(input)) {
            others.add(input);
        } else if (head.startsWith("AutoCAD Binary DXF") || head.matches("(?s)AC1\\d{3}.*")) {
            throw new FileException(
                    input.file(), "is a binary DXF or a DWG file. Save it from your CAD program as ASCII DXF");
        } else if (head.startsWith("\u00AC\u00ED")) {
            throw SweetHomeReader.tooOld(input.file());
        } else if (head.contains("OSMHeader")) {
            throw new FileException(
                    input.file(), "is OpenStreetMap's binary form. Save it as .osm XML, which JOSM and osmium can do");
        } else if (!head.startsWith("{") && XML.matcher(input.name()).matches()) {
            // The XML reader says best what is wrong with it.
            others.add(input);
        } else if (!head.isEmpty()
                && !head.startsWith("{")
                && !head.startsWith("[")
                && !JSON.matcher(input.name()).matches()
                && !input.name().endsWith(PlanFile.EXTENSION)) {
            throw new FileException(
                    input.file(),
                    "is not an Enfilade plan, GeoJSON, IMDF, OpenStreetMap, IndoorGML, Sweet Home 3D or DXF");
        } else {
            JsonValue root = Json.parse(input.bytes(), input.file());
            if (root.node().has("elements") && root.node().has("osm3s")) {
                throw root.complaint("is Overpass's own JSON. Ask it for [out:xml], or export GeoJSON");
            }
            if (!PlanFile.recognises(root)
                    && !GeoJsonReader.recognises(root)
                    && !input.name().equals("manifest.json")) {
                throw root.complaint(
                        "is neither an Enfilade plan nor GeoJSON: it has no \"format\": \"enfilade\" and no \"type\": \"FeatureCollection\"");
            }
            features += root.node().path("features").size();
            Limits.FEATURES.check(features, input.file());
            json.add(root);
        }
    }

    private void noteSource(Path file) {
        if (Files.isRegularFile(file)) {
            sources.add(file);
        }
    }

    private void addZip(Path file) throws FileException {
        List<String> names = new ArrayList<>();
        Map<Path, Entry> entries = new LinkedHashMap<>();
        for (InputFile entry : Zip.read(
                file, name -> names.add(name) && name.matches(".*\\.(json|geojson|osm|i?gml|dxf|xml|enfilade)"))) {
            if (entries.put(entry.file(), () -> entry) != null) {
                throw new FileException(
                        file, "holds more than one " + entry.name() + "; unpack it, and open one building's files");
            }
        }
        if (names.contains("home.xml")) {
            entries.keySet().removeIf(entry -> !name(entry).equals("home.xml"));
        } else if (names.contains("home")) {
            throw SweetHomeReader.tooOld(file);
        }
        addAmong(file, entries);
    }

    /** The paper's three files if the rooms' is there; else the one plan file; else all the GeoJSON but analyses; else the one other floorplan. */
    private void addAmong(Path container, Map<Path, Entry> entries) throws FileException {
        Function<Predicate<String>, List<Path>> named = test ->
                entries.keySet().stream().filter(file -> test.test(name(file))).toList();
        List<Path> paper = named.apply(PAPER_FILE.asMatchPredicate());
        List<Path> plans = named.apply(name -> name.endsWith(PlanFile.EXTENSION));
        List<Path> known = named.apply(WHOLE_BUILDING.asMatchPredicate());
        List<Path> buildings = known.isEmpty() ? named.apply(name -> name.endsWith(".xml")) : known;
        List<Path> chosen = paper.stream().anyMatch(file -> name(file).startsWith("env"))
                ? paper
                : plans.size() == 1 ? plans : List.of();
        int before = json.size();
        for (Path file : chosen.isEmpty() ? named.apply(JSON.asMatchPredicate()) : chosen) {
            InputFile input = requireNonNull(entries.get(file)).read();
            if (!chosen.isEmpty() || name(file).endsWith(".geojson") || isOfUse(input)) {
                add(input);
            } else {
                passedOver.add(String.valueOf(file.getFileName()));
            }
        }
        named.apply(JSON.asMatchPredicate()).stream()
                .filter(file -> !chosen.isEmpty() && !chosen.contains(file))
                .forEach(file -> passedOver.add(String.valueOf(file.getFileName())));
        json.subList(before, json.size()).removeIf(GeoJsonReader::isAnalysis);
        if (json.stream().skip(before).anyMatch(file -> !name(file.file()).equals("manifest.json"))) {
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

    /** A {@code .json} file among others may be anything, and counts only if it proves to be GeoJSON or IMDF's manifest. */
    private static boolean isOfUse(InputFile input) throws FileException {
        try {
            return GeoJsonReader.recognises(Json.parse(input.bytes(), input.file()))
                    || input.name().equals("manifest.json");
        } catch (Limits.ExceededException e) {
            throw e;
        } catch (FileException e) {
            return false;
        }
    }
}
