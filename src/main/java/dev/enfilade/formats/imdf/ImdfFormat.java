package dev.enfilade.formats.imdf;

import dev.enfilade.formats.importing.RawImport;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.InputFile;
import dev.enfilade.formats.io.Json;
import dev.enfilade.formats.io.JsonValue;
import dev.enfilade.formats.spi.Export;
import dev.enfilade.formats.spi.ExportFormat;
import dev.enfilade.formats.spi.ImportFormat;
import dev.enfilade.formats.spi.ProtectedWork;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The Indoor Mapping Data Format, a dialect of GeoJSON with a file for each type of feature and a manifest. */
public final class ImdfFormat implements ImportFormat.OfJson, ExportFormat.Archive {
    private static final String MANIFEST = "manifest.json";

    @Override
    public String title() {
        return "IMDF";
    }

    @Override
    public String keyword() {
        return "imdf";
    }

    @Override
    public String extension() {
        return ".imdf.zip";
    }

    @Override
    public Content content() {
        return Content.FLOORPLAN;
    }

    @Override
    public boolean needsRooms() {
        return true;
    }

    @Override
    public Map<String, String> files(Export export) {
        return ImdfWriter.write(export.analysis());
    }

    @Override
    public String signatureFile() {
        return MANIFEST;
    }

    @Override
    public String description() {
        return "an IMDF archive";
    }

    /** Another program's archive holds more than a plan does. */
    @Override
    public boolean mayReplace(InputFile manifest) throws FileException {
        return Json.parse(manifest.bytes(), manifest.file())
                .get("generated_by")
                .textOrEmpty()
                .equals(ImdfWriter.GENERATOR);
    }

    @Override
    public List<String> extensions() {
        return List.of(".geojson");
    }

    @Override
    public List<String> zipExtensions() {
        return List.of(".imdf");
    }

    @Override
    public boolean isCompanion(String name) {
        return name.equals(MANIFEST);
    }

    @Override
    public boolean recognises(List<JsonValue> files) {
        return ImdfReader.recognises(files);
    }

    @Override
    public void read(RawImport rawImport, List<JsonValue> files) throws FileException {
        ImdfReader.read(rawImport, files);
    }

    @Override
    public Optional<ProtectedWork> protectedWork() {
        return Optional.of(new ProtectedWork(
                description(), file -> file.isZip() && file.has("\\.geojson") && file.has(Pattern.quote(MANIFEST))));
    }
}
