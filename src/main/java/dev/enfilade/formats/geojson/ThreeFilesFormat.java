package dev.enfilade.formats.geojson;

import dev.enfilade.formats.io.Zip;
import dev.enfilade.formats.spi.Export;
import dev.enfilade.formats.spi.ExportFormat;
import dev.enfilade.formats.spi.ProtectedWork;
import java.util.Map;
import java.util.Optional;

/** The three GeoJSON files of rooms, doors and landmarks that Arabsheibani and others use. They are read as any GeoJSON is. */
public final class ThreeFilesFormat implements ExportFormat.Archive {
    /** Whether a name, in small letters, is that of one of the three files. */
    public static boolean isOneOfThem(String name) {
        return name.matches("(env|doors|landmarks)\\.(geo)?json");
    }

    @Override
    public String title() {
        return "Rooms, doors and landmarks (three GeoJSON files)";
    }

    @Override
    public String keyword() {
        return "three-files";
    }

    @Override
    public String extension() {
        return Zip.EXTENSION;
    }

    @Override
    public Content content() {
        return Content.FLOORPLAN;
    }

    @Override
    public Map<String, String> files(Export export) {
        return ThreeFiles.write(export.analysis());
    }

    @Override
    public String signatureFile() {
        return "env.geojson";
    }

    @Override
    public String description() {
        return "a floorplan in three GeoJSON files";
    }

    @Override
    public Optional<ProtectedWork> protectedWork() {
        return Optional.of(
                new ProtectedWork("a zip of GeoJSON floorplans", file -> file.isZip() && file.has("\\.geojson")));
    }
}
