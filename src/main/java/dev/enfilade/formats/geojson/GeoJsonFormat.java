package dev.enfilade.formats.geojson;

import dev.enfilade.formats.importing.RawImport;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.JsonValue;
import dev.enfilade.formats.spi.Export;
import dev.enfilade.formats.spi.ExportFormat;
import dev.enfilade.formats.spi.ImportFormat;
import dev.enfilade.formats.spi.ProtectedWork;
import dev.enfilade.formats.spi.RoughText;
import java.util.List;
import java.util.Optional;

/** GeoJSON floorplans, in one file or several, from Enfilade or any other program. */
public final class GeoJsonFormat implements ImportFormat.OfJson, ExportFormat.Text {
    @Override
    public String title() {
        return "GeoJSON";
    }

    @Override
    public String keyword() {
        return "geojson";
    }

    @Override
    public String extension() {
        return ".geojson";
    }

    @Override
    public Content content() {
        return Content.FLOORPLAN;
    }

    @Override
    public String text(Export export) {
        return GeoJsonWriter.write(export.plan());
    }

    @Override
    public List<String> extensions() {
        return List.of(".geojson");
    }

    @Override
    public boolean holdsFeatures(JsonValue file) {
        return GeoJsonReader.recognises(file);
    }

    /** It takes whatever no dialect does, and its reader says what is missing. */
    @Override
    public boolean recognises(List<JsonValue> files) {
        return true;
    }

    @Override
    public void read(RawImport rawImport, List<JsonValue> files) throws FileException {
        GeoJsonReader.read(rawImport, files.stream().filter(this::holdsFeatures).toList());
    }

    @Override
    public Optional<ProtectedWork> protectedWork() {
        return Optional.of(new ProtectedWork(
                "a GeoJSON floorplan",
                file -> file.isJson()
                        && !isDerived(file)
                        && file.has("\"type\"\\s*:\\s*\"(?:Feature|FeatureCollection|(?:Multi)?Polygon)\"")));
    }

    /** Whether a file is an exported analysis or location graph, which can be made again. */
    private static boolean isDerived(RoughText file) {
        boolean analysis = file.has("\\A\\{[^{\\[]*\"north\"\\s*:") && file.has("\"node\"\\s*:");
        boolean locations = file.has("\"kind\"\\s*:\\s*\"location\"") && file.has("\"neighbours\"");
        return (analysis || locations) && !file.has("\"enfilade\"\\s*:");
    }
}
